"""Run in a process of its own, on Linux: prints peak memory, and growth over games and resizes."""

import random
import re
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.app.launch import LaunchOptions
from game.catalog import MODES
from game.smoke.driver import Driver
from game.smoke.tour import tour
from tools.bench.process import collecting_as_in_play

_WARM_UP = 40
_MEASURED = 200
_FULL_HD = (1920, 1080)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        request = LaunchOptions(Path(folder), windowed=True, size=_FULL_HD)
        with closing(Driver(request)) as driver, collecting_as_in_play():

            def frame(events: list[pygame.Event]) -> None:
                driver.app.advance(events)
                driver.app.between_frames()
                if events:  # Crossfades keep a copy of the screen.
                    driver.app.paint()

            driver.run_frame = frame
            for _ in tour(driver):
                driver.app.frame([])
            over_games = _growth([_play(driver, game) for game in range(_WARM_UP + _MEASURED)])
            peak = _megabytes("VmHWM")
            driver.services.launcher.deal(MODES["triples"], "")
            sizes = random.Random(1)
            over_resizes = _growth([_resize(driver, sizes) for _ in range(_WARM_UP + _MEASURED)])
    print(peak, over_games, over_resizes)


def _play(driver: Driver, game: int) -> float:
    mode = MODES[MODES.names[game % len(MODES.names)]]
    driver.services.launcher.deal(mode, mode.default_option)
    driver.settle()
    driver.app.frame([])
    driver.finish()
    driver.app.frame([])
    driver.services.stack.home()
    return _megabytes("VmRSS")


def _resize(driver: Driver, sizes: random.Random) -> float:
    """Resizes the window, and reads the memory at full HD, since a larger one takes more."""
    for size in ((sizes.randint(960, 1920), sizes.randint(540, 1080)), _FULL_HD):
        driver.resize(size)
        driver.app.frame([])
    return _megabytes("VmRSS")


def _growth(readings: list[float]) -> float:
    """The highest of the last readings, less the highest while the caches filled."""
    return max(readings[-_WARM_UP:]) - max(readings[:_WARM_UP])


def _megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6


if __name__ == "__main__":
    main()

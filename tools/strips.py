"""Renders stretches of play as strips of frames, to judge their motion by."""

import argparse
import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import Surface

from tools.moments import FRAME_MS, MOMENTS, Moment, driving

_SIZE, _SMALL = (1920, 1080), (640, 360)
_COLUMNS, _ROWS = 3, 4


def film(moment: Moment, size: tuple[int, int], frame_ms: float = FRAME_MS) -> list[Surface]:
    """Every frame in which time has passed, scaled down to this size."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    frames: dict[float, Surface] = {}
    with driving(_SIZE) as driver:

        def shoot(events: list[pygame.Event]) -> None:
            driver.app.frame(events)
            frames[driver.now] = pygame.transform.smoothscale(driver.app.window.surface, size)

        driver.run_frame = driver.app.advance
        for _ in moment(driver):
            driver.app.paint()
            driver.frame_ms, driver.run_frame = frame_ms, shoot
    return list(frames.values())


def strip(frames: list[Surface]) -> Surface:
    count, (width, height) = _COLUMNS * _ROWS, frames[0].size
    sheet = Surface((_COLUMNS * width, _ROWS * height))
    for index in range(count):
        row, column = divmod(index, _COLUMNS)
        sheet.blit(frames[index * (len(frames) - 1) // (count - 1)], (column * width, row * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moments", nargs="*", help=f"default: all of {', '.join(MOMENTS)}")
    parser.add_argument("--out", type=Path, default=Path("build", "strips"))
    options = parser.parse_args()
    if unknown := set(options.moments) - set(MOMENTS):
        parser.error(f"there is no moment called {min(unknown)}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.moments or MOMENTS:
        frames = film(MOMENTS[name], _SMALL)
        pygame.image.save(strip(frames), path := options.out / f"{name}.png")
        print(f"{path}: a frame every {len(frames) * FRAME_MS / (_COLUMNS * _ROWS - 1):.0f} ms")


if __name__ == "__main__":
    main()

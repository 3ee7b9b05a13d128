"""The cost of frames, through the real loop at 60 frames a second, with presenting left out."""

import gc
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import pygame

from game.app.launch import Request
from game.app.loop import FRAME_MS
from game.catalog import MODES
from game.engine.match import Match
from game.engine.mode import GAMES, Mode
from game.engine.search import finish
from game.screens.game_over import GameOver
from game.smoke.driver import Driver
from game.stars import solver as stars_solver
from game.stars.rules import Stars
from tools.bench.report import Figure, percentile, timed

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_CLICK_MS = 100
_LEVELS_WON = 3
_FEWEST_FRAMES = 1_000  # A short game is played again, since a 99th percentile needs many.
_PLAYS = 3  # Of the same game. A frame counts with its median, which drops hiccups.


class Frame(NamedTuple):
    ms: float
    painted: bool
    clicked: bool
    game_over: bool


class Meter:
    """Stands in for the driver's frame, and times it."""

    def __init__(self, driver: Driver) -> None:
        self._app = driver.app
        self.dealing: list[float] = []
        self.frames: list[Frame] = []
        driver.run_frame = self._frame

    def _frame(self, events: list[pygame.Event]) -> None:
        spent: list[float] = []
        self.dealing.clear()
        timed(partial(self._app.advance, events), spent)
        painted = timed(self._app.paint, spent)
        clicked = any(event.type == pygame.MOUSEBUTTONDOWN for event in events)
        game_over = isinstance(self._app.shell.top, GameOver)
        self.frames.append(Frame(sum(spent) - sum(self.dealing), painted, clicked, game_over))


@contextmanager
def driving(size: tuple[int, int], folder: Path | None = None) -> Iterator[Driver]:
    gc.collect()  # Or a frame of this game would pay for clearing away the programs before it.
    with tempfile.TemporaryDirectory() as scratch:
        request = Request(folder or Path(scratch), windowed=True, size=size)
        with closing(Driver(request)) as driver:
            if driver.scene.overlay:
                driver.click("no")
            while driver.shell.sound.prepare():
                pass
            driver.settle()
            yield driver


def frames() -> Iterator[Figure]:
    """Whole games at ten clicks a second, from the deal to the end of game over's sparks."""
    clicks: list[Frame] = []
    for size, label in ((FULL_HD, "1080p"), (ULTRA_HD, "4K")):
        scenes: dict[str, list[float]] = {}
        for mode in MODES.values() if size == FULL_HD else GAMES:
            plays = [_whole_games(mode, size) for _ in range(_PLAYS)]
            game = [sorted(frame)[_PLAYS // 2] for frame in zip(*plays, strict=True)]
            clicks += [frame for frame in game if frame.clicked]
            for frame in game:
                if frame.painted:  # Still frames cost next to nothing, and would flatter.
                    scenes.setdefault("game over" if frame.game_over else mode.name, []).append(
                        frame.ms
                    )
            if size == FULL_HD:
                slowest = max(frame.ms for play in plays for frame in play)
                yield Figure(f"1080p, {mode.name}: slowest frame", slowest, "ms", at_most=16)
        for what, measure, targets in (
            ("median", median, {FULL_HD: 2}),
            ("99th percentile", partial(percentile, share=0.99), {FULL_HD: 4, ULTRA_HD: 12}),
        ):
            for scene, costs in scenes.items():
                yield Figure(f"{label}, {scene}: {what}", measure(costs), "ms", targets.get(size))
    late = sum(not frame.painted for frame in clicks)
    yield Figure(f"Of {len(clicks)} clicks, those not shown in the next frame", late, "", at_most=0)


def _whole_games(mode: Mode[Any], size: tuple[int, int]) -> list[Frame]:
    with driving(size) as driver:
        meter = Meter(driver)
        metered = replace(
            mode, outcome=lambda *position: timed(partial(mode.outcome, *position), meter.dealing)
        )
        driver.frame_ms, driver.click_ms = FRAME_MS, _CLICK_MS
        seeds = count(21)
        while sum(frame.painted and not frame.game_over for frame in meter.frames) < _FEWEST_FRAMES:
            driver.shell.begin(
                Match.deal(metered, next(iter(mode.letters)), next(seeds)), fresh=True
            )
            _play_through(driver)
        return meter.frames


def _play_through(driver: Driver) -> None:
    driver.settle()
    while isinstance(driver.state, Stars) and driver.state.level <= _LEVELS_WON:
        for move in finish(stars_solver.solve(driver.state, 0, 100)).solution:
            driver.play(move)
        driver.play_any()
    driver.finish(lambda: 0)

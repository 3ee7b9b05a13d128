"""How long a player waits after a click, on the wall clock and in a real window.

Nothing is left out: saving, background jobs, garbage collection, painting and presenting.
"""

import gc
import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

import pygame

from game.app.loop import JOBS_SHARE
from game.groups.endgame import SIZES
from game.groups.view.mode_views import ENDGAME_VIEW, GROUPS_VIEW
from game.screens.play_scene import PlayScene
from game.smoke.driver import Driver
from game.stars.view.voyage.map import play_level
from tools.bench.process import collecting_as_in_play
from tools.bench.report import Figure, percentile
from tools.moments import FRAME_MS, driving

_SIZE = (1920, 1080)
_ENDGAMES = 40  # Of each size.
_LAUNCHES = 5  # For each game.
_ANIMATION_MS = 700
_TILES = ("triples", "groups", "triplestars", "megastars")


class RealTime:
    """Stands in for the driver's frame, and runs frames as the real loop does at 60 Hz."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.frames_ms: list[float] = []
        driver.run_frame, driver.app.spreads_drawing = self._frame, True
        driver.app.job_budget_ms = JOBS_SHARE * FRAME_MS

    def _frame(self, events: list[pygame.Event]) -> None:
        began = time.perf_counter()
        self._driver.app.frame(events)
        self.frames_ms.append(1000 * (time.perf_counter() - began))

    def next_frame(self) -> None:
        """Sleeps for what the last frame has left of its time, and runs another."""
        last_ms = self.frames_ms[-1] if self.frames_ms else 0
        time.sleep(max(0, FRAME_MS - last_ms) / 1000)
        self._driver.send(after=max(FRAME_MS, last_ms))

    def run_for(self, ms: float) -> None:
        until = self._driver.now + ms
        while self._driver.now < until:
            self.next_frame()

    def click_until_table(self, name: str) -> float:
        """Clicks a control. Returns the milliseconds until a table's first frame is presented."""
        return self.time_until_table(partial(self._driver.click, name))

    def time_until_table(self, click: Callable[[], object]) -> float:
        self.frames_ms, began = [], time.perf_counter()
        click()
        self._driver.send()
        while not isinstance(self._driver.scene, PlayScene):
            self.next_frame()
        return 1000 * (time.perf_counter() - began)


def endgame_deals() -> Iterator[Figure]:
    with driving(_SIZE) as driver, collecting_as_in_play():
        driver.services.seen.add(*(rule.name for rule in (*GROUPS_VIEW.rules, *ENDGAME_VIEW.rules)))
        loop = RealTime(driver)
        for size in SIZES:
            waits = []
            for _ in range(_ENDGAMES):
                driver.click("groups", "endgame", ("size", str(size)))
                loop.run_for(250)
                waits.append(loop.click_until_table("new"))
                driver.click("pause", "menu")
            name = f"Endgame, {size} cards: click to table, 19 in 20"
            yield Figure(name, percentile(waits, 0.95), "ms", at_most=150)


def voyage_deals() -> Iterator[Figure]:
    """Times "Next level", for which nothing has been dealt ahead, on levels up to 100,000."""
    with driving(_SIZE) as driver, collecting_as_in_play():
        loop, waits = RealTime(driver), []
        for number in (*range(1, 51), *range(700, 100_001, 662)):
            loop.run_for(100)
            waits.append(loop.time_until_table(partial(play_level, driver.services, number)))
            driver.click("pause", "menu")
    yield Figure("Voyage: click to table, 19 in 20", percentile(waits, 0.95), "ms", at_most=150)
    yield Figure("Voyage: click to table, slowest", max(waits), "ms", at_most=1_000)


def first_deal_and_take() -> Iterator[Figure]:
    """Each measurement has a new process, so that no picture or font is cached."""
    for tile in _TILES:
        launches = []
        for _ in range(_LAUNCHES):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                launches.append(process.submit(_first_moments, tile).result())
        for name in launches[0]:
            yield Figure(f"{tile}: {name}", median(each[name] for each in launches), "ms")


def _first_moments(tile: str) -> dict[str, float]:
    with driving(_SIZE) as driver:
        gc.freeze()  # As a launch does.
        loop = RealTime(driver)
        driver.click(tile, "back")
        driver.services.seen.add(*(rule.name for rule in driver.scene.chosen.mode_view.rules))
        loop.run_for(_ANIMATION_MS)
        figures = {"first deal, click to table": loop.click_until_table("new")}
        loop.run_for(2 * _ANIMATION_MS)
        figures["first deal, slowest frame"] = max(loop.frames_ms)
        move = driver.state.check(driver.state.moves()[0])
        for control in driver.frame.table.clicks_for(move):
            loop.run_for(_ANIMATION_MS / 3)
            loop.frames_ms = []
            driver.click(control)
        figures["first move, click to screen"] = loop.frames_ms[0]
        loop.run_for(_ANIMATION_MS)
        figures["first move, slowest frame"] = max(loop.frames_ms)
        return figures

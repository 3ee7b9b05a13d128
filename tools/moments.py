"""The busiest stretches of play. The strips, the GIF and the benchmark all show these.

Each sets its scene, yields once, and then plays at the speed of a quick player.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.app.launch import LaunchOptions
from game.cards.pack import PACK
from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.goals import GOALS, Star
from game.engine.match import Match
from game.engine.search import run_to_end
from game.journey.paths import stages_of
from game.smoke.driver import Driver
from game.stars.planner import plan
from game.store.game_rows import insert_stars
from game.store.settings import FIRST_PLAYER

FRAME_MS = 1000 / 60

Moment = Callable[[Driver], Iterator[None]]


@contextmanager
def driving(size: tuple[int, int]) -> Iterator[Driver]:
    """Opens the game at the menu, with every sound loaded."""
    with tempfile.TemporaryDirectory() as scratch:
        request = LaunchOptions(Path(scratch), windowed=True, size=size)
        with closing(Driver(request)) as driver:
            if driver.scene.overlay:
                driver.click("no")
            while driver.services.sound.prepare():
                pass
            driver.settle()
            yield driver


def _begin(driver: Driver, mode: str, seed: int) -> None:
    driver.services.launcher.begin(Match.deal(MODES[mode], "", seed), Origin.NEW)
    driver.send()


def _long_runs(driver: Driver) -> list[str]:
    _begin(driver, "triplestars", 3)
    driver.settle()
    return list(run_to_end(plan(driver.state, lambda state: state.longest_run >= 10)).solution)


def deal(driver: Driver) -> Iterator[None]:
    """The first deal of a run, so that no card's picture is cached."""
    yield
    _begin(driver, "triples", 5)
    driver.wait(600)


def take(driver: Driver) -> Iterator[None]:
    _begin(driver, "sprint", 5)
    driver.wait(1_500)
    yield
    driver.move_any()
    driver.wait(600)


def streak(driver: Driver) -> Iterator[None]:
    _begin(driver, "triples", 5)
    driver.settle()
    yield
    for _ in range(5):
        for place in driver.frame.table.clicks_for(driver.state.check(driver.state.moves()[0])):
            driver.click(place)
            driver.wait(220)
        driver.wait(500)


def run(driver: Driver) -> Iterator[None]:
    moves = _long_runs(driver)
    while not all(move.startswith("play") for move in moves[:10]):
        driver.move(moves.pop(0))
    driver.wait(600)
    yield
    for move in moves[:10]:
        driver.move(move)
        driver.wait(300)
    driver.wait(700)


def cleared(driver: Driver) -> Iterator[None]:
    *moves, last = _long_runs(driver)
    for move in moves:
        driver.move(move)
    driver.wait(1_200)
    yield
    driver.move(last)
    driver.wait(2_000)


def ending(driver: Driver) -> Iterator[None]:
    _begin(driver, "triples", 8)
    while not driver.state.over:
        driver.think(6_400)
        driver.move_any()
    driver.wait(driver.frame.table.end_pause_ms - 100)
    yield
    driver.wait(2_200)


def sky_map(driver: Driver) -> Iterator[None]:
    """With two constellations finished. The pointer comes to a stage, and then clicks it."""
    stages = stages_of("triples")
    stars = [stage.star(goal) for stage in stages[:20] for goal in range(GOALS)]
    driver.services.database.write(lambda db: insert_stars(db, FIRST_PLAYER, stars))
    yield
    driver.click("journey")
    driver.wait(600)
    for stage in stages[:18]:
        driver.hover(stage.id)
        driver.wait(100)
        driver.click(stage.id)
        driver.wait(100)


def voyage(driver: Driver) -> Iterator[None]:
    """The map opens at level 9, and then goes back through the levels before it."""
    stars = [Star("voyage", "", level, goal=0) for level in range(1, 9)]
    driver.services.database.write(lambda db: insert_stars(db, FIRST_PLAYER, stars))
    driver.click("triplestars", "back", "voyage")
    yield
    driver.click("sail")
    for number in reversed(range(1, 9)):
        driver.wait(600)
        driver.scene.choose(number)


def live(driver: Driver) -> Iterator[None]:
    """Eight players take five triples. Their picks are made without the network."""
    driver.services.launcher.begin(Match.deal(MODES["live"], "triples 8", 5), Origin.NEW)
    driver.wait(4_000)
    yield
    for seat in range(1, 6):
        driver.session.move(f"take {PACK.write(driver.state.matches()[0])} by {seat}")
        driver.wait(900)


MOMENTS: dict[str, Moment] = {
    "deal": deal,
    "take": take,
    "streak": streak,
    "run": run,
    "cleared": cleared,
    "ending": ending,
    "map": sky_map,
    "voyage": voyage,
    "live": live,
}

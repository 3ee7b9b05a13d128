"""The screens that read the history, with 1,000 and with 100,000 stored games."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from game.app.launch import LaunchOptions
from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.goals import GOALS, Star
from game.engine.match import Match
from game.smoke.driver import Driver
from game.store.checks import log_of, replay_checksum
from game.store.files import FILE_NAME, connect
from game.store.game_rows import insert_row, insert_stars
from game.store.settings import FIRST_PLAYER
from tools.bench.report import Figure

FEW, MANY = 1_000, 100_000
STREAK = 30  # So many days are played in a row, and then one is missed.
_ROUNDS = 5
_MOST_MOVES = 40  # Then the clock has its chance to end the game.
_LONGEST_MS = 300_000


def history() -> Iterator[Figure]:
    few, many = _times(FEW), _times(MANY)
    for screen, ms in many.items():
        yield Figure(f"{MANY:,} games: {screen}", ms, "ms")
        yield Figure(f"{screen}, beside {FEW:,} games", ms / few[screen], "times", at_most=2)


def fill(folder: Path, stored: int) -> None:
    """Plays a game of each mode, and copies them as other deals and earlier days, moves and all."""
    with closing(_driver(folder)) as driver:
        driver.services.seen.add("lesson")
        for mode in MODES:
            match = Match.deal(
                mode, mode.default_option, driver.services.environment.today.toordinal()
            )
            while not match.state.over:
                if (legal := match.state.moves()) and len(match.log) < _MOST_MOVES:
                    match.play(legal[0])
                elif legal and match.state.now > _LONGEST_MS:
                    match.play(mode.closing_move or legal[0])
                match.wait(match.state.now + 2_000)
            driver.services.games.begin(match, Origin.NEW)
    with closing(connect(folder / FILE_NAME)) as db, db:
        db.execute("BEGIN")
        played = [(dict(row), log_of(db, row["id"])) for row in db.execute("SELECT * FROM games")]
        moves = "INSERT INTO moves SELECT ?, number, at, move, outcome FROM moves WHERE game = ?"
        for number in range(len(played), stored):
            earlier, kind = divmod(number, len(played))
            first, log = played[kind]
            seed = first["seed"] - earlier - earlier // STREAK
            moment = f"{date.fromordinal(seed)}T12:00:00+00:00"
            game = first | {"id": number + 1, "seed": seed, "started": moment, "played": moment}
            game["code"] = MODES[first["mode"]].code(first["option"], seed)
            insert_row(db, game | {"checksum": replay_checksum(game, log)})
            db.execute(moves, [game["id"], first["id"]])
        levels = range(1, stored // len(played))  # As many as there are games of the Voyage.
        stars = [Star("voyage", "", level, goal) for level in levels for goal in range(GOALS)]
        insert_stars(db, FIRST_PLAYER, stars)


def _driver(folder: Path) -> Driver:
    return Driver(LaunchOptions(folder, windowed=True, size=(1920, 1080)))


def _times(stored: int) -> dict[str, float]:
    """Milliseconds of processor time from a click to the painted screen, at best."""
    times: dict[str, float] = {}

    def take(screen: str, action: Callable[[], object]) -> None:
        began = time.thread_time()
        action()
        ms = (time.thread_time() - began) * 1000
        times[screen] = min(ms, times.get(screen, ms))
        driver.settle()

    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), stored)
        with closing(_driver(Path(scratch))) as driver:
            shortcuts = [name for name in ("daily", "journey") if driver.scene.controls.named(name)]
            for _ in range(_ROUNDS):
                take("Scores opens", partial(driver.click, "scores"))
                for page in driver.controls_of("page"):
                    take(f"Scores turns to {page}", partial(driver.click, ("page", page)))
                driver.click(("page", "triples"))
                driver.click(("board", driver.controls_of("board")[0]))
                take("Progress is worked out and shown", partial(driver.start, "progress"))
                driver.click("back")
                take("the menu opens", partial(driver.click, "back"))
                driver.click("triplestars", "voyage")
                take("the Voyage's map opens", partial(driver.click, "sail"))
                driver.click("back", "close")
                for shortcut in shortcuts:
                    take(f"{shortcut} opens", partial(driver.click, shortcut))
                    driver.click("back")
    return times

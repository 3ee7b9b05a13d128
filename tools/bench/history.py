"""Scores and launch with 10,000 stored games."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from game.engine.mode import GAMES
from game.store.database import Database
from tools.bench.frames import FULL_HD, driving
from tools.bench.process import launch_times
from tools.bench.report import Figure, timed

STORED = 10_000
_PLAYED = 20
_MOVE_COLUMNS = "number, at, move, outcome"


def history() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(full, STORED)
        openings: list[float] = []
        with driving(FULL_HD, full) as driver:
            for name in ("scores", *(("tab", mode.name) for mode in GAMES), ("tab", True)):
                timed(partial(driver.click, name), openings)
        _, without, with_games = launch_times(empty, full)
    yield Figure(f"{STORED:,} games: Scores opens, or turns to a page", max(openings), "ms", 100)
    # Two medians of the same launch differ by about this much.
    yield Figure(f"{STORED:,} games: launch, beside none", with_games / without, "times", 1.05)


def fill(folder: Path, stored: int) -> None:
    """Plays some games of each kind, and copies them, moves and all."""
    with driving(FULL_HD, folder) as driver:
        driver.run_frame = driver.app.advance
        for game in range(_PLAYED):
            mode = GAMES[game % len(GAMES)]
            driver.shell.deal(mode, next(iter(mode.letters)))
            driver.finish()
    with closing(Database(folder)) as database:
        columns = ", ".join(row["name"] for row in database.rows("PRAGMA table_info(games)")[1:])
        for first in range(_PLAYED, stored, _PLAYED):
            for table, key, rest in (("games", "id", columns), ("moves", "game", _MOVE_COLUMNS)):
                database.rows(
                    f"INSERT INTO {table} SELECT {key} + ?, {rest} FROM {table} WHERE {key} <= ?",
                    [first, _PLAYED],
                )
        if database.rows("SELECT count(*) FROM games WHERE over")[0][0] != stored:
            raise SystemExit("The games could not be stored.")

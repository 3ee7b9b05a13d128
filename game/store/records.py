"""Score lists and history. They read the results kept beside the moves, and replay nothing."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from game.engine.mode import DAILY, Mode
from game.engine.state import Rank, Result
from game.store.database import Database
from game.store.values import UNREADABLE, is_figure, read_result

Figures: TypeAlias = Mapping[str, float]  # A figure that a game does not have reads as 0.


class Record(NamedTuple):
    id: int
    option: str
    day: date
    fresh: bool
    rank: Rank | None
    figures: Figures


class Progress(NamedTuple):
    figures: list[float]  # The one that each fresh deal was ranked by, oldest first.
    since: date
    until: date


def figures_of(result: Result) -> Figures:
    return defaultdict(int, {name: n for name, n in result.items() if n is not None})


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def best(self, mode: Mode[Any], option: str, count: int = 10) -> list[Record]:
        """Of two equal games, the earlier stays ahead."""
        return self._select(
            """mode = ? AND option = ? AND rules = ? AND over AND ranked AND rank_major NOTNULL
               ORDER BY rank_major, rank_minor, id""",
            [mode.name, option, mode.rules_version],
            count,
        )

    def highscore(self, mode: Mode[Any], option: str, besides: int | None = None) -> Record | None:
        return next((record for record in self.best(mode, option) if record.id != besides), None)

    def best_of_deal(self, code: str | None, besides: int | None = None) -> Record | None:
        found = self._select(
            "code = ? AND over AND rank_major NOTNULL ORDER BY rank_major, rank_minor, id",
            [code],
            10,
        )
        return next((record for record in found if record.id != besides), None)

    def first_of_deal(self, code: str | None) -> Record | None:
        """The first attempt at a deal if it was finished, or else the first that was."""
        found = self._select("code = ? AND over ORDER BY fresh DESC, id", [code], 1)
        return next(iter(found), None)

    def latest_firsts(self, mode: Mode[Any], count: int) -> list[Record]:
        """Finished games, newest first, but none of a deal that was finished before."""
        where = """mode = ? AND over AND NOT EXISTS (
                       SELECT 1 FROM games AS earlier
                       WHERE earlier.code = games.code AND earlier.id < games.id AND earlier.over
                   ) ORDER BY id DESC"""
        return self._select(where, [mode.name], count)

    def latest(
        self, mode: Mode[Any], options: Sequence[str], count: int, skip: int = 0
    ) -> list[Record]:
        """Finished games, ranked or not, newest first."""
        marks = ", ".join("?" * len(options))
        where = f"mode = ? AND option IN ({marks}) AND over ORDER BY id DESC"
        return self._select(where, [mode.name, *options], count, skip)

    def fresh_ranks(self, mode: Mode[Any], option: str) -> list[float | None]:
        """The leading figure of each fresh deal's rank, newest first. One given up has none."""
        rows = self._database.rows(
            """SELECT rank_major FROM games WHERE mode = ? AND option = ? AND fresh
               AND (over OR abandoned AND moves > 0) ORDER BY id DESC""",
            [mode.name, option],
        )
        return [row[0] for row in rows]

    def progress(self, mode: Mode[Any], option: str) -> Progress | None:
        where = "mode = ? AND option = ? AND rules = ? AND over AND fresh AND rank_major NOTNULL"
        values = [mode.name, option, mode.rules_version]
        rows = self._database.rows(
            f"SELECT rank_major FROM games WHERE {where} ORDER BY id", values
        )
        figures = [abs(n) for (n,) in rows if isinstance(n, float) and is_figure(abs(n))]
        first = self._select(f"{where} ORDER BY id", values, 1)
        last = self._select(f"{where} ORDER BY id DESC", values, 1)
        return Progress(figures, first[0].day, last[0].day) if figures and first and last else None

    def daily_days(self) -> set[int]:
        """The days, as ordinals, whose puzzle was begun on the day and finished."""
        rows = self._database.rows(
            "SELECT seed, started FROM games WHERE mode = ? AND over", [DAILY.name]
        )
        return {seed for seed, started in rows if _ordinal(started) == seed}

    def reset(self, mode: Mode[Any], option: str) -> None:
        """Empties one score list. The history stays."""
        query = "UPDATE games SET ranked = 0 WHERE mode = ? AND option = ? AND over AND ranked"
        self._database.write(lambda db: db.execute(query, [mode.name, option]))

    def _select(self, where: str, values: list[Any], count: int, skip: int = 0) -> list[Record]:
        """Unreadable rows take up no places, so that they crowd out no other game."""
        query = f"""SELECT id, option, played, fresh, rank_major, rank_minor, result FROM games
                    WHERE {where} LIMIT ?"""
        limit = wanted = skip + count
        while True:
            rows = self._database.rows(query, [*values, limit])
            records = [record for record in map(_record, rows) if record]
            if len(records) >= wanted or len(rows) < limit:
                return records[skip:wanted]
            limit *= 4


def _record(row: sqlite3.Row) -> Record | None:
    with suppress(*UNREADABLE):
        major, minor = row["rank_major"], row["rank_minor"]
        return Record(
            row["id"],
            row["option"],
            date.fromisoformat(row["played"][:10]),
            bool(row["fresh"]),
            None if major is None else (float(major), float(minor)),
            figures_of(read_result(row["result"])),
        )
    return None


def _ordinal(timestamp: str) -> int | None:
    with suppress(ValueError, TypeError):
        return date.fromisoformat(timestamp[:10]).toordinal()
    return None

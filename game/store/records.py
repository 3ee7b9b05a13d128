"""Score lists and history. They read the results kept beside the moves, and replay nothing."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from game.engine.attempt import Attempt, Origin, Reward
from game.engine.help import Help
from game.engine.mode import Mode
from game.engine.scoring import Figures, figures_of
from game.engine.standing import LISTED, Entrant, Standing, list_order, standing
from game.engine.state import Rank, S, State
from game.store.checks import UNREADABLE, is_game_sound, read_result
from game.store.database import Database
from game.store.game_rows import Game, help_in, origin_in, read_row, update_row
from game.store.games import UNDER_WAY
from game.store.settings import PLAYER, Settings

_MOST_GAMES_OF_A_DEAL = 100  # No more than so many are looked at.
_LISTED = "mode = ? AND option = ? AND rules = ? AND over AND ranked AND rank_major NOTNULL"


class Record(NamedTuple):
    """A finished game, as far as lists and the calendar need it."""

    id: int
    player: int
    option: str
    rules: int
    seed: int
    begun: date
    day: date  # When it was finished.
    origin: Origin
    help: frozenset[Help]
    is_listed: bool  # Whether it may be on a score list. A reset ends that.
    rank: Rank | None
    figures: Figures

    @property
    def helped(self) -> bool:
        return bool(self.help)

    def attempt(self, mode: Mode[S]) -> Attempt[S]:
        """What decides the rewards of this game, which is of this mode."""
        return Attempt(
            mode=mode, option=self.option, origin=self.origin, help=self.help, rules=self.rules
        )


class Records:
    """The finished games of whoever is playing."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def best(
        self,
        mode: Mode[S],
        option: str,
        count: int = LISTED,
        rules: int | None = None,
        players: Sequence[int] = (),
    ) -> list[Record]:
        """Under the newest rules, or these; of this player, or of these together."""
        # Helped games are listed apart and merged here, so that one index serves either order.
        where = f"{_LISTED} AND helped = ? ORDER BY rank_major, rank_minor, id"
        values = [mode.name, option, rules or mode.rules_version]
        lists = (
            self._select("best", where, [*values, helped], count, player)
            for player in players or [self._settings[PLAYER]]
            for helped in (False, True)
        )

        def key(record: Record) -> tuple[tuple[float, bool, float], int]:
            return list_order(mode, record.rank or (0, 0), helped=record.helped), record.id

        return sorted((record for records in lists for record in records), key=key)[:count]

    def highscore(self, mode: Mode[S], option: str, rules: int | None = None) -> Record | None:
        return next(iter(self.best(mode, option, 1, rules)), None)

    def has_finished_a_game(self) -> bool:
        query = "SELECT 1 FROM games INDEXED BY finished WHERE player = ? AND over LIMIT 1"
        return bool(self._database.rows(query, [self._settings[PLAYER]]))

    def standing(self, game: Game[State]) -> tuple[Standing, Record | None]:
        """Where a finished game stands, and the best of the others on its list."""
        match, rank = game.match, game.match.state.rank()
        listed = self.best(match.mode, match.option, LISTED + 1, match.versions.rules)
        others = [record for record in listed if record.id != game.id]
        entrants = [Entrant(record.rank, record.helped) for record in others if record.rank]
        own = Entrant(rank, game.helped) if rank else None
        may_set_record = game.attempt.earns(Reward.RECORD)
        return standing(match.mode, own, may_set_record, entrants), next(iter(others), None)

    def best_of_deal(self, game: Game[State]) -> Record | None:
        """The player's best other game of the same deal, among those that may be raced."""
        where = "code = ? AND over AND rank_major NOTNULL ORDER BY rank_major, rank_minor, id"
        for record in self._select("deals", where, [game.match.code], _MOST_GAMES_OF_A_DEAL):
            if record.id != game.id and record.attempt(game.match.mode).earns(Reward.GHOST):
                return record
        return None

    def of_seeds(self, mode: Mode[S], seeds: range) -> list[Record]:
        """Of the days of a dated mode."""
        where = "mode = ? AND over AND seed BETWEEN ? AND ? ORDER BY seed, id"
        return self._select(
            "days", where, [mode.name, seeds[0], seeds[-1]], _MOST_GAMES_OF_A_DEAL * len(seeds)
        )

    def latest_first_attempts(self, mode: Mode[S], count: int) -> list[Record]:
        """Newest first, but none of a deal that was finished before."""
        where = """mode = ? AND over AND NOT EXISTS (
                       SELECT 1 FROM games AS earlier INDEXED BY deals
                       WHERE earlier.code = games.code AND earlier.player = games.player
                       AND earlier.id < games.id AND earlier.over
                   ) AND option = ? ORDER BY id DESC"""
        return self._newest(where, mode, [option.name for option in mode.options], count)

    def latest(
        self, mode: Mode[S], options: Sequence[str], count: int, skip: int = 0
    ) -> list[Record]:
        """Ranked or not, newest first."""
        where = "mode = ? AND option = ? AND over ORDER BY id DESC"
        return self._newest(where, mode, options, skip + count)[skip:]

    def latest_of_new_deals(
        self, mode: Mode[S], option: str, rules: int, count: int
    ) -> list[Record]:
        """Those that show how the player is doing, newest first."""
        where = """mode = ? AND option = ? AND rules = ? AND over AND fresh
                   AND rank_major NOTNULL ORDER BY id DESC"""
        return self._select("progress", where, [mode.name, option, rules], count)

    def main_figures_of_attempts(
        self, mode: Mode[S], option: str, count: int
    ) -> list[float | None]:
        """The first number of the rank of each game of a new deal, newest first.

        It is None for a game that was given up while it was under way.
        """
        query = f"""SELECT rank_major FROM games INDEXED BY attempts
                    WHERE player = ? AND mode = ? AND option = ?
                    AND fresh AND (over OR abandoned AND {UNDER_WAY}) ORDER BY id DESC LIMIT ?"""
        rows = self._database.rows(query, [self._settings[PLAYER], mode.name, option, count])
        return [main_figure if isinstance(main_figure, float) else None for (main_figure,) in rows]

    def reset(self, mode: Mode[S], option: str, rules: int) -> None:
        """Empties one score list. The history stays."""
        query = f"SELECT id, started FROM games INDEXED BY best WHERE player = ? AND {_LISTED}"
        listed = self._database.rows(query, [self._settings[PLAYER], mode.name, option, rules])

        def unrank(db: sqlite3.Connection) -> None:
            # Going by ids finds a game in a backup too, where it may still be unfinished.
            for game_id, started in listed:
                if (row := read_row(db, game_id)) and row["started"] == started:
                    update_row(db, row, {"ranked": False})

        self._database.erase(unrank)

    def _newest(
        self, where: str, mode: Mode[S], options: Sequence[str], count: int
    ) -> list[Record]:
        lists = (self._select("finished", where, [mode.name, option], count) for option in options)
        return sorted((record for records in lists for record in records), reverse=True)[:count]

    def _select(
        self, index: str, where: str, values: list[Any], count: int, player: int | None = None
    ) -> list[Record]:
        """The index is named, since SQLite has no statistics here and may choose a slow one."""
        query = f"SELECT * FROM games INDEXED BY {index} WHERE player = ? AND {where} LIMIT ?"
        values = [player or self._settings[PLAYER], *values, count]
        rows = self._database.rows(query, values, check=is_game_sound)
        return [record for record in map(_record, rows) if record]


def _record(row: sqlite3.Row) -> Record | None:
    with suppress(*UNREADABLE):
        main_figure, tie_break = row["rank_major"], row["rank_minor"]
        return Record(
            id=row["id"],
            player=row["player"],
            option=row["option"],
            rules=int(row["rules"]),
            seed=int(row["seed"]),
            begun=date.fromisoformat(row["started"][:10]),
            day=date.fromisoformat(row["played"][:10]),
            origin=origin_in(row),
            help=help_in(row),
            is_listed=bool(row["ranked"]),
            rank=None if main_figure is None else (float(main_figure), float(tie_break)),
            figures=figures_of(read_result(row["result"])),
        )
    return None

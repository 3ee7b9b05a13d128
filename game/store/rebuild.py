"""Makes one sound history out of a damaged file and its backups, and works out what was lost."""

import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.match import LogEntry
from game.engine.registry import ModeRegistry
from game.store import backup, checks, game_rows, schema
from game.store.checks import ROW_CHECKS, UNREADABLE
from game.store.recovery import Recovered, recover

_NEVER_CHANGING = (
    "mode",
    "option",
    "rules",
    "dealer",
    "player",
    "code",
    "seed",
    "dealt",
    "started",
)


@dataclass
class Losses:
    """What a rebuilt history lacks. The sets hold the ids of games."""

    was_readable: bool  # Whether the damaged file gave anything at all.
    backup_day: date | None = None  # The date of the newest backup that could be read.
    lost: set[int] = field(default_factory=set)
    set_back: set[int] = field(default_factory=set)  # Unfinished, and as the backup had them.
    without_moves: set[int] = field(default_factory=set)  # Finished, but with no replay.
    may_be_fewer: bool = False  # Some of `lost` may be ids that no game had any more.
    may_be_more: bool = False  # The file no longer tells how many games it had.
    settings_may_be_lost: bool = False  # Or players' names.
    stars_may_be_lost: bool = False


class _StoredGame(NamedTuple):
    """A game as one file has it."""

    row: sqlite3.Row
    log: list[LogEntry]

    @property
    def is_sound(self) -> bool:
        return checks.is_game_sound(self.row) and checks.are_moves_sound(self.row, self.log)


def rebuild(path: Path, folder: Path, modes: ModeRegistry, db: sqlite3.Connection) -> Losses:
    """Fills a blank database from a damaged file and the folder's backups. Any may be missing."""
    with ExitStack() as scratch_databases:
        found: dict[Path, Recovered] = {}
        for each in (path, *backup.backups_in(folder)):
            if recovered := recover(each):
                scratch_databases.callback(recovered.db.close)
                found[each] = recovered
        damaged = found.pop(path, None)
        losses = Losses(was_readable=damaged is not None)
        if found:
            losses.backup_day = backup.day_of(next(iter(found)))
        schema.migrate(db)
        with db:
            db.execute("BEGIN")
            _Rebuilder(db, modes, losses, damaged, backups=list(found.values())).run()
    return losses


class _Rebuilder:
    """Takes each row from the newest file that has a sound copy of it."""

    def __init__(
        self,
        db: sqlite3.Connection,
        modes: ModeRegistry,
        losses: Losses,
        damaged: Recovered | None,
        backups: list[Recovered],
    ) -> None:
        self._db = db
        self._modes = modes
        self._losses = losses
        self._damaged = damaged
        self._backups = backups
        self._sources = [damaged, *backups] if damaged else backups
        self._removed = _removed_players(self._sources)

    def run(self) -> None:
        if self._sources:
            self._db.execute("DELETE FROM players")  # A new database comes with one.
        for table in ROW_CHECKS:
            self._copy_table(table)
        for game_id in sorted(self._game_ids()):
            self._copy_game(game_id)
        for (owner,) in self._db.execute("SELECT DISTINCT player FROM stars").fetchall():
            game_rows.ensure_player(self._db, owner)
        self._drop_players_with_changed_ids()
        self._keep_ids_unused()
        if self._damaged:
            self._note_losses(self._damaged)

    def _copy_table(self, table: str) -> None:
        owner = {"players": "id", "settings": None}.get(table, "player")
        for source in self._sources:
            for row in source.db.execute(f"SELECT * FROM {table}").fetchall():
                is_removed = owner is not None and row[owner] in self._removed
                if ROW_CHECKS[table](row) and not is_removed:
                    marks = ", ".join("?" * len(row))
                    self._db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)

    def _game_ids(self) -> set[int]:
        ids = {row[0] for each in self._sources for row in each.db.execute("SELECT id FROM games")}
        return ids | self._damaged.unreadable_games if self._damaged else ids

    def _copy_game(self, game_id: int) -> None:
        own = _stored_game(self._damaged, game_id) if self._damaged else None
        copies = (_stored_game(source, game_id) for source in self._backups)
        spare = next((copy for copy in copies if copy and copy.is_sound), None)
        if own and own.is_sound:
            self._keep(own)
        elif own and spare and _StoredGame(own.row, spare.log).is_sound:
            self._keep(_StoredGame(own.row, spare.log))
        elif (spare and spare.row["over"]) or (
            own and spare and own.log == spare.log and own.row["over"] != 1
        ):
            self._keep(spare)
        elif own and self._keep_by_replaying(own, spare):
            return
        elif own and checks.is_game_sound(own.row) and own.row["over"]:
            self._keep(_StoredGame(own.row, []), moves_lost=True)
            if not own.row["moves_lost"]:
                self._losses.without_moves.add(game_id)
        elif spare:
            self._keep(spare)
            if self._may_have_gone_on(spare):
                self._losses.set_back.add(game_id)
        elif self._damaged and (own or game_id in self._damaged.unreadable_games):
            self._losses.lost.add(game_id)
        else:
            self._keep_score_from_backups(game_id)

    def _keep(self, game: _StoredGame, *, moves_lost: bool = False) -> None:
        self._insert(dict(game.row) | {"moves_lost": moves_lost}, game.log)

    def _keep_by_replaying(self, stored: _StoredGame, spare: _StoredGame | None) -> bool:
        """Works a damaged row's result out again from its moves. False if that can't be done."""
        row, log = dict(stored.row), stored.log
        if spare:
            row |= {column: spare.row[column] for column in _NEVER_CHANGING}
        has_owner = isinstance(row["player"], int) and row["player"] in checks.IDS
        if not (has_owner and checks.are_moves_sound(row, log)):
            return False
        try:
            game = game_rows.replayed(row, log, self._modes)
        except UNREADABLE:
            return False
        columns = game_rows.fixed_columns(game) | game_rows.progress_columns(game)
        is_ranked = columns["ranked"] and row["ranked"] == 1
        self._insert(columns | {"id": row["id"], "ranked": is_ranked}, log)
        return True

    def _keep_score_from_backups(self, game_id: int) -> None:
        """For a game that only the backups have, and none of them with its moves."""
        for source in self._backups:
            game = _stored_game(source, game_id)
            if game and checks.is_game_sound(game.row) and game.row["over"]:
                self._keep(_StoredGame(game.row, []), moves_lost=True)
                if not game.row["moves_lost"]:
                    self._losses.without_moves.add(game_id)
                return

    def _insert(self, columns: dict[str, Any], log: Sequence[LogEntry]) -> None:
        if columns["player"] not in self._removed:
            game_rows.ensure_player(self._db, columns["player"])
            game_id = game_rows.insert_row(self._db, columns)
            game_rows.insert_moves(self._db, game_id, log, start=0)

    def _may_have_gone_on(self, spare: _StoredGame) -> bool:
        """Whether the damaged file may have had moves of a game that its backup lacks."""
        if self._damaged is None or spare.row["abandoned"]:
            return False
        return checks.log_of(self._damaged.db, spare.row["id"]) != spare.log

    def _drop_players_with_changed_ids(self) -> None:
        """Such a row owns nothing, and repeats one that a backup has given back."""
        self._db.execute(
            """DELETE FROM players WHERE name != ''
               AND id NOT IN (SELECT player FROM games UNION SELECT player FROM stars)
               AND name IN (SELECT name FROM players WHERE id IN (
                   SELECT player FROM games UNION SELECT player FROM stars
               ))"""
        )

    def _keep_ids_unused(self) -> None:
        """The id of a lost game or of a removed player is never given out again."""
        for table in ("games", "players"):
            highest = max((each.highest_ids.get(table, 0) for each in self._sources), default=0)
            query = "SELECT seq FROM sqlite_sequence WHERE name = ?"
            if highest > max((row[0] for row in self._db.execute(query, [table])), default=0):
                self._db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
                self._db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, highest])

    def _note_losses(self, damaged: Recovered) -> None:
        losses, incomplete = self._losses, damaged.incomplete_tables
        losses.may_be_fewer = not damaged.are_ids_certain
        losses.may_be_more = not damaged.is_end_known
        losses.settings_may_be_lost = bool(incomplete & {"players", "choices", "settings"})
        if incomplete & {"stars", "choices"}:  # Version 2 kept the stars among the choices.
            self._earn_stars_again()
            games_are_missing = losses.lost or losses.set_back or losses.without_moves
            losses.stars_may_be_lost = bool(games_are_missing) or losses.may_be_more

    def _earn_stars_again(self) -> None:
        """Every star was earned by a stored game, so replaying those games brings it back."""
        for mode in self._modes:
            if not mode.gives_stars:
                continue
            query = "SELECT * FROM games WHERE mode = ? AND NOT moves_lost"
            for row in self._db.execute(query, [mode.name]).fetchall():
                with suppress(*UNREADABLE):
                    game = game_rows.replayed(row, checks.log_of(self._db, row["id"]), self._modes)
                    game_rows.insert_stars(self._db, game.player, game.stars())


def _stored_game(source: Recovered, game_id: int) -> _StoredGame | None:
    row = game_rows.read_row(source.db, game_id)
    return _StoredGame(row, checks.log_of(source.db, game_id)) if row else None


def _removed_players(sources: Sequence[Recovered]) -> set[int]:
    """The players that an older file has, but that a newer one had removed.

    Removing a player erases them from the backups too, so this matters only if that has failed.
    """
    removed: set[int] = set()
    query = "SELECT id FROM players UNION SELECT player FROM games"
    for newer, older in combinations(sources, 2):
        if "players" not in newer.incomplete_tables:
            present = {row[0] for row in newer.db.execute(query)}
            highest = newer.highest_ids.get("players", 0)
            ids = (row[0] for row in older.db.execute("SELECT id FROM players"))
            removed.update(each for each in ids if each <= highest and each not in present)
    return removed

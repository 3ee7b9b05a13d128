"""Saving games move by move, and loading them again."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from itertools import chain, islice
from typing import Any, Generic

from game.engine.codes import BadCode, read_code
from game.engine.match import A_GOOD_LOOK_MS, Entry, Match, Versions
from game.engine.mode import Mode
from game.engine.shelf import Shelf
from game.engine.state import S
from game.store.database import Database, Trouble
from game.store.settings import PLAYER, Settings
from game.store.values import UNREADABLE, checksum, is_figure, verify

_UNDER_WAY = f"(moves > 0 OR clock_ms >= {A_GOOD_LOOK_MS})"


@dataclass(eq=False)
class Game(Generic[S]):
    """A match, and its place in the store."""

    match: Match[S]
    fresh: bool  # Only a deal that the player has never seen can set a record.
    started: str
    played: str
    player: int
    aids: set[str] = field(default_factory=set)  # The helping switches that have been on.
    notes: dict[str, Any] = field(default_factory=dict)  # JSON that is kept, but is no move.
    abandoned: bool = False
    ended: bool = False  # Whether `played` is final.
    id: int | None = None
    moves_stored: int = 0

    @property
    def day(self) -> date:
        """When it was last played, and so for a finished game when it ended."""
        return date.fromisoformat(self.played[:10])

    @property
    def helped(self) -> bool:
        return bool(self.aids) or self.match.helped


class Games:
    """The games of whoever is playing."""

    def __init__(
        self, database: Database, settings: Settings, modes: Shelf, calendar: Callable[[], datetime]
    ) -> None:
        self._database = database
        self._settings = settings
        self._modes = modes
        self._calendar = calendar
        self._unreadable: set[tuple[int, Any]] = set()  # Each is told of once.
        self._unsaved: list[Game[Any]] = []

    def begin(self, match: Match[S], *, fresh: bool, notes: Mapping[str, Any] = {}) -> Game[S]:
        """A second look at a deal is never fresh, and spoils a first that is still under way."""
        now, deal = self._timestamp(), [match.code, self._settings[PLAYER]]
        seen = "SELECT 1 FROM games INDEXED BY deals WHERE code = ? AND player = ? LIMIT 1"
        stored = self._database.rows(seen, deal)
        waiting = [game for game in self._unsaved if [game.match.code, game.player] == deal]
        for earlier in waiting:
            earlier.fresh &= earlier.match.state.over or earlier.abandoned
        if stored:
            spoil = """UPDATE games INDEXED BY deals SET fresh = 0, ranked = 0
                       WHERE code = ? AND player = ? AND NOT over AND NOT abandoned"""
            self._database.write(lambda db: db.execute(spoil, deal))
        game = Game(match, fresh and not (stored or waiting), now, now, self._settings[PLAYER])
        game.notes |= notes
        self.save(game)
        return game

    def save(self, game: Game[Any]) -> None:
        """Stores all that is not stored yet, of this game and of any that the disk refused."""
        if not game.ended:
            game.played, game.ended = self._timestamp(), game.match.state.over
        if game in self._unsaved:
            self._database.catch_up()
        else:
            self._unsaved.append(game)
            self._database.write(partial(self._write, game), partial(self._written, game))

    def abandon(self, game: Game[Any]) -> None:
        """Keeps an unfinished game, but no longer offers to continue it."""
        game.abandoned = True
        self.save(game)

    def unfinished(
        self, mode: Mode[S], option: str | None = None, seed: int | None = None
    ) -> Game[S] | None:
        """The game to continue: the latest, unless it is untouched and an earlier one is not."""
        return next(self._unfinished(mode, option, seed), None)

    def to_continue(self, mode: Mode[S], option: str) -> list[Game[S]]:
        """That of this option, and one more: of another, or left by a code, a replay or a flag."""
        own = self.unfinished(mode, option)
        others = (g for g in self._unfinished(mode) if not own or (g is not own and g.id != own.id))
        games = list(islice(chain([own] if own else [], others), 2))
        return games[:1] + [game for game in games[1:] if game.match.under_way]

    def under_way(self) -> set[tuple[str, str]]:
        """The modes, each with its option, that have a game worth continuing."""
        query = f"""SELECT 1 FROM games INDEXED BY unfinished WHERE player = ? AND mode = ?
                    AND NOT over AND NOT abandoned AND {_UNDER_WAY}"""
        player, rows = self._settings[PLAYER], self._database.rows
        return {
            (mode.name, option.name)
            for mode in self._modes
            if rows(f"{query} LIMIT 1", [player, mode.name])
            for option in mode.options
            if rows(f"{query} AND option = ? LIMIT 1", [player, mode.name, option.name])
        }

    def _unfinished(
        self, mode: Mode[S], option: str | None = None, seed: int | None = None
    ) -> Iterator[Game[S]]:
        player = self._settings[PLAYER]
        waiting = [
            game
            for game in reversed(self._unsaved)
            if (game.match.mode, game.player) == (mode, player)
            and option in (None, game.match.option)
            and seed in (None, game.match.seed)
        ]
        index, of_seed = ("unfinished", "? ISNULL") if seed is None else ("days", "seed = ?")
        rows = self._database.rows(
            f"""SELECT id FROM games INDEXED BY {index} WHERE player = ? AND mode = ?
                AND NOT over AND NOT abandoned AND option = coalesce(?, option) AND {of_seed}
                ORDER BY {_UNDER_WAY} DESC, id DESC""",
            [player, mode.name, option, seed],
        )
        stored = filter(None, (self.load(row["id"]) for row in rows))
        met: set[Game[S]] = set()  # A game that waits to be saved may be a stored one as well.
        for game in chain((game for game in waiting if game.match.under_way), stored, waiting):
            if not (game in met or game.match.state.over or game.abandoned):
                met.add(game)
                yield game

    def load(self, game_id: int) -> Game[Any] | None:
        rows = self._database.rows(
            """SELECT games.*, at, move, outcome FROM games LEFT JOIN moves ON game = id
               WHERE id = ? ORDER BY number""",
            [game_id],
        )
        if not rows:
            return None
        key = game_id, rows[0]["started"]
        if waiting := next((g for g in self._unsaved if (g.id, g.started) == key), None):
            return waiting
        try:
            return _replayed(rows, self._modes)
        except UNREADABLE:
            if key not in self._unreadable:
                self._unreadable.add(key)
                self._database.report(Trouble.UNREADABLE_GAME)
            return None

    def _written(self, game: Game[Any], game_id: int | None) -> None:
        game.id, game.moves_stored = game_id, len(game.match.log)
        self._unsaved.remove(game)

    def _write(self, game: Game[Any], db: sqlite3.Connection) -> int | None:
        match, progress = game.match, self._progress(game)
        row = db.execute(
            "SELECT moves, over, clock_ms > ? AS ahead FROM games WHERE id = ? AND dealt = ?"
            " AND started = ?",
            [match.state.now, game.id, match.dealt, game.started],
        ).fetchone()
        if row and not row["over"] and row["moves"] in range(game.moves_stored):
            game.moves_stored = row["moves"]  # The row has come back from the backup.
        in_step = row and (row["moves"], row["over"]) == (game.moves_stored, False)
        if row and len(match.log) == game.moves_stored:
            ended_here = match.state.over and not row["over"]
            only_behind = not in_step or (row["ahead"] and not game.abandoned)
            if only_behind and not ended_here:
                return game.id  # Another copy of the program has gone on, and this has no news.
        if in_step:
            settings = ", ".join(f"{column} = ?" for column in progress)
            db.execute(f"UPDATE games SET {settings} WHERE id = ?", [*progress.values(), game.id])
            game_id, stored = game.id, game.moves_stored
        else:
            # A new game; or another copy has gone on with it, and this one goes on in a copy.
            columns = self._identity(game) | progress
            insert = f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
            game_id, stored = db.execute(insert, columns).lastrowid, 0
        moves = [(game_id, n, *match.log[n]) for n in range(stored, len(match.log))]
        db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", moves)
        return game_id

    @staticmethod
    def _identity(game: Game[Any]) -> dict[str, Any]:
        match = game.match
        return {
            "mode": match.mode.name,
            "option": match.option,
            "rules": match.versions.rules,
            "dealer": match.versions.dealer,
            "player": game.player,
            "code": match.code,
            "seed": match.seed,
            "dealt": match.dealt,
            "started": game.started,
            "fresh": game.fresh,
            "ranked": game.fresh,
        }

    def _progress(self, game: Game[Any]) -> dict[str, Any]:
        state = game.match.state
        major, minor = (state.over and state.rank()) or (None, None)
        return {
            "played": game.played,
            "helped": game.helped,
            "aids": " ".join(sorted(game.aids)),
            "notes": json.dumps(game.notes),
            "abandoned": game.abandoned,
            "over": state.over,
            "moves": len(game.match.log),
            "clock_ms": state.now,
            "rank_major": major,
            "rank_minor": minor,
            "result": json.dumps(state.result()),
            "checksum": checksum(self._identity(game), game.match.log),
        }

    def _timestamp(self) -> str:
        return self._calendar().isoformat(timespec="seconds")


def _replayed(rows: list[sqlite3.Row], modes: Shelf) -> Game[Any]:
    row = rows[0]
    log = [Entry(r["at"], r["move"], r["outcome"]) for r in rows if r["move"] is not None]
    verify(row, log)
    code = None
    with suppress(BadCode):  # A game can do without its code.
        code = str(read_code(str(row["code"])))
    versions = Versions(row["rules"], row["dealer"])
    match = Match(modes[row["mode"]], row["option"], row["dealt"], row["seed"], code, versions)
    match.replay(log, int(row["clock_ms"]) if is_figure(row["clock_ms"]) else 0)
    for moment in ("started", "played"):
        date.fromisoformat(row[moment][:10])  # Raises now, and not when its day is shown.
    game = Game(match, bool(row["fresh"]), row["started"], row["played"], row["player"])
    game.id, game.moves_stored, game.aids = row["id"], len(log), set(str(row["aids"]).split())
    game.ended = match.state.over
    with suppress(*UNREADABLE):  # A game is worth more than its notes.
        game.notes = dict(json.loads(row["notes"]))
    return game

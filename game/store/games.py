"""Saving games move by move, and loading them again."""

import sqlite3
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Any, cast

from game.engine.attempt import Origin
from game.engine.goals import Star
from game.engine.match import UNDER_WAY_AFTER_MS, LogEntry, Match
from game.engine.mode import Mode
from game.engine.registry import ModeRegistry
from game.engine.state import S, State
from game.store import checks, game_rows
from game.store.achievements import StoredAchievements
from game.store.checks import UNREADABLE
from game.store.database import Database, Trouble
from game.store.game_rows import Game
from game.store.settings import PLAYER, Settings

UNDER_WAY = f"(moves > 0 OR clock_ms >= {UNDER_WAY_AFTER_MS})"
_UNFINISHED = "NOT over AND NOT abandoned"


class Games:
    """The games of whoever is playing, and the stars that they have earned."""

    def __init__(
        self,
        database: Database,
        settings: Settings,
        modes: ModeRegistry,
        calendar: Callable[[], datetime],
    ) -> None:
        self._database = database
        self._settings = settings
        self._modes = modes
        self._calendar = calendar
        self._unreadable: set[int] = set()  # The player is told of each once.
        self._latest: weakref.ref[Game[State]] | None = None  # Weak, so that it can be freed.
        # The games that wait for the file, each with the stars that it has earned meanwhile.
        self.unsaved: dict[Game[State], set[Star]] = {}
        database.on_reopen.append(self._save_latest_again)

    def begin(self, match: Match[S], origin: Origin, notes: Mapping[str, Any] = {}) -> Game[S]:
        """Stores a new game.

        A second look at a deal is a replay, and so is a first that is still under way by then.
        """
        player, now = self._settings[PLAYER], self._timestamp()
        game = Game(match, origin=origin, started=now, played=now, player=player)
        if self.has_seen(match):
            game.note_second_look()
        for earlier in self._unsaved_games_of(match.code):
            if not (earlier.is_over or earlier.abandoned):
                earlier.note_second_look()
        game.notes |= notes
        self.save(game)
        return game

    def has_seen(self, match: Match[S]) -> bool:
        """Whether the player has had the cards of this new game before."""
        player, rows = self._settings[PLAYER], self._database.rows
        if match.mode.has_fixed_deal(match.option) and not match.mode.is_numbered:
            query = """SELECT 1 FROM games INDEXED BY days
                   WHERE player = ? AND mode = ? AND option = ? LIMIT 1"""
            if rows(query, [player, match.mode.name, match.option]):
                return True
        query = "SELECT 1 FROM games INDEXED BY deals WHERE code = ? AND player = ? LIMIT 1"
        return bool(rows(query, [match.code, player]) or self._unsaved_games_of(match.code))

    def save(self, game: Game[State], *, is_synced: bool = False) -> None:
        """Stores all that is new of a game, and its stars, in one transaction.

        A save that ends the game or earns a star always waits for the disk.
        """
        if not game.ended:
            game.played, game.ended = self._timestamp(), game.is_over
        self._latest = weakref.ref(game)
        new_stars = set(game.stars()) - game.stars_stored
        if new_stars:
            owned = self.achievements(game.match.mode)
            game.first_stars |= {star for star in new_stars if star not in owned}
        if game in self.unsaved:
            self.unsaved[game] |= new_stars
            self._database.catch_up()
            return
        self.unsaved[game] = new_stars
        self._database.write(
            partial(self._write, game),
            on_commit=partial(self._mark_saved, game),
            is_synced=is_synced or game.ended or bool(new_stars),
        )

    def abandon(self, game: Game[State]) -> None:
        """Keeps an unfinished game, but no longer offers to continue it."""
        game.abandoned = True
        self.save(game)

    def stars(self, mode: Mode[S]) -> set[Star]:
        """The player's stars in a mode. They are read each time, as another copy may add some."""
        player = self._settings[PLAYER]
        query = "SELECT * FROM stars WHERE player = ? AND mode = ?"
        rows = self._database.rows(query, [player, mode.name], check=checks.is_star_sound)
        stars = {Star(row["mode"], row["path"], row["level"], row["goal"]) for row in rows}
        return stars | self._unsaved_stars(mode)

    def achievements(self, mode: Mode[S]) -> StoredAchievements:
        """Like `stars`, for when there may be too many to read them all."""
        player, unsaved = self._settings[PLAYER], self._unsaved_stars(mode)
        return StoredAchievements(self._database, player=player, mode=mode.name, unsaved=unsaved)

    def unfinished(
        self, mode: Mode[S], option: str | None = None, seed: int | None = None
    ) -> Game[S] | None:
        """The first game that `all_unfinished` gives."""
        return next(self.all_unfinished(mode, option, seed), None)

    def all_unfinished(
        self, mode: Mode[S], option: str | None = None, seed: int | None = None
    ) -> Iterator[Game[S]]:
        """The games to continue, newest first.

        Untouched games come last, and a game that can set a record comes before one that can't.
        """
        player = self._settings[PLAYER]
        waiting = [
            cast(Game[S], game)
            for game in reversed(self.unsaved)
            if (game.match.mode, game.player) == (mode, player)
            and option in (None, game.match.option)
            and seed in (None, game.match.seed)
        ]
        index, of_seed = ("unfinished", "? ISNULL") if seed is None else ("days", "seed = ?")
        has_list = f"option IN ({', '.join('?' * len(mode.ranked_options))})"
        rows = self._database.rows(
            f"""SELECT id FROM games INDEXED BY {index} WHERE player = ? AND mode = ?
                AND {_UNFINISHED} AND option = coalesce(?, option) AND {of_seed}
                ORDER BY {UNDER_WAY} DESC, fresh DESC, {has_list} DESC, id DESC""",
            [player, mode.name, option, seed, *mode.ranked_options],
        )
        stored = filter(None, (self.load_of(mode, row["id"]) for row in rows))
        given: set[Game[S]] = set()  # A game that waits to be saved may be a stored one as well.
        for game in chain((game for game in waiting if game.match.under_way), stored, waiting):
            if not (game in given or game.is_over or game.abandoned):
                given.add(game)
                yield game

    def under_way(self) -> set[tuple[str, str]]:
        """The modes, each with its option, that have a game worth continuing."""
        query = f"""SELECT 1 FROM games INDEXED BY unfinished WHERE player = ? AND mode = ?
                    AND {_UNFINISHED} AND {UNDER_WAY}"""
        player, rows = self._settings[PLAYER], self._database.rows
        return {
            (mode.name, option.name)
            for mode in self._modes
            if rows(f"{query} LIMIT 1", [player, mode.name])
            for option in mode.options
            if rows(f"{query} AND option = ? LIMIT 1", [player, mode.name, option.name])
        }

    def seeds_under_way(self, mode: Mode[S], seeds: range) -> set[int]:
        """Which of these seeds, such as the days of a month, have a game worth continuing."""
        query = f"""SELECT seed FROM games INDEXED BY days WHERE player = ? AND mode = ?
                    AND seed BETWEEN ? AND ? AND {_UNFINISHED} AND {UNDER_WAY}"""
        rows = self._database.rows(query, [self._settings[PLAYER], mode.name, seeds[0], seeds[-1]])
        return {row["seed"] for row in rows}

    def load(self, game_id: int) -> Game[State] | None:
        """Replays a stored game. If that can't be done, the player is told."""
        stored = self._database.read(partial(_read_game, game_id))
        if stored is None:
            return None
        row, log = stored
        for game in self.unsaved:
            if (game.id, game.started) == (game_id, row["started"]):
                return game
        if row["moves_lost"]:  # The repair that lost them has said so.
            return None
        with suppress(*UNREADABLE):
            return game_rows.replayed(row, log, self._modes)
        if game_id not in self._unreadable:
            self._unreadable.add(game_id)
            self._database.report(Trouble.UNREADABLE_GAME)
        return None

    def load_of(self, mode: Mode[S], game_id: int) -> Game[S] | None:
        """Like `load`, for a game that is known to be of this mode."""
        return cast(Game[S] | None, self.load(game_id))

    def _unsaved_stars(self, mode: Mode[S]) -> set[Star]:
        return {
            star
            for game, earned in self.unsaved.items()
            if (game.player, game.match.mode) == (self._settings[PLAYER], mode)
            for star in earned
        }

    def _unsaved_games_of(self, code: str | None) -> list[Game[State]]:
        player = self._settings[PLAYER]
        return [
            game
            for game in self.unsaved
            if code and (game.match.code, game.player) == (code, player)
        ]

    def _save_latest_again(self) -> None:
        """The game in hand goes whole into a file that has taken the place of the last."""
        game = self._latest() if self._latest else None
        if game and game.player == self._settings[PLAYER]:
            self.save(game)

    def _mark_saved(self, game: Game[State], game_id: int | None) -> None:
        game.id, game.moves_stored = game_id, len(game.match.log)
        game.stars_stored |= self.unsaved.pop(game)

    def _write(self, game: Game[State], db: sqlite3.Connection) -> int | None:
        if game_rows.is_removed(db, game.player):  # By another copy of the program.
            return game.id
        game_rows.insert_stars(db, game.player, self.unsaved[game])
        row = game_rows.read_row(db, game.id)
        if row is None:
            return _insert(db, game, game_id=game.id)
        if not checks.is_game_sound(row):
            raise checks.ChangedValue(f"game {game.id} fails its checksum")
        if (row["dealt"], row["started"]) != (game.match.dealt, game.started):
            return _insert(db, game, game_id=None)  # The file is another, and so is this game.
        if row["origin"] == Origin.REPLAY:  # Another copy of the program may have opened the deal.
            game.note_second_look()
        match = game.match
        stored = min(row["moves"], game.moves_stored)  # A repair may have set the row back.
        has_gone_on_elsewhere = row["over"] or row["moves"] > stored
        has_news = len(match.log) > game.moves_stored or (game.is_over and not row["over"])
        if has_gone_on_elsewhere and has_news:
            game.note_second_look()  # Of the two halves, only the stored one can set a record.
            return _insert(db, game, game_id=None)
        is_behind = row["clock_ms"] > match.state.now and not (has_news or game.abandoned)
        if not (has_gone_on_elsewhere or is_behind):
            game_rows.update_row(db, row, game_rows.progress_columns(game))
            game_rows.insert_moves(db, row["id"], match.log, start=stored)
        return int(row["id"])

    def _timestamp(self) -> str:
        return self._calendar().isoformat(timespec="seconds")


def _read_game(game_id: int, db: sqlite3.Connection) -> tuple[sqlite3.Row, list[LogEntry]] | None:
    """A game's row and moves, as of one moment. Raises ChangedValue if they are damaged."""
    with db:
        db.execute("BEGIN")
        row, log = game_rows.read_row(db, game_id), checks.log_of(db, game_id)
    if row and not checks.is_whole_game_sound(row, log):
        raise checks.ChangedValue(f"game {game_id} fails its checksums")
    return (row, log) if row else None


def _insert(db: sqlite3.Connection, game: Game[State], game_id: int | None) -> int:
    """Stores a game as a new row. A game that a repair has lost gets its old id back."""
    if game.id is None:
        query = "SELECT * FROM games INDEXED BY deals WHERE code = ? AND player = ?"
        for earlier in db.execute(query, [game.match.code, game.player]).fetchall():
            game.note_second_look()
            if not (earlier["over"] or earlier["abandoned"]):
                origin = game_rows.origin_in(earlier).on_second_look
                game_rows.update_row(
                    db, earlier, {"origin": origin, "fresh": False, "ranked": False}
                )
    game_rows.ensure_player(db, game.player)
    columns = game_rows.fixed_columns(game) | game_rows.progress_columns(game)
    game_id = game_rows.insert_row(db, columns | {"id": game_id})
    game_rows.insert_moves(db, game_id, game.match.log, start=0)
    return game_id

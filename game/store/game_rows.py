"""A game, and how it is turned into rows of the file and back."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic

from game.engine.attempt import Attempt, Origin, Reward
from game.engine.codes import BadCode, read_code
from game.engine.goals import Star
from game.engine.help import Help, help_named
from game.engine.match import LogEntry, Match, Versions
from game.engine.registry import ModeRegistry
from game.engine.state import S_co, State
from game.store import checks
from game.store.checks import UNREADABLE, ChangedValue


@dataclass(eq=False)
class Game(Generic[S_co]):
    """A match, together with its player and all else that is stored about it."""

    match: Match[S_co]
    origin: Origin
    started: str
    played: str
    player: int
    notes: dict[str, Any] = field(default_factory=dict)  # JSON that is kept, but is no move.
    abandoned: bool = False
    awaits_undo: bool = False  # It is at a dead end, and the player has not yet given it up.
    ended: bool = False  # Whether `played` is final.
    id: int | None = None
    moves_stored: int = 0
    stars_stored: set[Star] = field(default_factory=set)
    # The stars that the player did not have before this game. They are known only in this run.
    first_stars: set[Star] = field(default_factory=set)

    @property
    def day(self) -> date:
        """When it was last played, and so for a finished game when it ended."""
        return date.fromisoformat(self.played[:10])

    @property
    def is_over(self) -> bool:
        return self.match.state.over and not self.awaits_undo

    @property
    def helped(self) -> bool:
        return bool(self.match.help)

    @property
    def attempt(self) -> Attempt[S_co]:
        """What decides the rewards that this game may earn."""
        match = self.match
        return Attempt(
            mode=match.mode,
            option=match.option,
            origin=self.origin,
            help=match.help,
            rules=match.versions.rules,
        )

    def stars(self) -> Sequence[Star]:
        """The stars that this game has earned so far."""
        if not self.attempt.earns(Reward.STARS):
            return []
        return [goal.star for goal in self.match.mode.goals(self.match.history) if goal.met]

    def note_second_look(self) -> None:
        """Notes that the player has seen this deal in another game too."""
        self.origin = self.origin.on_second_look


def fixed_columns(game: Game[State]) -> dict[str, Any]:
    """The columns of `games` that are written when a game begins."""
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
        "origin": game.origin,
        "fresh": game.origin is Origin.NEW,
        "ranked": game.origin is Origin.NEW,
    }


def progress_columns(game: Game[State]) -> dict[str, Any]:
    """The columns of `games` that are written at each save."""
    state = game.match.state
    rank = state.rank() if game.is_over else None
    main_figure, tie_break = rank or (None, None)
    return {
        "played": game.played,
        "helped": game.helped,
        "aids": " ".join(sorted(game.match.help)),
        "notes": json.dumps(game.notes),
        "abandoned": game.abandoned,
        "over": game.is_over,
        "moves": len(game.match.log),
        "clock_ms": state.now,
        "rank_major": main_figure,
        "rank_minor": tie_break,
        "result": json.dumps(state.result()),
        "checksum": checks.replay_checksum(fixed_columns(game), game.match.log),
    }


def replayed(
    row: Mapping[str, Any] | sqlite3.Row, log: Sequence[LogEntry], modes: ModeRegistry
) -> Game[State]:
    """The game that a row and its moves hold. Raises one of UNREADABLE if they make no sense."""
    code = None
    with suppress(BadCode):  # A game can do without its code.
        code = str(read_code(str(row["code"])))
    versions = Versions(rules=row["rules"], dealer=row["dealer"])
    match = Match(
        mode=modes[row["mode"]],
        option=row["option"],
        dealt=row["dealt"],
        seed=row["seed"],
        code=code,
        versions=versions,
    )
    match.replay(log, int(row["clock_ms"]) if checks.is_figure(row["clock_ms"]) else 0)
    match.note_help(*help_in(row))
    for moment in ("started", "played"):
        date.fromisoformat(row[moment][:10])  # This raises now, and not when the day is shown.
    awaits_undo = match.state.is_dead_end and not row["over"]
    game = Game(
        match,
        origin=origin_in(row),
        started=row["started"],
        played=row["played"],
        player=row["player"],
        abandoned=bool(row["abandoned"]),
        awaits_undo=awaits_undo,
        ended=match.state.over and not awaits_undo,
        id=row["id"],
        moves_stored=len(log),
    )
    with suppress(*UNREADABLE):  # A game is worth more than its notes.
        game.notes = dict(json.loads(row["notes"]))
    return game


def origin_in(row: Mapping[str, Any] | sqlite3.Row) -> Origin:
    """A row's origin. If a repair meets one that makes no sense, it goes by `fresh`."""
    likeliest = Origin.NEW if row["fresh"] == 1 else Origin.REPLAY
    return next((origin for origin in Origin if origin == row["origin"]), likeliest)


def help_in(row: Mapping[str, Any] | sqlite3.Row) -> frozenset[Help]:
    return help_named(str(row["aids"]).split())


def read_row(db: sqlite3.Connection, game_id: int | None) -> sqlite3.Row | None:
    """A game's row, unchecked."""
    row: sqlite3.Row | None = db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
    return row


def insert_row(db: sqlite3.Connection, columns: Mapping[str, Any]) -> int:
    """Adds a row to `games`, and returns its id."""
    insert = f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
    game_id = db.execute(insert, columns).lastrowid or 0
    checks.write_row_checksum(db, game_id)
    return game_id


def update_row(db: sqlite3.Connection, row: sqlite3.Row, changes: Mapping[str, Any]) -> None:
    """Refuses a damaged row, which would otherwise get a checksum that hides the damage."""
    if not checks.is_game_sound(row):
        raise ChangedValue(f"game {row['id']} fails its checksum")
    assignments = ", ".join(f"{column} = ?" for column in changes)
    db.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*changes.values(), row["id"]])
    checks.write_row_checksum(db, row["id"])


def insert_moves(db: sqlite3.Connection, game_id: int, log: Sequence[LogEntry], start: int) -> None:
    """Stores a log's moves from this index on."""
    moves = [(game_id, number, *log[number]) for number in range(start, len(log))]
    db.executemany("REPLACE INTO moves VALUES (?, ?, ?, ?, ?)", moves)


def insert_stars(db: sqlite3.Connection, player: int, stars: Iterable[Star]) -> None:
    """A star that the player has already stays as it is."""
    for star in stars:
        row = player, *star
        insert = "INSERT OR IGNORE INTO stars VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(insert, [*row, checks.checksum_of(row)])


def is_removed(db: sqlite3.Connection, player: int) -> bool:
    """Whether this file has given out a player's id, but now has only other players."""
    query = """SELECT 1 FROM sqlite_sequence WHERE name = 'players' AND seq >= :player
               AND :player NOT IN (SELECT id FROM players) AND EXISTS (SELECT 1 FROM players)"""
    return db.execute(query, {"player": player}).fetchone() is not None and checks.has_every_owner(
        db
    )


def ensure_player(db: sqlite3.Connection, player: int) -> None:
    """Gives a game's owner a nameless row, if the file does not have their own."""
    db.execute("INSERT OR IGNORE INTO players VALUES (?, '', 'fox')", [player])

"""Checks on the values that are read back.

SQLite notices damage to its own structure, but not a changed value. So games and stars carry
checksums, and the other rows are checked for having a sensible form.
"""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.match import LogEntry
from game.engine.standing import ANIMAL_NAMES
from game.engine.state import Result

# What Python raises when a stored value is not of the kind that the code expects.
UNREADABLE = (ValueError, LookupError, TypeError, OverflowError, RecursionError)
IDS = range(1, 2**31)  # Of games and of players. A number outside it is damage.

_LARGEST_FIGURE = 2**53


class ChangedValue(sqlite3.DatabaseError):
    """A stored value is not as it was written."""


def checksum_of(values: Sequence[Any]) -> int:
    """The CRC-32 of some values, written as compact JSON."""
    return zlib.crc32(json.dumps(values, separators=(",", ":"), default=repr).encode())


def replay_checksum(game: Mapping[str, Any] | sqlite3.Row, log: Sequence[LogEntry]) -> int:
    """The checksum of all that a replay is made from."""
    return checksum_of([game["mode"], game["option"], game["seed"], game["dealt"], log])


def row_checksum(game: sqlite3.Row) -> int:
    """The checksum of a row of `games`: every column between `id` and this checksum."""
    return checksum_of(game[1:-1])


def write_row_checksum(db: sqlite3.Connection, game_id: int) -> None:
    """Reads the row back first, because SQLite stores some numbers as another type."""
    row = db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
    db.execute("UPDATE games SET row_checksum = ? WHERE id = ?", [row_checksum(row), game_id])


def log_of(db: sqlite3.Connection, game_id: int) -> list[LogEntry]:
    """A game's stored moves, in order."""
    query = "SELECT at, move, outcome FROM moves WHERE game = ? ORDER BY number"
    return [LogEntry(*move) for move in db.execute(query, [game_id])]


def are_moves_sound(game: Mapping[str, Any] | sqlite3.Row, log: Sequence[LogEntry]) -> bool:
    return bool(game["checksum"] == replay_checksum(game, log))


def is_game_sound(game: sqlite3.Row) -> bool:
    """Checks a whole row of `games`, but not the game's moves."""
    return bool(game["row_checksum"] == row_checksum(game))


def is_whole_game_sound(game: sqlite3.Row, log: Sequence[LogEntry]) -> bool:
    """A game whose moves an earlier repair could not save has none left to check."""
    return is_game_sound(game) and (bool(game["moves_lost"]) or are_moves_sound(game, log))


def is_star_sound(star: sqlite3.Row) -> bool:
    return bool(star["checksum"] == checksum_of(star[:-1]))


def is_setting_sound(setting: sqlite3.Row) -> bool:
    """Checks a row of `settings` or `choices`."""
    try:
        json.loads(setting["value"])
    except UNREADABLE:
        return False
    return isinstance(setting["name"], str)


def is_player_sound(player: sqlite3.Row) -> bool:
    is_named = isinstance(player["name"], str)
    return is_named and player["id"] in IDS and player["animal"] in ANIMAL_NAMES


def is_topic_sound(seen: sqlite3.Row) -> bool:
    return isinstance(seen["player"], int) and isinstance(seen["topic"], str)


# The tables whose rows stand alone, each with its check.
ROW_CHECKS = {
    "players": is_player_sound,
    "stars": is_star_sound,
    "seen": is_topic_sound,
    "choices": is_setting_sound,
    "settings": is_setting_sound,
}


def has_every_owner(db: sqlite3.Connection) -> bool:
    """Whether every game and star belongs to a player. A changed id would hide them all."""
    players = {row["id"] for row in db.execute("SELECT id FROM players")}
    for table in ("games INDEXED BY days", "stars"):
        # Going from one owner to the next takes a few steps, however long the history is.
        query, owner = f"SELECT min(player) FROM {table} WHERE player > ?", 0
        while (owner := db.execute(query, [owner]).fetchone()[0]) is not None:
            if owner not in players:
                return False
    return True


def is_figure(value: object) -> bool:
    """Whether this is a number that a game could have come to."""
    return isinstance(value, int | float) and abs(value) <= _LARGEST_FIGURE


def read_result(text: str) -> Result:
    """Parses the `result` column, or raises one of UNREADABLE."""
    result = json.loads(text)
    if not (result and isinstance(result, dict)):
        raise TypeError("a result is an object with figures")
    if not all(value is None or is_figure(value) for value in result.values()):
        raise ValueError("a figure that no game can have")
    return result

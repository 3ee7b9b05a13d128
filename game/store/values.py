"""Checks on what is read back. SQLite notices damage to its own structure, but not to a value."""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.match import Entry
from game.engine.state import Result

UNREADABLE = (ValueError, LookupError, TypeError, OverflowError, RecursionError)
_CHECKED_COLUMNS = ("mode", "option", "seed", "dealt")
_LARGEST_FIGURE = 2**53


def checksum(game: Mapping[str, Any] | sqlite3.Row, log: Sequence[Entry]) -> int:
    """Covers all that a replay is made from."""
    replay = [*(game[column] for column in _CHECKED_COLUMNS), log]
    return zlib.crc32(json.dumps(replay, separators=(",", ":")).encode())


def log_of(db: sqlite3.Connection, game_id: int) -> list[Entry]:
    query = "SELECT at, move, outcome FROM moves WHERE game = ? ORDER BY number"
    return [Entry(*move) for move in db.execute(query, [game_id])]


def verify(game: sqlite3.Row, log: Sequence[Entry]) -> None:
    if game["checksum"] != checksum(game, log):
        raise ValueError("the deal or the moves are not as they were stored")
    if game["moves"] != len(log) or game["over"] not in (0, 1):
        raise ValueError("the game's progress does not fit its moves")


def is_figure(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) <= _LARGEST_FIGURE


def read_result(text: str) -> Result:
    result = json.loads(text)
    if not (result and isinstance(result, dict)):
        raise TypeError("a result is an object with figures")
    if not all(value is None or is_figure(value) for value in result.values()):
        raise ValueError("a figure that no game can have")
    return result

"""The `export` command: every stored game as JSON, without a change to the store."""

import json
import math
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.engine.match import Entry
from game.engine.mode import MODES
from game.store import files
from game.store.files import FAILURES, Condition
from game.store.schema import VERSION, migrate, version_of
from game.store.values import UNREADABLE, read_result, verify


class Unreadable(Exception):
    pass


def export(folder: Path) -> int:
    path = folder / files.FILE_NAME
    try:
        games = _games(path) if path.exists() else []
    except (Unreadable, OSError, *FAILURES) as error:
        print(f"threefold: can't export {path}: {error}", file=sys.stderr)
        return 1
    print(json.dumps({"games": games}), flush=True)
    return 0


def _games(path: Path) -> list[dict[str, Any]]:
    with closing(_snapshot(path)) as db:
        if version_of(db) > VERSION:
            raise Unreadable("it is from a newer version of Threefold")
        migrate(db)
        return [_game(db, row) for row in db.execute("SELECT * FROM games ORDER BY id").fetchall()]


def _snapshot(path: Path) -> sqlite3.Connection:
    # A folder that takes no writes can't hold SQLite's locks.
    with suppress(sqlite3.OperationalError, PermissionError):
        condition = files.examine(path)
        if condition is Condition.DAMAGED:
            raise Unreadable("it is damaged")
        if condition is Condition.USABLE:
            return files.backup(path, "mode=ro")
    return files.copy_to_memory(path)


def _game(db: sqlite3.Connection, row: sqlite3.Row) -> dict[str, Any]:
    query = "SELECT at, move, outcome FROM moves WHERE game = ? ORDER BY number"
    log = [Entry(*move) for move in db.execute(query, [row["id"]])]
    game = {"mode": row["mode"], "deal": row["code"], "over": bool(row["over"])}
    game |= {"started": row["started"], "rules": row["rules"], "ranked": bool(row["ranked"])}
    try:
        game |= MODES[row["mode"]].describe(row["option"]) | read_result(row["result"])
        verify(row, log)
    except UNREADABLE:
        game["error"] = "this game is damaged"
    moves = [_as_json({"at": entry.at, "move": entry.move}) for entry in log]
    return _as_json(game) | {"moves": moves}


def _as_json(fields: dict[str, Any]) -> dict[str, Any]:
    """Damage can leave bytes or an infinity in any column, and JSON has neither."""
    return {
        name: None if isinstance(value, bytes) or value in (math.inf, -math.inf) else value
        for name, value in fields.items()
    }

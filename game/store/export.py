"""The `export` command: every stored game as JSON, without a change to the store."""

import json
import math
import sqlite3
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from game.engine.shelf import Shelf
from game.store import backup, files
from game.store.files import FAILURES, Condition
from game.store.players import Player, read_players
from game.store.rescue import Outcome, rescue
from game.store.schema import VERSION, migrate, version_of
from game.store.values import UNREADABLE, log_of, read_result, verify

_NEWER = "it is from a newer version of Threefold"


class Unreadable(Exception):
    pass


def export(folder: Path, modes: Shelf) -> int:
    """Prints one game at a time, so that a long history takes no more memory than a short one."""
    path = folder / files.FILE_NAME
    with ExitStack() as held:
        try:
            db, damage = _snapshot(path, held)
        except (Unreadable, OSError, *FAILURES) as error:
            return _complain(f"can't export {path}: {error}")
        try:  # An OSError is now the output's, which the caller deals with.
            players = read_players(db.execute("SELECT * FROM players").fetchall())
            rows = db.execute("SELECT * FROM games ORDER BY id")
            _print(_game(db, row, modes, players) for row in rows)
        except FAILURES as error:
            return _complain(f"can't export all of {path}: {error}")
    return _complain(_warning(path, damage)) if damage else 0


def _game(
    db: sqlite3.Connection, row: sqlite3.Row, modes: Shelf, players: dict[int, Player]
) -> dict[str, Any]:
    """One row of `games` as one entry."""
    log = log_of(db, row["id"])
    game = {"mode": row["mode"], "deal": row["code"], "over": bool(row["over"])}
    game |= {"started": row["started"], "rules": row["rules"], "ranked": bool(row["ranked"])}
    player = players.get(row["player"]) or Player(row["player"])
    game |= {"player": player.name, "clock_ms": row["clock_ms"], "with_help": bool(row["helped"])}
    try:
        game |= {**modes[row["mode"]].option(row["option"]).fields, **read_result(row["result"])}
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


def _print(games: Iterable[dict[str, Any]]) -> None:
    sys.stdout.write('{"games": [')
    try:
        for number, game in enumerate(games):
            sys.stdout.write((", " if number else "") + json.dumps(game))
    except FAILURES:
        print("]}", flush=True)
        raise
    print("]}", flush=True)


def _snapshot(path: Path, held: ExitStack) -> tuple[sqlite3.Connection, Outcome | None]:
    """A private copy in today's format, and what damage cost it. It lasts as long as `held`."""
    spare = backup.path_for(path)
    if not (files.has_content(path) or spare.exists()):
        return _migrated(files.connect(None), held), None
    try:
        scratch = held.enter_context(tempfile.TemporaryDirectory(prefix="threefold-"))
        copy = files.copy_files(path, Path(scratch))
    except OSError:  # With no room for a copy, as on a full disk, the file itself must do.
        flags = "mode=ro" if files.beside(path, "-wal").exists() else "mode=ro&immutable=1"
        return _migrated(files.backup(path, flags), held), None
    condition = files.examine(copy) if files.has_content(copy) else Condition.DAMAGED
    if condition is Condition.NEWER:
        raise Unreadable(_NEWER)
    if condition is Condition.USABLE and backup.is_sound(copy):
        return _migrated(files.connect(copy), held), None
    db = held.enter_context(closing(files.connect_scratch()))
    outcome = rescue(copy, spare, db)
    if outcome.lost is None and not outcome.backup_day:
        raise Unreadable("it is damaged")
    return db, outcome


def _migrated(db: sqlite3.Connection, held: ExitStack) -> sqlite3.Connection:
    held.enter_context(closing(db))
    if version_of(db) > VERSION:
        raise Unreadable(_NEWER)
    migrate(db)
    return db


def _warning(path: Path, damage: Outcome) -> str:
    if damage.lost is None:
        return f"{path} is damaged or missing; these games are its backup of {damage.backup_day}"
    return (
        f"{path} is damaged; these are the games that can be read "
        f"(lost: {damage.lost}, without all their moves: {damage.without_moves})"
    )


def _complain(text: str) -> int:
    print(f"threefold: {text}", file=sys.stderr)
    return 1

"""The `export` command, which prints every stored game as JSON and changes nothing."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from game.engine.registry import ModeRegistry
from game.store import backup, checks, files, health, schema
from game.store.checks import UNREADABLE
from game.store.files import FAILURES
from game.store.health import Condition
from game.store.opening import readable_file
from game.store.players import Player, player_from
from game.store.rebuild import Losses, rebuild


class CannotExport(Exception):
    """Nothing can be read. The message says why."""


def export(folder: Path, modes: ModeRegistry) -> int:
    """Returns the exit status, which is 1 unless every game could be read whole."""
    path = readable_file(folder)
    with closing(files.connect_to_scratch()) as db:
        try:
            losses = _load(path, folder, modes, db)
        except (CannotExport, OSError, *FAILURES) as error:
            return _complain(f"can't export {path}: {error}")
        damaged_games = _print_history(db, modes)  # The caller deals with an OSError of the output.
    if losses:
        return _complain(_describe(path, losses))
    if damaged_games:
        return _complain(f"{path} has damaged games, which are marked (damaged: {damaged_games})")
    return 0


def _load(path: Path, folder: Path, modes: ModeRegistry, db: sqlite3.Connection) -> Losses | None:
    """Fills a blank database with the history. If the file is damaged, says what that cost.

    No temporary file with a name is left by the time this returns, so none can be left behind
    when the reader of the output goes away.
    """
    if not files.has_content(path) and not any(map(Path.exists, backup.backups_in(folder))):
        if not path.parent.is_dir() and (folder / files.FILE_NAME).is_symlink():
            raise CannotExport("the link leads to a missing drive")
        schema.migrate(db)
        return None
    try:
        with files.private_copy(path) as copy:
            is_sound = _load_if_sound(copy, db)
    except OSError:  # With no room for a copy, as on a full disk, the file itself must do.
        db.execute("PRAGMA cache_spill = OFF")
        is_sound = _load_if_sound(path, db)
    if is_sound:
        return None
    with closing(files.connect_to_scratch()) as rebuilt:
        losses = rebuild(path, folder, modes, rebuilt)
        files.copy_database(rebuilt, db)
    if not (losses.was_readable or losses.backup_day):
        raise CannotExport("it is damaged")
    return losses


def _load_if_sound(path: Path, db: sqlite3.Connection) -> bool:
    condition = health.examine(path) if files.has_content(path) else Condition.DAMAGED
    if condition is Condition.NEWER:
        raise CannotExport("it is from a newer version of Threefold")
    if condition is Condition.DAMAGED:
        return False
    with closing(files.connect_read_only(path)) as source:
        files.copy_database(source, db)
    if not health.is_sound(db):
        return False
    schema.migrate(db)
    return True


def _print_history(db: sqlite3.Connection, modes: ModeRegistry) -> int:
    """Prints one game at a time, to save memory. Returns how many were marked as damaged."""
    players = {row["id"]: player_from(row) for row in db.execute("SELECT * FROM players")}
    damaged = 0
    sys.stdout.write('{"games": [')
    for number, game in enumerate(_games(db, modes, players)):
        if "error" in game:
            damaged += 1
        sys.stdout.write((", " if number else "") + json.dumps(game))
    summaries = [_player_summary(db, modes, player) for player in players.values()]
    print(f'], "players": {json.dumps(summaries)}}}', flush=True)
    return damaged


def _games(
    db: sqlite3.Connection, modes: ModeRegistry, players: dict[int, Player]
) -> Iterator[dict[str, Any]]:
    for row in db.execute("SELECT * FROM games ORDER BY id"):
        game = {
            "mode": row["mode"],
            "deal": row["code"],
            "over": bool(row["over"]),
            "started": row["started"],
            "rules": row["rules"],
            "ranked": bool(row["ranked"]),
            "player": players.get(row["player"], Player(row["player"])).name,
            "clock_ms": row["clock_ms"],
            "with_help": bool(row["helped"]),
        }
        is_damaged = row["moves_lost"]
        try:
            game |= modes[row["mode"]].option(row["option"]).fields
            game |= checks.read_result(row["result"])
        except UNREADABLE:
            is_damaged = True
        if is_damaged:
            game["error"] = "this game is damaged"
        log = checks.log_of(db, row["id"])
        yield game | {"moves": [{"at": entry.at, "move": entry.move} for entry in log]}


def _player_summary(db: sqlite3.Connection, modes: ModeRegistry, player: Player) -> dict[str, Any]:
    summary: dict[str, Any] = {"name": player.name}
    query = "SELECT count(*) FROM stars WHERE player = ? AND mode = ?"
    for mode in modes:
        if mode.gives_stars:
            summary[f"{mode.name}_stars"] = db.execute(query, [player.id, mode.name]).fetchone()[0]
    return summary


def _describe(path: Path, losses: Losses) -> str:
    if not losses.was_readable:
        return f"{path} is damaged or missing; these games are its backup of {losses.backup_day}"
    lost = str(len(losses.lost))
    if losses.may_be_more:
        lost = "not known"
    elif losses.lost and losses.may_be_fewer:
        lost = f"at most {lost}"
    return (
        f"{path} is damaged; these are the games that can be read (lost: {lost}, "
        f"set back: {len(losses.set_back)}, without their moves: {len(losses.without_moves)})"
    )


def _complain(text: str) -> int:
    print(f"threefold: {text}", file=sys.stderr)
    return 1

"""Opening the file, after a repair or a migration if need be, or else a copy of it to read."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from game.engine.registry import ModeRegistry
from game.store import backup, files, health, schema
from game.store.files import FAILURES
from game.store.health import Condition
from game.store.rebuild import rebuild
from game.store.repair import Repair, repair, repaired_file


class NewerVersion(Exception):
    """The file was written by a later release."""


def data_file(folder: Path) -> Path:
    """The real place of a data folder's file, which may be a link to another drive."""
    return files.real_path(folder / files.FILE_NAME)


def readable_file(folder: Path) -> Path:
    """The file that holds the history: the repaired one, if a repair has stopped halfway."""
    path = data_file(folder)
    return repaired_file(path) if repaired_file(path).exists() and not path.exists() else path


def open_for_writing(
    folder: Path,
    modes: ModeRegistry,
    *,
    wait_ms: int,
    known_damaged: files.FileIdentity | None,
    on_repair: Callable[[Repair], None],
) -> sqlite3.Connection:
    """Raises NewerVersion, OSError or one of FAILURES if the file can't be written to now."""
    folder.mkdir(parents=True, exist_ok=True)
    path = data_file(folder)
    if _is_on_a_missing_drive(folder):
        raise FileNotFoundError(errno.ENOENT, "the link leads to a missing drive", str(path))
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        # SQLite would leave read-only files beside it, which would then block saving for good.
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    with ExitStack() as held:
        condition = _condition(path, folder, wait_ms, known_damaged)
        if condition is Condition.DAMAGED or files.lock_of(path).exists():
            held.enter_context(files.repair_lock(path, wait_ms))
            condition = _condition(path, folder, wait_ms, known_damaged)  # It may be repaired now.
        if condition is Condition.NEWER:
            raise NewerVersion
        if condition is Condition.OLDER:
            backup.renew(path, folder, wait_ms)
        if condition is Condition.DAMAGED:
            on_repair(repair(path, folder, modes))
        db = _connect_for_writing(path, wait_ms)
    with suppress(OSError):
        health.doubt_mark(path).unlink()
    return db


def _is_on_a_missing_drive(folder: Path) -> bool:
    """Whether the file is a link that has lost its target. A drive may leave an empty folder."""
    path = readable_file(folder)
    has_been_used = any(map(Path.exists, backup.backups_in(folder)))
    is_dangling = (folder / files.FILE_NAME).is_symlink() and not path.exists()
    return is_dangling and (has_been_used or not path.parent.is_dir())


def _condition(
    path: Path, folder: Path, wait_ms: int, known_damaged: files.FileIdentity | None
) -> Condition:
    if not files.has_content(path):
        spares = repaired_file(path), *backup.backups_in(folder)
        return Condition.DAMAGED if any(map(Path.exists, spares)) else Condition.USABLE
    if known_damaged and known_damaged == files.identity(path):
        return Condition.DAMAGED
    condition = health.examine(path, wait_ms)
    if condition is Condition.USABLE and health.doubt_mark(path).exists():
        with closing(files.connect(path, "mode=rw", wait_ms)) as db:
            return Condition.USABLE if health.is_sound(db) else Condition.DAMAGED
    return condition


def _connect_for_writing(path: Path, wait_ms: int) -> sqlite3.Connection:
    db = files.connect(path, wait_ms=wait_ms)
    try:
        db.execute("PRAGMA journal_mode = WAL").fetchall()  # Its last step writes.
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync does not wait for the disk.
        db.execute("PRAGMA wal_autocheckpoint = 10000")
        db.execute("PRAGMA cache_size = -256")  # KiB. The system caches the file as well.
        schema.migrate(db)
    except FAILURES:
        db.close()
        raise
    return db


def copy_for_reading(folder: Path, modes: ModeRegistry) -> sqlite3.Connection:
    """The best copy in memory that can be had, to show while the file can't be written to."""
    path = readable_file(folder)
    with suppress(OSError, *FAILURES), files.private_copy(path) as copy:
        return _sound_copy(copy)
    with suppress(OSError, *FAILURES):  # There may be no room for a private copy.
        return _sound_copy(path)
    with suppress(OSError, *FAILURES):
        db = files.connect_to_memory()
        rebuild(path, folder, modes, db)
        return db
    for each in backup.backups_in(folder):
        with suppress(OSError, *FAILURES):
            return _sound_copy(each)
    return schema.empty_database(schema.VERSION)


def _sound_copy(path: Path) -> sqlite3.Connection:
    db = files.connect_to_memory()
    with closing(files.connect_read_only(path, wait_ms=0)) as source:
        files.copy_database(source, db)
    is_ours = health.condition_of(db) in (Condition.USABLE, Condition.OLDER)
    if not (is_ours and schema.version_of(db) and health.is_sound(db)):
        db.close()
        raise sqlite3.DatabaseError(f"{path} is not sound")
    schema.migrate(db)
    return db

"""The database as a file: examining it without a write, copying it, and setting it aside."""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import TypeAlias

from game.store.schema import VERSION, is_ours, migrate, version_of

Identity: TypeAlias = tuple[int, int]

FILE_NAME = "threefold.sqlite3"
WAIT_MS = 2_000  # For another program's lock.
# SQLite's complaint about a damaged schema quotes it, and Python then fails to decode that.
FAILURES = (sqlite3.Error, UnicodeDecodeError)
_MAGIC = b"SQLite format 3\0"


class Condition(Enum):
    USABLE = auto()
    DAMAGED = auto()
    NEWER = auto()


def connect(
    path: Path | None, flags: str = "mode=rwc", wait_ms: int = WAIT_MS
) -> sqlite3.Connection:
    """A connection to the file, or to memory."""
    address = ":memory:"
    if path:
        # as_uri escapes ?, # and %. SQLite wants a network share's host as part of the path.
        location = path.absolute().as_uri().removeprefix("file:").removeprefix("//")
        address = f"file://{'' if location.startswith('/') else '//'}{location}?{flags}"
    connection = sqlite3.connect(address, timeout=wait_ms / 1000, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def open_for_writing(path: Path, wait_ms: int) -> sqlite3.Connection:
    connection = connect(path, wait_ms=wait_ms)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives a crash without waiting for the disk, and so do these pages.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 10000")
        connection.execute("PRAGMA cache_size = -256")  # KiB. The system caches the file as well.
        migrate(connection)
    except FAILURES:
        connection.close()
        raise
    return connection


def is_damage(error: Exception) -> bool:
    undecodable = isinstance(error, UnicodeDecodeError)
    return undecodable or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def identity(path: Path) -> Identity | None:
    """Tells a file from another that has since taken its name."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def examine(path: Path, wait_ms: int = WAIT_MS) -> Condition:
    """Reads the header first, since even opening a database leaves files beside it."""
    has_log = _size(_beside(path, "-wal")) > 0
    if not _size(path):
        return Condition.DAMAGED if has_log else Condition.USABLE
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(_MAGIC):
        return Condition.DAMAGED
    if int.from_bytes(header[60:64], signed=True) > VERSION:
        return Condition.NEWER
    # SQLite takes these for formats of its own future, and refuses them without saying "damaged".
    if header[18] > 2 or int.from_bytes(header[44:48]) > 4:
        return Condition.DAMAGED
    if not has_log and _size(path) % max(512, int.from_bytes(header[16:18])):
        return Condition.DAMAGED
    if not os.access(path, os.W_OK):  # The files left beside it would be read-only too, for good.
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    # A kill as the file was being made leaves a journal, which only a writer can roll back.
    flags = "mode=rw" if _size(_beside(path, "-journal")) else "mode=ro"
    try:
        with closing(connect(path, flags, wait_ms)) as connection:
            connection.execute("BEGIN")  # All answers from one moment, if another copy migrates.
            if version_of(connection) > VERSION:
                return Condition.NEWER
            return Condition.USABLE if is_ours(connection) else Condition.DAMAGED
    except FAILURES as error:
        if is_damage(error):
            return Condition.DAMAGED
        raise


def copy_to_memory(path: Path) -> sqlite3.Connection:
    """All that a file and its log hold, even in a folder that takes no writes."""
    if not _size(log := _beside(path, "-wal")):
        return copy_without_log(path)
    with tempfile.TemporaryDirectory() as scratch:
        for file in (path, log):
            shutil.copyfile(file, Path(scratch, file.name))
        return backup(Path(scratch, path.name), "mode=rw")


def copy_without_log(path: Path) -> sqlite3.Connection:
    return backup(path, "mode=ro&immutable=1")


def backup(path: Path, flags: str) -> sqlite3.Connection:
    with closing(connect(path, flags)) as source:
        source.backup(memory := connect(None))
    return memory


@contextmanager
def sole_right_to_move(path: Path) -> Iterator[None]:
    """Or else a second copy of the program could move the log of the file that the first begins."""
    with closing(connect(path.with_suffix(".lock"))) as lock:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def set_aside(path: Path) -> Path:
    """Renames a database, and its log, to a name that nothing has."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    target = next(name for name in names if not (name.exists() or _beside(name, "-wal").exists()))
    # The file goes last: once it has gone, another copy may begin a new one, with a new log.
    for suffix in ("-wal", "-journal", "-shm", ""):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(target, suffix))
    return target


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0

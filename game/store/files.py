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
from pathlib import Path, PurePath
from typing import TypeAlias

from game.store.schema import VERSION, is_ours, migrate, version_of

Identity: TypeAlias = tuple[int, int]

FILE_NAME = "threefold.sqlite3"
WAIT_MS = 2_000  # For another program's lock.
# SQLite's complaint about a damaged schema quotes it, and Python then fails to decode that.
FAILURES = (sqlite3.Error, UnicodeDecodeError)
MAGIC = b"SQLite format 3\0"
_PLAIN = frozenset(b"/:-._0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
_COPY_ATTEMPTS = 20


class Condition(Enum):
    USABLE = auto()
    DAMAGED = auto()
    NEWER = auto()


def connect(
    path: Path | None, flags: str = "mode=rwc", wait_ms: int = WAIT_MS
) -> sqlite3.Connection:
    """A connection to the file, or to memory."""
    return _connect(f"{uri(path.absolute())}?{flags}" if path else ":memory:", wait_ms)


def connect_scratch() -> sqlite3.Connection:
    """A database that spills into a temporary file as it grows, and is gone once closed."""
    return _connect("", WAIT_MS)


def uri(path: PurePath) -> str:
    """An absolute path for SQLite. `Path.as_uri` needs a module that builds leave out."""
    text = str(path)
    # Windows takes a path that begins with \\?\ literally, so its separators must stay.
    location = os.fsencode(text if text.startswith("\\\\?\\") else path.as_posix())
    escaped = "".join(chr(byte) if byte in _PLAIN else f"%{byte:02X}" for byte in location)
    # A network share's host is part of the path, after an empty authority.
    if escaped.startswith("%5C"):
        return f"file:{escaped}"
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}"


def _connect(address: str, wait_ms: int) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=wait_ms / 1000, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def open_for_writing(path: Path, wait_ms: int) -> sqlite3.Connection:
    connection = connect(path, wait_ms=wait_ms)
    try:
        connection.execute("PRAGMA journal_mode = WAL").fetchall()  # Its last step writes.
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


def has_content(path: Path) -> bool:
    """Whether there is anything in a file or its log."""
    return bool(_size(path) or _size(beside(path, "-wal")))


def examine(path: Path, wait_ms: int = WAIT_MS) -> Condition:
    """Reads the header first, since even opening a database leaves files beside it."""
    has_log = _size(beside(path, "-wal")) > 0
    if not _size(path):
        return Condition.DAMAGED if has_log else Condition.USABLE
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(MAGIC):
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
    flags = "mode=rw" if _size(beside(path, "-journal")) else "mode=ro"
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
    if not _size(beside(path, "-wal")):
        return copy_without_log(path)
    with tempfile.TemporaryDirectory() as scratch:
        return backup(copy_files(path, Path(scratch)), "mode=rw")


def copy_files(path: Path, folder: Path) -> Path:
    """Copies a database and its log as of one moment, with no lock and no trace beside them.

    Whatever a running game moves into the file meanwhile is also in the log, which is copied
    second. So the copy is sound unless the log was begun anew.
    """
    copy = folder / path.name
    for _ in range(_COPY_ATTEMPTS):
        before = _generation(path)
        for suffix in ("", "-wal", "-journal"):
            beside(copy, suffix).unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(path, suffix), beside(copy, suffix))
        if _generation(path) == before:
            return copy
    raise OSError(errno.EBUSY, "it keeps changing", str(path))


def _generation(path: Path) -> object:
    """The log's header, which is new each time that it is begun; or else the file's last change."""
    with suppress(FileNotFoundError), beside(path, "-wal").open("rb") as log:
        if header := log.read(32):
            return header
    with suppress(FileNotFoundError):
        return identity(path), path.stat().st_mtime_ns
    return None


def copy_without_log(path: Path) -> sqlite3.Connection:
    return backup(path, "mode=ro&immutable=1")


def backup(path: Path, flags: str) -> sqlite3.Connection:
    with closing(connect(path, flags)) as source:
        source.backup(memory := connect(None))
    return memory


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A name under which to write a file, until it is whole and can be renamed."""

    def sweep(writer: object) -> None:
        for left in path.parent.glob(f"{path.stem}.{writer}.part*"):
            with suppress(OSError):
                left.unlink()

    sweep("*")  # What a kill has left.
    try:
        yield path.with_suffix(f".{os.getpid()}.part")
    finally:
        sweep(os.getpid())


def open_draft(draft: Path) -> sqlite3.Connection:
    """A draft that fails is thrown away, so it needs no journal on disk."""
    connection = connect(draft)
    connection.execute("PRAGMA journal_mode = MEMORY")
    return connection


def flush(path: Path) -> None:
    """Or else a power cut could leave a renamed file without its contents."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def lock_of(path: Path) -> Path:
    """It is there once any copy of the program has begun to replace the file."""
    return path.with_suffix(".lock")


@contextmanager
def sole_right_to_move(path: Path, wait_ms: int = WAIT_MS) -> Iterator[None]:
    """Or else a second copy of the program could move the log of the file that the first begins."""
    if _size(lock_of(path)):  # Junk in it would make it no database, and so no lock.
        os.truncate(lock_of(path), 0)
    with closing(connect(lock_of(path), wait_ms=wait_ms)) as lock:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def set_aside(path: Path) -> Path:
    """Renames a database, and its log, to a name that nothing has."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    target = next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))
    # The file goes last: once it has gone, another copy may begin a new one, with a new log.
    for suffix in ("-wal", "-journal", "-shm", ""):
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(target, suffix))
    return target


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps with a database."""
    return path.with_name(path.name + suffix)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0

"""The database as a file: connecting to it, copying it, and replacing it safely."""

import errno
import glob
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TypeAlias
from urllib.parse import quote

from game.store.checks import ChangedValue

FileIdentity: TypeAlias = tuple[int, int]

FILE_NAME = "threefold.sqlite3"
WAIT_MS = 1_000  # How long to wait for another program's lock.
PAGE_BYTES = 4096
# SQLite's complaint about a damaged schema quotes it, and Python then fails to decode that.
FAILURES = (sqlite3.Error, UnicodeDecodeError)

_COPY_ATTEMPTS = 20
_RENAME_PAUSES = (0.02, 0.1, 0.3, 0.6)  # Seconds.


def real_path(path: Path) -> Path:
    """Follows symbolic links, because SQLite keeps its log beside the real file."""
    return Path(os.path.realpath(path))


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps with a database, such as its log, "-wal"."""
    return path.with_name(path.name + suffix)


def size_of(path: Path) -> int:
    """A missing file has the size 0."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def has_log(path: Path) -> bool:
    return size_of(beside(path, "-wal")) > 0


def has_content(path: Path) -> bool:
    """Whether there is anything in a file or in its log."""
    return size_of(path) > 0 or has_log(path)


def identity(path: Path) -> FileIdentity | None:
    """Tells a file from another that has since taken its name."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def uri(path: PurePath) -> str:
    """An absolute path as an address for SQLite. `Path.as_uri` breaks on network shares."""
    if str(path).startswith("\\\\?\\"):  # Windows takes such a path literally, separators and all.
        return f"file:{quote(os.fsencode(path), safe=':')}"
    location = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{location.removeprefix('/')}"


def connect(path: Path, flags: str = "mode=rwc", wait_ms: int = WAIT_MS) -> sqlite3.Connection:
    return _connect(f"{uri(path.absolute())}?{flags}", wait_ms)


def connect_read_only(path: Path, wait_ms: int = WAIT_MS) -> sqlite3.Connection:
    """Unless the file has a log, this takes no lock and leaves no files beside it."""
    return connect(path, "mode=ro" if has_log(path) else "mode=ro&immutable=1", wait_ms)


def connect_to_memory() -> sqlite3.Connection:
    return _connect(":memory:", WAIT_MS)


def connect_to_scratch() -> sqlite3.Connection:
    """A database that spills into a temporary file, which the system deletes however we exit."""
    return _connect("", WAIT_MS)


def _connect(address: str, wait_ms: int) -> sqlite3.Connection:
    db = sqlite3.connect(address, timeout=wait_ms / 1000, isolation_level=None, uri=True)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA secure_delete = ON")  # A removed player leaves nothing in free pages.
    return db


def error_code(error: Exception) -> int:
    """SQLite's primary result code for an error, or 0 if the error is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError | ChangedValue):
        return True
    return error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Reads first, because on a locked file `backup` would wait for ever instead of raising."""
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)
    finally:
        source.rollback()


@contextmanager
def private_copy(path: Path) -> Iterator[Path]:
    """A temporary copy of a database and its log, made without a lock.

    A running game may checkpoint its write-ahead log meanwhile. That does no harm, because the
    same pages are still in the log, which is copied second. Only if the log has been reset must
    the copy be made again.
    """
    with tempfile.TemporaryDirectory(prefix="threefold-") as folder:
        copy = Path(folder, FILE_NAME)
        for _attempt in range(_COPY_ATTEMPTS):
            before = _log_generation(path)
            for suffix in ("", "-wal", "-journal"):
                beside(copy, suffix).unlink(missing_ok=True)
                with suppress(FileNotFoundError):
                    _copy_readable_pages(beside(path, suffix), beside(copy, suffix))
            if _log_generation(path) == before:
                yield copy
                return
    raise OSError(errno.EBUSY, "it keeps changing", str(path))


def _copy_readable_pages(source: Path, target: Path) -> None:
    """Copies a file with zeros in place of each bad sector, so that only that page is lost."""
    with source.open("rb", buffering=0) as reading, target.open("wb") as writing:
        for offset in range(0, size_of(source), PAGE_BYTES):
            try:
                reading.seek(offset)
                page = reading.read(PAGE_BYTES)
            except PermissionError:  # Windows reports another program's lock in this way.
                raise
            except OSError:
                page = bytes(PAGE_BYTES)
            writing.write(page)


def _log_generation(path: Path) -> object:
    """The log's header, which is new each time that it is begun; or else the file's last change."""
    with suppress(FileNotFoundError), beside(path, "-wal").open("rb") as log:
        if header := log.read(32):
            return header
    with suppress(FileNotFoundError):
        return identity(path), path.stat().st_mtime_ns
    return None


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A name under which to write a file until it is whole. What is left under it is deleted."""

    def delete_drafts(process: object) -> None:
        for left in path.parent.glob(f"{glob.escape(path.stem)}.{process}.part*"):
            with suppress(OSError):
                left.unlink()

    delete_drafts("*")  # A kill may have left some.
    try:
        yield path.with_suffix(f".{os.getpid()}.part")
    finally:
        delete_drafts(os.getpid())


def connect_to_draft(draft: Path) -> sqlite3.Connection:
    """A draft that fails is thrown away, so it needs no journal on disk."""
    db = connect(draft)
    db.execute("PRAGMA journal_mode = MEMORY")
    return db


def sync(path: Path) -> None:
    """Waits for the disk. Otherwise a power cut could leave a renamed file without its contents."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def rename(source: Path, target: Path) -> None:
    """Tries for about a second, because a virus scanner holds each new file open for a moment."""
    for pause in _RENAME_PAUSES:
        try:
            source.replace(target)
        except FileNotFoundError:
            raise
        except OSError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def lock_of(path: Path) -> Path:
    """The file that is locked during a repair. It exists once there has been one."""
    return path.with_suffix(".lock")


@contextmanager
def repair_lock(path: Path, wait_ms: int) -> Iterator[None]:
    """Keeps other copies of the program from opening or moving a file while it is replaced."""
    if size_of(lock_of(path)):  # Junk in it would make it no database, and so no lock.
        os.truncate(lock_of(path), 0)
    with closing(connect(lock_of(path), wait_ms=wait_ms)) as lock:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
        yield

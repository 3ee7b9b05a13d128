"""Whether a file can be used: a quick look for every launch, and a full check of every value."""

import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path

from game.store import checks, files, schema
from game.store.files import FAILURES

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_PLAUSIBLE_VERSIONS = range(2**15)


class Condition(Enum):
    """What the quick look makes of a file."""

    USABLE = auto()
    OLDER = auto()  # It needs a migration.
    NEWER = auto()  # A later release wrote it.
    DAMAGED = auto()


def examine(path: Path, wait_ms: int = files.WAIT_MS) -> Condition:
    """The quick look, at the header and the list of tables. It changes nothing in the file."""
    if not files.size_of(path):
        return Condition.DAMAGED if files.has_log(path) else Condition.USABLE
    if not _has_sound_header(path):
        return Condition.DAMAGED
    if files.size_of(files.beside(path, "-journal")):
        # A kill as the file was being made leaves a journal, which only a writer can roll back.
        db = files.connect(path, "mode=rw", wait_ms)
    else:
        db = files.connect_read_only(path, wait_ms)
    try:
        with closing(db):
            db.execute("BEGIN")  # Both answers are of one moment, even if another copy migrates.
            return condition_of(db)
    except FAILURES as error:
        if files.is_damage(error):
            return Condition.DAMAGED
        raise


def condition_of(db: sqlite3.Connection) -> Condition:
    """Compares the version that a database states with the tables that it has."""
    stated, by_tables = schema.version_of(db), schema.version_by_tables(db)
    if stated == by_tables:
        return Condition.OLDER if 0 < stated < schema.VERSION else Condition.USABLE
    if stated <= schema.VERSION or stated not in _PLAUSIBLE_VERSIONS:
        return Condition.DAMAGED
    has_flipped_bit = by_tables is not None and (stated ^ by_tables).bit_count() == 1
    return Condition.DAMAGED if has_flipped_bit else Condition.NEWER


def is_sound(db: sqlite3.Connection) -> bool:
    """The full check: SQLite's own of every page, and ours of every value.

    An older version is checked as a migration would leave it, and is then rolled back.
    """
    try:
        if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            return False
        db.execute("BEGIN")
        schema.apply_migrations(db, up_to=schema.VERSION)
        return _are_values_sound(db)
    except FAILURES as error:
        if files.is_damage(error):
            return False
        raise
    finally:
        db.rollback()


def _are_values_sound(db: sqlite3.Connection) -> bool:
    for table, is_row_sound in checks.ROW_CHECKS.items():
        with closing(db.execute(f"SELECT * FROM {table}")) as rows:
            if not all(map(is_row_sound, rows)):
                return False
    with closing(db.execute("SELECT * FROM games")) as games:
        return checks.has_every_owner(db) and all(
            checks.is_whole_game_sound(game, checks.log_of(db, game["id"])) for game in games
        )


def _has_sound_header(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if len(header) < _HEADER_BYTES or not header.startswith(_MAGIC):
        return False
    # SQLite takes larger numbers here for formats of its own future, and does not call them damage.
    write_format, schema_format = header[18], int.from_bytes(header[44:48])
    if write_format > 2 or schema_format > 4:
        return False
    page_bytes = max(512, int.from_bytes(header[16:18]))
    is_cut_within_a_page = files.size_of(path) % page_bytes != 0
    return files.has_log(path) or not is_cut_within_a_page


def doubt_mark(path: Path) -> Path:
    """A file whose presence asks the next launch to repair the database, if it is not sound."""
    return path.with_suffix(".check")

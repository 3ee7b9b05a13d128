"""The file's version: which one a file has, and bringing it up to today's."""

import sqlite3
from contextlib import closing
from functools import cache

from game.store.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    """The version that the file's header states, which counts the migrations applied."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def version_by_tables(db: sqlite3.Connection) -> int | None:
    """The known version that has exactly this file's tables and columns. A blank file's is 0."""
    columns = columns_by_table(db)
    newest_first = range(VERSION, -1, -1)
    return next((known for known in newest_first if columns_in(known) == columns), None)


def migrate(db: sqlite3.Connection) -> None:
    """Applies the missing migrations, all in one transaction."""
    if version_of(db) < VERSION:
        with db:
            db.execute("BEGIN IMMEDIATE")
            apply_migrations(db, up_to=VERSION)


def apply_migrations(db: sqlite3.Connection, *, up_to: int) -> None:
    """Brings a database up to a version, within the caller's transaction."""
    for applied in range(version_of(db), up_to):
        for step in MIGRATIONS[applied]:
            if isinstance(step, str):
                db.execute(step)
            else:
                step(db)
        db.execute(f"PRAGMA user_version = {applied + 1}")


def empty_database(version: int) -> sqlite3.Connection:
    """A database in memory, as a new file of this version would be."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.row_factory = sqlite3.Row
    apply_migrations(db, up_to=version)
    return db


@cache
def columns_in(version: int) -> dict[str, list[str]]:
    """The columns of each table of a version."""
    with closing(empty_database(version)) as db:
        return columns_by_table(db)


def columns_by_table(db: sqlite3.Connection) -> dict[str, list[str]]:
    """Leaves out the statistics that a database browser may have added."""
    query = """SELECT tables.name, columns.name
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite_stat%'"""
    columns: dict[str, list[str]] = {}
    for table, column in db.execute(query).fetchall():
        columns.setdefault(table, []).append(column)
    return columns

"""The tables, as a list of migrations. docs/storage.md explains each column."""

import sqlite3
from contextlib import closing
from itertools import chain

# A released migration never changes: add one. The database's user_version counts those applied.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            mode TEXT NOT NULL,
            option TEXT NOT NULL,
            rules INTEGER NOT NULL,
            code TEXT,
            seed INTEGER NOT NULL,
            started TEXT NOT NULL,
            fresh INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            played TEXT NOT NULL,
            abandoned INTEGER NOT NULL,
            over INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            clock_ms INTEGER NOT NULL,
            rank_major REAL,
            rank_minor REAL,
            result TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            dealt TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games (id),
            number INTEGER NOT NULL,
            at INTEGER NOT NULL,
            move TEXT NOT NULL,
            outcome TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE INDEX best ON games (mode, option, rules, rank_major, rank_minor)
            WHERE over AND ranked""",
        "CREATE INDEX finished ON games (mode, id, option, fresh, rank_major, over) WHERE over",
        "CREATE INDEX unfinished ON games (mode) WHERE NOT over AND NOT abandoned",
        "CREATE INDEX deals ON games (code)",
    ),
    (
        "ALTER TABLE games ADD COLUMN dealer INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN aids TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'",
        """UPDATE games SET helped = 1 WHERE id IN (
            SELECT game FROM moves WHERE move LIKE 'hint%' OR move IN ('reveal', 'undo')
        )""",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            animal TEXT NOT NULL
        )""",
        "INSERT INTO players VALUES (1, '', 'fox')",
        """CREATE TABLE choices (
            player INTEGER NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player, name)
        ) WITHOUT ROWID""",
        """INSERT INTO choices SELECT 1, name, value FROM settings WHERE name IN (
            'colour_cue', 'four_colours', 'take_at_once', 'shades', 'difficulty', 'hints',
            'practice', 'seen'
        )""",
        "DELETE FROM settings WHERE name IN (SELECT name FROM choices)",
        "DROP INDEX best",
        "DROP INDEX finished",
        "DROP INDEX unfinished",
        "DROP INDEX deals",
        """CREATE INDEX best ON games (player, mode, option, rules, helped, rank_major, rank_minor)
            WHERE over AND ranked""",
        "CREATE INDEX finished ON games (player, mode, option) WHERE over",
        """CREATE INDEX progress ON games (player, mode, option, rules)
            WHERE over AND fresh AND rank_major NOTNULL""",
        """CREATE INDEX attempts ON games (player, mode, option, id, rank_major)
            WHERE fresh AND (over OR abandoned AND moves > 0)""",
        """CREATE INDEX unfinished ON games (player, mode, option)
            WHERE NOT over AND NOT abandoned""",
        "CREATE INDEX days ON games (player, mode, seed)",
        "CREATE INDEX deals ON games (code, player)",
    ),
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_ours(connection: sqlite3.Connection) -> bool:
    """Whether it is blank, or has the tables of its version, column for column."""
    version, columns = version_of(connection), _columns(connection)
    if not 0 < version <= VERSION:
        return version == 0 and not columns
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*MIGRATIONS[:version]):
            model.execute(statement)
        return _columns(model).items() <= columns.items()


def migrate(connection: sqlite3.Connection) -> None:
    if version_of(connection) >= VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for applied in range(version_of(connection), VERSION):  # Another copy may have been first.
            for statement in MIGRATIONS[applied]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {applied + 1}")


def erase_player(connection: sqlite3.Connection, player: int) -> None:
    """From every table that holds anything of theirs."""
    for statement in (
        "DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE player = ?)",
        "DELETE FROM games WHERE player = ?",
        "DELETE FROM choices WHERE player = ?",
        "DELETE FROM players WHERE id = ?",
    ):
        connection.execute(statement, [player])


def _columns(connection: sqlite3.Connection) -> dict[str, str]:
    query = """SELECT t.name, group_concat(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' GROUP BY t.name"""
    return dict(connection.execute(query).fetchall())

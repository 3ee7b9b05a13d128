"""Reads all that SQLite can still reach in a file that may be damaged."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.store import checks, files, health, schema
from game.store.files import FAILURES, PAGE_BYTES
from game.store.health import Condition

# A damaged counter must not keep the search for games going for hours.
_MOST_UNREADABLE_IN_A_ROW = 200_000
_KEYS = {
    "players": ("id",),
    "stars": ("player", "mode", "path", "level", "goal"),
    "seen": ("player", "topic"),
    "choices": ("player", "name"),
    "settings": ("name",),
}


@dataclass
class Recovered:
    """The rows that could be read from one file, in a scratch database of today's version."""

    db: sqlite3.Connection
    incomplete_tables: set[str] = field(default_factory=set)
    highest_ids: dict[str, int] = field(default_factory=dict)  # By table, as far as is known.
    unreadable_games: set[int] = field(default_factory=set)
    # False if some of `unreadable_games` may be ids that no game had any more.
    are_ids_certain: bool = True
    # False if the file may have had games after the last that it shows any trace of.
    is_end_known: bool = True


def recover(path: Path) -> Recovered | None:
    """None if the file is missing, is a later release's, or shows no trace of being ours.

    The file itself is not changed. The caller closes the scratch database.
    """
    if not files.has_content(path):
        return None
    with files.private_copy(path) as copy:
        if not files.size_of(copy):
            return None
        with closing(_connect_despite_damage(copy)) as source:
            with suppress(*FAILURES):
                if health.condition_of(source) is Condition.NEWER:
                    return None
                if version := schema.version_by_tables(source):
                    return _read_tables(source, version)
            roots = _roots_of_tables(source)
        if roots and not roots.keys() & {"games", "moves"}:
            return None
        return _recover_without_schema(copy, roots)


def _connect_despite_damage(path: Path) -> sqlite3.Connection:
    db = files.connect(path)
    db.execute("PRAGMA writable_schema = ON")  # Otherwise SQLite refuses a file that was cut short.
    return db


def _roots_of_tables(db: sqlite3.Connection) -> dict[str, int]:
    """The page at which each table begins, as far as the file's own list of them can be read."""
    query = "SELECT name, rootpage FROM sqlite_master WHERE type = 'table'"
    rows, _is_complete = _readable_rows(db, query, order=("rowid",))
    return {name: root for name, root in rows if isinstance(root, int)}


def _recover_without_schema(copy: Path, roots: dict[str, int]) -> Recovered | None:
    """Gives the copy a new first page, whose list of tables says where they usually begin."""
    _write_first_page(copy, roots)
    with closing(_connect_despite_damage(copy)) as source:
        recovered = _read_tables(source, _version_by_rows(source))
    recovered.incomplete_tables |= _KEYS.keys() - roots.keys()
    if not recovered.highest_ids.get("games"):
        recovered.db.close()
        return None
    return recovered


def _write_first_page(copy: Path, roots: dict[str, int]) -> None:
    """The columns have no defaults, so one that the file's version lacks reads as NULL."""
    with closing(schema.empty_database(schema.VERSION)) as model:
        roots = _roots_of_tables(model) | roots
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
        tables = model.execute(query).fetchall()
    with closing(files.connect_to_memory()) as db:
        db.execute("PRAGMA writable_schema = ON")
        for name, sql in tables:
            row = name, name, roots[name], re.sub(r" NOT NULL( DEFAULT [^,)]+)?", "", sql)
            db.execute("INSERT INTO sqlite_master VALUES ('table', ?, ?, ?, ?)", row)
        page = bytearray(db.serialize()[:PAGE_BYTES])
    page[28:32] = bytes(4)  # With no count of pages in the header, SQLite goes by the file's size.
    with copy.open("rb+") as file:
        file.write(page)
    for suffix in ("-wal", "-journal"):  # The last connection has moved all it could into the file.
        files.beside(copy, suffix).unlink(missing_ok=True)


def _version_by_rows(source: sqlite3.Connection) -> int:
    """The latest version whose last column of `games` holds a value."""
    for version in range(schema.VERSION, 0, -1):
        column = schema.columns_in(version)["games"][-1]
        for order in ("ASC", "DESC"):
            query = f"SELECT 1 FROM games WHERE {column} NOTNULL ORDER BY id {order} LIMIT 1"
            with suppress(*FAILURES):
                if source.execute(query).fetchall():
                    return version
    return schema.VERSION


def _read_tables(source: sqlite3.Connection, version: int) -> Recovered:
    recovered = Recovered(files.connect_to_scratch())
    db, columns = recovered.db, schema.columns_in(version)
    with db:
        db.execute("BEGIN")
        schema.apply_migrations(db, up_to=version)
        for table in _KEYS.keys() & columns.keys():
            db.execute(f"DELETE FROM {table}")  # The file has any row that a migration adds.
            rows, is_complete = _readable_rows(source, f"SELECT * FROM {table}", _KEYS[table])
            sound = [row for row in rows if checks.ROW_CHECKS[table](row)]
            inserted = sum(_insert(db, table, row, columns[table]) for row in sound)
            if not is_complete or inserted < len(rows):
                recovered.incomplete_tables.add(table)
        _read_counters(source, recovered)
        _read_games(source, recovered, columns["games"])
        schema.apply_migrations(db, up_to=schema.VERSION)
    return recovered


def _read_counters(source: sqlite3.Connection, recovered: Recovered) -> None:
    """SQLite's own table of the highest id that each table has had."""
    rows, is_complete = _readable_rows(source, "SELECT * FROM sqlite_sequence", order=("rowid",))
    recovered.highest_ids = {
        table: highest
        for table, highest in rows
        if table in ("games", "players") and _is_id(highest)
    }
    recovered.is_end_known = is_complete and len(recovered.highest_ids) == len(rows)


def _read_games(source: sqlite3.Connection, recovered: Recovered, columns: list[str]) -> None:
    """Reads one game at a time, by its id, so that a bad page costs only the games on it."""
    indexed = _ids_in_index(source)
    highest = max([recovered.highest_ids.get("games", 0), *(indexed or ())])
    for query in ("SELECT max(id) FROM games", "SELECT max(game) FROM moves"):
        with suppress(*FAILURES):
            if _is_id(last := source.execute(query).fetchone()[0]):
                highest = max(highest, last)
    game_id, last_read = 1, 0
    while game_id <= min(highest, last_read + _MOST_UNREADABLE_IN_A_ROW):
        try:
            row = source.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
        except (*FAILURES, MemoryError):  # A damaged row can claim to be gigabytes long.
            recovered.unreadable_games.add(game_id)
        else:
            if row and _insert(recovered.db, "games", row, columns):
                last_read = game_id
            elif row or game_id in (indexed or ()):
                recovered.unreadable_games.add(game_id)
        _read_moves(source, recovered.db, game_id)
        game_id += 1
    if highest:
        recovered.highest_ids["games"] = highest
    if indexed is not None:
        recovered.unreadable_games &= indexed
    recovered.are_ids_certain = indexed is not None
    recovered.is_end_known |= indexed is not None


def _ids_in_index(source: sqlite3.Connection) -> set[int] | None:
    """Every game's id, if the one index that all versions have of all games can be read."""
    try:
        rows = source.execute("SELECT id FROM games INDEXED BY deals").fetchall()
    except (*FAILURES, MemoryError):
        return None
    return {game_id for (game_id,) in rows if _is_id(game_id)}


def _read_moves(source: sqlite3.Connection, db: sqlite3.Connection, game_id: int) -> None:
    query = f"SELECT * FROM moves WHERE game = {game_id}"
    rows, _is_complete = _readable_rows(source, query, order=("number",))
    db.executemany("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?)", rows)


def _readable_rows(
    db: sqlite3.Connection, query: str, order: Sequence[str]
) -> tuple[list[sqlite3.Row], bool]:
    """The rows that can be reached from either end, and whether those are all the rows."""
    rows: list[sqlite3.Row] = []
    for direction in ("ASC", "DESC"):
        ordered = f"{query} ORDER BY {', '.join(f'{key} {direction}' for key in order)}"
        read: list[sqlite3.Row] = []
        try:
            read.extend(db.execute(ordered))
        except (*FAILURES, MemoryError):
            # Python reads one row ahead, and so drops the last row before an error.
            with suppress(*FAILURES, MemoryError):
                read.extend(db.execute(f"{ordered} LIMIT 1 OFFSET {len(read)}"))
            rows += read
        else:
            return rows + read, direction == "ASC"
    return rows, False


def _insert(db: sqlite3.Connection, table: str, row: sqlite3.Row, columns: list[str]) -> bool:
    """False if the row does not fit the table. A column that is NULL gets its default."""
    values: dict[str, Any] = {name: row[name] for name in columns if row[name] is not None}
    names, marks = ", ".join(values), ", ".join("?" * len(values))
    insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"
    return db.execute(insert, list(values.values())).rowcount > 0


def _is_id(value: object) -> bool:
    return isinstance(value, int) and value in checks.IDS

"""How each table and index of a version is stored, learned from the migrations themselves."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from game.store import files, schema
from game.store.pages import Cell

COUNTERS = "sqlite_sequence"  # SQLite's own table of the highest id that each table has had.
_ANYTHING = (int, float, str, bytes)
_TYPES = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}
_NULL = type(None)


class Shape(NamedTuple):
    """A table or an index, as its cells are."""

    name: str
    table: str  # Its own name, unless it is an index.
    partial: bool  # An index of only some rows.
    has_rowid: bool
    columns: list[str | None]  # In stored order. None is a column that is another name for rowid.
    types: list[tuple[type, ...]]
    widths: set[int]  # A row from before a column was added is shorter.
    root: int | None  # Its first page, if that is the same in every file.

    def holds(self, cell: Cell | None) -> bool:
        """Whether a cell can be one of its own."""
        if not cell:
            return False
        return (cell.rowid is not None) == self.has_rowid and len(cell.values) in self.widths

    def resembles(self, cells: Sequence[Cell | None]) -> bool:
        """Whether most of a page's cells are like its own, value for value."""
        alike = sum(
            all(map(isinstance, cell.values, self.types))
            for cell in cells
            if cell and self.holds(cell)
        )
        return 2 * alike > len(cells)


def create(db: sqlite3.Connection, version: int) -> None:
    """Gives a blank database the tables of a version."""
    for statement in chain(*schema.MIGRATIONS[:version]):
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {version}")


def shapes_of(version: int) -> dict[str, Shape]:
    """Every table and index of a version, by name."""
    with closing(files.connect(None)) as model:
        create(model, version)
        trees = model.execute("SELECT name, tbl_name, rootpage FROM sqlite_master WHERE rootpage")
        shapes = {tree[0]: _shape(model, *tree) for tree in trees.fetchall()}
    if version == 1:
        return shapes
    earlier = shapes_of(version - 1)
    for name, shape in shapes.items():
        old = earlier.get(name)
        if old and shape.columns[: len(old.columns)] == old.columns:
            shape.widths.update(old.widths)
        # What a later migration makes begins wherever the file then ended.
        if not old or old.root != shape.root:
            shapes[name] = shape._replace(root=None)
    return shapes


def _shape(model: sqlite3.Connection, name: str, table: str, root: int) -> Shape:
    def ask(pragma: str, about: str) -> list[sqlite3.Row]:
        return model.execute(f"SELECT * FROM pragma_{pragma}(?)", [about]).fetchall()

    declared = {column["name"]: column for column in ask("table_info", table)}
    types = {
        key: (*_TYPES.get(column["type"], _ANYTHING), *(() if column["notnull"] else (_NULL,)))
        for key, column in declared.items()
    }
    if name == COUNTERS:
        types = {"name": (str,), "seq": (int,)}
    if entries := ask("index_xinfo", name):  # An index, or a table without rowids.
        columns = [entry["name"] for entry in entries]
        stored = [
            (int,) if entry["cid"] == -1 else types.get(entry["name"], (*_ANYTHING, _NULL))
            for entry in entries
        ]
    else:
        keys = [key for key, column in declared.items() if column["pk"]]
        alias = keys[0] if len(keys) == 1 and declared[keys[0]]["type"] == "INTEGER" else None
        columns = [None if key == alias else key for key in declared]
        stored = [types[key] if key else (_NULL,) for key in columns]
    partial = any(index["name"] == name and index["partial"] for index in ask("index_list", table))
    return Shape(name, table, partial, not entries, columns, stored, {len(columns)}, root)

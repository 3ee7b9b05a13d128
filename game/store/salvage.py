"""Carries every readable row of a damaged file into a blank database, whatever its tables are."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Any

from game.store import schema
from game.store.pages import Cell, Pages, read_pages
from game.store.shapes import COUNTERS, Shape, create, shapes_of

HIGHEST_ID = 2**32  # One beyond this is noise, and could leave no ids for later rows.


class Salvage:
    """Fills `db` with the file's rows and migrates it. The attributes say what was missing."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.db = db
        self.whole: set[str] = set()  # The tables and indexes of which nothing is missing.
        self.counters: dict[str, int] = {}  # The highest id that each table is known to have had.
        self.indexed: dict[str, set[int]] = defaultdict(set)  # The rowids that indexes name.
        with read_pages(path) as pages, db:
            known = 0 < pages.version <= schema.VERSION
            version = pages.version if known else _version_by_look(pages)
            self._shapes = shapes_of(version)
            db.execute("BEGIN")
            create(db, version)
            for table in {shape.table for shape in self._shapes.values()}:
                db.execute(f'DELETE FROM "{table}"')  # The file has any rows that a migration adds.
            self._read(pages)
        schema.migrate(db)

    def fully_indexed(self, table: str) -> bool:
        """Whether `indexed` names every row that a table had."""
        shapes = (self._shapes[name] for name in self.whole - {table})
        return any(shape.table == table and not shape.partial for shape in shapes)

    def fill_gaps(self, other: "Salvage") -> None:
        """Takes the rows that are missing here from an earlier state of the same file."""
        for name, shape in shapes_of(schema.VERSION).items():
            if name == shape.table and name not in (*self.whole, COUNTERS):
                self.copy_rows(other, shape)
        for table, highest in other.counters.items():
            self.count_up_to(table, highest)

    def copy_rows(self, other: "Salvage", shape: Shape, where: str = "TRUE") -> None:
        """A row that is here already stays as it is."""
        columns = _columns(shape, len(shape.columns))
        query = f'SELECT {", ".join(columns)} FROM "{shape.name}" WHERE {where}'
        self._insert(shape, columns, other.db.execute(query))

    def count_up_to(self, table: str, highest: int) -> None:
        """Notes an id that must never be given out again."""
        if 0 < highest < HIGHEST_ID:
            self.counters[table] = max(highest, self.counters.get(table, 0))

    def store_counters(self) -> None:
        """Call it once all rows are in."""
        for table, highest in self.db.execute(f"SELECT name, seq FROM {COUNTERS}").fetchall():
            self.count_up_to(table, highest)
        self.db.execute(f"DELETE FROM {COUNTERS}")
        self.db.executemany(f"INSERT INTO {COUNTERS} VALUES (?, ?)", self.counters.items())

    def _read(self, pages: Pages) -> None:
        listed = _listed_roots(pages)
        if listed and not listed.keys() & self._shapes.keys() - {COUNTERS}:
            return  # It is another program's.
        met = pages.unused()
        for name, shape in self._shapes.items():
            root = listed.get(name) or shape.root
            if not root:
                continue
            numbers, whole = pages.tree(root)
            if name not in listed and not _is_tree_of(shape, pages, numbers):
                continue
            met.update(numbers)
            for number in numbers:
                whole &= self._take(shape, pages.cells(number))
            if whole:
                self.whole.add(name)
        # The pages below a lost one are sound, but nothing says whose they are.
        broken = [shape for name, shape in self._shapes.items() if name not in self.whole]
        for number in pages.numbers:
            if number not in met and (cells := pages.cells(number)):
                owners = [shape for shape in broken if shape.resembles(cells)]
                if len(owners) == 1:
                    self._take(owners[0], cells)

    def _take(self, shape: Shape, cells: list[Cell | None]) -> bool:
        """Whether all could be taken."""
        sound = [cell for cell in cells if cell and shape.holds(cell)]
        if shape.name == COUNTERS:
            for table, highest in (cell.values for cell in sound):
                if table in self._shapes and isinstance(highest, int):
                    self.count_up_to(table, highest)
        elif shape.name != shape.table:
            rowids = (cell.values[-1] for cell in sound)
            self.indexed[shape.table].update(each for each in rowids if isinstance(each, int))
        else:
            before = self.db.total_changes
            for width, alike in groupby(sound, lambda cell: len(cell.values)):
                self._insert(shape, _columns(shape, width), (_row(shape, cell) for cell in alike))
            return self.db.total_changes - before >= len(cells)
        return len(sound) == len(cells)

    def _insert(self, shape: Shape, columns: list[str], rows: Iterable[Any]) -> None:
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        self.db.executemany(f'INSERT OR IGNORE INTO "{shape.name}"({names}) VALUES ({marks})', rows)


def _columns(shape: Shape, width: int) -> list[str]:
    named = [f'"{column}"' for column in shape.columns[:width] if column]
    return ["rowid", *named] if shape.has_rowid else named


def _row(shape: Shape, cell: Cell) -> list[Any]:
    if not shape.has_rowid:
        return cell.values
    pairs = zip(shape.columns, cell.values, strict=False)
    return [cell.rowid, *(value for column, value in pairs if column)]


def _listed_roots(pages: Pages) -> dict[str, int]:
    """Where the file's own schema, which begins on page 1, says that each tree begins."""
    cells = (cell for number in pages.tree(1)[0] for cell in pages.cells(number) if cell)
    entries = (cell.values for cell in cells if len(cell.values) == 5)
    return {name: root for _, name, _, root, _ in entries if isinstance(root, int)}


def _is_tree_of(shape: Shape, pages: Pages, numbers: list[int]) -> bool:
    cells = next(filter(None, map(pages.cells, numbers)), None)
    return not cells or shape.resembles(cells)


def _version_by_look(pages: Pages) -> int:
    """The earliest version that accounts for every page that any version does."""
    versions = {each: shapes_of(each).values() for each in range(1, schema.VERSION + 1)}

    def earliest(cells: list[Cell | None]) -> int:
        for version, shapes in versions.items():
            for shape in shapes:
                if shape.resembles(cells) and all(shape.holds(cell) for cell in cells if cell):
                    return version
        return 1

    found = 1
    for number in pages.numbers:
        if found == schema.VERSION:
            break
        found = max(found, earliest(pages.cells(number)))
    return found

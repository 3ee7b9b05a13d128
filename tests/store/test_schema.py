"""Migrations, tried with one that a later version might add."""

import sqlite3
from contextlib import closing

import pytest

from game.store import schema
from game.store.files import FILE_NAME, connect
from tests.store.sample import copy_sample
from tests.support.store import sql

NEXT = schema.VERSION + 1
ADD_A_COLUMN = "ALTER TABLE games ADD COLUMN note TEXT"


def migrate_with(monkeypatch, folder, *statements):
    copy_sample(folder)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, statements))
    monkeypatch.setattr(schema, "VERSION", NEXT)
    with closing(connect(folder / FILE_NAME)) as connection:
        assert schema.version_by_tables(connection) == 1
        schema.migrate(connection)
        assert schema.version_by_tables(connection) == NEXT


def test_only_the_missing_migrations_run(tmp_path, monkeypatch):
    migrate_with(monkeypatch, tmp_path, ADD_A_COLUMN)
    assert sql(tmp_path, "PRAGMA user_version") == [(NEXT,)]
    assert sql(tmp_path, "SELECT count(*) FROM games WHERE note IS NULL") == [(14,)]


def test_one_that_fails_changes_nothing(tmp_path, monkeypatch):
    with pytest.raises(sqlite3.OperationalError):
        migrate_with(monkeypatch, tmp_path, "DELETE FROM games", "NONSENSE")
    assert sql(tmp_path, "PRAGMA user_version") == [(1,)]
    assert sql(tmp_path, "SELECT count(*) FROM games") == [(14,)]


def test_a_version_is_never_lowered(tmp_path):
    sql(tmp_path, f"PRAGMA user_version = {NEXT}")
    with closing(connect(tmp_path / FILE_NAME)) as connection:
        schema.migrate(connection)
    assert sql(tmp_path, "PRAGMA user_version") == [(NEXT,)]


def test_every_version_has_tables_of_its_own():
    """That is how a later release's file is told from one whose version number is damaged."""
    shapes = [schema.columns_in(version) for version in range(schema.VERSION + 1)]
    assert all(shapes.count(shape) == 1 for shape in shapes)

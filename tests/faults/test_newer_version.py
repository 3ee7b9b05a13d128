"""A database from a newer version is left untouched, and the player is told."""

import shutil
import sqlite3
from contextlib import closing

from game.catalog import MODES
from game.store.database import Trouble
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.schema import VERSION
from game.store.settings import MUTED
from tests.store.sample import copy_sample
from tests.support.store import Store, contents, sql

UPGRADE = f"PRAGMA user_version = {VERSION + 1}"


def test_a_whole_game_leaves_the_folder_byte_for_byte(tmp_path, launch):
    copy_sample(tmp_path)
    sql(tmp_path, UPGRADE)
    before = contents(tmp_path)
    driver = launch()
    assert any("newer" in text for text in driver.texts)
    driver.start("triples", "new")
    driver.finish()
    driver.services.settings.toggle(MUTED)
    launch()
    assert contents(tmp_path) == before


def test_export_refuses_it(tmp_path, capsys):
    copy_sample(tmp_path)
    sql(tmp_path, UPGRADE)
    before = contents(tmp_path)
    assert export(tmp_path, MODES) == 1
    output, errors = capsys.readouterr()
    assert not output and "newer" in errors
    assert contents(tmp_path) == before


def test_the_upgrade_may_be_only_in_the_log(tmp_path):
    running, killed = tmp_path / "running", tmp_path / "killed"
    copy_sample(running)
    with closing(sqlite3.connect(running / FILE_NAME)) as connection:
        connection.execute(UPGRADE)
        shutil.copytree(running, killed, ignore=shutil.ignore_patterns("*-shm"))
    before = contents(killed)
    with Store(killed) as store:
        store.begin(moves=2)
        assert store.troubles == [Trouble.NEWER]
    assert contents(killed).items() >= before.items()  # SQLite adds its index of the log.


def test_an_upgrade_in_mid_game_ends_the_writing(tmp_path):
    with Store(tmp_path) as store:
        game = store.begin(moves=2)
        sql(tmp_path, UPGRADE)
        store.play(game, 2)
        assert store.troubles == [Trouble.NEWER]
        assert not store.database.saving
    assert sql(tmp_path, "SELECT count(*) FROM moves") == [(2,)]
    assert sql(tmp_path, "PRAGMA user_version") == [(VERSION + 1,)]

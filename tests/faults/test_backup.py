"""The last good backup: when it is made, when it is left alone, and when it is restored."""

import json
import os
import random
import time
from datetime import datetime

import pytest

from game.catalog import MODES
from game.store.backup import path_for
from game.store.database import Trouble
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.schema import VERSION
from tests.faults.processes import run, scripted
from tests.faults.test_full_disk import no_room
from tests.store.histories import back_up, overwrite, root_of, tables
from tests.store.keeping import Store, contents, exported, moves_of, sql
from tests.store.sample import copy_sample

JUNK = random.Random(1).randbytes(50_000)
HOUR = 3600


@pytest.fixture
def backup(tmp_path):
    copy_sample(tmp_path)
    return back_up(tmp_path)


def age(backup, hours):
    os.utime(backup, (when := time.time() - hours * HOUR, when))


def play(folder):
    with Store(folder) as store:
        store.begin(seed=99, moves=2)


@pytest.mark.parametrize(("script", "made"), [("one_take", True), ("crash", False)])
def test_only_a_clean_quit_makes_one(tmp_path, script, made):
    status, _, _ = run(*scripted(script, tmp_path, "--mode", "triples"))
    assert status == (0 if made else 1)
    assert path_for(tmp_path / FILE_NAME).exists() == made
    if made:
        assert len(contents(tmp_path)) == 2
        (tmp_path / FILE_NAME).write_bytes(JUNK)
        with Store(tmp_path):
            assert exported(tmp_path)[0]["found"] == 1


@pytest.mark.parametrize(("hours", "renewed"), [(0, False), (23, False), (25, True), (-999, True)])
def test_it_is_renewed_at_most_daily(tmp_path, backup, hours, renewed):
    before = backup.read_bytes()
    play(tmp_path)
    age(backup, hours)
    back_up(tmp_path)
    assert (backup.read_bytes() != before) == renewed


def test_damage_that_play_never_met_stays_out_of_it_and_is_repaired_next(tmp_path, backup):
    before, stored = backup.read_bytes(), tables(tmp_path)
    age(backup, 25)
    overwrite(tmp_path, root_of(tmp_path, "deals"))
    back_up(tmp_path)
    assert backup.read_bytes() == before
    with Store(tmp_path) as store:
        assert store.troubles == [Trouble.RESCUED]
    assert tables(tmp_path) == stored and not (tmp_path / "threefold.check").exists()


def test_a_full_disk_leaves_the_earlier_one_whole(tmp_path, backup):
    with Store(tmp_path) as store:
        store.begin(seed=99, moves=2)
    age(backup, 25)
    before = contents(tmp_path)
    with no_room(40_000):
        store.database.back_up()
    assert contents(tmp_path) == before


def test_a_newer_version_s_is_neither_replaced_nor_read(tmp_path, backup):
    data = backup.read_bytes()
    backup.write_bytes(newer := data[:60] + (VERSION + 1).to_bytes(4) + data[64:])
    age(backup, 25)
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    with Store(tmp_path) as store:
        assert store.troubles == [Trouble.SET_ASIDE]
    assert back_up(tmp_path).read_bytes() == newer


@pytest.mark.parametrize("left", [JUNK, b"", None], ids=["junk", "empty", "deleted"])
def test_it_is_restored_and_the_player_is_told_its_date(tmp_path, backup, launch, left):
    games = exported(tmp_path)
    os.utime(backup, (when := datetime(2024, 3, 9, 12).astimezone().timestamp(), when))
    (tmp_path / FILE_NAME).unlink()
    if left is not None:
        (tmp_path / FILE_NAME).write_bytes(left)
    assert any("backup of 9 Mar 2024" in text for text in launch().texts)
    assert exported(tmp_path) == games
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == ([left] if left else [])


def test_export_falls_back_on_it(tmp_path, backup, capsys):
    games = exported(tmp_path)
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    before = contents(tmp_path)
    assert export(tmp_path, MODES) == 1
    output, errors = capsys.readouterr()
    assert json.loads(output)["games"] == games and "its backup of" in errors
    assert contents(tmp_path) == before


def test_junk_in_every_file_does_not_stop_saving(tmp_path, backup):
    for path in (backup, tmp_path / FILE_NAME, tmp_path / "threefold.lock"):
        path.write_bytes(JUNK)
    with Store(tmp_path) as store:
        game = store.begin(moves=2)
        assert store.troubles == [Trouble.SET_ASIDE]
    assert [each["moves"] for each in exported(tmp_path)] == [moves_of(game)]


def test_a_changed_value_is_mended_along_with_the_rest(tmp_path, backup):
    stored = tables(tmp_path)
    sql(tmp_path, "UPDATE moves SET at = at + 1 WHERE game = 1")
    overwrite(tmp_path, 1)
    with Store(tmp_path):
        assert tables(tmp_path) == stored

"""The two backups: when they are made, when they are left alone, and when they are restored."""

import json
import os
import random
from datetime import datetime

import pytest

from game.catalog import MODES
from game.store.backup import backups_in
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.schema import VERSION
from game.triples.variants import TRIPLES
from tests.faults.processes import run, scripted
from tests.faults.test_full_disk import no_room
from tests.store.histories import back_up, overwrite, repair_of, root_of, tables
from tests.store.sample import SECOND_SAMPLE, copy_sample
from tests.support.store import Store, contents, exported, ids, moves_of, sql

JUNK = random.Random(1).randbytes(50_000)


@pytest.fixture
def backup(tmp_path):
    copy_sample(tmp_path)
    return back_up(tmp_path)


def play_and_quit(folder, seed):
    with Store(folder) as store:
        store.clear(seed, pace_ms=9_020)
    store.database.back_up()


def restored_from(backup, folder):
    """A new data folder that has only this backup."""
    folder.mkdir()
    backups_in(folder)[0].write_bytes(backup.read_bytes())
    return Store(folder)


@pytest.mark.parametrize(("script", "made"), [("one_take", True), ("crash", False)])
def test_only_a_clean_quit_makes_one(tmp_path, script, made):
    status, _, _ = run(*scripted(script, tmp_path, "--mode", "triples"))
    assert status == (0 if made else 1)
    assert backups_in(tmp_path)[0].exists() == made
    if made:
        assert len(contents(tmp_path)) == 2
        (tmp_path / FILE_NAME).write_bytes(JUNK)
        with Store(tmp_path):
            assert exported(tmp_path)[0]["found"] == 1


def test_each_quit_after_a_game_renews_it_and_the_one_before_is_kept(tmp_path):
    for seed in (1, 2, 3):
        play_and_quit(tmp_path, seed)
    back_up(tmp_path)  # A launch without a game pushes no generation out.
    for backup, games in zip(backups_in(tmp_path), (3, 2), strict=True):
        with restored_from(backup, tmp_path / str(games)) as store:
            assert len(store.records.best(TRIPLES, "")) == games


def test_it_is_renewed_before_a_migration(tmp_path):
    copy_sample(tmp_path, SECOND_SAMPLE)
    stored = tables(tmp_path)
    with Store(tmp_path):
        pass
    (old := tmp_path / "old").mkdir()
    (old / FILE_NAME).write_bytes(backups_in(tmp_path)[0].read_bytes())
    assert sql(old, "PRAGMA user_version") == [(2,)] and tables(old) == stored


def test_the_older_one_serves_when_the_newer_is_damaged_too(tmp_path):
    for seed in (1, 2):
        play_and_quit(tmp_path, seed)
    for path in (tmp_path / FILE_NAME, backups_in(tmp_path)[0]):
        path.write_bytes(JUNK)
    with Store(tmp_path) as store:
        assert ids(store.records.best(TRIPLES, "")) == [1] and "is restored" in store.told


def test_damage_that_play_never_met_stays_out_of_it_and_is_repaired_next(tmp_path, backup):
    before, stored = backup.read_bytes(), tables(tmp_path)
    overwrite(tmp_path, root_of(tmp_path, "deals"))
    back_up(tmp_path)
    assert backup.read_bytes() == before
    with Store(tmp_path) as store:
        assert "No game is missing" in store.told
    assert tables(tmp_path) == stored and not (tmp_path / "threefold.check").exists()


def test_a_full_disk_leaves_the_earlier_one_whole(tmp_path, backup):
    with Store(tmp_path) as store:
        store.begin(seed=99, moves=2)
    before = contents(tmp_path)
    with no_room(40_000):
        store.database.back_up()
    assert contents(tmp_path) == before


def test_a_newer_version_s_is_neither_replaced_nor_read(tmp_path):
    play_and_quit(tmp_path, 1)
    backup = backups_in(tmp_path)[0]
    data = backup.read_bytes()
    backup.write_bytes(newer := data[:60] + (VERSION + 1).to_bytes(4) + data[64:])
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    with Store(tmp_path) as store:
        assert "there is no backup" in store.told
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
    for path in (*backups_in(tmp_path), tmp_path / FILE_NAME, tmp_path / "threefold.lock"):
        path.write_bytes(JUNK)
    with Store(tmp_path) as store:
        game = store.begin(moves=2)
        assert "there is no backup" in store.told
    assert [each["moves"] for each in exported(tmp_path)] == [moves_of(game)]


@pytest.mark.parametrize("backups_used", [slice(0, 2), slice(1, 2)], ids=["newer", "older"])
def test_a_removed_player_is_in_neither_backup(tmp_path, backups_used):
    with Store(tmp_path) as store:
        store.join("Robin Hood")
        store.win_stage("groups-1")
    for seed in (1, 2):
        play_and_quit(tmp_path, seed)
    with Store(tmp_path) as store:  # It is killed before it can renew the backup.
        store.players.remove(store.players.current)
    assert not any(b"Robin Hood" in data for data in contents(tmp_path).values())
    for path in {tmp_path / FILE_NAME, *backups_in(tmp_path)} - {
        *backups_in(tmp_path)[backups_used]
    }:
        path.unlink()
    with Store(tmp_path) as store:
        assert [player.name for player in store.players.all] == ["Player 1"]
        assert store.join("Kim").id == 3 and not store.star_count
    assert exported(tmp_path) == []


@pytest.mark.parametrize("damage", ["a page", "the whole file"])
def test_a_list_that_was_reset_stays_empty(tmp_path, damage):
    play_and_quit(tmp_path, 1)
    with Store(tmp_path) as store:
        store.begin(seed=2, moves=2)
    store.database.back_up()
    with Store(tmp_path) as store:
        store.finish(store.games.unfinished(TRIPLES))
        store.records.reset(TRIPLES, "", 1)
    if damage == "a page":
        overwrite(tmp_path, root_of(tmp_path, "games"))
    else:
        (tmp_path / FILE_NAME).write_bytes(JUNK)
    repair_of(tmp_path)
    assert [game["ranked"] for game in exported(tmp_path)] == [False, False]

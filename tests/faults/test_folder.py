"""The data folder is missing, read-only or oddly named."""

import json
import os
import shutil
import sys
from contextlib import contextmanager

import pytest

from game.paths import default_data_dir
from game.store.database import Trouble
from game.store.files import FILE_NAME
from tests.faults.processes import json_lines, run, scripted
from tests.store.sample import copy_sample
from tests.support.store import Store, contents, exported, moves_of

ODD_NAMES = ["my games", "a?mode=ro", "a#b", "100%", "%41%2F", "セーブデータ", "it's & (more);"]

needs_permissions = pytest.mark.skipif(
    sys.platform == "win32" or (sys.platform != "linux" and os.geteuid() == 0),
    reason="a folder's permission bits do not bind this user here",
)


@contextmanager
def read_only(*paths):
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    try:
        yield
    finally:
        for path in paths:
            path.chmod(path.stat().st_mode | 0o200)


def play_unsaved(folder):
    status, output, errors = run(*scripted("one_take", folder, "--mode", "triples"))
    assert (status, errors) == (0, "")
    assert any("can’t save" in text for text in json_lines(output)[0]["texts"])


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_missing_folder_is_made_whatever_its_name(tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows has no such names")
    folder = tmp_path / name / name
    with Store(folder) as store:
        game = store.begin(moves=2)
        assert not store.database.reports
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [folder / FILE_NAME]
    assert exported(folder)[0]["moves"] == moves_of(game)


def test_an_odd_name_survives_the_command_line(tmp_path):
    folder = tmp_path / "セーブ #1 100%"
    status, _, errors = run(*scripted("one_take", folder, "--mode", "triples"))
    assert (status, errors) == (0, "")
    assert exported(folder)[0]["found"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
def test_a_folder_deleted_in_mid_game_is_made_again(tmp_path):
    folder = tmp_path / "data"
    with Store(folder) as store:
        game = store.begin(moves=2)
        shutil.rmtree(folder)
        store.play(game)
    assert exported(folder)[0]["moves"] == moves_of(game)


def test_saving_begins_once_the_folder_can_be_made(tmp_path):
    folder = tmp_path / "data"
    folder.write_text("in the way")
    with Store(folder) as store:
        game = store.begin(moves=2)
        assert store.troubles == [Trouble.NO_ACCESS]
        assert folder.read_text() == "in the way"
        folder.unlink()
        store.play(game)
        assert store.database.saving
    assert exported(folder)[0]["moves"] == moves_of(game)


def test_a_read_only_file_is_left_alone(tmp_path):
    copy_sample(tmp_path)
    before = contents(tmp_path)
    with read_only(tmp_path / FILE_NAME):
        play_unsaved(tmp_path)
    assert contents(tmp_path) == before


@needs_permissions
def test_a_read_only_folder_still_shows_and_exports_its_games(tmp_path):
    running, killed = tmp_path / "running", tmp_path / "killed"
    with Store(running) as store:
        store.finish(store.begin())
        store.seen.add("lesson")
        shutil.copytree(running, killed, ignore=shutil.ignore_patterns("*-shm"))
    for folder in (running, killed):  # In the second, the game is only in the log.
        before = contents(folder)
        with read_only(folder):
            status, output, _ = run("-m", "tests.faults.privileges", "export", "--data-dir", folder)
            texts = json_lines(run(*scripted("look", folder))[1])[0]["texts"]
        assert status == 0 and [game["over"] for game in json.loads(output)["games"]] == [True]
        assert any("can’t save" in text for text in texts)
        assert any(text.startswith("Best ") for text in texts)
        assert contents(folder) == before


@needs_permissions
def test_a_folder_that_can_t_be_made_does_not_stop_play(tmp_path):
    with read_only(tmp_path):
        play_unsaved(tmp_path / "data")
    assert not contents(tmp_path)


needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")


@pytest.fixture
def linked(tmp_path):
    """A data folder whose file is a link to another drive, and the real file."""
    folder, real = tmp_path / "data", tmp_path / "drive" / "cards.db"
    with Store(folder) as store:
        store.begin(seed=1, moves=2)
    store.database.back_up()
    real.parent.mkdir()
    (folder / FILE_NAME).rename(real)
    (folder / FILE_NAME).symlink_to(real)
    return folder, real


@needs_links
def test_export_finds_the_log_of_a_linked_file(linked):
    folder, _real = linked
    with Store(folder) as store:
        game = store.begin(seed=2, moves=2)
        assert exported(folder)[1]["moves"] == moves_of(game)


@needs_links
def test_a_linked_file_is_repaired_where_it_is(linked):
    folder, real = linked
    real.write_bytes(b"garbage")
    with Store(folder) as store:
        assert store.repairs[0].kept_as.parent == real.parent
    assert (folder / FILE_NAME).is_symlink() and len(exported(folder)) == 1


@needs_links
def test_a_link_to_a_missing_drive_waits_for_it(linked):
    folder, real = linked
    real.parent.rename(away := real.parent.with_name("unplugged"))
    with Store(folder) as store:
        store.begin(seed=2, moves=2)
        assert store.troubles == [Trouble.NO_ACCESS] and not real.parent.exists()
        away.rename(real.parent)
    assert len(exported(folder)) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
@pytest.mark.parametrize("value", ["", "data", "./data", "~/data"])
def test_a_relative_xdg_data_home_is_ignored(tmp_path, monkeypatch, value):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", value)
    assert default_data_dir() == tmp_path / ".local/share/threefold"


@needs_links
def test_a_drive_that_leaves_an_empty_folder_is_waited_for_too(linked):
    folder, real = linked
    with Store(folder) as store:
        store.begin(seed=2, moves=2)
    real.parent.rename(away := real.parent.with_name("unplugged"))
    real.parent.mkdir()
    with Store(folder) as store:
        store.begin(seed=3, moves=2)
        assert store.troubles == [Trouble.NO_ACCESS] and not real.exists()
        real.parent.rmdir()
        away.rename(real.parent)
    assert len(exported(folder)) == 3

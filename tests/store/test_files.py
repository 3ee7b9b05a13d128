"""Paths as SQLite's addresses, and an export that leaves no trace."""

import io
import json
import os
import shutil
import sys
import tempfile
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from game.catalog import MODES
from game.store.export import export
from game.store.files import FILE_NAME, uri
from tests.store.sample import copy_sample
from tests.support.store import Store, contents, exported, sql


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PurePosixPath("/a b/c?d#e%41"), "file:///a%20b/c%3Fd%23e%2541"),
        (PurePosixPath("/ü/a\\b"), "file:///%C3%BC/a%5Cb"),
        (PurePosixPath("//twice/a"), "file:////twice/a"),
        (PureWindowsPath(r"C:\Jörg M\#1"), "file:///C:/J%C3%B6rg%20M/%231"),
        (PureWindowsPath(r"\\host\share\100%"), "file:////host/share/100%25"),
        (PureWindowsPath(r"\\?\C:\long"), "file:%5C%5C%3F%5CC:%5Clong"),
    ],
)
def test_a_path_s_address(path, address):
    assert uri(path) == address


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_folder_s_name_need_not_be_utf_8(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    with Store(folder) as store:
        store.begin()
    assert (folder / FILE_NAME).exists() and len(exported(folder)) == 1


def test_export_leaves_no_trace_after_a_quit_or_a_kill(tmp_path):
    with Store(tmp_path / "quit") as store:
        store.begin(moves=2)
        shutil.copytree(
            tmp_path / "quit", tmp_path / "killed", ignore=lambda *_: [FILE_NAME + "-shm"]
        )
    for folder in (tmp_path / "quit", tmp_path / "killed"):
        before = contents(folder)
        assert len(exported(folder)[0]["moves"]) == 2
        assert contents(folder) == before


def test_export_is_one_line_of_plain_json(tmp_path, capsys):
    for _ in ("no games", "the sample's"):
        assert export(tmp_path, MODES) == 0
        output = capsys.readouterr().out
        assert output == json.dumps(json.loads(output)) + "\n"
        copy_sample(tmp_path)


@pytest.mark.sweep
def test_export_holds_one_game_at_a_time(tmp_path):
    def peak():
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            tracemalloc.start()
            try:
                assert export(tmp_path, MODES) == 0
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    def double():
        [(count,)] = sql(tmp_path, "SELECT count(*) FROM games")
        sql(tmp_path, f"INSERT INTO games ({columns}) SELECT {columns} FROM games")
        moves = "SELECT game + ?, number, at, move, outcome FROM moves"
        sql(tmp_path, f"INSERT INTO moves {moves}", count)

    copy_sample(tmp_path)
    columns = ", ".join(column[1] for column in sql(tmp_path, "PRAGMA table_info(games)")[1:])
    for _ in range(5):  # Past a megabyte, which is the buffer that Windows copies a file with.
        double()
    fewer = peak()
    double()
    assert peak() < fewer + 200_000


def test_export_has_deleted_its_copy_before_it_prints(tmp_path, monkeypatch):
    """So a reader that quits early, even by closing the console, leaves nothing behind."""
    copy_sample(tmp_path / "data")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))

    class ReaderThatQuits(io.StringIO):
        def write(self, text):
            assert not list(temporary.iterdir())
            raise BrokenPipeError

    with pytest.raises(BrokenPipeError), redirect_stdout(ReaderThatQuits()):
        export(tmp_path / "data", MODES)

"""Killed at a random moment: every move that was shown is there afterwards."""

import multiprocessing
import random
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from itertools import count

import pytest

from game.catalog import MODES
from game.store.files import FILE_NAME
from tests.faults import saver
from tests.faults.processes import json_lines, scripted, started
from tests.support.store import Store, exported, sql

FOLDERS = 5
KILLS_A_FOLDER = 20  # The last of them hits the real loop.


def kill_saver(folder, seed, kind, moves, seconds):
    """The moves that a process has shown, when it is killed a while after so many of them."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(["pytest", saver.__name__])  # Saves 100 starts of Python.
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=saver.play_on, args=(folder, seed, kind, theirs))
    process.start()
    theirs.close()
    try:
        shown = [ours.recv() for _ in range(1 + moves)]
        time.sleep(seconds)
        assert process.is_alive()
    finally:
        process.kill()
        process.join()
    with ours, suppress(EOFError, BrokenPipeError):
        while True:
            shown.append(ours.recv())
    return shown[1:]


def kill_game(folder, moves, seconds):
    with started(*scripted("play_on", folder, "--mode", "triples")) as process:
        output = b"".join(process.stdout.readline() for _ in range(1 + moves))
        time.sleep(seconds)
        assert process.poll() is None, process.stderr.read().decode()
        process.kill()
        output += process.stdout.read()
        assert not process.stderr.read()
    return json_lines(output.decode())[1:]


@pytest.mark.sweep
def test_a_hundred_kills_lose_no_move_of_any_mode(tmp_path):
    rng, kinds, modes_met = random.Random(7), count(), set()
    for number in range(FOLDERS):
        folder, shown = tmp_path / str(number), []
        # Nothing else opens the folder in between, so each process recovers from the last kill.
        for run in range(KILLS_A_FOLDER - 1):
            moves = rng.randrange(1, 25) if run % 4 else 0  # Some die as they open the file.
            kind = next(kinds) if moves else 0
            shown += kill_saver(folder, rng.getrandbits(32), kind, moves, rng.uniform(0, 0.006))
        shown += kill_game(folder, rng.randrange(1, 6), rng.uniform(0, 0.05))

        with Store(folder) as store:
            matches = {id: store.games.load(id).match for id in {move["game"] for move in shown}}
            assert not store.database.reports
        for move in shown:
            assert matches[move["game"]].log[move["number"]][:2] == (move["at"], move["move"])
        assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
        assert not list(folder.glob("*damaged*"))
        modes_met |= {match.mode for match in matches.values()}
    assert modes_met == set(MODES)


def test_a_kill_as_the_file_is_made_leaves_a_journal_that_is_rolled_back(tmp_path):
    making, left = tmp_path / "making", tmp_path / "left"
    making.mkdir()
    with closing(sqlite3.connect(making / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # So that pages reach the file early.
        connection.execute("BEGIN")
        connection.execute("CREATE TABLE half AS SELECT zeroblob(100000)")
        shutil.copytree(making, left)
        connection.execute("COMMIT")
    shutil.copyfile(making / FILE_NAME, left / FILE_NAME)

    with Store(left) as store:
        store.begin(moves=1)
        assert not store.database.reports
    assert len(exported(left)) == 1

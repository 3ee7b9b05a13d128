"""Two copies of the program at once, even on the same unfinished game."""

import json
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from game.engine.attempt import Reward
from game.groups.modes import GROUPS
from game.store import files
from game.store.database import Trouble
from game.store.files import FILE_NAME
from game.store.settings import MUSIC_VOLUME, MUTED, Settings
from game.triples.variants import TRIPLES
from tests.faults.processes import PATIENCE, started
from tests.support.store import Store, exported, moves_of, whole_export

MOVES = 60
HOLD_THE_LOCK = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA locking_mode = EXCLUSIVE")
db.execute("BEGIN EXCLUSIVE")
print(flush=True)
input()
"""


def race(folder):
    """Two processes open the folder together, then move together. What each says at its end."""
    with ExitStack() as stack:
        saver = ("-m", "tests.faults.saver", folder)
        copies = [stack.enter_context(started(*saver, pace, MOVES)) for pace in (3, 7)]
        for _ in ("open", "move"):
            for copy in copies:
                assert copy.stdout.readline(), copy.stderr.read().decode()
            for copy in copies:
                copy.stdin.write(b"\n")
                copy.stdin.flush()
        ends = [json.loads(copy.communicate(timeout=PATIENCE)[0]) for copy in copies]
    stored = [[move["at"] for move in game["moves"]] for game in exported(folder)]
    assert sorted(stored) == sorted(end["times"] for end in ends)
    return ends


@pytest.fixture
def both(tmp_path):
    """Two copies, each with the same game of two moves in hand."""
    with Store(tmp_path) as one, Store(tmp_path) as other:
        yield one, one.begin(moves=2), other, other.games.unfinished(TRIPLES)


def test_two_processes_continue_the_same_game(tmp_path):
    with Store(tmp_path) as store:
        store.begin(GROUPS, "classic", moves=2)
    for end in race(tmp_path):
        assert len(end["times"]) == 2 + MOVES and not end["troubles"]


def test_two_processes_make_the_folder(tmp_path):
    assert [end["troubles"] for end in race(tmp_path / "new")] == [[], []]


def test_two_processes_find_the_same_garbage(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"garbage")
    race(tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [b"garbage"]


def test_the_later_writer_goes_on_in_one_copy_of_the_game(tmp_path, both):
    one, mine, other, theirs = both
    for _ in range(3):
        one.play(mine, pace_ms=10)
        other.play(theirs, pace_ms=20)
    assert [game["moves"] for game in exported(tmp_path)] == [moves_of(mine), moves_of(theirs)]


@pytest.mark.parametrize("moves", [0, 1, 1_000])
def test_a_copy_that_only_quits_takes_nothing_back(tmp_path, both, moves):
    one, mine, other, theirs = both
    mine.match.wait(9_000)
    one.games.save(one.play(mine, moves))
    before = exported(tmp_path)
    other.games.save(theirs)
    assert exported(tmp_path) == before


def test_new_in_one_copy_does_not_end_the_game_of_the_other(both):
    one, mine, other, theirs = both
    other.games.abandon(theirs)
    one.play(mine)
    assert other.games.unfinished(TRIPLES).match.log == mine.match.log


def test_each_keeps_the_settings_of_the_other(both):
    one, _, other, _ = both
    one.settings.set(MUTED, True)
    other.settings.set(MUSIC_VOLUME, 1)
    settings = Settings(one.database)
    assert (settings[MUTED], settings[MUSIC_VOLUME]) == (True, 1)


def test_a_lock_that_is_held_on_only_delays_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "WAIT_MS", 20)
    with Store(tmp_path) as store:
        game = store.begin(moves=1)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            store.play(game, 2)
        assert store.troubles == [Trouble.LOCKED] and "locked" in store.told
        store.play(game)
    assert [each["moves"] for each in exported(tmp_path)] == [moves_of(game)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not rename an open file")
def test_when_one_sets_the_file_aside_the_other_follows_to_the_new_one(tmp_path):
    with Store(tmp_path) as one:
        mine = one.begin(seed=1, moves=2)
        for path in list(tmp_path.iterdir()):
            path.rename(tmp_path / f"old-{path.name}")
        with Store(tmp_path) as other:
            theirs = other.begin(seed=2, moves=2)
            one.play(mine)
            other.play(theirs)
    assert [game["moves"] for game in exported(tmp_path)] == [moves_of(theirs), moves_of(mine)]


def test_a_file_that_is_locked_at_launch_is_shown_from_a_copy_without_a_long_wait(tmp_path):
    with Store(tmp_path) as store:
        store.clear(seed=1, pace_ms=500)
    waits = []
    with (
        started("-c", HOLD_THE_LOCK, tmp_path / FILE_NAME) as holder,
        pytest.MonkeyPatch.context() as patch,
    ):
        holder.stdout.readline()
        connect = sqlite3.connect
        patch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append((a[0], k)) or connect(*a, **k)
        )
        store = Store(tmp_path)
        assert store.troubles == [Trouble.LOCKED] and store.records.highscore(TRIPLES, "")
        game = store.begin(seed=2, moves=2)
        holder.kill()
        holder.wait()
    assert sum(how["timeout"] for address, how in waits if tmp_path.name in address) < 1.5
    store.database.close()
    assert exported(tmp_path)[1]["moves"] == moves_of(game)


def test_only_one_half_of_a_game_that_both_continued_can_set_a_record(tmp_path, both):
    one, mine, other, theirs = both
    one.play(mine)
    other.finish(theirs, pace_ms=10)
    one.finish(mine)
    assert (mine.attempt.earns(Reward.RECORD), theirs.attempt.earns(Reward.RECORD)) == (True, False)
    assert [game["ranked"] for game in exported(tmp_path)] == [True, False]


def test_a_look_at_the_deal_in_one_copy_spoils_the_game_in_the_other(both):
    one, mine, other, _theirs = both
    other.begin(seed=mine.match.seed)
    assert not one.finish(mine).attempt.earns(Reward.RECORD)


def test_two_new_player_dialogs_make_two_players(tmp_path, launch):
    driver = launch()
    driver.click("player", "add")
    driver.type("Robin")
    with Store(tmp_path) as other:
        other.join("Kim")
        other.begin(moves=1)
    driver.click("done")
    assert [player[:2] for player in driver.services.players.all] == [
        (1, ""),
        (2, "Kim"),
        (3, "Robin"),
    ]
    assert driver.services.players.current.id == 3 and not driver.services.games.under_way()


def test_each_keeps_what_the_other_has_had_explained(tmp_path, both):
    one, _, other, _ = both
    one.seen.add("runs")
    other.seen.add("wildcard")
    with Store(tmp_path) as later:
        assert "runs" in later.seen and "wildcard" in later.seen


def test_a_player_removed_in_one_copy_is_not_brought_back_by_the_other(tmp_path):
    with Store(tmp_path) as playing:
        zoe = playing.join("Zoë")
        game = playing.begin(moves=2)
        with Store(tmp_path) as other:
            other.players.remove(zoe)
        playing.finish(game)
        playing.win_stage("groups-1")
    assert whole_export(tmp_path) == {
        "games": [],
        "players": [{"name": "Player 1", "journey_stars": 0, "voyage_stars": 0}],
    }

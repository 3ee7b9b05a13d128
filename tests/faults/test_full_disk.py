"""The disk is full: play goes on, and saving catches up when there is room."""

from contextlib import contextmanager

import pygame
import pytest

from game.engine.attempt import Reward
from game.groups.modes import GROUPS
from game.store.database import Trouble
from game.store.settings import MUTED
from game.triples.variants import TRIPLES
from tests.store.sample import copy_sample
from tests.support.store import Store, exported, moves_of, sql


@contextmanager
def no_room(room=0):
    """The system refuses this process every write beyond so many bytes of any file."""
    resource = pytest.importorskip("resource", reason="Windows can't limit a file's size")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_sqlite_s_own_disk_full_error(tmp_path):
    with Store(tmp_path) as store:
        store.database.rows("PRAGMA max_page_count = 1")  # No more than it has.
        games = [store.begin(seed=seed, moves=2) for seed in range(12)]
        assert store.troubles == [Trouble.FULL]
        store.database.rows("PRAGMA max_page_count = 100000")
    assert [game["moves"] for game in exported(tmp_path)] == [moves_of(game) for game in games]


@pytest.mark.parametrize("occasion", ["move", "menu", "quit"])
def test_all_that_was_refused_is_saved_at_the_next_occasion(tmp_path, occasion):
    with Store(tmp_path) as store:
        first = store.begin(moves=2)
        with no_room():
            store.finish(first)
            store.settings.set(MUTED, True)
            second = store.begin(GROUPS, "classic", moves=2)
        assert store.troubles == [Trouble.FULL] and not store.database.saving
        assert [len(game["moves"]) for game in exported(tmp_path)] == [2]
        database = store.database
        {"move": lambda: store.play(second), "menu": database.try_again, "quit": database.close}[
            occasion
        ]()
        assert database.saving
        assert [game["moves"] for game in exported(tmp_path)] == [moves_of(first), moves_of(second)]
    with Store(tmp_path) as store:
        assert store.settings[MUTED]


@pytest.mark.parametrize("room", [0, 1_000, 5_000, 40_000])
def test_full_at_the_very_first_start(tmp_path, room):
    with no_room(room):
        store = Store(tmp_path)
        game = store.begin(moves=3)
    with store:
        store.play(game)
        assert store.troubles == [Trouble.FULL] and store.database.saving
    assert [each["moves"] for each in exported(tmp_path)] == [moves_of(game)]


def test_full_at_the_start_still_continues_a_stored_game(tmp_path):
    copy_sample(tmp_path)
    count = len(exported(tmp_path))
    with no_room():
        store = Store(tmp_path)
        game = store.play(store.games.unfinished(TRIPLES), 2)
    with store:
        assert store.troubles == [Trouble.FULL]
    games = exported(tmp_path)
    assert len(games) == count and games[game.id - 1]["moves"] == moves_of(game)
    assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]


def test_a_deal_that_is_not_saved_yet_is_not_fresh_twice(tmp_path):
    with Store(tmp_path) as store, no_room():
        first = store.begin(seed=5)
        freshness = [
            first.attempt.earns(Reward.RECORD),
            store.begin(seed=5).attempt.earns(Reward.RECORD),
            first.attempt.earns(Reward.RECORD),
        ]
    assert freshness == [True, False, False]


def test_a_player_is_not_added_until_the_file_can_give_them_an_id(tmp_path):
    with Store(tmp_path) as store:
        with no_room():
            assert store.players.add("Robin", "owl") is None
        assert store.join("Kim").id == 2
        assert [player.name for player in store.players.all] == ["Player 1", "Kim"]


def test_a_game_with_unsaved_moves_is_offered_once_beside_the_earlier_one(tmp_path):
    with Store(tmp_path) as store:
        earlier, latest = (store.begin(seed=seed, moves=1) for seed in (1, 2))
        with no_room():
            store.play(latest)
            assert [game.id for game in store.games.all_unfinished(TRIPLES)] == [
                latest.id,
                earlier.id,
            ]


def test_the_player_is_told_and_continue_has_the_unsaved_moves(tmp_path, launch):
    driver = launch("triples")
    driver.move_any()
    with no_room():
        driver.move_any()
        texts = driver.texts
        driver.press(pygame.K_ESCAPE)
        driver.click("menu", "triples", "continue")
    assert any("can’t save" in text for text in texts)
    assert driver.state.found == 2
    driver.move_any()
    assert [game["found"] for game in exported(tmp_path)] == [3]

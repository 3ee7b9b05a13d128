"""Saving and continuing."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.daily.triples import DAILY
from game.stars.modes import TRIPLE_STARS
from game.triples.modes import TRIPLES
from tests.store.keeping import NOON, Store

EVERY_OPTION = [(name, option) for name, mode in MODES.items() for option in mode.letters]


def no_dealer(*arguments):
    raise AssertionError("a stored game needs no dealer")


@pytest.mark.parametrize(("name", "option"), EVERY_OPTION)
def test_a_game_comes_back_as_it_was_without_its_dealer(tmp_path, monkeypatch, name, option):
    with Store(tmp_path) as store:
        game = store.begin(MODES[name], option, NOON.toordinal(), moves=4)
        game.match.wait(game.match.state.now + 1_234)
        store.games.save(game)
    monkeypatch.setitem(MODES, name, replace(MODES[name], opening=no_dealer, outcome=no_dealer))
    with Store(tmp_path) as store:
        again = store.games.unfinished(MODES[name]).match
    assert (again.state, again.log, again.code) == (
        game.match.state,
        game.match.log,
        game.match.code,
    )


def test_an_untouched_game_does_not_hide_one_with_moves(tmp_path):
    with Store(tmp_path) as store:
        store.begin(seed=1, moves=1)
        latest = store.begin(seed=2, moves=1)
        store.begin(seed=3)
        assert store.games.unfinished(TRIPLES).id == latest.id


def test_finished_and_abandoned_games_are_kept_but_not_offered(tmp_path):
    with Store(tmp_path) as store:
        finished, abandoned = store.finish(store.begin()), store.begin(seed=2, moves=1)
        store.games.abandon(abandoned)
        assert store.games.unfinished(TRIPLES) is None
        for game in (finished, abandoned):
            assert store.games.load(game.id).match.log == game.match.log


def test_a_game_that_time_alone_ends_is_stored_as_over(tmp_path):
    with Store(tmp_path) as store:
        game = store.begin(TRIPLE_STARS)
        game.match.wait(10**7)
        store.games.save(game)
        assert [record.id for record in store.records.latest(TRIPLE_STARS, [""], 5)] == [game.id]


def test_a_daily_puzzle_is_found_by_its_day(tmp_path):
    with Store(tmp_path) as store:
        games = [store.begin(DAILY, seed=day, moves=1) for day in (100, 101)]
        assert store.games.unfinished(DAILY, 100).id == games[0].id
        assert store.games.unfinished(DAILY, 102) is None


def test_a_deal_is_fresh_only_once(tmp_path):
    with Store(tmp_path) as store:
        assert [store.begin(seed=seed).fresh for seed in (1, 2, 1)] == [True, True, False]

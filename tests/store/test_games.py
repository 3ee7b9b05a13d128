"""Saving and continuing."""

from dataclasses import replace
from datetime import timedelta

import pytest

from game.catalog import MODES
from game.daily.triples import DAILY
from game.engine.attempt import Reward
from game.engine.help import Help
from game.engine.registry import ModeRegistry
from game.groups.modes import GROUPS
from game.stars.modes import TRIPLE_STARS
from game.triples.variants import TRIPLES
from tests.support.games import NoDealer
from tests.support.store import TODAY, Store, exported, ids


@pytest.mark.parametrize("name", MODES.names)
def test_a_game_comes_back_as_it_was_without_its_dealer(tmp_path, name):
    mode = MODES[name]
    bare = replace(mode, dealers=dict.fromkeys(mode.dealers, NoDealer()))
    with Store(tmp_path) as store, Store(tmp_path, ModeRegistry([lambda: [bare]])) as later:
        for option in mode.options:
            game = store.begin(mode, option.name, TODAY, moves=2)
            game.match.wait(game.match.state.now + 1_234)
            store.games.save(game)
            match, again = game.match, later.games.load(game.id).match
            assert (again.state, again.log, again.code) == (match.state, match.log, match.code)
            assert bool(later.games.unfinished(bare, option.name)) != match.state.over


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
        assert store.games.unfinished(DAILY, seed=100).id == games[0].id
        assert store.games.unfinished(DAILY, seed=102) is None


def test_a_deal_is_fresh_only_once(tmp_path):
    with Store(tmp_path) as store:
        assert [store.begin(seed=seed).attempt.earns(Reward.RECORD) for seed in (1, 2, 1)] == [
            True,
            True,
            False,
        ]


def test_a_second_look_spoils_a_first_that_is_under_way(tmp_path):
    with Store(tmp_path) as store:
        first = store.begin(DAILY, seed=TODAY, moves=1)
        store.clear(TODAY, 100, DAILY)
        resumed = store.finish(store.games.unfinished(DAILY, seed=TODAY))
        assert resumed.id == first.id and not resumed.attempt.earns(Reward.RECORD)
        assert store.records.best(DAILY, "") == []


def test_a_second_look_takes_back_neither_a_record_nor_a_game_given_up(tmp_path):
    with Store(tmp_path) as store:
        store.finish(store.begin(GROUPS, "classic", seed=1))
        store.games.abandon(store.begin(GROUPS, "classic", seed=2, moves=1))
        ranks = store.records.main_figures_of_attempts(GROUPS, "classic", 9)
        for seed in (1, 2):
            store.begin(GROUPS, "classic", seed)
        assert ids(store.records.best(GROUPS, "classic")) == [1]
        assert store.records.main_figures_of_attempts(GROUPS, "classic", 9) == ranks
        assert [major is None for major in ranks] == [True, False]


def test_a_game_has_one_date_which_is_that_of_its_end(tmp_path):
    with Store(tmp_path) as store:
        game = store.begin(moves=1)
        store.now += timedelta(3)
        store.finish(game)
        ended = store.now.date()
        store.now += timedelta(3)
        store.games.save(game)
        listed = store.records.highscore(TRIPLES, "")
        assert game.day == listed.day == store.games.load(game.id).day == ended


def test_help_and_notes_are_kept_and_are_no_moves(tmp_path):
    with Store(tmp_path) as store:
        game = store.begin(GROUPS, "hard")
        game.match.note_help(Help.HINTS, Help.COUNTS)
        game.notes["pencil"] = {"ü": [1, None]}
        store.games.save(game)
    with Store(tmp_path) as store:
        again = store.games.unfinished(GROUPS)
    assert (again.match.help, again.notes, again.helped) == (game.match.help, game.notes, True)
    assert [(each["moves"], each["with_help"]) for each in exported(tmp_path)] == [([], True)]


def test_only_a_move_or_a_good_look_makes_a_game_worth_continuing(tmp_path):
    with Store(tmp_path) as store:
        store.begin(GROUPS, "classic", moves=1)
        store.begin(GROUPS, "hard")
        looked_at = store.begin()
        looked_at.match.wait(5_000)
        store.games.save(looked_at)
        assert store.games.under_way() == {("groups", "classic"), ("triples", "")}

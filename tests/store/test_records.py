"""Score lists and history."""

from datetime import timedelta

import pytest

from game.daily.triples import DAILY
from game.groups.modes import GROUPS
from game.triples.history import stored_ghost
from game.triples.modes import TRIPLES
from tests.playing import take
from tests.store.keeping import NOON, Store, sql


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as opened:
        yield opened


def clear(store, seed, pace_ms, mode=TRIPLES, fresh=True):
    """Plays a hunt to its end at an even pace, which is then its average."""
    game = store.begin(mode, seed=seed, fresh=fresh)
    while not (state := game.match.state).over:
        game.match.play(take(state.wanted()[0]), state.now + pace_ms)
    store.games.save(game)
    return game


def ids(records):
    return [record.id for record in records]


def test_the_best_are_fresh_finished_games_and_a_tie_goes_to_the_earlier(store):
    for day, pace in enumerate((300, 100, 200, 100), 1):
        clear(store, day, pace, DAILY)
    clear(store, 5, 1, DAILY, fresh=False)
    store.begin(DAILY, seed=6, moves=1)
    assert ids(store.records.best(DAILY, "")) == [2, 4, 3, 1]
    assert store.records.highscore(DAILY, "", besides=2).id == 4
    assert ids(store.records.latest(DAILY, [""], 3)) == [5, 4, 3]
    assert ids(store.records.latest(DAILY, [""], 3, skip=3)) == [2, 1]


def test_each_option_has_its_own_list(store):
    store.finish(store.begin(GROUPS, "classic"))
    assert ids(store.records.best(GROUPS, "classic")) == [1]
    assert store.records.best(GROUPS, "hard") == []


def test_a_game_under_other_rules_is_history_only(store, tmp_path):
    clear(store, 1, 100)
    sql(tmp_path, "UPDATE games SET rules = 0")
    assert store.records.best(TRIPLES, "") == []
    assert ids(store.records.latest(TRIPLES, [""], 10)) == [1]


def test_unreadable_results_take_up_no_places(store, tmp_path):
    for day in range(1, 15):
        clear(store, day, 100 + day, DAILY)
    sql(tmp_path, "UPDATE games SET result = '{\"time_ms\": -1}' WHERE id <= 11 OR id = 13")
    assert store.records.highscore(DAILY, "").id == 12
    assert ids(store.records.latest(DAILY, [""], 1, skip=1)) == [12]


def test_a_reset_keeps_the_history_other_modes_and_the_game_under_way(store):
    clear(store, 1, 100)
    clear(store, 1, 100, DAILY)
    under_way = store.begin(seed=2, moves=1)
    store.records.reset(TRIPLES, "")
    store.finish(under_way)
    assert ids(store.records.best(TRIPLES, "")) == [3]
    assert ids(store.records.latest(TRIPLES, [""], 10)) == [3, 1]
    assert ids(store.records.best(DAILY, "")) == [2]


def test_the_ghost_is_the_best_game_of_a_deal_and_need_not_be_the_first(store):
    [code] = {clear(store, 1, pace).match.code for pace in (300, 100, 200)}
    assert store.records.first_of_deal(code).id == 1
    assert stored_ghost(store.games, store.records, code).found_by(250) == 2


def test_only_a_puzzle_begun_on_its_day_counts_for_the_streak(store):
    today = NOON.toordinal()
    clear(store, today - 1, 100, DAILY)
    late = store.begin(DAILY, seed=today)
    store.now += timedelta(1)
    store.finish(late)
    store.begin(DAILY, seed=today + 1, moves=1)
    assert store.records.daily_days() == {today}


def test_a_reset_spares_the_other_difficulties(store):
    for difficulty in ("hard", "classic"):
        store.finish(store.begin(GROUPS, difficulty))
    store.records.reset(GROUPS, "hard")
    assert [ids(store.records.best(GROUPS, each)) for each in ("hard", "classic")] == [[], [2]]


def test_only_the_first_finished_game_of_a_deal_is_evidence_of_a_blind_spot(store):
    for seed in (1, 2, 1, 1):
        clear(store, seed, 100, fresh=False)
    assert ids(store.records.latest_firsts(TRIPLES, 10)) == [2, 1]

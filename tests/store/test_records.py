"""Score lists and history."""

from datetime import timedelta

import pytest

from game.daily.days import results
from game.daily.triples import DAILY
from game.engine.attempt import Origin
from game.engine.help import Help
from game.engine.match import Match
from game.groups.modes import GROUPS
from game.triples.history import duel_record
from game.triples.modes import DUEL
from game.triples.variants import TRIPLES
from tests.support.actions import played_out
from tests.support.store import NOON, Store, ids, sql, vouch_for_every_game


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as opened:
        yield opened


def test_the_best_are_fresh_finished_games_and_a_tie_goes_to_the_earlier(store):
    for day, pace in enumerate((300, 100, 200, 100), 1):
        store.clear(day, pace, DAILY)
    store.clear(5, 1, DAILY, origin=Origin.CODE)
    store.begin(DAILY, seed=6, moves=1)
    assert ids(store.records.best(DAILY, "")) == [2, 4, 3, 1]
    assert store.records.standing(store.games.load(2))[1].id == 4
    assert ids(store.records.latest(DAILY, [""], 3)) == [5, 4, 3]
    assert ids(store.records.latest(DAILY, [""], 3, skip=3)) == [2, 1]


def test_each_option_has_its_own_list(store):
    store.finish(store.begin(GROUPS, "classic"))
    assert ids(store.records.best(GROUPS, "classic")) == [1]
    assert store.records.best(GROUPS, "hard") == []


def test_a_game_under_other_rules_is_history_only(store, tmp_path):
    store.clear(1, 100)
    sql(tmp_path, "UPDATE games SET rules = 0")
    vouch_for_every_game(tmp_path)
    assert store.records.best(TRIPLES, "") == []
    assert ids(store.records.latest(TRIPLES, [""], 10)) == [1]


def test_damaged_results_are_mended_before_they_are_listed(store, tmp_path):
    for day in range(1, 15):
        store.clear(day, 100 + day, DAILY)
    sql(tmp_path, "UPDATE games SET result = '{\"time_ms\": []}' WHERE id <= 11 OR id = 13")
    assert store.records.highscore(DAILY, "").figures["time_ms"] == 606
    assert ids(store.records.latest(DAILY, [""], 1, skip=1)) == [13]


def test_a_reset_keeps_the_history_other_modes_and_the_game_under_way(store):
    store.clear(1, 100)
    store.clear(1, 100, DAILY)
    under_way = store.begin(seed=2, moves=1)
    store.records.reset(TRIPLES, "", 1)
    store.finish(under_way)
    assert ids(store.records.best(TRIPLES, "")) == [3]
    assert ids(store.records.latest(TRIPLES, [""], 10)) == [3, 1]
    assert ids(store.records.best(DAILY, "")) == [2]


def test_the_ghost_is_the_best_game_of_a_deal_and_need_not_be_the_first(store):
    games = [store.clear(1, pace) for pace in (300, 100, 200)]
    assert [store.records.best_of_deal(game).id for game in games] == [2, 3, 2]


def test_a_game_that_was_reopened_or_had_unpaid_help_is_no_ghost(store):
    slow = store.clear(1, 300)
    store.clear(1, 100, origin=Origin.REOPENED)
    shown = store.begin(seed=1)
    shown.match.play("reveal")
    store.finish(shown, pace_ms=1)
    assert store.records.best_of_deal(store.begin(seed=1)).id == slow.id


def test_only_a_puzzle_begun_or_ended_on_its_day_counts_for_the_streak(store):
    today = NOON.toordinal()
    store.clear(today - 1, 100, DAILY)
    late = store.begin(DAILY, seed=today)
    store.now += timedelta(1)
    store.finish(late)
    store.begin(DAILY, seed=today + 1, moves=1)
    ahead = store.begin(DAILY, seed=today + 2)
    store.now += timedelta(1)
    store.finish(ahead)
    days = results(store.records, DAILY, range(today - 1, today + 3))
    assert {day for day, outcome in days.items() if outcome.on_time} == {today, today + 2}


def test_a_reset_spares_the_other_difficulties(store):
    for difficulty in ("hard", "classic"):
        store.finish(store.begin(GROUPS, difficulty))
    store.records.reset(GROUPS, "hard", 1)
    assert [ids(store.records.best(GROUPS, each)) for each in ("hard", "classic")] == [[], [2]]


def test_only_the_first_finished_game_of_a_deal_is_evidence_of_a_blind_spot(store):
    for seed in (1, 2, 1, 1):
        store.clear(seed, 100, origin=Origin.CODE)
    assert ids(store.records.latest_first_attempts(TRIPLES, 10)) == [2, 1]


def test_a_negative_figure_has_its_place_in_a_list(store):
    for seed in (1, 2):
        game = store.begin(DUEL, "wolf", seed)
        game.match.wait(10**7)
        store.games.save(game)
    best = store.records.best(DUEL, "wolf")
    leads = [record.figures["lead"] for record in best]
    assert len(leads) == 2 and 0 > leads[0] >= leads[1]
    assert duel_record(store.records, "wolf") == (0, 2)


def test_in_groups_an_unaided_game_leads_an_aided_one_of_the_same_count(store):
    dealt = Match.deal(GROUPS, "classic", 1).dealt
    for start_ms, hint, aids in ((100, True, ()), (200, False, [Help.COUNTS]), (900, False, ())):
        game = store.games.begin(Match(GROUPS, "classic", dealt), Origin.NEW)
        game.match.note_help(*aids)
        game.match.wait(start_ms)
        if hint:
            game.match.play("hint")
        played_out(game.match)
        store.games.save(game)
    best = store.records.best(GROUPS, "classic")
    assert len({record.rank[0] for record in best}) == 1
    assert [(record.id, record.helped) for record in best] == [(3, False), (1, True), (2, True)]
    assert store.records.highscore(GROUPS, "classic").id == 3


def test_elsewhere_help_is_marked_and_the_figure_alone_decides(store, tmp_path):
    for seed, pace_ms in enumerate((300, 100, 200, 100), 1):
        store.clear(seed, pace_ms, DAILY)
    sql(tmp_path, "UPDATE games SET helped = 1, aids = 'hint' WHERE id < 3")
    vouch_for_every_game(tmp_path)
    best = [(record.id, record.helped) for record in store.records.best(DAILY, "", 3)]
    assert best == [(2, True), (4, False), (3, False)]

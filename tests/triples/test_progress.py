"""Progress, told from simulated players, and the tables that come back in a drill."""

import random
from datetime import date, timedelta
from functools import cache

import pytest

from game.cards.pack import PACK, VALUES, cards_on, differing
from game.engine.rng import SeededRandom
from game.triples.blind_spots import Evidence, is_shrinking
from game.triples.coach import own_par
from game.triples.progress import GamePace, Trend, periods_of, trend_of
from game.triples.slowest_tables import Drill, choose_tables, disguised
from tests.support.games import triples
from tools.bench.progress import career, played_by_search

MONDAY = date(2027, 1, 4)


@cache
def deals():
    return [played_by_search(seed) for seed in range(120)]


def told_faster(speed_up, players=60):
    careers = (career(deals(), speed_up, random.Random(seed)) for seed in range(players))
    return sum(trend_of(games).gain_ms > 0 for games in careers) / players


@pytest.mark.sweep
def test_a_player_who_gets_a_fifth_faster_is_told_so_nine_times_in_ten():
    assert told_faster(0.2) >= 0.9


def test_a_steady_player_is_told_so_at_most_one_time_in_ten():
    assert told_faster(0) <= 0.1


def test_the_gain_is_about_the_true_one_and_getting_slower_is_named_too():
    gains = [trend_of(career(deals(), share, random.Random(1))).gain_ms for share in (0.5, -0.8)]
    assert 3_500 < gains[0] < 6_500 and gains[1] < 0


@pytest.mark.parametrize(("count", "needed"), [(0, 10), (9, 1), (10, 0)])
def test_too_few_games_say_how_many_more_are_needed(count, needed):
    trend = trend_of(career(deals(), 0.9, random.Random(1))[::3][:count])
    assert (trend.games_needed, trend.gain_ms > 0) == (needed, not needed)


def test_tables_with_help_are_left_out_and_equal_games_are_no_trend():
    same = [[take._replace(ms=5_000) for take in takes] for takes in deals()[:12]]
    hinted = [take._replace(ms=90_000, guided=True) for take in deals()[0]]
    assert trend_of([hinted + same[0], *same[1:], hinted]) == Trend(games=12, gain_ms=0)


@pytest.mark.parametrize(
    ("days", "by_week", "count"), [(8, False, 8), (14, False, 8), (15, True, 3), (90, True, 8)]
)
def test_a_short_history_goes_by_days_and_a_long_one_by_weeks(days, by_week, count):
    games = [GamePace(MONDAY + timedelta(day), tables=10, total_ms=50_000) for day in range(days)]
    periods, is_by_week = periods_of(games)
    assert (is_by_week, len(periods), periods[-1].average_ms) == (by_week, count, 5_000)


def test_a_blind_spot_shrinks_only_by_more_than_luck():
    earlier = Evidence(offered=150, taken=20, expected=60)
    assert [is_shrinking(earlier, earlier._replace(taken=taken)) for taken in (25, 40)] == [
        False,
        True,
    ]


def test_the_slowest_tables_come_back_until_they_have_been_solved_quickly_twice():
    games = deals()[:3]
    first = choose_tables(games, [])
    lost = sorted(
        (
            t.ms - round(par)
            for takes in games
            for t, par in zip(takes, own_par(takes), strict=True)
            if len(cards_on(t.table)) == 12
        ),
        reverse=True,
    )
    assert [table.lost_ms for table in first] == lost[:10]

    def drill(*quick):
        take = games[0][0]
        return Drill(
            first,
            [
                take._replace(ms=table.par_ms + (index not in quick))
                for index, table in enumerate(first)
            ],
        )

    assert choose_tables(deals()[3:6], [drill(0, 1)]) == first
    later = choose_tables(games, [drill(0, 1), drill(1, 2)])
    assert later[:9] == [first[0], *first[2:]] and later[9] not in first
    assert choose_tables([games[0][:9]], []) == []


def test_a_disguised_table_is_the_same_puzzle_with_other_cards():
    for seed, table in enumerate(choose_tables(deals()[:3], [])):
        before, after = PACK.read(table.cards), disguised(table, SeededRandom(seed))
        kinds = [sorted(map(differing, triples(cards))) for cards in (before, after)]
        assert kinds[0] == kinds[1] and len(set(after)) == 12 and set(after) != set(before)
        assert [VALUES[card][0] for card in before] != [VALUES[card][0] for card in after]

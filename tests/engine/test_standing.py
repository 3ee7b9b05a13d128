"""Where a finished game stands, and the medals that it earns."""

import math

import pytest

from game.catalog import MODES
from game.engine.standing import Entrant, Placing, Standing, medal_progress, medals_won, standing

DUEL, GROUPS, TRIPLES = MODES["duel"], MODES["groups"], MODES["triples"]


def by_lead(lead, time_ms=60_000):
    return Entrant((-lead, time_ms), helped=False)


@pytest.mark.parametrize(
    ("lead", "earlier", "wanted"),
    [
        (-1, [], Standing(Placing.FIRST, 1)),
        (0, [], Standing(Placing.FIRST, 1)),
        (-1, [-5, -2], Standing(Placing.BEST, 1)),
        (-1, [0], Standing(Placing.PLACED, 2)),
        (-1, [-1], Standing(Placing.PLACED, 2)),
        (-3, [2, -1, -9], Standing(Placing.PLACED, 3)),
        (-3, [1] * 9, Standing(Placing.PLACED, 10)),
        (-3, [1] * 10, Standing(Placing.UNPLACED)),
    ],
)
def test_negative_figures_and_zero_take_their_place_like_any_other(lead, earlier, wanted):
    assert standing(DUEL, by_lead(lead), True, [*map(by_lead, earlier)]) == wanted


def test_a_seen_deal_and_a_game_without_a_rank_claim_nothing():
    assert standing(DUEL, by_lead(9), False, []) == Standing(Placing.NO_RECORD)
    assert standing(DUEL, None, True, []) == Standing(Placing.NO_RANK)


def test_in_groups_help_ranks_below_the_same_count_unaided_but_above_a_lower_one():
    quick_with_help = Entrant((-27, 1_000), helped=True)
    slow, fewer = Entrant((-27, 9_000), helped=False), Entrant((-25, 500), helped=False)
    assert standing(GROUPS, quick_with_help, True, [slow, fewer]).place == 2
    assert standing(GROUPS, slow, True, [quick_with_help]).is_record
    assert standing(TRIPLES, quick_with_help, True, [slow]).is_record


@pytest.mark.parametrize(
    ("average_ms", "medals"), [(40_001, 0), (40_000, 1), (8_001, 3), (8_000, 4), (900, 6)]
)
def test_the_medals_of_triples_are_the_rivals_paces(average_ms, medals):
    assert medals_won((average_ms, -24), TRIPLES.options[0].medal_thresholds) == medals


COUNT_THEN_TIME = [(-23, math.inf), (-25, math.inf), (-27, math.inf), (-27, 480), (-27, 240)]


@pytest.mark.parametrize(
    ("medal_thresholds", "rank", "height"),
    [
        (TRIPLES.options[0].medal_thresholds, None, 0),
        (TRIPLES.options[0].medal_thresholds, (6_500, -24), 4.5),
        (MODES["sprint"].options[0].medal_thresholds, (-5, 0), 2.5),
        (COUNT_THEN_TIME, (-24, 1), 1.5),
        (COUNT_THEN_TIME, (-27, 900), 3),
        (COUNT_THEN_TIME, (-27, 360), 4.5),
    ],
)
def test_the_way_to_the_next_medal(medal_thresholds, rank, height):
    assert medal_progress(rank, medal_thresholds) == height


def test_only_the_first_place_is_a_record():
    assert [Standing(Placing.PLACED, place).is_record for place in (1, 2)] == [True, False]

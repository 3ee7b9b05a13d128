"""Levels that differ from the usual, and ending a game by choice."""

from itertools import pairwise

import pytest

from game.engine.search import Verdict, run_to_end
from game.engine.state import RuleError
from game.stars.base_modes import stars_fields
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.rules import Stars, Twist
from game.stars.solver import solve
from game.stars.wildcard import is_useful
from tests.support.games import SLICES, play_all, staircase

MOVES = staircase()[1]  # From place 27 down: 2S, 3S, 4S and so on.


def twisted(**how):
    return Stars.start("", staircase()[0].dealt, Twist(**how))


def after(state, moves):
    for move in moves:
        state = state.play(state.check(move), "")
    return state


def test_clearing_a_single_level_ends_the_game():
    state = after(twisted(one_level=True), MOVES)
    assert (state.over, state.result()["cleared"]) == (True, True)


def test_an_open_level_shows_covered_cards_but_does_not_free_them():
    state = twisted(open=True)
    assert "??" not in [place["card"] for place in stars_fields(state)["table"]]
    with pytest.raises(RuleError):
        state.check("play KS")


def test_the_timer_can_be_off_or_quicker():
    assert len(twisted(untimed=True).at(10**6).pile) == 23
    assert [len(twisted(tick_ms=20).at(now).pile) for now in (3_999, 4_000)] == [23, 22]


def test_a_short_pile_keeps_its_first_cards():
    assert twisted(draws=5).pile == twisted().pile[:5]
    assert twisted(draws=0).pile == ()


def test_a_locked_card_waits_for_its_key():
    state = twisted(key=26, locked=(27,))
    with pytest.raises(RuleError, match="locked"):
        state.check("play 2S")
    assert state.playable == []
    assert after(state, ["wild 4D", "play 3S", "play 2S"]).run == 2


def test_a_frozen_card_is_taken_only_as_the_third_of_a_run_or_later():
    with pytest.raises(RuleError, match="frozen"):
        after(twisted(frozen=(26,)), MOVES[:2])
    assert after(twisted(frozen=(25, 24)), MOVES[:4]).run == 4


@pytest.mark.parametrize("how", [{"key": 26, "locked": (27,)}, {"frozen": (27,)}])
def test_the_reel_does_not_light_a_rank_for_a_card_that_cannot_be_taken(how):
    assert is_useful(twisted(), PACK.card("AD"))
    assert not is_useful(twisted(**how), PACK.card("AD"))


def test_the_solver_obeys_locks_and_frost():
    state = twisted(key=27, locked=(26,), frozen=(25,), draws=0)
    assert after(state, run_to_end(solve(state, SLICES)).solution).cleared
    for lost in (twisted(frozen=(27,), draws=0), twisted(key=0, locked=(27,), draws=0)):
        assert run_to_end(solve(lost, SLICES)).verdict is Verdict.LOST


@pytest.mark.parametrize("played", [3, 28])
def test_end_finishes_the_game_and_its_score_stands(played):
    match = staircase()[0]
    play_all(match, MOVES[:played])
    score = match.state.score
    match.play("end")
    assert (match.state.over, match.state.rank()) == (True, (-score, -1))


def test_each_of_six_medal_thresholds_is_harder_than_the_one_before():
    for medal_thresholds in (
        mode.option("").medal_thresholds for mode in (TRIPLE_STARS, MEGA_STARS)
    ):
        assert len(medal_thresholds) == 6
        assert all(harder < easier for easier, harder in pairwise(medal_thresholds))

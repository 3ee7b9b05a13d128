"""Looking back on a game of Stars."""

from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict, run_to_end
from game.stars.coach import (
    LosingMove,
    advise,
    find_losing_move,
    in_practice,
    points_by_level,
    runs_of_level,
)
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.pack import PACK
from tests.support.games import SLICES, any_move, play_all, solved, staircase


def slip_of(match):
    return run_to_end(find_losing_move(match.history, SLICES))


def position(state):
    return state.level, state.cards, state.remaining, state.pile, state.waste, state.wild


def test_it_gives_points_by_level_and_the_longest_run():
    match, moves = staircase()
    play_all(match, [*moves, "next"])
    first = match.state.score
    play_all(match, solved(match).solution[:8])
    match.wait(1_000_000)
    assert points_by_level(match.history) == [first, match.state.score - first]
    assert match.state.result()["longest_run"] == 28
    assert slip_of(match).before.level == 2


def test_a_game_without_a_move_was_lost_by_the_timer():
    match = Match.deal(TRIPLE_STARS, "", 1)
    match.wait(1_000_000)
    assert points_by_level(match.history) == [0]
    assert slip_of(match).made is None


def test_the_runs_of_a_level_are_parted_by_draws():
    match, moves = staircase()
    play_all(match, [*moves[:2], "draw", "wild 3D", *moves[2:4]])
    assert runs_of_level(match.history) == [[27, 26], [25, 24]]


@pytest.mark.parametrize("mode", [TRIPLE_STARS, MEGA_STARS], ids=lambda mode: mode.name)
@pytest.mark.parametrize("dawdles", [False, True])
def test_the_slip_is_the_last_winnable_position_and_practice_goes_on_from_it(mode, dawdles):
    for seed in range(4):
        match, rng = Match.deal(mode, "", seed), SeededRandom(seed, 7)
        play_all(match, [*solved(match).solution, "next"] * (seed % 2))
        while not match.state.over:
            match.play(any_move(match, rng))
            match.wait(match.state.now + 11_000 * (dawdles and not rng.below(4)))
        losing_move = slip_of(match)
        practice = in_practice(match, losing_move)
        assert position(practice.state) == position(losing_move.before)
        assert practice.state.rank() is None
        practice.play(losing_move.made.text if losing_move.made else "draw")
        assert solved(practice).verdict is Verdict.LOST
        play_all(practice, ["undo", *losing_move.solution] if not practice.state.over else [])
        assert practice.state.cleared or practice.state.over


def test_a_timer_that_runs_out_on_a_level_that_could_still_be_won_is_the_slip():
    match, moves = staircase()
    play_all(match, ["draw"] * 23 + ["wild AD", *moves[:5]])
    match.wait(10_000)
    losing_move = slip_of(match)
    assert (losing_move.made, losing_move.solution[0]) == (None, moves[5])
    assert position(in_practice(match, losing_move).state) == position(match.state)


def test_a_slip_could_be_seen_if_the_better_move_had_the_longer_run_in_view():
    state = staircase()[0].state
    two, draw = state.check("play 2S"), state.check("draw")
    assert LosingMove(state, draw, ("play 2S",), 1).could_be_seen
    assert not LosingMove(state, two, ("draw",), 1).could_be_seen
    fork = replace(state, waste=PACK.card("4S"), remaining=state.remaining ^ 1 << 25)
    assert LosingMove(fork, fork.check("play 3S"), ("play 5S",), 1).could_be_seen
    assert not LosingMove(fork, fork.check("play 5S"), ("play 3S",), 1).could_be_seen


def test_advice_says_exactly_how_far_to_undo():
    for seed in range(2):
        match = Match.deal(TRIPLE_STARS, "practice", seed)
        play_all(match, [*solved(match).solution[:3], "draw", "undo", *["draw"] * 18])
        advice = run_to_end(advise(match.history, SLICES))
        assert advice.moves_back
        for _ in range(advice.moves_back):
            assert solved(match).verdict is Verdict.LOST
            match.play("undo")
        assert solved(match).verdict is Verdict.WINNABLE

"""Par, and the order of the Daily's list."""

from dataclasses import replace

import pytest

from game.daily.stars import DAILY
from game.engine.match import Match
from game.engine.search import run_to_end
from game.stars.dealer import deal_level
from game.stars.layout_files import puzzle_layouts
from game.stars.par import par_of
from game.stars.rules import Stars, Twist
from tests.support.bot import new_bot
from tests.support.games import play_all, solved
from tests.support.store import TODAY


def best_by_trying_everything(state):
    if state.cleared:
        return state.score
    moves = [move for move in state.moves() if move.startswith(("play", "draw"))]
    return max(
        (best_by_trying_everything(state.play(state.check(m), "")) for m in moves), default=0
    )


@pytest.mark.parametrize("seed", range(12))
def test_par_is_the_best_score_that_clears(seed):
    twist = Twist(one_level=True, untimed=True, draws=8)
    state = Stars.start("", deal_level([puzzle_layouts()["Hill"]], seed, 1), twist)
    par = run_to_end(par_of(state))
    assert (par.score if par else 0) == best_by_trying_everything(state)


def test_the_bot_is_told_the_par_of_the_opening_deal_and_a_line_that_scores_it():
    ask = new_bot()
    reply = ask(new="daily-stars", date="2027-01-31", solve=True)
    assert ask(move="draw", solve=True)["par"] == reply["par"]
    ask(move="undo")
    end = [ask(move=move) for move in reply["solution"]][-1]
    assert (end["score"], end["cleared"], end["wild"]) == (reply["par"], True, True)


def test_a_cleared_level_ranks_above_a_higher_score_that_did_not_clear():
    match = Match.deal(DAILY, "", TODAY)
    play_all(match, solved(match).solution)
    cleared = replace(match.state, score=20_000)
    assert cleared.rank() < replace(match.state, remaining=1).rank()
    assert replace(cleared, remaining=1).rank() > replace(match.state, remaining=1).rank()

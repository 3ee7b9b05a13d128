from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict, run_to_end
from game.stars import solver
from game.stars.dealer import deal_level
from game.stars.layout_files import mega_layouts
from game.stars.layouts import THREE_PEAKS
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.proof import PeaksSearch
from game.stars.rules import PRACTICE, Level
from game.stars.solver import StarsSearch, solve
from tests.support.games import any_move, play_all, solved

LAYOUTS = [THREE_PEAKS, *mega_layouts()]


def under_way(seed):
    """Any deck on any layout, after careless draws and moves."""
    rng = SeededRandom(seed)
    level = Level(LAYOUTS[seed % len(LAYOUTS)], rng.shuffled(PACK.cards))
    match = Match(MEGA_STARS, "", level.write())
    play_all(match, ["draw"] * (6 + rng.below(6)))
    for _ in range(10 + rng.below(8)):
        if not (match.state.over or match.state.cleared):
            match.play(any_move(match, rng))
    return match


def after_draws(seed, draws):
    match = Match.deal(MEGA_STARS, PRACTICE, seed, dealer=1)
    play_all(match, ["draw"] * draws)
    return match


@pytest.mark.sweep
def test_verdicts_agree_with_the_dealers_search_however_often_it_restarts():
    verdicts = []
    for seed in range(120):
        expected = PeaksSearch(under_way(seed).state).attempt(10**6).verdict
        for positions in (40, StarsSearch.SLICE):
            search = StarsSearch((match := under_way(seed)).state)
            search.SLICE = positions
            answer = run_to_end(search.run(10**5))
            play_all(match, answer.solution)
            assert answer.verdict is expected
            assert match.state.cleared == (expected is Verdict.WINNABLE)
        verdicts.append(expected)
    assert min(verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.LOST)) >= 20


def test_a_position_that_the_dealers_search_strays_in_is_won_at_once():
    match = after_draws(125, 6)
    assert PeaksSearch(match.state).attempt(20_000).verdict is Verdict.UNKNOWN
    play_all(match, run_to_end(solve(match.state, 5)).solution)
    assert match.state.cleared


def test_too_few_cards_to_play_on_is_a_loss_without_a_search():
    """Four fives need four fours or sixes, and all but three of those are gone."""
    gone = PACK.read("4S 4H 4C 4D 6S")
    fives = PACK.read("5S 5H 5C 5D")
    rest = SeededRandom(1).shuffled(card for card in PACK.cards if card not in gone + fives)
    state = Match(TRIPLE_STARS, "", Level(THREE_PEAKS, (*fives, *rest, *gone)).write()).state
    assert StarsSearch(replace(state, pile=state.pile[:-5])).attempt(0).verdict is Verdict.LOST
    assert StarsSearch(replace(state, pile=state.pile[:-4])).attempt(0).verdict is Verdict.UNKNOWN


def test_a_level_as_dealt_is_won_within_the_slices_of_a_hint():
    for seed, layout in enumerate(LAYOUTS * 4):
        match = Match(MEGA_STARS, "", deal_level([layout], seed, 1))
        play_all(match, run_to_end(solve(match.state, 40)).solution)
        assert match.state.cleared


def test_following_hints_one_at_a_time_clears_the_level():
    match = after_draws(125, 6)
    while not match.state.cleared:
        match.play(solved(match).solution[0])
    assert match.state.wild


def test_a_search_that_has_filled_its_memory_does_not_guess(monkeypatch):
    match = after_draws(101, 6)
    assert solved(match).verdict is Verdict.WINNABLE
    monkeypatch.setattr(solver, "_MOST_REMEMBERED", 100)
    assert solved(match).verdict is Verdict.UNKNOWN


def test_restarts_win_where_one_long_attempt_does_not():
    state = after_draws(101, 6).state
    assert StarsSearch(state).attempt(20 * StarsSearch.SLICE).verdict is Verdict.UNKNOWN
    assert run_to_end(solve(state, 5)).verdict is Verdict.WINNABLE

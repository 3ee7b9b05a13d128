from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict
from game.stars.dealer import layout_for
from game.stars.layouts import THREE_PEAKS, Layout
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.pack import PACK
from game.stars.proof import PeaksSearch
from game.stars.rules import Level
from tests.support.games import fits, play_all, solved, staircase

SMALL = Layout.read("Small", "1,0 0.5,1 1.5,1 0,2 1,2 2,2 3,2 4,2")
COVERED_BY = {0: {1, 2}, 1: {3, 4}, 2: {4, 5}}


def can_clear(state):
    @cache
    def wins(places, top, pile):
        free = [place for place in places if not COVERED_BY.get(place, set()) & places]
        plays = [place for place in free if fits(state.cards[place], top)]
        return (
            not places
            or any(wins(places - {place}, state.cards[place], pile) for place in plays)
            or (bool(pile) and wins(places, pile[0], pile[1:]))
        )

    return wins(frozenset(range(len(state.cards))), state.waste, state.pile)


def made_up(count):
    return [Layout(str(number), THREE_PEAKS.spots) for number in range(count)]


def test_verdicts_agree_with_brute_force_and_solutions_win():
    seen = set()
    for seed in range(300):
        match = Match(
            TRIPLE_STARS, "", Level(SMALL, SeededRandom(seed).shuffled(PACK.cards)).write()
        )
        match.state = replace(match.state, pile=match.state.pile[: 4 + seed % 12])
        expected, answer = can_clear(match.state), solved(match)
        play_all(match, answer.solution)
        seen.add(answer.verdict)
        assert (answer.verdict is Verdict.WINNABLE) == match.state.cleared == expected
    assert seen == {Verdict.WINNABLE, Verdict.LOST}


def test_the_solver_leaves_the_wildcard_unused():
    match, moves = staircase()
    play_all(match, ["draw"] * 23)
    assert solved(match).verdict is Verdict.LOST
    play_all(match, ["wild AD", *moves])
    assert match.state.cleared


def test_a_search_cut_short_says_unknown_and_can_go_on():
    search = PeaksSearch(Match.deal(TRIPLE_STARS, "", 1).state)
    assert search.attempt(10).verdict is Verdict.UNKNOWN
    assert search.attempt(10**6).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("mode", [TRIPLE_STARS, MEGA_STARS], ids=lambda mode: mode.name)
def test_every_level_is_shuffled_afresh_and_won_without_the_wildcard(mode):
    decks = set()
    for seed in range(3):
        match = Match.deal(mode, "", seed)
        for _ in range(6):
            decks.add(match.state.pile)
            play_all(match, solved(match).solution)
            assert (match.state.cleared, match.state.wild) == (True, True)
            match.play("next")
    assert len(decks) == 18


@pytest.mark.parametrize("count", [3, 12, 13])
def test_all_layouts_are_shown_before_any_repeats_and_none_twice_running(count):
    layouts = made_up(count)
    for seed in range(20):
        names = [layout_for(layouts, seed, level).name for level in range(1, 3 * count + 1)]
        assert [len(set(names[tour * count :][:count])) for tour in range(3)] == [count] * 3
        assert all(one != other for one, other in pairwise(names))


def test_a_game_opens_with_any_of_the_gentler_layouts():
    layouts = made_up(12)
    assert {layout_for(layouts, seed, 1).name for seed in range(60)} == {"0", "1", "2", "3"}

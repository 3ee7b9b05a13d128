from dataclasses import replace

import pytest

from game.cards.pack import PACK
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import SearchBudget, Verdict, run_to_end
from game.groups.modes import GROUPS
from game.groups.ordered import OrderedSearch
from game.groups.safety import Safety
from game.groups.splits import split
from tests.support.games import can_split, play_all, solved, triples


def cards_left(count, rng):
    """What is left of the pack after random groups have gone, in random order."""
    cards = rng.shuffled(PACK.cards)
    while len(cards) > count:
        a, b = rng.sample(cards, 2)
        group = next(iter(triples((a, b, *rng.sample(cards, 9)))), ())
        cards = [card for card in cards if card not in group]
    return tuple(cards)


def splittable(count, rng):
    gone = set(PACK.cards)
    while len(gone) > 81 - count:
        gone -= set(next(iter(triples(rng.sample(sorted(gone), 12))), ()))
    return tuple(rng.shuffled(sorted(set(PACK.cards) - gone)))


def can_clear(table, deck):
    return not table or any(
        can_clear(table - set(group) | set(deck[:3]), deck[3:]) for group in triples(table)
    )


def position(difficulty, cards):
    match = Match.deal(GROUPS, "classic", 0)
    found = 27 - len(cards) // 3
    match.state = replace(
        match.state, difficulty=difficulty, table=cards[:12], deck=cards[12:], found=found
    )
    return match


def test_splits_agree_with_brute_force():
    rng, seen = SeededRandom(1), set()
    for count in [21, 24, 27] * 10:
        cards = cards_left(count, rng)
        groups = split(cards, SearchBudget(10**6))
        seen.add(expected := can_split(frozenset(cards)))
        assert (groups is not None) == expected
        if groups:
            assert sorted(card for group in groups for card in group) == sorted(cards)
            assert set(groups) <= set(triples(cards))
    assert seen == {True, False}


def test_a_group_is_safe_exactly_when_the_rest_can_be_split():
    cards = splittable(24, SeededRandom(2))
    safety = Safety(cards, 10**6)
    expected = {group: can_split(frozenset(cards) - set(group)) for group in triples(cards)}
    assert {group: safety.of(group) for group in expected} == expected
    assert set(expected.values()) == {True, False}


def test_safety_without_the_effort_for_a_proof_does_not_guess():
    assert Safety(PACK.cards, 3).of((0, 1, 2)) is None


@pytest.mark.parametrize("difficulty", ["classic", "medium"])
def test_verdicts_agree_with_brute_force_and_solutions_win(difficulty):
    rng, seen = SeededRandom(3), set()
    for count in [12, 15, 18, 21, 24, 27] * 8:
        cards = splittable(count, rng)
        table, left = set(cards[:12]), frozenset(cards)
        if difficulty == "classic":
            expected = can_clear(table, cards[12:])
        else:
            expected = any(can_split(left - set(group)) for group in triples(table))
        match = position(difficulty, cards)
        answer = solved(match)
        play_all(match, answer.solution)
        seen.add(answer.verdict)
        assert (answer.verdict is Verdict.WINNABLE) == (match.state.found == 27) == expected
    assert seen == {Verdict.WINNABLE, Verdict.LOST}


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_discard_loses_the_27(difficulty):
    match = Match.deal(GROUPS, difficulty, 1)
    match.play("discard")
    assert solved(match).verdict is Verdict.LOST


def test_a_search_cut_short_says_unknown_and_can_go_on():
    state = Match.deal(GROUPS, "hard", 1).state
    search = OrderedSearch(state.table, state.deck)
    assert search.attempt(10).verdict is Verdict.UNKNOWN
    assert run_to_end(search.run(100)).verdict is Verdict.WINNABLE

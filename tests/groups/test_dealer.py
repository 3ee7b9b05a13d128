from dataclasses import replace
from itertools import permutations

import pytest

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict
from game.groups.modes import GROUPS
from game.groups.rules import DIFFICULTIES
from tests.support.games import NO_TRIPLE, can_split, deck_starting, play_all, solved, take, triples


@pytest.fixture(scope="module")
def careless():
    """Games by a player who takes any group, and discards only when there is none."""
    games = {"easy": [], "medium": []}
    for difficulty, matches in games.items():
        for seed in range(16):
            match, rng = Match.deal(GROUPS, difficulty, seed), SeededRandom(seed, 1)
            while not match.state.over:
                match.play(rng.choice([*map(take, triples(match.state.table))] or ["discard"]))
            matches.append(match)
    return games


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 2**32 - 1])
def test_a_fair_deal_is_won_by_its_solution(difficulty, seed):
    match = Match.deal(GROUPS, difficulty, seed)
    answer = solved(match)
    play_all(match, answer.solution)
    assert (answer.verdict, match.state.found, match.state.over) == (Verdict.WINNABLE, 27, True)


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_table_is_dead_only_if_no_three_cards_could_have_helped(careless, difficulty):
    for match in careless[difficulty]:
        assert triples(match.opening.table)
        for step in match.steps:
            if step.after.deck and not triples(step.after.table):
                kept = tuple(card for card in step.before.table if card in step.after.table)
                assert not triples(kept + step.before.deck)


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_safe_group_is_on_the_table_while_there_can_be_one(careless, difficulty):
    states = [step.after for match in careless[difficulty] for step in match.steps]
    late = [s for s in states if not s.discarded and 12 <= len(s.cards_left) <= 27]
    splittable = [state for state in late if can_split(frozenset(state.cards_left))]
    assert splittable
    for state in splittable:
        left = frozenset(state.cards_left)
        assert any(can_split(left - set(group)) for group in triples(state.table))


def test_easy_is_kinder_to_a_careless_player_than_medium(careless):
    easy, medium = (sum(m.state.found == 27 for m in games) for games in careless.values())
    assert easy >= 4
    assert medium <= 2


def test_easy_lays_out_three_groups_or_more_while_the_deck_is_large(careless):
    states = [step.before for match in careless["easy"] for step in match.steps[:10]]
    assert min(len(triples(state.table)) for state in states) >= 3


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_discard_is_answered_with_a_group_too(difficulty):
    match = Match.deal(GROUPS, difficulty, 1)
    while len(match.state.deck) > 12:
        match.play("discard")
        assert triples(match.state.table)


@pytest.mark.parametrize("difficulty", ["hard", "classic"])
def test_a_fixed_order_is_dealt_as_it_was_shown(difficulty):
    match = Match.deal(GROUPS, difficulty, 1)
    deck = match.state.deck
    play_all(match, [take(triples(match.state.table)[0]), "discard"])
    assert match.state.deck == deck[6:]
    assert set(deck[3:6]) <= set(match.state.table)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_undo_cannot_roll_again(difficulty):
    match = Match.deal(GROUPS, difficulty, 4)
    moves = [*map(take, triples(match.state.table)), "discard"]
    outcomes = {}
    for time, move in enumerate([*moves, *reversed(moves)]):
        match.play("hint", time)
        match.play(move)
        state = replace(match.state, now=0)
        assert outcomes.setdefault(move, state) == state
        match.play("undo")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_order_in_which_a_group_is_named_changes_nothing(difficulty):
    first, states = Match.deal(GROUPS, difficulty, 2), set()
    for cards in permutations(triples(first.state.table)[0]):
        match = first.again()
        match.play(take(cards))
        states.add(match.state)
    assert len(states) == 1


def test_any_card_on_the_table_can_be_discarded():
    thrown = set()
    for seed in range(40):
        match = Match(GROUPS, "classic", deck_starting(()), seed)
        match.play("discard")
        thrown |= set(range(12)) - set(match.state.table)
    assert thrown == set(range(12))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_show_a_card_points_to_a_card_of_a_group(difficulty):
    match = Match.deal(GROUPS, difficulty, 2)
    match.play("hint")
    assert any(match.state.hint.start in group for group in triples(match.state.table))


def test_show_a_card_points_nowhere_on_a_dead_table():
    match = Match(GROUPS, "classic", deck_starting(NO_TRIPLE))
    match.play("hint")
    assert match.state.hint.start is None

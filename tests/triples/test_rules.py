from collections import Counter
from itertools import combinations

import pytest

from game.cards.pack import PACK, cards_on
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.state import RuleError
from game.triples.rules import Triples
from game.triples.variants import TRIPLES
from tests.support.games import NO_TRIPLE, take, third, triples, triples_starting

CLASSIC = triples_starting(()).state.rules
DEAD_15 = NO_TRIPLE[1:]
# No two of these make a triple with 2220, 2221 or 2222.
FAR_15 = PACK.read("0000 0020 0022 0211 0212 0221 0222 1000 1020 1101 1210 2001 2002 2022 2200")


def after(state, *moves):
    for move in moves:
        state = state.play(state.check(move), "")
    return state


def dealt_dead_15(fifteen, deck):
    """The state after a take that leads to these 15 cards, with this deck behind them."""
    taken = triples(set(PACK.cards) - {*fifteen, *deck})[0]
    table, deck = taken + fifteen[3:12], fifteen[:3] + fifteen[12:] + deck
    before = Triples(rules=CLASSIC, table=table, deck=deck)
    return after(before, take(taken))


def fewest_swaps(table, deck):
    for count in (1, 2, 3):
        if any(triples(table + arriving) for arriving in combinations(deck, count)):
            return count
    return None


@pytest.fixture
def rich():
    """A table with many triples: the first twelve cards of the pack."""
    return triples_starting(()).state


def test_a_taken_triple_is_replaced_in_place(rich):
    state = after(rich, take((8, 0, 4)))
    assert state.table == (12, 1, 2, 3, 13, 5, 6, 7, 14, 9, 10, 11)
    assert (state.found, len(state.deck)) == (1, 66)


@pytest.mark.parametrize(
    "move",
    ["take 0000 0001 0010", "take 2220 2221 2222", "take 0000 0000 0000", "take 0000", "undo", ""],
)
def test_a_move_against_the_rules_is_refused(rich, move):
    with pytest.raises(RuleError):
        rich.check(move)


def test_twelve_without_a_triple_get_a_fifth_column():
    cards = NO_TRIPLE[:12] + PACK.read("0002 2222 1111")
    state = triples_starting(cards).state
    assert (state.table, len(state.deck), state.swaps) == (cards, 66, ())


def test_after_a_take_from_15_the_fifth_column_fills_the_gaps():
    before = triples_starting(NO_TRIPLE[:12] + PACK.read("0002 1002 1111")).state
    state = after(before, "take 0000 0001 0002")
    assert state.table == PACK.read("1002 1111") + NO_TRIPLE[2:12]
    assert state.deck == before.deck


def test_taking_the_fifth_column_leaves_the_twelve_and_deals_another():
    before = triples_starting(NO_TRIPLE[:12] + PACK.read("2220 2221 2222")).state
    state = after(before, "take 2220 2221 2222")
    assert state.table == NO_TRIPLE[:12] + before.deck[:3]


def test_a_first_table_of_15_without_a_triple_needs_one_swap():
    state = triples_starting(DEAD_15).state
    assert (len(state.swaps), len(state.table), len(state.deck)) == (1, 15, 66)
    assert triples(state.table)


@pytest.mark.parametrize(
    ("fifteen", "deck", "swaps"),
    [
        (DEAD_15, "2000 0200 0020 0002 0000 2222", 1),
        (DEAD_15, "2000 0200 0020", 2),
        (FAR_15, "2220 2221 2222", 3),
    ],
)
def test_15_without_a_triple_swap_as_few_cards_as_possible(fifteen, deck, swaps):
    deck = PACK.read(deck)
    state = dealt_dead_15(fifteen, deck)
    changed = [(old, new) for old, new in zip(fifteen, state.table, strict=True) if old != new]
    assert len(changed) == swaps == fewest_swaps(fifteen, deck)
    assert list(state.swaps) == changed
    assert sorted(state.table + state.deck) == sorted(fifteen + deck)
    assert triples(state.table)


def test_swaps_agree_with_brute_force_on_random_decks():
    rng, seen = SeededRandom(1), set()
    for fifteen in (DEAD_15, FAR_15):
        outside = sorted(set(PACK.cards) - set(fifteen))
        harmless = [card for card in outside if not triples((*fifteen, card))]
        for _ in range(30):
            deck = tuple(rng.sample(rng.choice([harmless, outside]), 3))
            state = dealt_dead_15(fifteen, deck)
            seen.add(needed := fewest_swaps(fifteen, deck))
            assert (len(state.swaps), state.over) == (needed or 0, needed is None)
    assert seen >= {1, 2}


def test_the_game_ends_with_cards_in_the_deck_if_no_swap_could_help():
    eighteen = PACK.read(
        "0001 0002 0010 0020 0112 0121 0212 0221 1012 1021 1111 1122 1211 1222 2012 2021 2111 2122"
    )
    state = dealt_dead_15(eighteen[:15], eighteen[15:])
    assert not triples(eighteen)
    assert state.over


def test_with_the_deck_empty_play_goes_on_among_the_gaps():
    state = after(Triples(rules=CLASSIC, table=tuple(range(6)), deck=()), take((0, 1, 2)))
    assert (state.table, state.over) == ((None, None, None, 3, 4, 5), False)
    assert after(state, take((3, 4, 5))).over


def test_random_games_keep_every_card_and_end_with_the_known_leftovers():
    leftovers = Counter()
    for seed in range(150):
        state, rng, gone = Match.deal(TRIPLES, "", seed).state, SeededRandom(seed, 1), ()
        while not state.over:
            assert len(state.table) == 12 or state.swaps or not triples(state.table[:12])
            gone += (cards := rng.choice(triples(state.table)))
            state = after(state, take(cards))
            assert sorted(gone + cards_on(state.table) + state.deck) == list(range(81))
        assert not triples(state.table + state.deck)
        leftovers[81 - 3 * state.found] += 1
    assert 3 not in leftovers
    assert [leftovers[cards] / 150 for cards in (6, 9)] == pytest.approx([0.47, 0.45], abs=0.12)


def test_hints_cost_15_seconds_until_they_have_nothing_new_to_say(rich):
    states = [after(rich, *["hint"] * count) for count in range(1, 6)]
    assert [state.time_ms for state in states] == [15_000, 30_000, 45_000, 45_000, 45_000]
    assert [state.hint_is_free for state in states] == [False, False, True, True, True]
    assert len({state.hint.cards for state in states}) == 1


def test_a_take_clears_the_hint_and_keeps_its_price(rich):
    state = after(rich, "hint", take((0, 1, 2)))
    assert (state.hint, state.time_ms) == (None, 15_000)


def test_a_hint_points_past_the_shown_triple(rich):
    state = after(rich, "reveal", "hint")
    assert set(state.hint.cards) != set(state.shown)


def test_a_hint_is_free_when_the_only_triple_is_shown():
    assert after(Triples(rules=CLASSIC, table=(0, 1, 2), deck=()), "reveal", "hint").time_ms == 0


def test_show_triple_marks_the_same_triple_again_and_is_free(rich):
    state = after(rich, "reveal")
    assert third(*state.shown[:2]) == state.shown[2]
    assert after(state, "reveal") == state
    assert state.time_ms == 0


def test_a_shown_triple_is_not_counted_even_if_another_is_taken_first(rich):
    state = after(rich, "reveal")
    shown = state.shown
    state = after(state, take(next(t for t in triples(state.table) if not {*t} & {*shown})))
    assert (state.found, state.shown) == (1, shown)
    state = after(state, take(shown[::-1]))
    assert (state.found, state.shown) == (1, None)


def test_the_mark_goes_when_one_of_its_cards_leaves(rich):
    state = after(rich, "reveal")
    crossing = next(t for t in triples(state.table) if len({*t} & {*state.shown}) == 1)
    state = after(state, take(crossing))
    assert (state.found, state.shown) == (1, None)


def test_the_average_is_the_total_time_with_penalties_over_counted_triples(rich):
    assert rich.at(5_000).average_ms is None
    state = after(rich, "hint", take((0, 1, 2)), take((3, 4, 5)), "reveal").at(5_000)
    assert after(state, take(state.shown)).average_ms == 10_000


def test_the_lower_average_ranks_first(rich):
    one = after(rich, take((0, 1, 2)))
    assert one.at(4_000).rank() < after(one, take((3, 4, 5))).at(9_000).rank()


def test_a_game_of_shown_triples_alone_sets_no_record():
    match = Match.deal(TRIPLES, "", 1)
    while not match.state.over:
        match.play("reveal")
        match.play(take(match.state.shown))
    assert (match.state.found, match.state.rank()) == (0, None)


def test_a_hint_after_a_shown_triple_tells_what_the_mark_does_not():
    table = PACK.read("0000 0001 0002 1000 2000")  # Two red triples, which share a card.
    state = after(Triples(rules=CLASSIC, table=table, deck=()), "reveal", "hint")
    assert state.hint.exactness == 2
    assert set(state.hint.cards[:2]).isdisjoint(state.shown)

from collections import Counter
from itertools import combinations

import pytest

from game.cards.pack import PACK, THIRD, Mismatch, Property, differing, mismatches, triples_in
from game.engine.rng import SeededRandom
from game.engine.state import RuleError
from game.stars import pack as playing_cards
from game.triples.kinds import KINDS
from tests.support.games import NO_TRIPLE, fits, third, triples


def test_the_deck_holds_1080_triples_with_each_pair_in_one():
    found = triples_in(PACK.cards)
    pairs = Counter(pair for triple in found for pair in combinations(triple, 2))
    assert len(found) == 1080
    assert pairs == dict.fromkeys(combinations(range(81), 2), 1)


def test_the_third_card_is_the_same_or_different_in_every_property():
    assert all(THIRD[a][b] == THIRD[b][a] == third(a, b) for a, b in combinations(PACK.cards, 2))


def test_triples_by_how_many_properties_differ():
    counts = Counter(len(differing(triple)) for triple in triples(PACK.cards))
    assert counts == {1: 108, 2: 324, 3: 432, 4: 216}


def test_each_kind_holds_its_share_of_the_triples():
    deck = triples(PACK.cards)
    assert {name: sum(map(kind.holds, deck)) for name, kind in KINDS.items()} == {
        "differ1": 108,
        "differ2": 324,
        "differ3": 432,
        "differ4": 216,
        **dict.fromkeys(["number", "colour", "filling", "form"], 729),
    }


@pytest.mark.parametrize(("size", "hands"), [(3, 84_240), (4, 1_579_500), (5, 22_441_536)])
def test_hands_without_a_triple_are_as_many_as_knuth_counted(size, hands):
    # Every pair of cards is in equally many such hands, so one pair stands for all.
    with_one_pair = sum(
        not triples_in((0, 1, *rest)) for rest in combinations(PACK.cards[2:], size - 2)
    )
    assert with_one_pair * (81 * 80) == hands * size * (size - 1)


def test_about_one_table_in_31_has_no_triple():
    rng = SeededRandom(1)
    dead = sum(not triples_in(rng.sample(PACK.cards, 12)) for _ in range(5_000))
    assert dead / 5_000 == pytest.approx(0.0323, abs=0.008)


def test_gaps_on_a_table_are_passed_over():
    assert triples_in((None, 2, None, 0, 40, 1)) == [(2, 0, 1)]
    assert triples_in((None, *NO_TRIPLE)) == []


def test_only_triples_have_no_fault():
    hands = [(17, b, c) for b, c in combinations(set(PACK.cards) - {17}, 2)]
    assert all((not mismatches(hand)) == (third(*hand[:2]) == hand[2]) for hand in hands)


def test_a_fault_names_the_property_and_the_odd_value():
    assert mismatches(PACK.read("0201 1200 2001")) == [
        Mismatch(Property.COLOUR, twice=2, once=0),
        Mismatch(Property.FORM, twice=1, once=0),
    ]


@pytest.mark.parametrize("name", ["0003", "012", "00000", "", "AS"])
def test_a_name_that_is_no_card_is_refused(name):
    with pytest.raises(RuleError, match="not a card"):
        PACK.card(name)


def test_playing_cards_are_read_in_lower_case_and_with_10_for_ten():
    pack = playing_cards.PACK
    assert pack.write(pack.read("as 7h 10D 10d td")) == "AS 7H TD TD TD"


def test_neighbours_are_one_rank_apart_with_the_ace_by_king_and_two():
    cards = playing_cards.PACK.cards
    assert all(playing_cards.are_neighbours(a, b) == fits(a, b) for a in cards for b in cards)

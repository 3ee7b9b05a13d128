"""Junior, Sprint, Chain and Ultra, against a second opinion that works from the cards' names."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game.cards.pack import PACK, cards_on
from game.catalog import MODES
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.triples import variants
from game.triples.patterns import LINK, TRIPLE, TWO_PAIRS
from game.triples.variants import SOLID_CARDS
from tests.support.bot import DECK, FIRST, new_bot, subset, takes
from tests.support.games import take, third, triples

VARIANTS = [mode.name for mode in variants.VARIANTS if mode is not variants.TRIPLES]
NO_ULTRA = PACK.read("0000 0001 0002 0010 0100 0220 1000 1121 1212")
MISS = "miss 0000 0001 0010"


@pytest.fixture
def ask():
    return new_bot()


def is_ultra(a, b, c, d):
    return third(a, b) == third(c, d) or third(a, c) == third(b, d) or third(a, d) == third(b, c)


def matches(name, cards, last=()):
    """Lazily, each as a set."""
    if name == "ultra":
        return ({*four} for four in combinations(cards, 4) if is_ultra(*four))
    found = map(set, triples((*cards, *last)))
    return (each for each in found if not last or len(each & {*last}) == 1)


def fewest_swaps(name, kept, gaps, deck, last):
    """Tries every choice of arrivals. One card more than there are gaps is one swap."""
    for swaps in range(5):
        arrivals = combinations(deck, min(len(deck), gaps + swaps))
        if any(any(matches(name, kept + arriving, last)) for arriving in arrivals):
            return swaps
    return None


def test_junior_has_the_27_solid_cards_and_their_117_triples():
    match = Match.deal(MODES["junior"], "", 1)
    assert sorted(match.dealt.split()) == [card for card in DECK if card[2] == "0"]
    assert (len(match.state.table), len(match.state.deck)) == (9, 18)
    assert len(TRIPLE.matches(SOLID_CARDS, ())) == 117


def test_at_most_nine_solid_cards_hold_no_triple_in_2106_ways():
    sizes = Counter()

    def grow(hand, free):
        sizes[len(hand)] += 1
        for at, card in enumerate(free):
            barred = {third(card, other) for other in hand}
            grow((*hand, card), [other for other in free[at + 1 :] if other not in barred])

    # Every pair is in equally many such hands, so one pair stands for all.
    grow(SOLID_CARDS[:2], SOLID_CARDS[3:])
    assert (max(sizes), sizes[9] * 27 * 26 / (9 * 8)) == (9, 2_106)


def test_the_deck_holds_63180_ultras_and_a_table_about_19():
    rng = SeededRandom(1)
    assert len(set(map(frozenset, TWO_PAIRS.matches(PACK.cards, ())))) == 63_180
    counts = [len(TWO_PAIRS.matches(rng.sample(PACK.cards, 12), ())) for _ in range(1_000)]
    assert sum(counts) / 1_000 == pytest.approx(18.8, abs=0.5)


def test_nine_cards_can_hold_no_ultra_and_any_tenth_makes_one():
    assert not TWO_PAIRS.matches(NO_ULTRA, ())
    assert all(TWO_PAIRS.matches((*NO_ULTRA, c), ()) for c in PACK.cards if c not in NO_ULTRA)


def test_about_one_table_in_18_holds_no_link():
    rng, last = SeededRandom(1), PACK.cards[:3]
    dead = sum(not LINK.matches(rng.sample(PACK.cards[3:], 12), last) for _ in range(4_000))
    assert dead / 4_000 == pytest.approx(0.054, abs=0.012)


@pytest.mark.parametrize("name", VARIANTS)
def test_exactly_the_matches_can_be_taken(name):
    match = Match.deal(MODES[name], "", 1)
    match.play(match.state.moves()[0])
    state = match.state
    picks = combinations(state.table + state.last, state.rules.pattern.size)
    right = sorted(map(sorted, matches(name, state.table, state.last)))
    assert sorted(sorted(pick) for pick in picks if not state.pick_error(pick)) == right
    assert sorted(map(sorted, state.matches())) == right


@pytest.mark.parametrize("name", VARIANTS)
def test_the_table_never_grows_shows_a_match_while_there_is_one_and_loses_no_card(name):
    for seed in range(15):
        match, rng, gone = Match.deal(MODES[name], "", seed), SeededRandom(seed, 1), set()
        while not (state := match.state).over and state.found < 45:
            assert len(state.table) == (9 if name == "junior" else 12)
            assert None not in state.table or not state.deck
            assert any(matches(name, cards_on(state.table), state.last))
            assert sorted((*gone, *cards_on(state.table), *state.deck)) == list(state.rules.pack)
            match.play(take(rng.shuffled(cards := rng.choice(state.matches()))))
            gone |= set() if name == "sprint" else set(cards)
        assert state.over == (name != "sprint")
        assert state.over != any(matches(name, cards_on(state.table) + state.deck, state.last))


def barren(name, state, rng):
    """The same game with a small deck, and a table on which one take leaves no match."""
    picked = rng.choice(state.matches())
    last, kept = picked if name == "chain" else (), ()
    leaving = tuple(card for card in picked if card in state.table)
    pool = rng.shuffled(set(state.rules.pack) - {*picked, *state.last})
    deck_size, size = 3 + rng.below(5), len(state.table) - len(leaving)
    for card in pool:
        if len(kept) < size and not any(matches(name, (*kept, card), last)):
            kept += (card,)
    pool = [card for card in pool if card not in kept]
    pool.sort(key=lambda card: any(matches(name, (*kept, card), last)))  # The useless first.
    if len(kept) == size:
        deck = tuple(rng.sample(pool[: deck_size + rng.below(3)], deck_size))
        return replace(state, table=tuple(rng.shuffled(kept + leaving)), deck=deck), picked
    return None


@pytest.mark.parametrize("name", VARIANTS)
def test_the_refill_is_chosen_and_only_then_are_the_fewest_cards_swapped(name):
    rng, seen, match = SeededRandom(1), Counter(), Match.deal(MODES[name], "", 1)
    match.play(match.state.moves()[0])
    tries = (barren(name, match.state, rng) for _ in range(60 if name == "ultra" else 300))
    for before, picked in filter(None, tries):
        after = before.without(picked)
        kept = tuple(card for card in before.table if card not in picked)
        gaps = len(before.table) - len(kept)
        needed = fewest_swaps(name, kept, gaps, before.deck, after.last)
        places = zip(before.table, after.table, strict=True)
        changed = [(old, new) for old, new in places if old in kept and old != new]
        assert (len(changed), after.over) == (needed or 0, needed is None)
        assert list(after.swaps) == changed
        assert after.over or any(matches(name, cards_on(after.table), after.last))
        assert sorted(cards_on(after.table) + after.deck) == sorted(kept + before.deck)
        next_up = before.deck[:gaps]
        if any(matches(name, kept + next_up, after.last)):
            assert after.deck == before.deck[gaps:]
        else:
            seen[needed] += 1
    assert name == "ultra" or (seen[0] and seen[None]), seen


def test_a_first_table_without_a_triple_is_mended_before_it_is_seen():
    barren = [f"{number:04b}" for number in range(12)]
    deck = " ".join(barren + [card for card in DECK if card not in barren])
    state = Match(MODES["sprint"], "", deck).state
    assert (len(state.table), state.swaps) == (12, ()) and triples(state.table)


def test_a_sprint_ends_by_the_clock_alone(ask):
    subset(ask(new="sprint", seed=1, at=59_999), left_ms=1, over=False)
    subset(ask(at=99_000), left_ms=0, over=True, time_ms=60_000)


def test_each_five_triples_of_a_sprint_add_a_second_less(ask):
    state, added = ask(new="sprint", seed=1), []
    for _ in range(32):
        before, state = state, ask(move=takes(state)[0])
        added.append((state["left_ms"] - before["left_ms"]) / 1_000)
    assert added == [5] * 5 + [4] * 5 + [3] * 5 + [2] * 5 + [1] * 5 + [0] * 7
    subset(state, found=32, deck=69)


def test_a_miss_costs_3_seconds_and_can_end_the_sprint(ask):
    start = ask(new="sprint", deck=DECK)
    for move in ("hint", "reveal", MISS.replace("miss", "take"), FIRST.replace("take", "miss")):
        assert "error" in ask(move=move)
    subset(ask(move=MISS), left_ms=57_000, table=start["table"], misses=1)
    subset(ask(at=55_000, move=MISS), left_ms=0, over=True, time_ms=55_000)


def test_taken_cards_go_back_after_the_refill_and_all_over_the_deck():
    depths = []
    for seed in range(100):
        match = Match.deal(MODES["sprint"], "", seed)
        match.play(take(cards := match.state.matches()[0]))
        depths.append(sorted(map(match.state.deck.index, cards)))
    assert sum(deepest - first == 2 for first, _, deepest in depths) <= 2
    assert min(map(min, depths)) < 3 and max(map(max, depths)) > 65


def test_a_link_takes_one_card_of_the_last_triple_and_two_from_the_table(ask):
    subset(ask(new="chain", deck=DECK), last=None)
    subset(ask(move=FIRST), last=DECK[:3], deck=66)
    assert "one of the three must come" in ask(move="take 0010 0011 0012")["error"]
    assert "only one of the three" in ask(move=FIRST)["error"]
    assert "Not a triple" in ask(move="take 0000 0010 0011")["error"]
    state = ask(move="take 0010 0000 0020")
    assert (sorted(state["last"]), state["deck"]) == (["0000", "0010", "0020"], 64)
    assert "0001 is not on the table" in ask(move="take 0001 0011 0021")["error"]


def test_an_ultra_is_taken_in_any_order_and_a_wrong_one_is_explained(ask):
    ask(new="ultra", deck=DECK)
    assert "4 cards" in ask(move=FIRST)["error"]
    assert "one pair needs" in ask(move="take 0000 0001 0002 0100")["error"]
    subset(ask(move="take 0001 0010 0002 0020"), found=1, deck=65)


@pytest.mark.parametrize("name", ["junior", "chain", "ultra"])
def test_hints_say_more_each_time_and_a_shown_match_does_not_count(ask, name):
    ask(new=name, seed=1)
    ask(move=f"take {' '.join(ask(move='reveal')['shown'])}")
    assert len({ask(move="hint")["hint"] for _ in range(4)}) == 3
    state = ask(move=f"take {' '.join(ask(move='reveal')['shown'])}")
    subset(state, found=0, time_ms=45_000, hint=None, shown=None)


def test_a_junior_hint_never_says_that_the_cards_are_solid(ask):
    hints = {ask(new="junior", seed=seed, move="hint")["hint"] for seed in range(60)}
    assert len(hints) > 5 and not any("solid" in hint or "four" in hint for hint in hints)

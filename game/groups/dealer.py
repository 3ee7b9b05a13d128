"""The dealer of Groups. A safe group is one after which the other cards can still all be used."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TypeAlias

from game.cards.pack import PACK, TABLE_SIZE, THIRD, cards_on, triples_in
from game.engine.mode import Dealer
from game.engine.rng import SeededRandom
from game.engine.search import OutOfBudget, SearchBudget, Verdict
from game.engine.state import Card, Cards, Move, mask_of
from game.groups.ordered import OrderedSearch
from game.groups.rules import CLASSIC, EASY, HARD, SHORT, SHORT_GROUPS, Groups
from game.groups.safety import Safety
from game.groups.splits import split

Tables: TypeAlias = Iterator[tuple[Cards, list[Cards]]]

# These limits decide what a code deals, so changing one needs a new dealer version.
_PROOF_BUDGET = 1_500
_REFILL_BUDGET = 2_500
_SPLIT_BUDGET = 300
_SPLIT_ATTEMPTS = 12
_THREES_TRIED = 700
_PLENTY = 3

_HINT_BUDGET = 4_000


class GroupsDealer(Dealer[Groups]):
    """Deals each difficulty in its own way. docs/rules.md says what each of them promises."""

    def opening(self, option: str, seed: int) -> str:
        rng = SeededRandom(seed)
        deck = tuple(rng.shuffled(_some_groups(rng) if option == SHORT else PACK.cards))
        if option == HARD:
            while not _is_proven_clearable(deck):
                deck = tuple(rng.shuffled(deck))
        elif option != CLASSIC:
            kept, rest = deck[: TABLE_SIZE - 3], deck[TABLE_SIZE - 3 :]
            three = _chosen_three(option, kept, rest, rng, can_win=True)
            table = rng.shuffled(kept + three)
            deck = (*table, *(card for card in rest if card not in three))
        return PACK.write(deck)

    def outcome(self, option: str, state: Groups, move: Move, seed: int) -> str:
        if move.verb == "hint":
            return "" if move.cards else PACK.write(_where_to_start(state))
        table = sorted(cards_on(state.table))
        rng = SeededRandom(seed, mask_of(table), mask_of(state.deck), mask_of(move.cards))
        thrown = tuple(rng.sample(table, 3)) if move.verb == "discard" else ()
        if state.dealt_in_order or len(state.deck) <= 3:
            return PACK.write(thrown + state.deck[:3])
        kept = tuple(card for card in table if card not in thrown + move.cards)
        can_win = not (thrown or state.discarded)
        return PACK.write(thrown + _chosen_three(state.difficulty, kept, state.deck, rng, can_win))


def _some_groups(rng: SeededRandom) -> list[Card]:
    """The cards of as many random groups as Short has. No two of the groups share a card."""
    cards: list[Card] = []
    while len(cards) < 3 * SHORT_GROUPS:
        a, b = rng.sample((card for card in PACK.cards if card not in cards), 2)
        if THIRD[a][b] not in cards:
            cards += [a, b, THIRD[a][b]]
    return cards


def _is_proven_clearable(deck: Cards) -> bool:
    search = OrderedSearch(deck[:TABLE_SIZE], deck[TABLE_SIZE:])
    return search.attempt(_PROOF_BUDGET).verdict is Verdict.WINNABLE


def _chosen_three(
    difficulty: str, kept: Cards, deck: Cards, rng: SeededRandom, can_win: bool
) -> Cards:
    """Chooses three cards of the deck that put a safe group on the table, or else any group."""
    left = kept + deck
    plan = _a_split(left, rng) if can_win else None
    safety = Safety(left, _REFILL_BUDGET)

    def is_good(group: Cards) -> bool:
        return safety.of(group) is True if plan else True

    tables = _tables(kept, deck, rng)
    if difficulty == EASY:
        three = _kindest(tables, is_good)
    else:
        three = next((three for three, groups in tables if any(map(is_good, groups))), None)
    return three or _three_completing(plan or triples_in(left), kept, deck, rng)


def _kindest(tables: Tables, is_good: Callable[[Cards], bool]) -> Cards | None:
    """Chooses the three cards that give the best table for Easy.

    It stops at the first that is ideal.
    """
    best, best_merit = None, _merit(0, 1)
    for three, groups in tables:
        if groups and _merit(len(groups), len(groups)) > best_merit:
            if (merit := _merit(sum(map(is_good, groups)), len(groups))) > best_merit:
                best, best_merit = three, merit
            if best_merit >= _merit(_PLENTY, _PLENTY):
                break
    return best


def _merit(good: int, groups: int) -> tuple[bool, float, int]:
    """A table's sort key for Easy. Having many groups, most of them safe, counts most."""
    return groups >= _PLENTY and 4 * good >= 3 * groups, good / groups, good


def _a_split(cards: Cards, rng: SeededRandom) -> list[Cards] | None:
    """Finds one way to split cards into groups.

    It makes short attempts, each from a different first group.
    """
    first: Cards = ()
    for _ in range(_SPLIT_ATTEMPTS):
        try:
            rest = split((card for card in cards if card not in first), SearchBudget(_SPLIT_BUDGET))
        except OutOfBudget:
            rest = None
        else:
            if not first:
                return rest
        if rest is not None:
            return [first, *rest]
        first = rng.choice(triples_in(cards))
    return None


def _tables(kept: Cards, deck: Cards, rng: SeededRandom) -> Tables:
    """Yields sets of three cards to deal, in random order.

    Each comes with the groups that the table would then hold.
    """
    lying_already = triples_in(kept)
    completed: dict[int, list[Cards]] = {}
    for a, b in combinations(kept, 2):
        completed.setdefault(THIRD[a][b], []).append((a, b, THIRD[a][b]))
    threes: Iterator[Cards]
    if math.comb(len(deck), 3) <= 2 * _THREES_TRIED:
        threes = iter(rng.shuffled(combinations(deck, 3)))
    else:
        threes = (tuple(rng.sample(deck, 3)) for _ in range(_THREES_TRIED))
    for three in threes:
        a, b, c = three
        groups = [*lying_already, *(group for new in three for group in completed.get(new, ()))]
        groups += [(x, y, THIRD[x][y]) for x, y in ((a, b), (a, c), (b, c)) if THIRD[x][y] in kept]
        yield three, [*groups, three] if THIRD[a][b] == c else groups


def _three_completing(groups: list[Cards], kept: Cards, deck: Cards, rng: SeededRandom) -> Cards:
    """Three cards to deal that complete one of these groups, padded with random ones."""
    lacking = min(([card for card in g if card not in kept] for g in groups), key=len, default=[])
    others = (card for card in deck if card not in lacking)
    return tuple(rng.shuffled(lacking + rng.sample(others, 3 - len(lacking))))


def _where_to_start(state: Groups) -> Cards:
    """The card that a hint points to.

    It is in a safe group if one is known, and otherwise in any group.
    """
    good: list[Cards] = []
    if state.dealt_in_order and not state.discarded:
        answer = OrderedSearch(cards_on(state.table), state.deck).attempt(_HINT_BUDGET)
        good = [PACK.read(move.removeprefix("take")) for move in answer.solution[:1]]
    elif not state.discarded:
        good = list(filter(Safety(state.cards_left, _HINT_BUDGET).of, state.groups))
    cards = [card for group in good or state.groups for card in group]
    return tuple(sorted(cards, key=state.groups_holding)[:1])

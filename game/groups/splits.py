"""Splits a set of cards into groups with none left over.

This is an exact cover search on bit masks.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from game.cards.pack import PACK, triples_in
from game.engine.search import SearchBudget
from game.engine.state import Card, Cards

_ALL_GROUPS = (1 << 1080) - 1


@cache
def _index() -> tuple[list[Cards], list[int]]:
    """The list of all possible groups, and for each card a bit mask of the groups that hold it."""
    groups = triples_in(PACK.cards)
    holding = [0] * len(PACK.cards)
    for bit, group in enumerate(groups):
        for card in group:
            holding[card] |= 1 << bit
    return groups, holding


def split(cards: Iterable[Card], budget: SearchBudget) -> list[Cards] | None:
    """Finds groups that use up exactly these cards, or returns None.

    The cards of each are sorted.
    """
    _, holding = _index()
    wanted = set(cards)
    usable = _ALL_GROUPS
    for card in PACK.cards:
        if card not in wanted:
            usable &= ~holding[card]
    return _cover(sorted(wanted), usable, budget)


def _cover(left: Sequence[Card], usable: int, budget: SearchBudget) -> list[Cards] | None:
    """Splits the cards that are left, using only the groups in the mask `usable`."""
    if not left:
        return []
    budget.spend()
    groups, holding = _index()
    choices, fewest = 0, len(PACK.cards)
    # It starts from the card that is in the fewest groups, since that fails soonest.
    for card in left:
        options = holding[card] & usable
        if (count := options.bit_count()) < fewest:
            choices, fewest = options, count
            if count < 2:
                break
    while choices:
        bit = choices.bit_length() - 1
        choices ^= 1 << bit
        a, b, c = group = groups[bit]
        rest = _cover(
            [card for card in left if card not in group],
            usable & ~(holding[a] | holding[b] | holding[c]),
            budget,
        )
        if rest is not None:
            return [*rest, group]
    return None

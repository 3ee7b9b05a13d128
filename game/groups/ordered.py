"""The solver for a deck of Groups whose order is fixed."""

from game.cards.pack import PACK, THIRD, triples_in
from game.engine.search import Search, SearchBudget
from game.engine.state import Cards, mask_of
from game.groups.splits import split

# With these numbers of cards left, it pays to ask first whether they split into groups at all.
_ASK_SPLIT_AT = range(18, 31)


class OrderedSearch(Search):
    """Searches for an order of takes that uses every card."""

    SLICE = 600

    def __init__(self, table: Cards, deck: Cards, dead: set[int] | None = None) -> None:
        """`dead` holds the lost positions, each a mask of the cards left.

        Searches of one deal can share it.
        """
        self._table, self._deck = table, deck
        self._dead = set() if dead is None else dead
        self._splitting: set[int] = set()

    def _solution(self, budget: SearchBudget) -> list[str] | None:
        table = self._table
        return self._clear(budget, list(table), triples_in(table), 0, mask_of(table + self._deck))

    def _clear(
        self, budget: SearchBudget, table: list[int], groups: list[Cards], dealt: int, left: int
    ) -> list[str] | None:
        """The takes that use up the cards in the mask `left`, or None if there are none."""
        if not left:
            return []
        budget.spend()
        deck, dead = self._deck, self._dead
        if len(table) + len(deck) - dealt in _ASK_SPLIT_AT and left not in self._splitting:
            if not groups or split([*table, *deck[dealt:]], budget) is None:
                groups = []
            else:
                self._splitting.add(left)
        for group in groups:
            a, b, c = group
            after = left ^ (1 << a | 1 << b | 1 << c)
            if after in dead:
                continue
            kept = [card for card in table if card not in group]
            next_groups = [g for g in groups if a not in g and b not in g and c not in g]
            for new in deck[dealt : dealt + 3]:
                thirds = THIRD[new]
                next_groups += [
                    (old, thirds[old], new)
                    for old in kept
                    if old < thirds[old] and thirds[old] in kept
                ]
                kept.append(new)
            rest = self._clear(budget, kept, next_groups, min(dealt + 3, len(deck)), after)
            if rest is not None:
                return [f"take {PACK.write(group)}", *rest]
        dead.add(left)
        return None

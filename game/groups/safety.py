"""Tests whether a group is safe, which means that the other cards still split into groups."""

from game.engine.search import OutOfBudget, SearchBudget
from game.engine.state import Cards
from game.groups.splits import split

_BUDGET_PER_GROUP = 600


class Safety:
    """Tests groups among one set of cards, on the table or in the deck, within one budget."""

    def __init__(self, cards: Cards, search_budget: int) -> None:
        self._cards = set(cards)
        self._left = search_budget
        self._known: dict[Cards, bool | None] = {}

    @property
    def spent(self) -> bool:
        return self._left <= 0

    def of(self, group: Cards) -> bool | None:
        """Whether a group is safe, or None if the budget ran out before that was known."""
        key = tuple(sorted(group))
        if key not in self._known and not self.spent:
            budget = SearchBudget(allowed := min(self._left, _BUDGET_PER_GROUP))
            try:
                rest = split(self._cards.difference(group), budget)
            except OutOfBudget:
                self._known[key] = None
            else:
                self._known[key] = rest is not None
                # Every group of a split that was found is safe too.
                self._known.update(dict.fromkeys(rest or (), True))
            self._left -= allowed - budget.left + 1
        return self._known.get(key)

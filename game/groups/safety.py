"""Which groups are safe: those after which the cards left can still be split into groups."""

from game.engine.search import OutOfBudget, SearchBudget
from game.engine.state import Cards
from game.groups.splits import split

_EFFORT_A_QUESTION = 600


class Safety:
    """Answers for one set of cards left. Where they lie, table or deck, makes no difference."""

    def __init__(self, cards: Cards, positions: int) -> None:
        self._cards = set(cards)
        self._left = positions
        self._known: dict[Cards, bool | None] = {}

    @property
    def spent(self) -> bool:
        return self._left <= 0

    def of(self, group: Cards) -> bool | None:
        """True if proven safe, False if proven unsafe, None if the effort ran out."""
        key = tuple(sorted(group))
        if key not in self._known and not self.spent:
            budget = SearchBudget(allowed := min(self._left, _EFFORT_A_QUESTION))
            try:
                rest = split(self._cards.difference(group), budget)
            except OutOfBudget:
                self._known[key] = None
            else:
                self._known[key] = rest is not None
                self._known.update(dict.fromkeys(rest or (), True))  # One split proves them all.
            self._left -= allowed - budget.left + 1
        return self._known.get(key)

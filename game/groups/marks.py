"""The groups that a player has pencilled in or crossed out."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple, Self

from game.cards.pack import PACK, mismatches
from game.engine.state import Card, Cards
from game.groups.reasoning import Hand


class Marks(NamedTuple):
    """A player's marks.

    The cards of each group are sorted. A mark is hidden while one of its cards is off the table.
    """

    pencilled: tuple[Cards, ...] = ()
    crossed: tuple[Cards, ...] = ()

    @classmethod
    def read(cls, notes: Any) -> Self:
        with suppress(ValueError, TypeError, AttributeError):
            pencilled, crossed = (tuple(map(_group, texts)) for texts in notes)
            return cls(pencilled, crossed)
        return cls()

    def write(self) -> list[list[str]]:
        return [list(map(PACK.write, groups)) for groups in (self.pencilled, self.crossed)]

    def among(self, cards: Collection[Card]) -> Self:
        pencilled, crossed = (
            tuple(group for group in groups if all(card in cards for card in group))
            for groups in (self.pencilled, self.crossed)
        )
        return self._replace(pencilled=pencilled, crossed=crossed)

    def pencilling(self, group: Cards) -> Self:
        """Pencils a group in, replacing any that shares a card with it.

        If it is in already, it is removed.
        """
        others = tuple(other for other in self.pencilled if set(other).isdisjoint(group))
        crossed = tuple(other for other in self.crossed if other != group)
        pencilled = others if group in self.pencilled else (*others, group)
        return self._replace(pencilled=pencilled, crossed=crossed)

    def crossing(self, group: Cards) -> Self:
        others = tuple(other for other in self.crossed if other != group)
        pencilled = tuple(other for other in self.pencilled if other != group)
        crossed = others if group in self.crossed else (*others, group)
        return self._replace(pencilled=pencilled, crossed=crossed)

    def hand(self, cards: Collection[Card]) -> Hand:
        """These cards without the pencilled groups, and with the crossed-out groups ruled out."""
        settled = {card for group in self.among(cards).pencilled for card in group}
        return Hand(set(cards) - settled, self.crossed)


def _group(text: str) -> Cards:
    cards = tuple(sorted(PACK.distinct(text.split())))
    if len(cards) != 3 or mismatches(cards):
        raise ValueError("not a group")
    return cards

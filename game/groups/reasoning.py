"""The three steps of reasoning with which a person can split cards into groups without guessing.

Endgame's dealer chooses its puzzles by these steps, so changing their order changes what a code
deals.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from game.cards.pack import triples_in
from game.engine.state import Card, Cards


class Technique(IntEnum):
    """The three steps, the simplest first."""

    ONLY_GROUP = 1  # A card lies in just one group, so take it.
    STRANDED = 2  # Taking this group would leave a card in none, so rule it out.
    # Taking this group and all that it forces would leave a card in none, so rule it out.
    FOLLOW_THROUGH = 3


class DeadEnd(NamedTuple):
    """A proof that some cards can't all be used."""

    forced: tuple[Cards, ...]  # The groups that have to be taken, in order.
    stranded: Card  # The card that is then in no group.


class Deduction(NamedTuple):
    """One step of reasoning, which either takes a group or rules it out."""

    technique: Technique
    group: Cards
    card: Card  # The card that is in only this group, or that would be left in none.
    forced: tuple[Cards, ...] = ()

    @property
    def takes(self) -> bool:
        return self.technique is Technique.ONLY_GROUP


class Hand:
    """Some cards, and the groups among them that are not ruled out.

    Sets of groups are kept as bit masks.
    """

    def __init__(self, cards: Collection[Card], ruled_out: Collection[Cards] = ()) -> None:
        self._cards = sorted(cards)
        self._groups = [group for group in triples_in(self._cards) if group not in ruled_out]
        self._open = (1 << len(self._groups)) - 1
        self._holding = dict.fromkeys(self._cards, 0)
        for index, group in enumerate(self._groups):
            for card in group:
                self._holding[card] |= 1 << index

    @property
    def groups(self) -> list[Cards]:
        """The groups that are not ruled out. The cards of each are sorted."""
        return [group for index, group in enumerate(self._groups) if self._open >> index & 1]

    def count(self, card: Card) -> int:
        return (self._holding[card] & self._open).bit_count()

    def stranded(self) -> Card | None:
        return next((card for card in self._cards if not self.count(card)), None)

    def dead_end(self, after: Cards = ()) -> DeadEnd | None:
        """Takes the group `after` and then every forced group.

        Returns the dead end, if that leads to one.
        """
        holding, cards, still_open = self._holding, self._cards, self._open
        forced: list[Cards] = []
        while True:
            for card in after:
                still_open &= ~holding[card]
            cards = [card for card in cards if card not in after]
            only = 0
            for card in cards:
                if not (options := holding[card] & still_open):
                    return DeadEnd(tuple(forced), card)
                if not only and not options & options - 1:
                    only = options
            if not only:
                return None
            forced.append(after := self._groups[only.bit_length() - 1])

    def next_step(self) -> Deduction | None:
        """The simplest step that can be taken, if there is one."""
        for card in self._cards:
            if self.count(card) == 1:
                only = self._holding[card] & self._open
                return Deduction(Technique.ONLY_GROUP, self._groups[only.bit_length() - 1], card)
        shortest = None
        for group in self.groups:
            if (end := self.dead_end(group)) and not end.forced:
                return Deduction(Technique.STRANDED, group, end.stranded)
            if end and (shortest is None or len(end.forced) < len(shortest.forced)):
                shortest = Deduction(Technique.FOLLOW_THROUGH, group, end.stranded, end.forced)
        return shortest

    def reason(self) -> Iterator[Deduction]:
        """Yields one step after another, as far as they go. It changes the hand as it does so."""
        while self._cards and self.stranded() is None and (step := self.next_step()):
            yield step
            if step.takes:
                self._cards = [card for card in self._cards if card not in step.group]
                for card in step.group:
                    self._open &= ~self._holding[card]
            else:
                self._open &= ~(1 << self._groups.index(step.group))


def hardest_step(cards: Collection[Card]) -> Technique | None:
    """The hardest step that is needed to split these cards, or None if the steps can't.

    If they can, the split is unique.
    """
    steps = list(Hand(cards).reason())
    solved = 3 * sum(step.takes for step in steps) == len(cards)
    return max(step.technique for step in steps) if solved else None

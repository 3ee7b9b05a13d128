"""Three steps of reasoning that split a hand into groups without a guess.

Endgame's dealer chooses its hands by them, so their order is part of what a code deals.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from game.cards.pack import triples_in
from game.engine.state import Card, Cards


class Technique(IntEnum):
    ONLY_GROUP = 1  # A card lies in just one group, so take it.
    STRANDED = 2  # Taking this group would leave a card in none, so rule it out.
    FOLLOW_THROUGH = 3  # Taking it, and all that this forces, would; so rule it out.


class DeadEnd(NamedTuple):
    forced: tuple[Cards, ...]  # The groups that have to be taken, in order.
    stranded: Card  # Then this is in none.


class Deduction(NamedTuple):
    technique: Technique
    group: Cards
    card: Card  # The one that is in only this group, or that would be stranded.
    forced: tuple[Cards, ...] = ()

    @property
    def takes(self) -> bool:
        return self.technique is Technique.ONLY_GROUP


class Hand:
    """Some cards, and the groups among them that are still open. Sets of groups are bit masks."""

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
        """Each in ascending order."""
        return [group for index, group in enumerate(self._groups) if self._open >> index & 1]

    def count(self, card: Card) -> int:
        return (self._holding[card] & self._open).bit_count()

    def stranded(self) -> Card | None:
        return next((card for card in self._cards if not self.count(card)), None)

    def dead_end(self, after: Cards = ()) -> DeadEnd | None:
        """Where the first step leads, if need be after taking a group, if that is nowhere."""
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
        """The simplest that there is."""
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
        """Takes one step after another, as far as they go. This uses the hand up."""
        while self._cards and self.stranded() is None and (step := self.next_step()):
            yield step
            if step.takes:
                self._cards = [card for card in self._cards if card not in step.group]
                for card in step.group:
                    self._open &= ~self._holding[card]
            else:
                self._open &= ~(1 << self._groups.index(step.group))


def hardest_step(cards: Collection[Card]) -> Technique | None:
    """None if the steps don't split these cards. If they do, there is no other way to."""
    steps = list(Hand(cards).reason())
    solved = 3 * sum(step.takes for step in steps) == len(cards)
    return max(step.technique for step in steps) if solved else None

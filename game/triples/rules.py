"""Triples: clear the deck against the clock."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.cards.pack import PACK, TABLE_SIZE, lying, refilled, triples_in
from game.engine.state import Card, Cards
from game.triples.hunt import Hunt


class Swap(NamedTuple):
    out: Card
    into: Card


@dataclass(frozen=True, kw_only=True)
class Triples(Hunt):
    deck: Cards
    swaps: tuple[Swap, ...] = ()  # What it took, since the last take, to get a triple among 15.

    @classmethod
    def start(cls, option: str, dealt: str) -> Self:
        cards = PACK.deck(dealt.split())
        return cls(table=cards[:TABLE_SIZE], deck=cards[TABLE_SIZE:])._with_a_triple()

    @property
    def cards_to_come(self) -> int:
        return len(self.deck)

    def take(self, cards: Cards) -> Self:
        table, fifth_column = self.table[:TABLE_SIZE], self.table[TABLE_SIZE:]
        if fifth_column:
            arriving, deck = tuple(card for card in fifth_column if card not in cards), self.deck
        else:
            arriving, deck = self.deck[:3], self.deck[3:]
        return replace(
            self,
            table=refilled(table, cards, arriving),
            deck=deck,
            found=self.found + (not self.is_shown(cards)),
            shown=self.shown if set(cards).isdisjoint(self.shown or ()) else None,
            swaps=(),
        )._with_a_triple()

    def _with_a_triple(self) -> Self:
        """Deals a fifth column if need be, then swaps; ends the game if nothing can help."""
        if triples_in(self.table):
            return self
        if len(self.table) == TABLE_SIZE and self.deck:
            grown = replace(self, table=self.table + self.deck[:3], deck=self.deck[3:])
            return grown._with_a_triple()
        if possible := triples_in(self.table + self.deck):
            return self._swapping_in(min(possible, key=self._swaps_needed))
        return replace(self, over=True)

    def _swaps_needed(self, triple: Cards) -> tuple[int, list[int]]:
        """Fewest first, and among those the cards that were next to be dealt anyway."""
        depths = [self.deck.index(card) for card in triple if card not in self.table]
        return len(depths), depths

    def _swapping_in(self, triple: Cards) -> Self:
        arriving = tuple(card for card in triple if card not in self.table)
        leaving = tuple(card for card in lying(self.table) if card not in triple)[-len(arriving) :]
        return replace(
            self,
            table=refilled(self.table, leaving, arriving),
            deck=tuple(card for card in self.deck if card not in arriving) + leaving,
            swaps=tuple(map(Swap, leaving, arriving)),
        )

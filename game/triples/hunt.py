"""Hunting triples against the clock, with hints at a price: the part Triples shares with drills."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.cards.pack import PACK, Table, likeness, require_triple, triples_in
from game.engine.state import Cards, Move, Rank, Result, State

HINT_PRICE_MS = 15_000
MOST_EXACT = 3
_GRAMMAR = {"take": (3,), "hint": (0,), "reveal": (0,)}


class Hint(NamedTuple):
    """How much has been told of a triple: 1 is its likeness, 2 a card, 3 two cards."""

    triple: Cards
    exactness: int


@dataclass(frozen=True, kw_only=True)
class Hunt(State):
    table: Table
    found: int = 0
    penalty_ms: int = 0
    hint: Hint | None = None
    shown: Cards | None = None

    @property
    def time_ms(self) -> int:
        return self.now + self.penalty_ms

    @property
    def average_ms(self) -> float | None:
        return self.time_ms / self.found if self.found else None

    @property
    def cards_to_come(self) -> int:
        return 0

    @property
    def hint_is_free(self) -> bool:
        return self._next_hint() is None

    def wanted(self) -> list[Cards]:
        """The triples that could be taken now."""
        return triples_in(self.table)

    def is_shown(self, cards: Cards) -> bool:
        return set(cards) == set(self.shown or ())

    def likeness_is_known(self, triple: Cards) -> bool:
        """Whether a hint of what these cards share would tell the player nothing."""
        return self.shown is not None and likeness(self.shown) == likeness(triple)

    def check(self, text: str) -> Move:
        move = PACK.move(text, _GRAMMAR)
        if move.verb == "take":
            require_triple(self.table, move.cards)
        return move

    def play(self, move: Move, outcome: str) -> Self:
        if move.verb == "take":
            return replace(self, hint=None).take(move.cards)
        if move.verb == "reveal":
            hinted = self.hint.triple if self.hint else None
            return replace(self, shown=self.shown or hinted or self.wanted()[0])
        if hint := self._next_hint():
            return replace(self, hint=hint, penalty_ms=self.penalty_ms + HINT_PRICE_MS)
        return replace(self, hint=self.hint or Hint(self.wanted()[0], MOST_EXACT))

    @abstractmethod
    def take(self, cards: Cards) -> Self: ...

    def result(self) -> Result:
        return {"found": self.found, "time_ms": self.time_ms, "average_ms": self.average_ms}

    def rank(self) -> Rank | None:
        return None if self.average_ms is None else (self.average_ms, -self.found)

    def _next_hint(self) -> Hint | None:
        """What is left to tell. The shown triple is no news, and would not count."""
        if self.hint and not self.is_shown(self.hint.triple):
            triple, exactness = self.hint
            return Hint(triple, exactness + 1) if exactness < MOST_EXACT else None
        for cards in self.wanted():
            if not self.is_shown(cards):
                unmarked_first = sorted(cards, key=(self.shown or ()).__contains__)
                return Hint(tuple(unmarked_first), 2 if self.likeness_is_known(cards) else 1)
        return None

"""The rules of the six-triple puzzle and of a round of Train."""

from dataclasses import dataclass, replace
from typing import Self

from game.cards.pack import PACK, TABLE_SIZE, Property
from game.engine.state import Cards, Move, Rank, Result, RuleError
from game.triples.kinds import KINDS, TripleKind
from game.triples.matching import MatchingState

SIX = 6
ROUND_TABLES = 10
SLOWEST = "slowest"  # The option of Train whose tables come from the player's own games.


@dataclass(frozen=True, kw_only=True)
class SixTriples(MatchingState):
    """The state of the puzzle whose twelve cards stay until all six of their triples are found."""

    taken: tuple[Cards, ...] = ()
    helped: bool = False

    @classmethod
    def start(cls, dealt: str) -> Self:
        return cls(table=PACK.read(dealt))

    def is_repeat(self, cards: Cards) -> bool:
        return tuple(sorted(cards)) in self.taken

    def matches(self) -> list[Cards]:
        return [triple for triple in super().matches() if not self.is_repeat(triple)]

    def check(self, text: str) -> Move:
        move = super().check(text)
        if self.is_repeat(move.cards):
            raise RuleError("that triple has been found already")
        return move

    def take(self, cards: Cards, outcome: str) -> Self:
        state = replace(
            self,
            taken=(*self.taken, tuple(sorted(cards))),
            found=self.found + 1,
            shown=None if self.is_shown(cards) else self.shown,
            helped=self.helped or self.shown is not None,
        )
        return replace(state, over=not state.matches())

    def result(self) -> Result:
        return {**super().result(), "helped": self.helped}

    def rank(self) -> Rank | None:
        return None if self.helped else (self.time_ms, 0)


@dataclass(frozen=True, kw_only=True)
class Training(MatchingState):
    """The state of a round of Train, which is ten tables with one triple to find on each."""

    kind: TripleKind | None  # None if the tables may hold any triples.
    to_come: Cards

    @classmethod
    def start(cls, option: str, dealt: str) -> Self:
        cards = PACK.read(dealt)
        return cls(kind=KINDS.get(option), table=cards[:TABLE_SIZE], to_come=cards[TABLE_SIZE:])

    @property
    def cards_to_come(self) -> int:
        return len(self.to_come)

    @property
    def table_number(self) -> int:
        return ROUND_TABLES - len(self.to_come) // TABLE_SIZE

    def clue_is_known(self, cards: Cards) -> bool:
        return self.kind is not None and self.kind.differ == len(Property)

    def take(self, cards: Cards, outcome: str) -> Self:
        return replace(
            self,
            table=self.to_come[:TABLE_SIZE] or self.table,
            to_come=self.to_come[TABLE_SIZE:],
            found=self.found if self.is_shown(cards) else self.found + 1,
            shown=None,
            over=not self.to_come,
        )

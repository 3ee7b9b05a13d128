"""The rules of Groups, in which all 81 cards are to be used up in 27 groups."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from game.cards.pack import (
    PACK,
    TABLE_SIZE,
    THIRD,
    Table,
    Took,
    cards_on,
    refilled,
    require_on,
    require_triple,
    triples_in,
)
from game.engine.state import Card, Cards, Event, Move, Rank, Result, RuleError, State

ALL_GROUPS = 27
PLANNING_FROM = 33  # With more cards left than this, nearly every group is safe.
SHORT_GROUPS = PLANNING_FROM // 3
DIFFICULTIES = ("easy", "short", "medium", "hard", "classic")
EASY, SHORT, MEDIUM, HARD, CLASSIC = DIFFICULTIES
_GRAMMAR = {"take": (3,), "discard": (0,), "hint": (0, 2), "undo": (0,)}


class Location(Enum):
    """Where a card is."""

    TABLE = auto()
    DECK = auto()
    GONE = auto()


class Discarded(Event):
    """The event that three cards have been discarded."""


class GroupsHinted(Event):
    """The event that a hint has been given."""


class GroupsHint(NamedTuple):
    """A hint: a card to start from, or the card that a pair needs.

    If it has neither, there is no group.
    """

    start: Card | None = None
    needs: Card | None = None


@dataclass(frozen=True, kw_only=True)
class Groups(State):
    """The state of a game of Groups.

    The dealer's outcome for a take is the three new cards. For a discard it is the three that go
    and then the three new ones. For a hint it is the card to start from.
    """

    difficulty: str
    table: Table
    deck: Cards
    found: int = 0
    discarded: int = 0
    hint: GroupsHint | None = None

    @classmethod
    def start(cls, option: str, dealt: str) -> Self:
        names = dealt.split()
        return cls.laid_out(option, PACK.distinct(names) if option == SHORT else PACK.deck(names))

    @classmethod
    def laid_out(cls, difficulty: str, cards: Cards) -> Self:
        return cls(difficulty=difficulty, table=cards[:TABLE_SIZE], deck=cards[TABLE_SIZE:])

    @cached_property
    def groups(self) -> list[Cards]:
        return triples_in(self.table)

    @property
    def cards_left(self) -> Cards:
        return cards_on(self.table) + self.deck

    @property
    def goal(self) -> int:
        """The number of groups that would use up every card."""
        return self.found + (self.discarded + len(self.cards_left)) // 3

    @property
    def won(self) -> bool:
        return self.found == self.goal

    @property
    def planning(self) -> bool:
        return len(self.cards_left) <= PLANNING_FROM

    @property
    def allows_undo(self) -> bool:
        return self.difficulty in (EASY, HARD)

    @property
    def dealt_in_order(self) -> bool:
        return self.difficulty in (HARD, CLASSIC)

    def groups_holding(self, card: Card) -> int:
        return sum(card in group for group in self.groups)

    def where(self, card: Card) -> Location:
        if card in self.table:
            return Location.TABLE
        return Location.DECK if card in self.deck else Location.GONE

    def moves(self) -> list[str]:
        moves = [f"take {PACK.write(group)}" for group in self.groups]
        if self.deck:
            moves.append("discard")
        if self.groups:
            moves.append("hint")
        if self.allows_undo and (self.found or self.discarded):
            moves.append("undo")
        return moves

    def check(self, text: str) -> Move:
        move = PACK.move(text, _GRAMMAR)
        if move.verb == "take":
            require_triple(self.table, move.cards)
        elif move.verb == "hint":
            require_on(self.table, move.cards)
        elif move.verb == "discard" and not self.deck:
            raise RuleError("there is no discard once the deck is empty")
        elif move.verb == "undo" and not self.allows_undo:
            raise RuleError(f"there is no undo on {self.difficulty}")
        return move

    def play(self, move: Move, outcome: str) -> Self:
        given = PACK.read(outcome)
        if move.verb == "take":
            state = replace(self, found=self.found + 1).with_events(Took(move.cards))
            return state._with_cards_exchanged(move.cards, given)
        if move.verb == "discard":
            state = replace(self, discarded=self.discarded + 3).with_events(Discarded())
            return state._with_cards_exchanged(given[:3], given[3:])
        if move.cards:
            hint = GroupsHint(needs=THIRD[move.cards[0]][move.cards[1]])
        else:
            hint = GroupsHint(start=next(iter(given), None))
        return replace(self, hint=hint).with_events(GroupsHinted())

    def result(self) -> Result:
        return {"found": self.found, "discarded": self.discarded, "time_ms": self.now}

    def rank(self) -> Rank:
        return -self.found, self.now

    def _with_cards_exchanged(self, leaving: Cards, arriving: Cards) -> Self:
        table = refilled(self.table, leaving, arriving)
        deck = tuple(card for card in self.deck if card not in arriving)
        if len(deck) != max(0, len(self.deck) - 3) or len(set(leaving) & set(self.table)) != 3:
            raise RuleError("the cards dealt do not fit this table and deck")
        over = not deck and not triples_in(table)
        return replace(self, table=table, deck=deck, hint=None, over=over)

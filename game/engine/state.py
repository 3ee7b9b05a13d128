"""`State`, the base class of every game's rules, and the cards, moves and events that it uses."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias, TypeVar

Card: TypeAlias = int  # A card is its index in its pack.
Cards: TypeAlias = tuple[Card, ...]
Result: TypeAlias = dict[str, int | float | bool | None]
# A game's sort key on a score list. Lower is better, and the second number breaks a tie.
Rank: TypeAlias = tuple[float, float]


class RuleError(ValueError):
    """A move or a deal that the rules refuse."""


@dataclass(frozen=True)
class Event:
    """Something that has happened in a game. The screen answers it with motion and sound."""


class Ended(Event):
    """The game is over, by a move or by the clock."""


class Undone(Event):
    """A move was taken back."""


Events: TypeAlias = tuple[Event, ...]


class Move(NamedTuple):
    """A move that has been parsed and checked. Its text is like "take 0000 1111 2222"."""

    verb: str
    cards: Cards
    text: str


class Pack:
    """A pack of cards, which converts between cards and their names."""

    def __init__(self, names: Sequence[str], aliases: Mapping[str, str] | None = None) -> None:
        self.names = names
        self.cards = tuple(range(len(names)))
        self._by_name = {name: card for card, name in enumerate(names)}
        for alias, name in (aliases or {}).items():
            self._by_name[alias] = self._by_name[name]

    def card(self, name: str) -> Card:
        try:
            return self._by_name[name.strip().upper()]
        except KeyError:
            raise RuleError(f"{name!r} is not a card; one looks like {self.names[19]}") from None

    def read(self, text: str) -> Cards:
        return tuple(map(self.card, text.split()))

    def write(self, cards: Iterable[Card]) -> str:
        return " ".join(self.names[card] for card in cards)

    def deck(self, names: Sequence[str], part: Cards | None = None) -> Cards:
        """Reads an ordered deck, which must hold exactly the whole pack, or exactly `part`."""
        cards, wanted = self.distinct(names), part or self.cards
        if len(cards) != len(wanted):
            raise RuleError(f"a deck has {len(wanted)} cards, not {len(cards)}")
        if strays := set(cards) - set(wanted):
            raise RuleError(f"{self.names[min(strays)]} is not in this game's deck")
        return cards

    def move(self, text: str, grammar: Mapping[str, tuple[int, ...]]) -> Move:
        """Parses a move. The grammar gives, for each verb, how many cards may follow it."""
        verb, *names = text.lower().split() or [""]
        if verb not in grammar:
            raise RuleError(f"{verb!r} is not a move here; the moves are {', '.join(grammar)}")
        if len(names) not in grammar[verb]:
            counts = " or ".join(map(str, grammar[verb]))
            raise RuleError(f"{verb!r} names {counts} cards, not {len(names)}")
        cards = self.distinct(names)
        return Move(verb, cards, f"{verb} {self.write(cards)}".strip())

    def distinct(self, names: Sequence[str]) -> Cards:
        cards = tuple(map(self.card, names))
        if len(set(cards)) < len(cards):
            twice = Counter(cards).most_common(1)[0][0]
            raise RuleError(f"{self.names[twice]} is named twice")
        return cards


def mask_of(cards: Iterable[int]) -> int:
    """Turns distinct cards or places into a bit mask."""
    return sum(1 << card for card in cards)


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """One moment of a game. It never changes: each move returns a new state."""

    now: int = 0  # The time played, in milliseconds.
    over: bool = False
    # `Match` takes these off each new state.
    events: Events = field(default=(), compare=False, repr=False)

    @property
    def is_idle(self) -> bool:
        """Whether the player has nothing to think about, so that the clock should stand still."""
        return self.over

    @property
    def is_dead_end(self) -> bool:
        """Whether the game is over, but an undo may still take its last move back."""
        return False

    @property
    def is_undo_help(self) -> bool:
        """Whether an undo counts as help. In some puzzles it is simply part of playing."""
        return True

    def with_events(self, *events: Event) -> Self:
        return replace(self, events=self.events + events)

    def at(self, now: int) -> Self:
        """The state at a later time, if no move is made until then."""
        return self if self.over or now == self.now else replace(self, now=now)

    @abstractmethod
    def moves(self) -> list[str]:
        """The legal moves, with the most ordinary first.

        The list is empty if the player can only wait.
        """

    @abstractmethod
    def check(self, text: str) -> Move:
        """Parses a move, and raises RuleError if it can't be made now."""

    @abstractmethod
    def play(self, move: Move, outcome: str) -> Self:
        """The state after a move that has been checked.

        `outcome` is the dealer's part of the move.
        """

    @abstractmethod
    def result(self) -> Result:
        """The figures that are stored beside the moves."""

    @abstractmethod
    def rank(self) -> Rank | None:
        """The game's sort key on a score list, or None if it has no place on one."""


S = TypeVar("S", bound=State)
# For classes that only hand their state out. Code that is shared by all games can then say
# `Match[State]` and accept the match of any game.
S_co = TypeVar("S_co", bound=State, covariant=True)

"""What all games share: a pack of named cards, moves as text, and the shape of a state."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias, TypeVar

Card: TypeAlias = int  # Its index in its pack.
Cards: TypeAlias = tuple[Card, ...]
Result: TypeAlias = dict[str, int | float | bool | None]
Rank: TypeAlias = tuple[float, float]  # Lower is better; the second breaks a tie.


class RuleError(ValueError):
    """A move or a deal that the rules refuse."""


@dataclass(frozen=True)
class Event:
    """Something that happened in a game, for motion and sound to follow."""


class Ended(Event):
    """The game is over, by a move or by the clock."""


class Undone(Event):
    """A move was taken back."""


Events: TypeAlias = tuple[Event, ...]


class Move(NamedTuple):
    verb: str
    cards: Cards
    text: str


class Pack:
    """A pack's cards, and how they are read and written."""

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
        """The whole pack, or all of this part of it, in the order named."""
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
    """A set of distinct cards or places as the bits of one number."""
    return sum(1 << card for card in cards)


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """One moment of a game."""

    now: int = 0  # Milliseconds of play.
    over: bool = False
    events: Events = field(default=(), compare=False, repr=False)  # Match collects them.

    @property
    def is_idle(self) -> bool:
        """Whether there is nothing to think about, so that a play clock should stand still."""
        return self.over

    def with_events(self, *events: Event) -> Self:
        return replace(self, events=self.events + events)

    def at(self, now: int) -> Self:
        """This game once time has passed."""
        return self if self.over or now == self.now else replace(self, now=now)

    @abstractmethod
    def moves(self) -> list[str]:
        """Legal moves, the plainest first. There are none while only waiting will do."""

    @abstractmethod
    def check(self, text: str) -> Move:
        """The move that a text names, or a RuleError if it can't be made now."""

    @abstractmethod
    def play(self, move: Move, outcome: str) -> Self:
        """The state after a checked move. The outcome is what chance gave it, if anything."""

    @abstractmethod
    def result(self) -> Result:
        """The figures that are stored beside the moves."""

    @abstractmethod
    def rank(self) -> Rank | None:
        """Where this game stands in a score list, or None if it has no place in one."""


S = TypeVar("S", bound=State)
# For classes that only hand their state out. Code that is shared by all games can then say
# `Match[State]` and accept the match of any game.
S_co = TypeVar("S_co", bound=State, covariant=True)

"""The rules that all modes of Triples share: finding matches against the clock, with hints.

A match is whatever a mode's `Pattern` asks for, which is usually a triple.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from game.cards.pack import (
    PACK,
    TABLE_SIZE,
    Property,
    Table,
    Took,
    cards_on,
    likeness,
    require_on,
    varying,
)
from game.engine.state import Cards, Event, Move, Rank, Result, RuleError, State
from game.triples.patterns import TRIPLE, Pattern

HINT_PRICE_MS = 15_000
MOST_EXACT = 3


class Countdown(NamedTuple):
    """A clock that runs down, as in Sprint. Matches add time, and wrong picks cost some."""

    start_ms: int = 60_000
    bonus_ms: int = 5_000  # The bonus for the first matches. It falls by a second after every five.
    miss_ms: int = 3_000

    def bonus(self, found: int) -> int:
        """The time that is added for the match with this number."""
        return max(0, self.bonus_ms - (found - 1) // 5 * 1_000)


@dataclass(frozen=True)
class MatchingRules:
    """The settings in which variants differ. The defaults are a plain table of twelve cards."""

    pack: Cards = PACK.cards
    pattern: Pattern = TRIPLE
    table_size: int = TABLE_SIZE
    adds_fifth_column: bool = False  # If the table has no match. Otherwise cards are swapped.
    countdown: Countdown | None = None
    target: int | None = None  # Finding this many matches ends the game.
    returns_cards: bool = False  # Taken cards go back into the deck, as they do with a countdown.
    redeal_after_take: bool = False
    shuffle_after_take: bool = False
    has_hints: bool = True  # Whether Hint and Show can be used.
    logs_misses: bool = False
    face_down: bool = False  # Cards lie face down until they are pointed at.
    quick_ms: int = 6_000  # A match found this soon adds to a streak.

    @property
    def recycles_cards(self) -> bool:
        return self.returns_cards or self.countdown is not None

    @cached_property
    def in_play(self) -> tuple[Property, ...]:
        return varying(self.pack)

    @cached_property
    def grammar(self) -> dict[str, tuple[int, ...]]:
        verbs: dict[str, tuple[int, ...]] = {"take": (self.pattern.size,)}
        if self.has_hints:
            verbs |= {"hint": (0,), "reveal": (0,)}
        return verbs | {"miss": (self.pattern.size,)} if self.logs_misses else verbs


class MatchHinted(Event):
    """The event that a hint has been given."""


class Revealed(Event):
    """The event that a match has been shown."""


@dataclass(frozen=True)
class Missed(Event):
    """The event that a wrong pick has been made."""

    cards: Cards


class MatchHint(NamedTuple):
    """A hint for one match. Its exactness is 1 for a clue, 2 for one card and 3 for two cards."""

    cards: Cards
    exactness: int


@dataclass(frozen=True, kw_only=True)
class MatchingState(State):
    """The base state of every mode in which the player looks for matches."""

    table: Table
    rules: MatchingRules = MatchingRules()
    last: Cards = ()  # In Chain, the last match, which lies beside the table.
    found: int = 0
    penalty_ms: int = 0
    hint: MatchHint | None = None
    shown: Cards | None = None
    misses: int = 0
    streak: int = 0  # The number of quick matches in a row, without help.
    taken_at: int = 0  # The time of the last take, penalties included.
    took_ms: int | None = None  # How long the last take needed.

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
    def seat(self) -> int:
        """The seat whose move it is. It is always 0 for a single player."""
        return 0

    @property
    def hint_is_free(self) -> bool:
        return self._next_hint() is None

    def matches(self) -> list[Cards]:
        """The matches that could be taken now."""
        return self.rules.pattern.matches(cards_on(self.table), self.last)

    def pick_error(self, picked: Cards) -> RuleError | None:
        return self.rules.pattern.pick_error(picked, self.last)

    def is_shown(self, cards: Cards) -> bool:
        return set(cards) == set(self.shown or ())

    def clue_is_known(self, cards: Cards) -> bool:
        """Whether the player knows a match's first hint already, so that it can be skipped.

        The first hint names what the cards share, such as "all red". It says nothing new if the
        triple that has been shown shares the same.
        """
        if self.shown is None or len(cards) != 3:
            return False
        return likeness(self.shown, self.rules.in_play) == likeness(cards, self.rules.in_play)

    def moves(self) -> list[str]:
        takes = [f"take {PACK.write(cards)}" for cards in self.matches()]
        return [*takes, "hint", "reveal"] if self.rules.has_hints else takes

    def check(self, text: str) -> Move:
        move = PACK.move(text, self.rules.grammar)
        require_on(self.table + self.last, move.cards)
        if move.verb == "take" and (pick_error := self.pick_error(move.cards)):
            raise pick_error
        if move.verb == "miss" and not self.pick_error(move.cards):
            raise RuleError("those cards are no miss: take them")
        return move

    def play(self, move: Move, outcome: str) -> Self:
        if move.verb == "take":
            return (
                self._with_take_timed()
                .with_events(Took(move.cards, self.seat))
                .take(move.cards, outcome)
            )
        if move.verb == "miss":
            missed = replace(self, misses=self.misses + 1, streak=0)
            return missed.with_events(Missed(move.cards)).after_miss()
        if move.verb == "reveal":
            hinted = self.hint.cards if self.hint else None
            return replace(self, shown=self.shown or hinted or self.matches()[0]).with_events(
                Revealed()
            )
        if hint := self._next_hint():
            penalty_ms = self.penalty_ms + HINT_PRICE_MS
            return replace(self, hint=hint, penalty_ms=penalty_ms).with_events(MatchHinted())
        return replace(
            self, hint=self.hint or MatchHint(self.matches()[0], MOST_EXACT)
        ).with_events(MatchHinted())

    @abstractmethod
    def take(self, cards: Cards, outcome: str) -> Self:
        """The state after a match has been taken.

        `outcome` is what the dealer decided by chance, such as where taken cards go in the deck.
        """

    def after_miss(self) -> Self:
        """The state after the penalty for a wrong pick."""
        return self

    def result(self) -> Result:
        return {"found": self.found, "time_ms": self.time_ms, "average_ms": self.average_ms}

    def rank(self) -> Rank | None:
        return None if self.average_ms is None else (self.average_ms, -self.found)

    def _with_take_timed(self) -> Self:
        took_ms = self.time_ms - self.taken_at
        quick = took_ms <= self.rules.quick_ms and not (self.hint or self.shown)
        streak = self.streak + 1 if quick else 0
        return replace(self, hint=None, taken_at=self.time_ms, took_ms=took_ms, streak=streak)

    def _next_hint(self) -> MatchHint | None:
        """The next hint, or None if nothing is left to tell. A shown match is never hinted at."""
        if self.hint and not self.is_shown(self.hint.cards):
            cards, exactness = self.hint
            return MatchHint(cards, exactness + 1) if exactness < MOST_EXACT else None
        for cards in self.matches():
            if not self.is_shown(cards):
                # Hints name the first cards, so those that are not in the shown triple come first.
                in_hint_order = tuple(sorted(cards, key=(self.shown or ()).__contains__))
                return MatchHint(in_hint_order, exactness=2 if self.clue_is_known(cards) else 1)
        return None


# Stands for the state of whichever mode of Triples some shared code is used with.
AnyMatching = TypeVar("AnyMatching", bound=MatchingState)

"""The 81 cards, and what makes three of them a triple."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from typing import NamedTuple, TypeAlias

from game.engine.state import Card, Cards, Event, Pack, RuleError

# The card at each place, or None for a gap. Place i is in column i // 3 and row i % 3.
Table: TypeAlias = tuple[Card | None, ...]

PACK = Pack(["".join(digits) for digits in product("012", repeat=4)])
TABLE_SIZE = 12


class Property(IntEnum):
    """The four properties of a card. Each has one of three values."""

    NUMBER = 0
    COLOUR = 1
    FILLING = 2
    FORM = 3


VALUES = tuple(product(range(3), repeat=4))  # VALUES[card][property] is 0, 1 or 2.


def _thirds() -> list[list[Card]]:
    """Builds THIRD, one property at a time.

    In a triple, each property's values sum to a multiple of 3.
    """
    table = [[0]]
    for weight in (1, 3, 9, 27):
        table = [
            [-(a + b) % 3 * weight + rest for b in range(3) for rest in row]
            for a in range(3)
            for row in table
        ]
    return table


THIRD = _thirds()  # THIRD[a][b] is the one card that makes a triple with a and b.


class Mismatch(NamedTuple):
    """A property in which two cards agree and the third does not."""

    property: Property
    twice: int
    once: int


@dataclass(frozen=True)
class Took(Event):
    """The event that a match has been taken off the table."""

    cards: Cards
    seat: int = 0  # Who took them, in a game with several players.


class NotATriple(RuleError):
    """The error for three cards that are not a triple. It lists the properties that fail."""

    def __init__(self, broken: Sequence[Mismatch]) -> None:
        super().__init__("not a triple")
        self.mismatches = broken


def mismatches(cards: Sequence[Card]) -> list[Mismatch]:
    """The properties that keep three cards from being a triple. The list is empty for a triple."""
    broken = []
    for prop in Property:
        low, middle, high = sorted(VALUES[card][prop] for card in cards)
        if (low + middle + high) % 3:
            broken.append(Mismatch(prop, twice=middle, once=high if low == middle else low))
    return broken


def differing(triple: Sequence[Card]) -> list[Property]:
    """The properties in which a triple's cards differ."""
    return [prop for prop in Property if VALUES[triple[0]][prop] != VALUES[triple[1]][prop]]


def varying(cards: Sequence[Card]) -> tuple[Property, ...]:
    """The properties in which these cards are not all alike."""
    return tuple(prop for prop in Property if len({VALUES[card][prop] for card in cards}) > 1)


def likeness(
    triple: Sequence[Card], among: Sequence[Property] = tuple(Property)
) -> tuple[Property, int] | None:
    """The easiest to see of the properties that a triple's cards share, with its value."""
    for prop in (Property.COLOUR, Property.FORM, Property.FILLING, Property.NUMBER):
        if prop in among and prop not in differing(triple):
            return prop, VALUES[triple[0]][prop]
    return None


def cards_on(table: Iterable[Card | None]) -> Cards:
    return tuple(card for card in table if card is not None)


def triples_in(table: Iterable[Card | None]) -> list[Cards]:
    """Every triple on a table. The cards of each are in the order of their places."""
    cards = cards_on(table)
    place = {card: index for index, card in enumerate(cards)}
    return [
        (a, b, THIRD[a][b])
        for a in cards
        for b in cards[place[a] + 1 :]
        if place.get(THIRD[a][b], 0) > place[b]
    ]


def cards_like(mask: str) -> Cards:
    """The cards whose names fit a pattern such as "..0.", in which a dot stands for any digit."""
    return tuple(card for card, name in enumerate(PACK.names) if re.fullmatch(mask, name))


def named(table: Iterable[Card | None]) -> list[str | None]:
    """The name of each card of a table, or None for a gap."""
    return [None if card is None else PACK.names[card] for card in table]


def require_on(table: Table, cards: Cards) -> None:
    for card in cards:
        if card not in table:
            raise RuleError(f"{PACK.names[card]} is not on the table")


def require_triple(table: Table, cards: Cards) -> None:
    require_on(table, cards)
    if broken := mismatches(cards):
        raise NotATriple(broken)


def refilled(table: Table, leaving: Cards, arriving: Iterable[Card | None]) -> Table:
    """The table with new cards in the places of those that leave, or gaps if there are none."""
    fresh = iter(arriving)
    return tuple(next(fresh, None) if card in leaving else card for card in table)

"""The patterns that a player can be asked to find: a triple, a link of a chain, or two pairs."""

from itertools import combinations
from typing import NamedTuple, Protocol

from game.cards.pack import THIRD, NotATriple, Property, mismatches, triples_in, varying
from game.engine.state import Card, Cards, RuleError
from game.triples.kinds import TripleKind


class Pattern(Protocol):
    """Says which sets of cards are a match."""

    @property
    def size(self) -> int: ...

    @property
    def reuses(self) -> bool:
        """Whether the last match stays beside the table, to be picked from."""

    def matches(self, cards: Cards, last: Cards) -> list[Cards]:
        """Every match among these cards."""

    def pick_error(self, picked: Cards, last: Cards) -> RuleError | None:
        """The reason why a pick is no match, or None if it is one."""


class NotALink(RuleError):
    """The error for a pick in Chain that does not reuse exactly one card."""

    def __init__(self, reused: int) -> None:
        super().__init__("a link has one card of the last triple")
        self.reused = reused


class NotOfTheKind(RuleError):
    """The error for a triple that is not of the kind that counts."""

    def __init__(self, kind: TripleKind) -> None:
        super().__init__("a triple of another kind")
        self.kind = kind


class Pairing(NamedTuple):
    """Four cards, divided into two pairs."""

    first: Cards
    second: Cards

    @property
    def needs(self) -> tuple[Card, Card]:
        """The card that would make a triple of each pair."""
        return THIRD[self.first[0]][self.first[1]], THIRD[self.second[0]][self.second[1]]

    @property
    def apart(self) -> tuple[Property, ...]:
        return varying(self.needs)


class NoCommonCard(RuleError):
    """The error for four cards in Ultra of which no two pairs need the same card."""

    def __init__(self, closest: Pairing) -> None:
        super().__init__("no two pairs of these need the same card")
        self.closest = closest


def closest_pairing(four: Cards) -> Pairing:
    a, b, c, d = four
    ways = Pairing((a, b), (c, d)), Pairing((a, c), (b, d)), Pairing((a, d), (b, c))
    return min(ways, key=lambda pairing: len(pairing.apart))


class Triple(NamedTuple):
    """The pattern of a plain triple."""

    kind: TripleKind | None = None  # The only kind that counts.
    size: int = 3
    reuses: bool = False

    def matches(self, cards: Cards, last: Cards) -> list[Cards]:
        return [each for each in triples_in(cards) if not self.kind or self.kind.holds(each)]

    def pick_error(self, picked: Cards, last: Cards) -> RuleError | None:
        if broken := mismatches(picked):
            return NotATriple(broken)
        return NotOfTheKind(self.kind) if self.kind and not self.kind.holds(picked) else None


class ChainLink(NamedTuple):
    """The pattern of Chain: a triple that has exactly one card of the last triple.

    The first can be any triple.
    """

    size: int = 3
    reuses: bool = True

    def matches(self, cards: Cards, last: Cards) -> list[Cards]:
        if not last:
            return triples_in(cards)
        return [(THIRD[a][b], a, b) for a, b in combinations(cards, 2) if THIRD[a][b] in last]

    def pick_error(self, picked: Cards, last: Cards) -> RuleError | None:
        if last and (reused := len(set(picked) & set(last))) != 1:
            return NotALink(reused)
        return TRIPLE.pick_error(picked, last)


class TwoPairs(NamedTuple):
    """The pattern of Ultra: two pairs that the same card would make into two triples."""

    size: int = 4
    reuses: bool = False

    def matches(self, cards: Cards, last: Cards) -> list[Cards]:
        needing: dict[Card, list[Cards]] = {}
        for a, b in combinations(cards, 2):
            needing.setdefault(THIRD[a][b], []).append((a, b))
        return [one + other for pairs in needing.values() for one, other in combinations(pairs, 2)]

    def pick_error(self, picked: Cards, last: Cards) -> RuleError | None:
        closest = closest_pairing(picked)
        return NoCommonCard(closest) if closest.apart else None


TRIPLE, LINK, TWO_PAIRS = Triple(), ChainLink(), TwoPairs()

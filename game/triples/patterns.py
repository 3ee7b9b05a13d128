"""What a player looks for: a triple, a link of a chain, two pairs with a card in common."""

from itertools import combinations
from typing import NamedTuple, Protocol

from game.cards.pack import THIRD, NotATriple, Property, mismatches, triples_in, varying
from game.engine.state import Card, Cards, RuleError
from game.triples.kinds import TripleKind


class Pattern(Protocol):
    @property
    def size(self) -> int: ...

    @property
    def reuses(self) -> bool:
        """Whether the last match stays beside the table, to be picked from."""

    def matches(self, cards: Cards, last: Cards) -> list[Cards]:
        """Every match among these cards."""

    def pick_error(self, picked: Cards, last: Cards) -> RuleError | None:
        """Why a pick is no match."""


class NotALink(RuleError):
    def __init__(self, reused: int) -> None:
        super().__init__("a link has one card of the last triple")
        self.reused = reused


class NotOfTheKind(RuleError):
    def __init__(self, kind: TripleKind) -> None:
        super().__init__("a triple of another kind")
        self.kind = kind


class Pairing(NamedTuple):
    """Four cards as two pairs."""

    first: Cards
    second: Cards

    @property
    def needs(self) -> tuple[Card, Card]:
        """The card that would complete each."""
        return THIRD[self.first[0]][self.first[1]], THIRD[self.second[0]][self.second[1]]

    @property
    def apart(self) -> tuple[Property, ...]:
        return varying(self.needs)


class NoCommonCard(RuleError):
    def __init__(self, closest: Pairing) -> None:
        super().__init__("no two pairs of these need the same card")
        self.closest = closest


def closest_pairing(four: Cards) -> Pairing:
    a, b, c, d = four
    ways = Pairing((a, b), (c, d)), Pairing((a, c), (b, d)), Pairing((a, d), (b, c))
    return min(ways, key=lambda pairing: len(pairing.apart))


class Triple(NamedTuple):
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
    """A triple with exactly one card of the last, which comes first. The first link is free."""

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
    """Four cards, pair by pair, which the same card would make into two triples."""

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

"""The six rivals, and the model of searching that they share with par.

Every triple on the table races the others to be seen. The rivals' numbers and arithmetic are part
of Duel's rules: changing one needs a new rules version.
"""

from collections import Counter
from collections.abc import Sequence
from math import factorial
from typing import NamedTuple, Self

from game.cards.pack import VALUES, Property, differing
from game.engine.rng import SeededRandom
from game.engine.state import Cards, mask_of
from game.triples.kinds import TripleKind

READING_MS = 1_200  # Nobody takes a triple sooner after new cards have come.
_FIRST_READING_MS = 2_000
_READING_SPREAD_MS = 400
_PERCENT_BY_DIFFERENCES = {1: 60, 2: 85, 3: 115, 4: 130}  # Of the time for a usual triple.
_PERCENT_IF_COMMON = 85
_PERCENT_IF_SLOW_ON = 250
_PAR_PATIENCE_MS = 15_400  # So that par is 10 s on the usual table of a game of Triples.


class Rival(NamedTuple):
    name: str
    seconds: int  # For a triple, on average, when left alone.
    patience_ms: int  # For a lone usual triple. It is tuned to give those seconds.
    slow_on: TripleKind | None = None


RIVALS = {
    rival.name: rival
    for rival in (
        Rival("mouse", 40, 55_800, TripleKind(differ=4)),
        Rival("hare", 22, 27_400, TripleKind(alike=Property.FILLING)),
        Rival("fox", 13, 15_600, TripleKind(alike=Property.NUMBER)),
        Rival("owl", 8, 9_200, TripleKind(alike=Property.COLOUR)),
        Rival("stag", 5, 5_340, TripleKind(alike=Property.FORM)),
        Rival("wolf", 3, 3_370, TripleKind(differ=1)),
    )
}


class Sighting(NamedTuple):
    at: int
    cards: Cards


class RivalSearch(NamedTuple):
    """A rival at a table."""

    rival: Rival
    luck: int
    sightings: tuple[Sighting, ...] = ()  # When each match will be seen.
    ready_at: int = 0

    @property
    def next_take(self) -> Sighting:
        at, cards = min(self.sightings)
        return Sighting(max(at, self.ready_at), cards)

    def looking_at(self, table: Cards, matches: Sequence[Cards], now: int) -> Self:
        """After the table has changed. A match that was there before keeps its head start."""
        known = {mask_of(cards): at for at, cards in self.sightings}
        sightings = tuple(
            Sighting(known.get(mask_of(cards)) or now + self._search_ms(cards, table), cards)
            for cards in matches
        )
        reading = READING_MS if self.sightings else _FIRST_READING_MS
        reading += SeededRandom(self.luck, mask_of(table)).below(_READING_SPREAD_MS)
        return self._replace(sightings=sightings, ready_at=now + reading)

    def _search_ms(self, cards: Cards, table: Cards) -> int:
        """Two chance waits, one after the other: for a promising pair, then for its third."""
        rng, slow_on = SeededRandom(self.luck, mask_of(table), mask_of(cards)), self.rival.slow_on
        mean = self.rival.patience_ms * _hardness(cards, table) // 100
        if slow_on and slow_on.holds(cards):
            mean = mean * _PERCENT_IF_SLOW_ON // 100
        return READING_MS + mean * (_wait(rng) + _wait(rng)) // 2_000


def par_ms(table: Cards, matches: Sequence[Cards]) -> float:
    """How long this table would take a player who needs 10 s on a usual one."""
    rates = [200 / (_PAR_PATIENCE_MS * _hardness(cards, table)) for cards in matches]
    # The chance that none is seen by time t is the product of (1 + rate t) exp(-rate t).
    terms = [1.0]
    for rate in rates:
        terms = [a + rate * b for a, b in zip([*terms, 0], [0, *terms], strict=True)]
    total = sum(rates)
    return READING_MS + sum(term * factorial(k) / total ** (k + 1) for k, term in enumerate(terms))


def _hardness(cards: Cards, table: Cards) -> int:
    """In percent. Cards that share more, or the table's commonest colour or form, stand out."""
    if len(cards) != 3:
        return 100
    different = differing(cards)
    percent = _PERCENT_BY_DIFFERENCES[len(different)]
    for prop in (Property.COLOUR, Property.FORM):
        counts = Counter(VALUES[card][prop] for card in table)
        if prop not in different and counts[VALUES[cards[0]][prop]] == max(counts.values()):
            percent = percent * _PERCENT_IF_COMMON // 100
    return percent


def _wait(rng: SeededRandom) -> int:
    """About an exponential wait with a mean of 1,000, from a logarithm in whole numbers."""
    draw = 1 + rng.below(2**16)
    whole = draw.bit_length() - 1
    thousandths = 1_000 * whole + (1_000 * (draw - (1 << whole)) >> whole)
    return (16_000 - thousandths) * 2 // 3

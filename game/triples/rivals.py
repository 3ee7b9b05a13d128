"""The six rivals, and the model of searching that gives both their times and a table's par.

In the model, each triple on the table takes a random time to be seen, and the first one is taken.
The rivals' numbers and arithmetic are part of Duel's rules, so changing one needs a new rules
version.
"""

from collections import Counter
from collections.abc import Sequence
from math import factorial
from typing import NamedTuple, Self

from game.cards.pack import VALUES, Property, differing
from game.engine.rng import SeededRandom
from game.engine.state import Cards, mask_of
from game.triples.kinds import TripleKind

READING_MS = 1_200  # The least time that anyone needs after new cards have come.
_FIRST_READING_MS = 2_000
_READING_SPREAD_MS = 400
# The time to see a triple, as a percentage of the usual, by how many properties differ.
_PERCENT_BY_DIFFERENCES = {1: 60, 2: 85, 3: 115, 4: 130}
_PERCENT_IF_COMMON = 85
_PERCENT_IF_SLOW_ON = 250
_PAR_PATIENCE_MS = 15_400  # This makes par 10 s on a usual table of Triples.


class Rival(NamedTuple):
    """A computer opponent."""

    name: str
    seconds: int  # Its average time for a triple when it plays alone.
    patience_ms: int  # Its mean time to see one usual triple. It is tuned to give those seconds.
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


FASTEST_RIVAL = list(RIVALS)[-1]


class Sighting(NamedTuple):
    """The time at which a rival will see one match."""

    at: int
    cards: Cards


class RivalSearch(NamedTuple):
    """A rival's search of the present table."""

    rival: Rival
    luck: int
    sightings: tuple[Sighting, ...] = ()
    ready_at: int = 0

    @property
    def next_take(self) -> Sighting:
        at, cards = min(self.sightings)
        return Sighting(max(at, self.ready_at), cards)

    def looking_at(self, table: Cards, matches: Sequence[Cards], now: int) -> Self:
        """The search after the table has changed. A match that was there before keeps its time."""
        known = {mask_of(cards): at for at, cards in self.sightings}
        sightings = tuple(
            Sighting(known.get(mask_of(cards)) or now + self._search_ms(cards, table), cards)
            for cards in matches
        )
        reading = READING_MS if self.sightings else _FIRST_READING_MS
        reading += SeededRandom(self.luck, mask_of(table)).below(_READING_SPREAD_MS)
        return self._replace(sightings=sightings, ready_at=now + reading)

    def _search_ms(self, cards: Cards, table: Cards) -> int:
        """The time to see one match.

        It is two random waits: for a promising pair, and then for its third card.
        """
        rng, slow_on = SeededRandom(self.luck, mask_of(table), mask_of(cards)), self.rival.slow_on
        mean = self.rival.patience_ms * _hardness(cards, table) // 100
        if slow_on and slow_on.holds(cards):
            mean = mean * _PERCENT_IF_SLOW_ON // 100
        return READING_MS + mean * (_wait(rng) + _wait(rng)) // 2_000


def par_ms(table: Cards, matches: Sequence[Cards]) -> float:
    """The par of a table: the mean time that it takes a player who needs 10 s on a usual one."""
    rates = [200 / (_PAR_PATIENCE_MS * _hardness(cards, table)) for cards in matches]
    # The chance that none is seen by time t is the product of (1 + rate t) exp(-rate t).
    terms = [1.0]
    for rate in rates:
        terms = [a + rate * b for a, b in zip([*terms, 0], [0, *terms], strict=True)]
    total = sum(rates)
    return READING_MS + sum(term * factorial(k) / total ** (k + 1) for k, term in enumerate(terms))


def _hardness(cards: Cards, table: Cards) -> int:
    """How hard a match is to see, in percent.

    It is easier if its cards share more, or share the commonest colour or form.
    """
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
    """A random wait that is nearly exponential, with a mean of 1,000.

    Whole numbers keep it the same on every machine.
    """
    draw = 1 + rng.below(2**16)
    whole = draw.bit_length() - 1
    thousandths = 1_000 * whole + (1_000 * (draw - (1 << whole)) >> whole)
    return (16_000 - thousandths) * 2 // 3

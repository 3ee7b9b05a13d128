"""Deals Endgames, by trying random hands until one is hard enough and has only one solution."""

from typing import NamedTuple

from game.cards.pack import PACK, THIRD, triples_in
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob
from game.engine.state import Card, Cards, mask_of
from game.groups.reasoning import Technique, hardest_step

SURE = 1_000_000  # A probability of 1. Probabilities here are whole millionths.

# The job yields after trying about this many cards, which takes a few milliseconds.
_CARDS_PER_SLICE = 150


class PuzzleSpec(NamedTuple):
    """What a puzzle has to be like."""

    size: int
    carelessly: int  # The highest allowed probability that taking groups at random solves it.
    # The hardest step that it needs must be one of these.
    steps: tuple[Technique, ...] = tuple(Technique)
    at_least: int = 0  # The lowest allowed value of that probability.


_BEYOND_THE_FIRST = (Technique.STRANDED, Technique.FOLLOW_THROUGH)
# The usual puzzle of each size. Changing these needs a new dealer version.
USUAL = {
    spec.size: spec
    for spec in (
        PuzzleSpec(9, 750_000),
        PuzzleSpec(12, 460_000),
        PuzzleSpec(15, 250_000),
        PuzzleSpec(18, 120_000),
        *(PuzzleSpec(size, 45_000, _BEYOND_THE_FIRST) for size in (21, 24, 27)),
    )
}


def puzzle(spec: PuzzleSpec, seed: int) -> BackgroundJob[str]:
    """A background job that deals an Endgame to fit the specification."""
    rng, tried = SeededRandom(seed, spec.size), 0
    while True:
        groups = _disjoint_groups(spec.size // 3, rng)
        cards = [card for group in groups for card in group]
        fits = _splits(cards) == 1 and hardest_step(cards) in spec.steps
        if fits and spec.at_least <= careless_chance(groups) <= spec.carelessly:
            return PACK.write(rng.shuffled(cards))
        tried += 5 * spec.size if fits else spec.size  # A hand that fits takes longer to judge.
        if tried >= _CARDS_PER_SLICE:
            tried = 0
            yield


def careless_chance(solution: list[Cards]) -> int:
    """The probability that taking random groups, one after another, gives exactly this solution."""
    bit_of = {card: 1 << index for index, group in enumerate(solution) for card in group}
    spans = [bit_of[a] | bit_of[b] | bit_of[c] for a, b, c in triples_in(bit_of)]
    bits, chances = [1 << index for index in range(len(solution))], [SURE]
    # `left` is a mask of the solution's groups that are still on the table.
    for left in range(1, 1 << len(solution)):
        on_offer = len([span for span in spans if span & left == span])
        chances.append(sum([chances[left ^ bit] for bit in bits if left & bit]) // on_offer)
    return chances[-1]


def _splits(cards: list[Card]) -> int:
    """The number of ways to split cards into groups, counted up to two."""
    holding: dict[Card, list[int]] = {card: [] for card in cards}
    for group in triples_in(cards):
        holding[min(group)].append(mask_of(group))
    ways, rests = 0, [mask_of(cards)]
    while rests and ways < 2:
        if rest := rests.pop():
            lowest = (rest & -rest).bit_length() - 1
            rests += [rest ^ group for group in holding[lowest] if rest & group == group]
        else:
            ways += 1
    return ways


def _disjoint_groups(count: int, rng: SeededRandom) -> list[Cards]:
    groups: list[Cards] = []
    used: set[Card] = set()
    while len(groups) < count:
        a, b = divmod(rng.below(len(PACK.cards) ** 2), len(PACK.cards))
        if a != b and used.isdisjoint(group := (a, b, THIRD[a][b])):
            groups.append(group)
            used.update(group)
    return groups

"""A seeded random generator of our own.

Python's may change between versions, and a deal must not.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = 2**32
_WORD = 2**64 - 1


class SeededRandom:
    """The SplitMix64 generator, started from a seed and any numbers that describe a position."""

    def __init__(self, seed: int, *position: int) -> None:
        self._state = seed
        for number in position:
            self._state = self.next() ^ (number & _WORD)
            self._state = self.next() ^ (number >> 64)

    def next(self) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _WORD
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _WORD
        return z ^ z >> 31

    def below(self, bound: int) -> int:
        return self.next() * bound >> 64

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.next() / _WORD

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]

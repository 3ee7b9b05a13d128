"""A measured figure beside its target."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Figure(NamedTuple):
    """One measured figure, with its target if it has one."""

    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        target = " ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = "" if not target else "MISSED" if self.missed else "met"
        return f"{self.what:<62}{self.value:>9.2f} {self.unit:<8}{target:<14}{verdict}".rstrip()


def timed(action: Callable[[], T], into: list[float]) -> T:
    """Does something, and notes how many milliseconds it took."""
    began = time.perf_counter()
    result = action()
    into.append((time.perf_counter() - began) * 1000)
    return result


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]

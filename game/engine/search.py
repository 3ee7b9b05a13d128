"""Background jobs, and what the solvers share: their answers and their limits."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

# Slow work, written as a generator. It yields every few milliseconds so that the window can draw,
# and returns its result. The work between two yields is called a slice.
BackgroundJob: TypeAlias = Generator[None, None, T]
# How long a search may run before it gives up, counted in slices of about two milliseconds.
TimeSlices: TypeAlias = int


class Verdict(StrEnum):
    """Whether a position can be won."""

    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class SolverAnswer(NamedTuple):
    """A solver's verdict, with the winning moves if it has found any."""

    verdict: Verdict
    solution: tuple[str, ...] = ()


class Par(NamedTuple):
    """The best score that a deal allows, and the moves that reach it."""

    score: int
    solution: tuple[str, ...]


LOST = SolverAnswer(Verdict.LOST)
UNKNOWN = SolverAnswer(Verdict.UNKNOWN)


class OutOfBudget(Exception):
    """A search has used up the positions that it was allowed."""


class SearchBudget:
    """Counts down the positions that a search may still visit."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise OutOfBudget


class Search(ABC):
    """The base class of depth-first searches.

    They remember lost positions, so each attempt builds on the last.

    Recurse through methods, and not through nested functions. A nested function that calls itself
    is a reference cycle, which would keep all those positions in memory until the next garbage
    collection.
    """

    SLICE: int  # The number of positions that takes about two milliseconds.

    @abstractmethod
    def _solution(self, budget: SearchBudget) -> list[str] | None: ...

    def attempt(self, positions: int) -> SolverAnswer:
        try:
            moves = self._solution(SearchBudget(positions))
        except OutOfBudget:
            return UNKNOWN
        return LOST if moves is None else SolverAnswer(Verdict.WINNABLE, tuple(moves))

    def run(self, slices: TimeSlices) -> BackgroundJob[SolverAnswer]:
        for _ in range(slices):
            if (answer := self.attempt(self.SLICE)) != UNKNOWN:
                return answer
            yield
        return UNKNOWN


def run_to_end(job: BackgroundJob[T]) -> T:
    """Runs a background job to its end at once, and returns its result."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        answer: T = done.value
        return answer


def finished_job(answer: T) -> BackgroundJob[T]:
    """A job that has its answer at once."""
    yield from ()
    return answer

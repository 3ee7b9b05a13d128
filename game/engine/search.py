"""What the solvers share: a limit on effort, and searching a slice at a time."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

# Long thought yields between slices, so that a window can draw, and returns its answer.
BackgroundJob: TypeAlias = Generator[None, None, T]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class SolverAnswer(NamedTuple):
    verdict: Verdict
    solution: tuple[str, ...] = ()


LOST = SolverAnswer(Verdict.LOST)
UNKNOWN = SolverAnswer(Verdict.UNKNOWN)


class OutOfBudget(Exception):
    pass


class SearchBudget:
    """How many more positions may be searched."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise OutOfBudget


class Search(ABC):
    """A depth-first search that remembers dead positions, so a new attempt resumes the last.

    Recurse through methods. A nested function that calls itself is a reference cycle, which holds
    all those positions after the search has gone, until the garbage collector happens by.
    """

    SLICE: int  # Positions for about two milliseconds.

    @abstractmethod
    def _solution(self, budget: SearchBudget) -> list[str] | None: ...

    def attempt(self, positions: int) -> SolverAnswer:
        try:
            moves = self._solution(SearchBudget(positions))
        except OutOfBudget:
            return UNKNOWN
        return LOST if moves is None else SolverAnswer(Verdict.WINNABLE, tuple(moves))

    def run(self, slices: int) -> BackgroundJob[SolverAnswer]:
        for _ in range(slices):
            if (answer := self.attempt(self.SLICE)) != UNKNOWN:
                return answer
            yield
        return UNKNOWN


def run_to_end(job: BackgroundJob[T]) -> T:
    """The answer at once, for callers with no window to keep alive."""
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

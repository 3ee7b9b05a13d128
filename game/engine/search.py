"""What the solvers share: a limit on effort, and searching a slice at a time."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

# Long thought yields between slices, so that a window can draw, and returns its answer.
Thinking: TypeAlias = Generator[None, None, T]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    verdict: Verdict
    solution: tuple[str, ...] = ()


LOST = Answer(Verdict.LOST)
UNKNOWN = Answer(Verdict.UNKNOWN)


class OutOfEffort(Exception):
    pass


class Effort:
    """How many more positions may be searched."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self, positions: int = 1) -> None:
        self.left -= positions
        if self.left < 0:
            raise OutOfEffort


class Search(ABC):
    """A depth-first search that remembers dead positions, so a new attempt resumes the last.

    Recurse through methods. A nested function that calls itself is a reference cycle, which holds
    all those positions after the search has gone, until the garbage collector happens by.
    """

    SLICE: int  # Positions for about two milliseconds.

    @abstractmethod
    def _solution(self, effort: Effort) -> list[str] | None: ...

    def attempt(self, positions: int) -> Answer:
        try:
            moves = self._solution(Effort(positions))
        except OutOfEffort:
            return UNKNOWN
        return LOST if moves is None else Answer(Verdict.WINNABLE, tuple(moves))

    def think(self, slices: int) -> Thinking[Answer]:
        for _ in range(slices):
            if (answer := self.attempt(self.SLICE)) != UNKNOWN:
                return answer
            yield
        return UNKNOWN


def finish(thinking: Thinking[T]) -> T:
    """The answer at once, for callers with no window to keep alive."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer

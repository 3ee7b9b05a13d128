"""Goals, which earn a star each when a game meets them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple

from game.engine.history import GameHistory
from game.engine.state import S


class GoalStatus(NamedTuple):
    """A goal in words, and how it stands in one game."""

    text: str
    met: bool


@dataclass(frozen=True)
class Goal(ABC, Generic[S]):
    """Something to achieve in a game besides winning it. Each kind of goal is a subclass."""

    figure: int = 0  # The number in the goal, such as the length of a run.
    needs_win: ClassVar[bool] = True  # If false, it is met as soon as it holds.

    @abstractmethod
    def text(self) -> str:
        """The goal in the player's language."""

    @abstractmethod
    def holds(self, history: GameHistory[S]) -> bool:
        """Whether the game so far is within the goal."""

"""Goals, which earn a star each when a game meets them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple

from game.engine.history import GameHistory
from game.engine.state import S


class Star(NamedTuple):
    """A goal that a player has met for good, such as the third of stage 4 on the path "groups"."""

    mode: str
    path: str
    level: int
    goal: int  # Counted from 0.


class GoalStatus(NamedTuple):
    """A goal in words, and how it stands in one game."""

    text: str
    met: bool
    failed: bool  # Whether it can no longer be met in this game.
    star: Star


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

    def is_within_reach(self, history: GameHistory[S]) -> bool:
        """Whether it may still be met. Most goals forbid something, and so are lost once broken."""
        return self.holds(history)

"""Goals, which earn a star each when a game meets them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol

from game.engine.history import GameHistory
from game.engine.state import S

GOALS = 3  # Of each stage or level.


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
    progress: str = ""  # The goal together with how far it has come, if that can be counted.


class Achievements(Protocol):
    """What a player has done in one mode. It holds their stars."""

    def __contains__(self, star: object) -> bool: ...

    def furthest_level(self) -> int:
        """The highest level whose first star they have, or 0."""

    def tries_at(self, seed: int) -> int:
        """How many games of a seed they have played and ended, while it was open to them."""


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

    def progress(self, history: GameHistory[S]) -> str:
        """The goal together with how far it has come, if that can be counted."""
        return ""

    def is_within_reach(self, history: GameHistory[S]) -> bool:
        """Whether it may still be met. Most goals forbid something, and so are lost once broken."""
        return self.holds(history)


def read_goals(texts: Iterable[str], kinds: Mapping[str, type[Goal[S]]]) -> list[Goal[S]]:
    """Reads goals that are written as a kind and a figure, such as "time 90"."""
    return [kinds[kind](*map(int, figure)) for kind, *figure in map(str.split, texts)]


class GoalSet(ABC, Generic[S]):
    """The three goals of a stage or a level. The first is to win it."""

    @abstractmethod
    def win_text(self) -> str:
        """The first goal in the player's language."""

    def win_progress(self, state: S) -> str:
        """The first goal together with how far it has come, if that can be counted."""
        return ""

    @abstractmethod
    def is_won(self, state: S) -> bool: ...

    def can_be_won(self, state: S) -> bool:
        """Whether an unfinished game may still be won, as far as the player can see."""
        return True

    @abstractmethod
    def extra_goals(self) -> list[Goal[S]]:
        """The two goals besides winning."""

    @abstractmethod
    def star(self, goal: int) -> Star:
        """The star for one of the goals."""

    def goal_texts(self) -> list[str]:
        return [self.win_text(), *(goal.text() for goal in self.extra_goals())]

    def goals_met(self, history: GameHistory[S]) -> list[bool]:
        """For each of the three goals, whether this game has met it."""
        is_won = self.is_won(history.state)
        others = [
            (is_won or not goal.needs_win) and goal.holds(history) for goal in self.extra_goals()
        ]
        return [is_won, *others]

    def goal_statuses(self, history: GameHistory[S]) -> list[GoalStatus]:
        """How each of the three goals stands in a game."""
        goes_on = not history.state.over
        may_win = goes_on and self.can_be_won(history.state)
        in_reach, progress = [may_win], [self.win_progress(history.state)]
        for goal in self.extra_goals():
            in_reach.append(
                (may_win if goal.needs_win else goes_on) and goal.is_within_reach(history)
            )
            progress.append(goal.progress(history))
        texts, met = self.goal_texts(), self.goals_met(history)
        return [
            GoalStatus(
                text=texts[index],
                met=met[index],
                failed=not (met[index] or in_reach[index]),
                star=self.star(index),
                progress="" if met[index] else progress[index],
            )
            for index in range(GOALS)
        ]

"""The base classes of the Journey's stages and paths, and how stages are read from their files."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, ClassVar

from game.engine.goals import Goal, GoalSet, Star, read_goals
from game.engine.history import GameHistory
from game.engine.mode import Fields, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices
from game.engine.state import Move, RuleError, S, State
from game.paths import ASSETS, asset_bytes

STAGES_PER_CONSTELLATION = 9


class BadStage(ValueError):
    """A row of a path's file is not a valid stage."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage(GoalSet[S]):
    """One version of one stage. Each kind of stage is a subclass, whose fields are a row's keys."""

    path: ClassVar[str]  # The name of its path.
    has_fixed_deal: ClassVar[bool] = True  # Whether every try has the same cards.

    number: int  # Counted from 1.
    version: int = 1
    name: str  # English, translated where it is shown. So is the line.
    line: str
    goals: Sequence[str]  # The two besides winning, each a kind and a figure, such as "time 90".

    @property
    def id(self) -> str:
        return f"{self.path}-{self.number}"

    @abstractmethod
    def goal_kinds(self) -> Mapping[str, type[Goal[S]]]:
        """The kinds of goal that this kind of stage can have, by their names in a row."""

    @abstractmethod
    def deal(self, seed: int) -> str:
        """The cards with which it starts, as text."""

    @abstractmethod
    def start(self, dealt: str) -> S:
        """Its first state."""

    def outcome(self, state: S, move: Move, seed: int) -> str:
        """The random part of a move's effect, as a dealer gives it."""
        return ""

    @abstractmethod
    def bot_fields(self, state: S) -> Fields:
        """What a bot is told about a state."""

    def explain(self, error: RuleError) -> str:
        """Says in words why a move was refused."""
        return str(error)

    @abstractmethod
    def scoring(self) -> Scoring:
        """How its results are written and compared."""

    @abstractmethod
    def solve(
        self, history: GameHistory[S], outcomes: Outcomes[S], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """Searches for a way to win, which meets the other goals too if it can."""

    def extra_goals(self) -> list[Goal[S]]:
        return read_goals(self.goals, self.goal_kinds())

    def star(self, goal: int) -> Star:
        """A star is named by its stage and its goal's place, so it outlasts a new version."""
        return Star(mode="journey", path=self.path, level=self.number, goal=goal)


class JourneyPath(ABC):
    """The 27 stages of one card game, which are read from `assets/journey/NAME.toml`."""

    name: ClassVar[str]
    tag: ClassVar[str]  # The path's letter in a deal code.

    @abstractmethod
    def stage_class(self, row: Mapping[str, object]) -> type[Stage[Any]]:
        """The kind of stage that a row of the file describes."""

    @cached_property
    def every_version(self) -> list[Stage[State]]:
        """All stages in all their versions. An old code or a stored game needs its own."""
        return [self.read_stage(row) for row in path_file(self.name)["stage"]]

    @cached_property
    def stages(self) -> list[Stage[State]]:
        """The newest version of each stage, in order."""
        numbers = sorted({stage.number for stage in self.every_version})
        return [self.stage(number) for number in numbers]

    def stage(self, number: int, version: int | None = None) -> Stage[State]:
        """A stage as it is today, or as it was in a version of the Journey."""
        candidates = (
            stage
            for stage in self.every_version
            if stage.number == number and (version is None or stage.version <= version)
        )
        return max(candidates, key=lambda stage: stage.version)

    def read_stage(self, row: Mapping[str, Any]) -> Stage[State]:
        """Raises BadStage if a key is unknown or missing, or if a goal does not fit the stage."""
        where = f"{self.name}.toml, stage {row.get('number')}"
        try:
            stage = self.stage_class(row)(**row)
            stage.extra_goals()
        except (TypeError, ValueError) as error:
            raise BadStage(f"{where}: {error}") from None
        except KeyError as error:
            raise BadStage(f"{where}: it can't have the goal {error}") from None
        return stage


@cache
def path_file(path: str) -> Mapping[str, Any]:
    """The contents of a path's file."""
    return tomllib.loads(asset_bytes(ASSETS / "journey" / f"{path}.toml").decode())

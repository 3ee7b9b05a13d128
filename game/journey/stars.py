"""The Journey's path of Stars: fixed deals of one level, most of them with a twist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.engine.goals import Goal
from game.engine.history import GameHistory
from game.engine.mode import Fields, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices
from game.journey.stages import JourneyPath, Stage
from game.stars.base_modes import stars_fields
from game.stars.goals import STARS_GOALS, LevelGoals
from game.stars.layout_files import puzzle_layouts
from game.stars.pack import PACK
from game.stars.rules import Level, Stars, Twist
from game.stars.scoring import OneLevelScoring


@dataclass(frozen=True, eq=False, kw_only=True)
class StarsStage(LevelGoals, Stage[Stars]):
    """A stage that is won by clearing one level. `Twist` explains the fields after `cards`."""

    path = "stars"

    layout: str  # The name of one of the puzzle layouts.
    cards: str
    open: bool = False
    untimed: bool = False
    tick_ms: int | None = None
    draws: int | None = None
    key: int | None = None
    locked: Sequence[int] = ()
    frozen: Sequence[int] = ()

    def goal_kinds(self) -> Mapping[str, type[Goal[Stars]]]:
        return STARS_GOALS

    def deal(self, seed: int) -> str:
        return Level(puzzle_layouts()[self.layout], PACK.read(self.cards)).write()

    def start(self, dealt: str) -> Stars:
        twist = Twist(
            one_level=True,
            open=self.open,
            untimed=self.untimed,
            tick_ms=self.tick_ms,
            draws=self.draws,
            key=self.key,
            locked=tuple(self.locked),
            frozen=tuple(self.frozen),
        )
        return Stars.start("", dealt, twist)

    def bot_fields(self, state: Stars) -> Fields:
        return {"practice": False, **stars_fields(state)}

    def scoring(self) -> Scoring:
        return OneLevelScoring()

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return self.solve_for_goals(history, slices)


class StarsPath(JourneyPath):
    """The path of Stars."""

    name = "stars"
    tag = "S"

    def stage_class(self, row: Mapping[str, object]) -> type[StarsStage]:
        return StarsStage


PATH = StarsPath()

"""The Journey's path of Stars: fixed deals of one level, most of them with a twist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.engine.goals import Goal
from game.engine.history import GameHistory
from game.engine.mode import Fields, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, Verdict
from game.i18n.language import _
from game.journey.stages import JourneyPath, Stage, path_file
from game.stars import planner, solver
from game.stars.goals import STARS_GOALS
from game.stars.modes import stars_fields
from game.stars.rules import Stars, Twist
from game.stars.scoring import OneLevelScoring


@dataclass(frozen=True, eq=False, kw_only=True)
class StarsStage(Stage[Stars]):
    """A stage that is won by clearing one level. `Twist` explains the fields after `cards`."""

    path = "stars"

    layout: str  # The name of one of the layouts in the path's file.
    cards: str
    open: bool = False
    untimed: bool = False
    tick_ms: int | None = None
    draws: int | None = None
    key: int | None = None
    locked: Sequence[int] = ()
    frozen: Sequence[int] = ()

    @property
    def spots(self) -> str:
        """Where the cards of its layout lie, as text."""
        return str(path_file(self.path)["layouts"][self.layout])

    def goal_kinds(self) -> Mapping[str, type[Goal[Stars]]]:
        return STARS_GOALS

    def deal(self, seed: int) -> str:
        return "; ".join(" ".join(part.split()) for part in (self.layout, self.spots, self.cards))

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

    def win_text(self) -> str:
        return _("Clear the table")

    def is_won(self, state: Stars) -> bool:
        return state.cleared

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """If the other goals are out of reach, it still finds a way to clear the level."""

        def meets_every_goal(state: Stars) -> bool:
            return all(self.goals_met(replace(history, state=state)))

        if history.state.cleared:
            return SolverAnswer(Verdict.WINNABLE)
        answer = yield from planner.plan(history.state, meets_every_goal)
        if answer.verdict is Verdict.WINNABLE:
            return answer
        return (yield from solver.solve(history.state, slices))


class StarsPath(JourneyPath):
    """The path of Stars."""

    name = "stars"
    tag = "S"

    def stage_class(self, row: Mapping[str, object]) -> type[StarsStage]:
        return StarsStage


PATH = StarsPath()

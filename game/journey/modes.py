"""The Journey as one mode, whose options are its stages.

A game's dealt text begins with the Journey's version, and a code has that version as its dealer's.
So an old code or a stored game gets its stage as it was then.
"""

from dataclasses import dataclass

from game.engine.goals import Achievements, GoalStatus
from game.engine.history import GameHistory
from game.engine.mode import Dealer, Fields, Mode, Option, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices
from game.engine.state import Move, RuleError, State
from game.i18n.language import N_
from game.journey.paths import PATHS, stage_in, stage_of
from game.journey.progress import is_open


def goals_met(history: GameHistory[State]) -> list[bool]:
    return stage_in(history).goals_met(history)


@dataclass(frozen=True)
class StageDealer(Dealer[State]):
    """Deals the stages as they are in one version of the Journey."""

    version: int

    def opening(self, option: str, seed: int) -> str:
        return f"{self.version}; {stage_of(option, self.version).deal(seed)}"

    def outcome(self, option: str, state: State, move: Move, seed: int) -> str:
        return stage_of(option, self.version).outcome(state, move, seed)


class JourneyMode(Mode[State]):
    """Passes every question on to the stage that the option names."""

    def start(self, option: str, dealt: str, rules_version: int) -> State:
        version, cards = dealt.split("; ", 1)
        return stage_of(option, int(version)).start(cards)

    def bot_fields(self, option: str, state: State) -> Fields:
        return stage_of(option).bot_fields(state)

    def explain(self, error: RuleError, option: str) -> str:
        return stage_of(option).explain(error)

    def solve(
        self, history: GameHistory[State], outcomes: Outcomes[State], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return stage_in(history).solve(history, outcomes, slices)

    def goals(self, history: GameHistory[State]) -> list[GoalStatus]:
        return stage_in(history).goal_statuses(history)

    def ended_without_win(self, history: GameHistory[State]) -> bool:
        return not stage_in(history).is_won(history.state)

    def scoring_for(self, option: str) -> Scoring:
        return stage_of(option).scoring()

    def has_fixed_deal(self, option: str) -> bool:
        return stage_of(option).has_fixed_deal

    def is_locked(self, option: str, seed: int, achievements: Achievements) -> bool:
        return not is_open(achievements, stage_of(option))


_NEWEST = max(stage.version for path in PATHS.values() for stage in path.every_version)
JOURNEY = JourneyMode(
    name="journey",
    title=N_("Journey"),
    scoring=next(iter(PATHS.values())).stages[0].scoring(),  # Each stage has its own.
    options=[
        Option(
            stage.id,
            f"J{path.tag}{stage.number:02}",
            label=stage.name,
            fields={"stage": stage.id},
            ranked=False,
        )
        for path in PATHS.values()
        for stage in path.stages
    ],
    dealers={version: StageDealer(version) for version in range(1, _NEWEST + 1)},
    closing_move="end",
    is_solvable=True,
    gives_stars=True,
    is_first_step=True,
)
MODES = (JOURNEY,)

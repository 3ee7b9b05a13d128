"""The Journey's path of Groups: fixed Endgames, and then decks in a known order."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.cards.pack import PACK
from game.engine.goals import Goal
from game.engine.help import TAKING_BACK
from game.engine.history import GameHistory
from game.engine.mode import Fields, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, finished_job
from game.engine.state import Move, RuleError, S
from game.groups import solver
from game.groups.dealer import GroupsDealer
from game.groups.endgame import Endgame
from game.groups.modes import endgame_fields, groups_fields
from game.groups.rules import HARD, Groups
from game.groups.scoring import EndgameScoring
from game.groups.texts import explain
from game.i18n.language import _
from game.journey.goals import NoHintGoal, TimeGoal
from game.journey.stages import JourneyPath, Stage


class NoPutBackGoal(Goal[S]):
    """Win without taking a move back."""

    def text(self) -> str:
        return _("No group put back")

    def holds(self, history: GameHistory[S]) -> bool:
        return history.help.isdisjoint(TAKING_BACK)


@dataclass(frozen=True, eq=False, kw_only=True)
class GroupsStage(Stage[S]):
    """A stage that is won by putting all of its fixed cards into groups."""

    path = "groups"

    cards: str

    def goal_kinds(self) -> Mapping[str, type[Goal[S]]]:
        return {"time": TimeGoal, "no-hint": NoHintGoal, "no-back": NoPutBackGoal}

    def deal(self, seed: int) -> str:
        return " ".join(self.cards.split())

    def scoring(self) -> Scoring:
        return EndgameScoring()

    def explain(self, error: RuleError) -> str:
        return explain(error)

    def win_text(self) -> str:
        return _("Use every card")


class EndgameStage(GroupsStage[Endgame]):
    """A stage whose cards all lie face up, and split into groups in exactly one way."""

    def start(self, dealt: str) -> Endgame:
        return Endgame.start(dealt)

    def bot_fields(self, state: Endgame) -> Fields:
        return {"cards": len(state.dealt), **endgame_fields(state)}

    def is_won(self, state: Endgame) -> bool:
        return state.over

    def solve(
        self, history: GameHistory[Endgame], outcomes: Outcomes[Endgame], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return finished_job(history.state.solved())


@dataclass(frozen=True, eq=False, kw_only=True)
class OrderedDeckStage(GroupsStage[Groups]):
    """A stage that is played as Groups on Hard is, with cards that come in a known order."""

    in_order: bool  # The key by which a row says that it is of this kind.

    def start(self, dealt: str) -> Groups:
        return Groups.laid_out(HARD, PACK.distinct(dealt.split()))

    def outcome(self, state: Groups, move: Move, seed: int) -> str:
        return GroupsDealer().outcome(HARD, state, move, seed)

    def bot_fields(self, state: Groups) -> Fields:
        return {"difficulty": state.difficulty, **groups_fields(state)}

    def is_won(self, state: Groups) -> bool:
        return state.won

    def solve(
        self, history: GameHistory[Groups], outcomes: Outcomes[Groups], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return solver.solve(history.state, outcomes, slices)


class GroupsPath(JourneyPath):
    """The path of Groups."""

    name = "groups"
    tag = "G"

    def stage_class(self, row: Mapping[str, object]) -> type[OrderedDeckStage | EndgameStage]:
        return OrderedDeckStage if row.get("in_order") else EndgameStage


PATH = GroupsPath()

"""The path of Groups: fixed Endgames, and then decks in a known order."""

from collections.abc import Callable
from typing import Any, TypeAlias

from game.cards.pack import PACK
from game.engine.mode import Fields, Outcomes
from game.engine.search import BackgroundJob, SolverAnswer
from game.engine.state import Move
from game.groups import dealer, solver
from game.groups.endgame import Endgame
from game.groups.modes import endgame_fields, groups_fields
from game.groups.rules import HARD, Groups
from game.groups.texts import explain
from game.i18n.language import _
from game.journey.goals import NO_HINT, TIME
from game.journey.stages import GoalKind, JourneyPath, Row

Puzzle: TypeAlias = Endgame | Groups


def _start(row: Row, dealt: str) -> Puzzle:
    if row.get("in_order"):
        return Groups.laid_out(HARD, PACK.distinct(dealt.split()))
    return Endgame.start("", dealt)


def _outcome(state: Puzzle, move: Move, seed: int) -> str:
    return dealer.outcome(state, move, seed) if isinstance(state, Groups) else ""


def _fields(state: Puzzle) -> Fields:
    if isinstance(state, Groups):
        return {"difficulty": state.difficulty, **groups_fields(state)}
    return {"cards": len(state.dealt), **endgame_fields(state)}


def _solve(
    state: Puzzle, outcomes: Outcomes[Any], is_enough: Callable[[Puzzle], bool], slices: int
) -> BackgroundJob[SolverAnswer]:
    if isinstance(state, Groups):
        return (yield from solver.solve(state, outcomes, slices))
    return state.solved()


PATH: JourneyPath[Puzzle] = JourneyPath(
    "groups",
    "G",
    (Endgame, Groups),
    lambda row, seed: " ".join(row["cards"].split()),
    _start,
    _outcome,
    _fields,
    explain,
    lambda row: _("Use every card"),
    lambda state: state.won if isinstance(state, Groups) else state.over,
    {
        "time": TIME,
        "no-hint": NO_HINT,
        "no-back": GoalKind(
            lambda figure: _("No group put back"),
            lambda history, figure: history.verbs.isdisjoint(("undo", "back")),
        ),
    },
    _solve,
)

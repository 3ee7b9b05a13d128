"""The Journey as one mode, whose options are its stages.

What is dealt begins with the Journey's version, which is also the dealer's in a code. So a code
and a stored game both keep a stage as it was.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.engine.mode import Dealer, GoalStatus, Mode, Option, Outcomes, Star
from game.engine.registry import parts_of
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer
from game.engine.state import GameHistory, Move, RuleError, State
from game.i18n import formats
from game.i18n.language import N_
from game.journey.stages import JourneyPath, Stage, every_version, stage_of, stages_of, star_of

PATHS: dict[str, JourneyPath[Any]] = {
    part.PATH.name: part.PATH for part in parts_of(__package__, ("triples", "groups", "stars"))
}


def stage_in(history: GameHistory[Any]) -> Stage:
    return stage_of(history.option, int(history.dealt.split("; ")[0]))


def goal_texts(stage: Stage) -> list[str]:
    path = PATHS[stage.path]
    return [path.winning(stage.row), *(path.aims[kind].text(n) for kind, n in stage.aims[1:])]


def goals_met(history: GameHistory[Any]) -> list[bool]:
    stage = stage_in(history)
    won, aims = PATHS[stage.path].is_won(history.state), PATHS[stage.path].aims
    return [won] + [
        (won or not aims[kind].to_the_end) and aims[kind].holds(history, figure)
        for kind, figure in stage.aims[1:]
    ]


def _goals(history: GameHistory[Any]) -> Sequence[GoalStatus]:
    return list(map(GoalStatus, goal_texts(stage_in(history)), goals_met(history)))


def _stars(history: GameHistory[Any]) -> list[Star]:
    stage = stage_in(history)
    return [star_of(stage, goal) for goal, is_met in enumerate(goals_met(history)) if is_met]


def _opening(version: int, option: str, seed: int) -> str:
    stage = stage_of(option, version)
    return f"{version}; {PATHS[stage.path].deal(stage.row, seed)}"


def _start(option: str, dealt: str) -> Any:
    version, cards = dealt.split("; ", 1)
    stage = stage_of(option, int(version))
    return PATHS[stage.path].start(stage.row, cards)


def _path_of(state: State) -> JourneyPath[Any]:
    return next(path for path in PATHS.values() if isinstance(state, path.states))


def _outcome(state: State, move: Move, seed: int) -> str:
    return _path_of(state).outcome(state, move, seed)


def _explain(error: RuleError, option: str) -> str:
    return PATHS[stage_of(option).path].explain(error)


def _plan(
    history: GameHistory[Any], outcomes: Outcomes[Any], slices: int
) -> BackgroundJob[SolverAnswer]:
    def is_enough(state: State) -> bool:
        return all(goals_met(history._replace(state=state)))

    return _path_of(history.state).solve(history.state, outcomes, is_enough, slices)


_BY_STAGE = Scoring(
    lambda figures: figures["time_ms"],
    formats.clock,
    lambda figures: "",
    lambda rank: "",
    lambda one, other: formats.NOTHING,
    N_("Time"),
)
_NEWEST = max(stage.version for path in PATHS for stage in every_version(path))

JOURNEY: Mode[Any] = Mode(
    "journey",
    N_("Journey"),
    _BY_STAGE,
    [
        Option(stage.id, f"J{path.tag}{stage.number:02}", stage.name, {"stage": stage.id}, False)
        for path in PATHS.values()
        for stage in stages_of(path.name)
    ],
    {1: _start},
    {version: Dealer(partial(_opening, version), _outcome) for version in range(1, _NEWEST + 1)},
    lambda state: _path_of(state).fields(state),
    explain_in=_explain,
    goals=_goals,
    stars=_stars,
    plan=_plan,
)

MODES = (JOURNEY,)

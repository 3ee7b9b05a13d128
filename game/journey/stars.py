"""The path of Stars: fixed deals of one level, most of them with a twist."""

from collections.abc import Callable

from game.engine.mode import Outcomes
from game.engine.search import BackgroundJob, SolverAnswer, Verdict
from game.i18n import formats
from game.i18n.language import _
from game.journey.stages import GoalKind, JourneyPath, Row, data
from game.stars import planner, solver
from game.stars.modes import stars_fields
from game.stars.rules import Stars, Twist


def _deal(row: Row, seed: int) -> str:
    parts = row["layout"], data("stars")["layouts"][row["layout"]], row["cards"]
    return "; ".join(" ".join(part.split()) for part in parts)


def _start(row: Row, dealt: str) -> Stars:
    twist = Twist(
        one_level=True,
        open=row.get("open", False),
        untimed=row.get("untimed", False),
        tick_ms=row.get("tick_ms"),
        draws=row.get("draws"),
        key=row.get("key"),
        locked=tuple(row.get("locked", ())),
        frozen=tuple(row.get("frozen", ())),
    )
    return Stars.start("", dealt, twist)


def _solve(
    state: Stars, outcomes: Outcomes[Stars], is_enough: Callable[[Stars], bool], slices: int
) -> BackgroundJob[SolverAnswer]:
    """Once the other goals are out of reach, it still finds a way to clear the level."""
    if state.cleared:
        return SolverAnswer(Verdict.WINNABLE)
    answer = yield from planner.plan(state, is_enough)
    return (
        answer if answer.verdict is Verdict.WINNABLE else (yield from solver.solve(state, slices))
    )


PATH: JourneyPath[Stars] = JourneyPath(
    "stars",
    "S",
    (Stars,),
    _deal,
    _start,
    lambda state, move, seed: "",
    lambda state: {"practice": False, **stars_fields(state)},
    str,
    lambda row: _("Clear the table"),
    lambda state: state.cleared,
    {
        "run": GoalKind(
            lambda run: _("A run of {count}").format(count=run),
            lambda history, run: history.state.longest_run >= run,
            to_the_end=False,
        ),
        "score": GoalKind(
            lambda score: _("{count} points").format(count=formats.number(score)),
            lambda history, score: history.state.score >= score,
            to_the_end=False,
        ),
        "spare": GoalKind(
            lambda spare: _("Cards to spare: {count}").format(count=spare),
            lambda history, spare: len(history.state.pile) >= spare,
        ),
        "wild": GoalKind(
            lambda figure: _("Keep the wildcard"), lambda history, figure: history.state.wild
        ),
    },
    _solve,
)

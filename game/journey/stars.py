"""The path of Stars: fixed deals of one level, most of them with a twist."""

from collections.abc import Callable

from game.engine.mode import Outcomes
from game.engine.search import Answer, Thinking, Verdict
from game.journey.stages import Aim, Path, Row, data
from game.stars import planner, solver
from game.stars.modes import stars_fields
from game.stars.rules import Stars, Twist
from game.words import formats
from game.words.language import _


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
) -> Thinking[Answer]:
    """Once the other goals are out of reach, it still finds a way to clear the level."""
    if state.cleared:
        return Answer(Verdict.WINNABLE)
    answer = yield from planner.plan(state, is_enough)
    return (
        answer if answer.verdict is Verdict.WINNABLE else (yield from solver.solve(state, slices))
    )


PATH: Path[Stars] = Path(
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
        "run": Aim(
            lambda run: _("A run of {count}").format(count=run),
            lambda story, run: story.state.longest_run >= run,
            to_the_end=False,
        ),
        "score": Aim(
            lambda score: _("{count} points").format(count=formats.number(score)),
            lambda story, score: story.state.score >= score,
            to_the_end=False,
        ),
        "spare": Aim(
            lambda spare: _("Cards to spare: {count}").format(count=spare),
            lambda story, spare: len(story.state.pile) >= spare,
        ),
        "wild": Aim(lambda figure: _("Keep the wildcard"), lambda story, figure: story.state.wild),
    },
    _solve,
)

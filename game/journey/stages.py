"""Stages are rows of data. A path turns a row into a game, by the rules that exist."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, TypeAlias

from game.engine.mode import Fields, Outcomes, Star
from game.engine.search import BackgroundJob, SolverAnswer
from game.engine.state import GameHistory, Move, RuleError, S
from game.paths import ASSETS, asset_bytes

STAGES_A_CONSTELLATION = 9

Row: TypeAlias = Mapping[str, Any]


class Stage(NamedTuple):
    path: str
    number: int  # From 1.
    version: int
    row: Row

    @property
    def id(self) -> str:
        return f"{self.path}-{self.number}"

    @property
    def name(self) -> str:
        """To be translated, as its line is."""
        return str(self.row["name"])

    @property
    def line(self) -> str:
        return str(self.row["line"])

    @property
    def aims(self) -> list[tuple[str, int]]:
        """Its three goals, each a kind and a figure. The first is to win."""
        written = [[*goal.split(), "0"] for goal in ("win", *self.row["goals"])]
        return [(kind, int(figure)) for kind, figure, *_ in written]


class GoalKind(NamedTuple, Generic[S]):
    """A kind of goal. One that has to hold to the end is met only by a game that was won."""

    text: Callable[[int], str]
    holds: Callable[[GameHistory[S], int], bool]
    to_the_end: bool = True


class JourneyPath(NamedTuple, Generic[S]):
    name: str
    tag: str  # In a deal code.
    states: tuple[type, ...]  # The kinds that its stages have.
    deal: Callable[[Row, int], str]
    start: Callable[[Row, str], S]
    outcome: Callable[[S, Move, int], str]
    fields: Callable[[S], Fields]
    explain: Callable[[RuleError], str]
    winning: Callable[[Row], str]  # In words.
    is_won: Callable[[S], bool]
    aims: Mapping[str, GoalKind[S]]
    # A way to win, from a state, that leaves one of which the test holds.
    solve: Callable[[S, Outcomes[S], Callable[[S], bool], int], BackgroundJob[SolverAnswer]]


def star_of(stage: Stage, goal: int) -> Star:
    """A star is kept by its stage and its place, so it outlasts a change to the stage."""
    return Star("journey", stage.path, stage.number, goal)


@cache
def data(path: str) -> Mapping[str, Any]:
    return tomllib.loads(asset_bytes(ASSETS / "journey" / f"{path}.toml").decode())


@cache
def every_version(path: str) -> list[Stage]:
    rows = data(path)["stage"]
    return [Stage(path, row["number"], row.get("version", 1), row) for row in rows]


@cache
def stage_of(stage_id: str, version: int | None = None) -> Stage:
    """As it is today, or as it was in a version of the Journey."""
    path, number = stage_id.split("-")
    stages = [stage for stage in every_version(path) if stage.number == int(number)]
    return max(
        (stage for stage in stages if stage.version <= (version or stage.version)),
        key=lambda stage: stage.version,
    )


@cache
def stages_of(path: str) -> list[Stage]:
    numbers = sorted({stage.number for stage in every_version(path)})
    return [stage_of(f"{path}-{number}") for number in numbers]

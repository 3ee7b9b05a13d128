"""The table of modes: each game's rules joined to its dealer, its solver and its code letters."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Generic, TypeVar

from game.engine.chance import SEEDS
from game.engine.codes import Code
from game.engine.search import Answer, Thinking
from game.engine.state import Move, State
from game.engine.views import View, groups_view, hunt_view, stars_view
from game.groups import dealer as groups_dealer
from game.groups import solver as groups_solver
from game.groups.rules import DIFFICULTIES, Groups
from game.paths import ASSETS, asset_bytes
from game.stars import peaks
from game.stars.dealer import deal_level
from game.stars.layouts import THREE_PEAKS, Layout
from game.stars.rules import PRACTICE, Stars
from game.triples import dealer as hunt_dealer
from game.triples.drills import Daily, Training
from game.triples.kinds import KINDS
from game.triples.rules import Triples

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Mode(Generic[S]):
    name: str
    letters: Mapping[str, str]  # For each option, its letter in a deal code.
    start: Callable[[str, str], S]  # From an option and the cards as dealt.
    view: Callable[[S], View]
    opening: Callable[[str, int], str]  # The cards as dealt, from an option and a seed.
    outcome: Callable[[S, Move, int], str] = lambda state, move, seed: ""
    solve: Callable[[S, int, int], Thinking[Answer]] | None = None  # State, seed, slices.
    option_name: str = ""  # The field that names the option, for bots and in the export.
    seeds: range = range(SEEDS)
    rules_version: int = 1
    dealer_version: int = 1

    def code(self, option: str, seed: int) -> str:
        return str(Code(self.letters[option], self.dealer_version, seed))

    def describe(self, option: str) -> View:
        """A named option is a field with its value; any other is a flag."""
        if self.option_name:
            return {self.option_name: option}
        return {flag: flag == option for flag in self.letters if flag}


@cache
def mega_layouts() -> list[Layout]:
    """The Mega Stars layouts, gentlest first."""
    data = tomllib.loads(asset_bytes(ASSETS / "layouts.toml").decode())
    return [Layout.read(entry["name"], entry["spots"]) for entry in data["layout"]]


def _stars(name: str, letters: str, layouts: Callable[[], Sequence[Layout]]) -> Mode[Stars]:
    def outcome(state: Stars, move: Move, seed: int) -> str:
        return deal_level(layouts(), seed, state.level + 1) if move.verb == "next" else ""

    return Mode(
        name,
        dict(zip(("", PRACTICE), letters, strict=True)),
        Stars.start,
        stars_view,
        lambda option, seed: deal_level(layouts(), seed, 1),
        outcome,
        peaks.solve,
    )


TRIPLES = Mode("triples", {"": "T"}, Triples.start, hunt_view, hunt_dealer.shuffled_deck)
GROUPS = Mode(
    "groups",
    dict(zip(DIFFICULTIES, "EMHC", strict=True)),
    Groups.start,
    groups_view,
    groups_dealer.opening,
    groups_dealer.outcome,
    groups_solver.solve,
    option_name="difficulty",
)
TRIPLE_STARS = _stars("triplestars", "SP", lambda: [THREE_PEAKS])
MEGA_STARS = _stars("megastars", "XY", mega_layouts)
DAILY = Mode(
    "daily",
    {"": "D"},
    Daily.start,
    hunt_view,
    hunt_dealer.daily_table,
    seeds=range(date.min.toordinal(), date.max.toordinal() + 1),
)
TRAIN = Mode(
    "train",
    dict(zip(KINDS, "23456789", strict=True)),
    Training.start,
    hunt_view,
    hunt_dealer.training_round,
    option_name="kind",
)

GAMES: tuple[Mode[Any], ...] = (TRIPLES, GROUPS, TRIPLE_STARS, MEGA_STARS)
MODES: dict[str, Mode[Any]] = {mode.name: mode for mode in (*GAMES, DAILY, TRAIN)}

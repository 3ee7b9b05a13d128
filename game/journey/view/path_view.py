"""How a path shows itself: its constellations, what each gives, and the game of each stage."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.journey.stages import Stage
from game.screens.plugin import ModeView
from game.store.settings import Setting
from game.ui.geometry import Point
from game.ui.widgets import Stat


class Constellation(NamedTuple):
    name: str  # To be translated.
    colours: tuple[str, str]  # Its light side and its dark side.
    reward: tuple[Setting[str], str]
    outline: str  # Nine points, each within 250 of its middle.

    @property
    def points(self) -> list[Point]:
        pairs = (point.split(",") for point in self.outline.split())
        return [(float(x), float(y)) for x, y in pairs]


class PathView(NamedTuple):
    path: str
    title: str  # To be translated.
    constellations: Sequence[Constellation]
    game: Callable[[Stage], ModeView[Any]]  # Whose table, rules and review a stage has.
    figure: Callable[[Any], Stat]  # The one for the header, from a state.

"""The base class for showing a path of the Journey."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.art.theme import Tone
from game.engine.scoring import figures_of
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _
from game.journey.stages import Stage
from game.screens.plugin import AnyModeView
from game.store.settings import Setting
from game.ui.geometry import Point
from game.ui.widgets import Stat


class Constellation(NamedTuple):
    """The figure that nine stages form on the map, and the reward for winning them all."""

    name: str  # English, translated where it is shown.
    colours: tuple[str, str]  # The colours of its light side and its dark side.
    reward: tuple[Setting[str], str]
    outline: str  # Nine points as "x,y", each within 250 units of the middle.

    @property
    def points(self) -> list[Point]:
        pairs = (point.split(",") for point in self.outline.split())
        return [(float(x), float(y)) for x, y in pairs]


@dataclass(frozen=True, eq=False, kw_only=True)
class PathView(ABC):
    """How one path of the Journey is shown. Each card game subclasses it."""

    path: str
    title: str  # English, translated where it is shown.
    constellations: Sequence[Constellation]

    @abstractmethod
    def game_of(self, stage: Stage[S]) -> AnyModeView:
        """The view whose table, rules and review a stage borrows."""

    def figure(self, state: State) -> Stat:
        """The one figure that the header shows during a stage."""
        return Stat(_("Time"), formats.clock(figures_of(state.result())["time_ms"]), Tone.GOLD)

"""The base class for putting a mode's results into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, TypeAlias

from game.engine.state import Rank, Result
from game.i18n import formats

# The numbers of a result by their names. A figure that has no value yet is left out.
Figures: TypeAlias = Mapping[str, float]


class Scoring(ABC):
    """Says which figure of a result matters most, and how results and ranks are written."""

    name: ClassVar[str]  # The name of the main figure, in English.
    chart_unit: ClassVar[int] = 1  # A chart divides the main figure by this.

    @abstractmethod
    def figure(self, figures: Figures) -> float | None:
        """The main figure of a result, or None if the game has none."""

    @abstractmethod
    def write(self, figure: float) -> str:
        """A main figure as text, with its unit."""

    @abstractmethod
    def detail(self, figures: Figures) -> str:
        """The rest of a result, in a few words."""

    @abstractmethod
    def threshold(self, rank: Rank) -> str:
        """What it takes to reach a rank, for the label of a medal."""

    @abstractmethod
    def margin(self, one: Rank, other: Rank) -> str:
        """How far two ranks are apart."""

    def headline(self, figures: Figures) -> str:
        """The main figure as text, or a dash if there is none."""
        figure = self.figure(figures)
        return formats.NOTHING if figure is None else self.write(figure)


def figures_of(result: Result) -> Figures:
    return {name: value for name, value in result.items() if value is not None}

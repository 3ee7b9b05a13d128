"""The base class for putting a mode's results into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, TypeAlias

from game.engine.state import Rank, Result
from game.i18n import formats
from game.i18n.language import _

# The numbers of a result by their names. A figure that has no value yet is left out.
Figures: TypeAlias = Mapping[str, float]


class Scoring(ABC):
    """Says which figure of a result matters most, and how results and ranks are written."""

    name: ClassVar[str]  # The name of the main figure, in English.
    order_note: ClassVar[str] = ""  # In English, if a list is not in the order of that figure.
    # Set this if the figure alone does not say what it is.
    is_named_at_game_over: ClassVar[bool] = False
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

    def to_beat(self, figures: Figures) -> str:
        """A result as a challenge quotes it, with all that the race is judged by."""
        return self.headline(figures)

    def so_far(self, figures: Figures) -> str:
        """How an unfinished game stands."""
        has_figure = self.figure(figures) is not None
        return formats.joined(self.headline(figures) if has_figure else "", self.detail(figures))

    def best(self, figures: Figures) -> str:
        """A result as the player's best, such as "Best 4.21 s"."""
        return _("Best {figure}").format(figure=self.headline(figures))

    def as_shown(self, rank: Rank) -> Rank:
        """A rank, rounded as the screen rounds it. Medals go by this, so that the two agree."""
        return rank

    def race_rank(self, rank: Rank, *, time_ms: int, tally: int) -> Rank:
        """What a race is judged by, given a game's rank and the end of its pace."""
        return rank


def figures_of(result: Result) -> Figures:
    return {name: value for name, value in result.items() if value is not None}

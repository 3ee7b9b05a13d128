"""How a mode's results are put into words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from game.engine.state import Rank, Result
from game.i18n import formats

Figures: TypeAlias = Mapping[str, float]  # A figure that a game does not have reads as 0.


class Scoring(NamedTuple):
    figure: Callable[[Figures], float | None]  # The one that a player goes by.
    write: Callable[[float], str]
    detail: Callable[[Figures], str]  # The rest of a result, in a few words.
    threshold: Callable[[Rank], str]  # What it takes to reach a rank.
    margin: Callable[[Rank, Rank], str]  # How far two ranks are apart.
    name: str  # Of the figure, to be translated.
    unit: int = 1  # A chart shows the figure in these.

    def headline(self, figures: Figures) -> str:
        figure = self.figure(figures)
        return formats.NOTHING if figure is None else self.write(figure)


def figures_of(result: Result) -> Figures:
    return defaultdict(int, {name: n for name, n in result.items() if n is not None})


def mean(values: Iterable[float]) -> float:
    """The standard library's would bring the decimal module into the download."""
    listed = list(values)
    return sum(listed) / len(listed)

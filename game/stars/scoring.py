"""How the results of Stars are written."""

from game.engine.scoring import Figures, Scoring
from game.engine.state import Rank
from game.i18n import formats
from game.i18n.formats import points_text
from game.i18n.language import N_, _


class StarsScoring(Scoring):
    """Goes by the score, and names the level that was reached."""

    name = N_("Score")

    def figure(self, figures: Figures) -> float:
        return figures["score"]

    def write(self, figure: float) -> str:
        return formats.number(figure)

    def detail(self, figures: Figures) -> str:
        return _("Level {level}").format(level=formats.number(figures["level"]))

    def threshold(self, rank: Rank) -> str:
        return formats.number(-rank[0])

    def margin(self, one: Rank, other: Rank) -> str:
        return points_text(abs(one[0] - other[0]))


class OneLevelScoring(StarsScoring):
    """Goes by the score of a single level, and says whether that was cleared."""

    def detail(self, figures: Figures) -> str:
        return _("Cleared") if figures["cleared"] else _("Not cleared")

    def margin(self, one: Rank, other: Rank) -> str:
        if (one[0] < 0) != (other[0] < 0):  # Only the rank of a cleared level is negative.
            return _("a cleared table")
        return super().margin(one, other)

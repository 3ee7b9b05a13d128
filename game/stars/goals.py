"""The kinds of goal that a level of Stars can have."""

from collections.abc import Mapping

from game.engine.goals import Goal
from game.engine.history import GameHistory
from game.i18n import formats
from game.i18n.language import _
from game.stars.rules import FULL_TIMER, Stars, points


class RunGoal(Goal[Stars]):
    """Play a run of so many cards."""

    needs_win = False

    def text(self) -> str:
        return _("A run of {count}").format(count=self.figure)

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.longest_run >= self.figure

    def is_within_reach(self, history: GameHistory[Stars]) -> bool:
        return history.state.run + history.state.remaining.bit_count() >= self.figure


class ScoreGoal(Goal[Stars]):
    """Score so many points."""

    needs_win = False

    def text(self) -> str:
        return _("{count} points").format(count=formats.number(self.figure))

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.score >= self.figure

    def is_within_reach(self, history: GameHistory[Stars]) -> bool:
        """Supposes that every card that is left joins the present run, with no time lost."""
        state = history.state
        runs = range(state.run + 1, state.run + state.remaining.bit_count() + 1)
        most_points = sum(points(FULL_TIMER, run) for run in runs)
        return state.score + most_points + state.pile_bonus + state.wild_bonus >= self.figure


class SpareCardsGoal(Goal[Stars]):
    """Clear the table with so many cards still to draw."""

    def text(self) -> str:
        return _("Cards to spare: {count}").format(count=self.figure)

    def holds(self, history: GameHistory[Stars]) -> bool:
        return len(history.state.pile) >= self.figure


class KeepWildcardGoal(Goal[Stars]):
    """Clear the table without the wildcard."""

    def text(self) -> str:
        return _("Keep the wildcard")

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.wild


STARS_GOALS: Mapping[str, type[Goal[Stars]]] = {
    "run": RunGoal,
    "score": ScoreGoal,
    "spare": SpareCardsGoal,
    "wild": KeepWildcardGoal,
}

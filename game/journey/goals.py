"""The kinds of goal that more than one path has."""

from game.engine.goals import Goal
from game.engine.help import ADVICE
from game.engine.history import GameHistory
from game.engine.scoring import figures_of
from game.engine.state import S
from game.i18n import formats
from game.i18n.language import _


class TimeGoal(Goal[S]):
    """Win within so many seconds."""

    def text(self) -> str:
        return _("Within {time}").format(time=formats.clock(1000 * self.figure))

    def holds(self, history: GameHistory[S]) -> bool:
        time_ms = figures_of(history.state.result())["time_ms"]
        return formats.on_the_clock(time_ms) <= 1000 * self.figure


class NoHintGoal(Goal[S]):
    """Win without any help that tells the player something."""

    def text(self) -> str:
        return _("No hint")

    def holds(self, history: GameHistory[S]) -> bool:
        return history.help.isdisjoint(ADVICE)

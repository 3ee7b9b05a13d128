"""The kinds of goal that more than one path has."""

from typing import Any

from game.i18n import formats
from game.i18n.language import _
from game.journey.stages import GoalKind

TIME: GoalKind[Any] = GoalKind(
    lambda seconds: _("Within {time}").format(time=formats.clock(1000 * seconds)),
    lambda history, seconds: history.state.result()["time_ms"] <= 1000 * seconds,
)
NO_HINT: GoalKind[Any] = GoalKind(
    lambda figure: _("No hint"),
    lambda history, figure: history.verbs.isdisjoint(("hint", "reveal")),
)

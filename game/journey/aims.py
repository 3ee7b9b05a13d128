"""The kinds of goal that more than one path has."""

from typing import Any

from game.journey.stages import Aim
from game.words import formats
from game.words.language import _

TIME: Aim[Any] = Aim(
    lambda seconds: _("Within {time}").format(time=formats.clock(1000 * seconds)),
    lambda story, seconds: story.state.result()["time_ms"] <= 1000 * seconds,
)
NO_HINT: Aim[Any] = Aim(
    lambda figure: _("No hint"), lambda story, figure: story.verbs.isdisjoint(("hint", "reveal"))
)

"""The day's Endgame on screen."""

from game.daily.groups import DAILY, size_on
from game.daily.view.puzzle import DailyPuzzle
from game.groups.view.lesson import ReasoningLesson
from game.groups.view.mode_views import ENDGAME_VIEW, EndgameView
from game.groups.view.pictures import emblem
from game.i18n.language import N_

PUZZLE = DailyPuzzle(
    name=N_("Endgame"),
    picture=emblem,
    mode_view=EndgameView(mode=DAILY, scenery=ENDGAME_VIEW.scenery, rules=ENDGAME_VIEW.rules),
    size_on=lambda day: ENDGAME_VIEW.mode.label(str(size_on(day))),
    lesson=(N_("Learn the Endgame’s steps"), ReasoningLesson),
)

"""The day's open level of Stars on screen."""

from functools import partial

from game.daily.stars import DAILY
from game.daily.view.puzzle import DailyPuzzle
from game.i18n.language import N_
from game.screens.mode_view import RulePanel
from game.stars.view import pictures
from game.stars.view.mode_views import TRIPLE_STARS_VIEW, CalmView

_ALL_IN_VIEW = RulePanel(
    "daily-stars",
    partial(pictures.emblem, "1,0 .5,1 1.5,1", "KS QH JC"),
    N_("All in view"),
    N_(
        "There is one level, and every card lies face up. Clear it, and see how near "
        "you come to par: the best score without the wildcard."
    ),
)

PUZZLE = DailyPuzzle(
    name=N_("Stars"),
    picture=partial(pictures.emblem, "0,0 1,0 2,0", "9D TC JH"),
    mode_view=CalmView(
        mode=DAILY, scenery=TRIPLE_STARS_VIEW.scenery, rules=[*pictures.CALM_RULES, _ALL_IN_VIEW]
    ),
)

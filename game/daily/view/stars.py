"""The day's open level of Stars on screen."""

from functools import partial

from game.daily.stars import DAILY
from game.daily.view.puzzle import DailyPuzzle, day_of
from game.i18n.language import N_
from game.screens.plugin import RulePanel
from game.stars.view import pictures
from game.stars.view.plugin import TRIPLE_STARS
from game.stars.view.table import StarsTable

_ALL_IN_VIEW = RulePanel(
    "daily-stars",
    partial(pictures.emblem, "1,0 .5,1 1.5,1", "KS QH JC"),
    N_("All in view"),
    N_(
        "Today there is one level, no timer, and every card lies face up. Plan for the most points."
    ),
)

PUZZLE = DailyPuzzle(
    TRIPLE_STARS._replace(
        mode=DAILY,
        table=lambda session: StarsTable(session, day_of(session)),
        rules=[*pictures.RULES, _ALL_IN_VIEW],
        insights=None,
        has_ghost=False,
    ),
    N_("Stars"),
    partial(pictures.emblem, "0,0 1,0 2,0", "9D TC JH"),
)

"""The day's open level of Stars on screen."""

from functools import partial

from game.daily.stars import DAILY
from game.daily.view.puzzle import Puzzle, day_of
from game.screens.presentation import Rule
from game.stars.view import pictures
from game.stars.view.room import TRIPLE_STARS
from game.stars.view.table import StarsTable
from game.words.language import N_

_ALL_IN_VIEW = Rule(
    "daily-stars",
    partial(pictures.emblem, "1,0 .5,1 1.5,1", "KS QH JC"),
    N_("All in view"),
    N_(
        "Today there is one level, no timer, and every card lies face up. Plan for the most points."
    ),
)

PUZZLE = Puzzle(
    TRIPLE_STARS._replace(
        mode=DAILY,
        table=lambda play: StarsTable(play, day_of(play)),
        rules=[*pictures.RULES, _ALL_IN_VIEW],
        insights=None,
        races=False,
    ),
    N_("Stars"),
    partial(pictures.emblem, "0,0 1,0 2,0", "9D TC JH"),
)

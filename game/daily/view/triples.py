"""The day's six triples on screen."""

from functools import partial

from game.cards.view.pictures import TABLE_KEYS
from game.daily.triples import DAILY
from game.daily.view.puzzle import Puzzle, day_of
from game.screens.presentation import Presentation, Rule
from game.triples.view import pictures
from game.triples.view.drills import SixTable
from game.triples.view.review import SixReview
from game.triples.view.room import NIGHT, THE_RULE
from game.words.language import N_

_FIND_ALL_SIX = Rule(
    "daily",
    partial(pictures.example, DAILY),
    N_("Find all six"),
    N_(
        "Today’s twelve cards hold exactly six triples, and they stay as you find them. "
        "Your first attempt sets the time. A shown triple keeps your streak, but sets no time."
    ),
)

PUZZLE = Puzzle(
    Presentation(
        DAILY,
        NIGHT._replace(sky="twilight"),
        lambda play: SixTable(play, day_of(play)),
        SixReview,
        [*THE_RULE, _FIND_ALL_SIX],
        TABLE_KEYS,
    ),
    N_("Six triples"),
    partial(pictures.emblem, stir=0),
)

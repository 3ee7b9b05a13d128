"""The day's six triples on screen."""

from functools import partial

from game.cards.view.pictures import TABLE_KEYS
from game.daily.triples import DAILY
from game.daily.view.puzzle import DailyPuzzle, day_of
from game.i18n.language import N_
from game.screens.plugin import ModeView, RulePanel
from game.triples.view import pictures
from game.triples.view.drills import SixTable
from game.triples.view.plugin import NIGHT, THE_RULE
from game.triples.view.review import SixReview

_FIND_ALL_SIX = RulePanel(
    "daily",
    partial(pictures.example, DAILY),
    N_("Find all six"),
    N_(
        "Today’s twelve cards hold exactly six triples, and they stay as you find them. "
        "Your first attempt sets the time. A shown triple keeps your streak, but sets no time."
    ),
)

PUZZLE = DailyPuzzle(
    ModeView(
        DAILY,
        NIGHT._replace(sky="twilight"),
        lambda session: SixTable(session, day_of(session)),
        SixReview,
        [*THE_RULE, _FIND_ALL_SIX],
        TABLE_KEYS,
    ),
    N_("Six triples"),
    partial(pictures.emblem, hover=0),
)

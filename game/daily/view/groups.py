"""The day's Endgame on screen."""

from game.daily.groups import DAILY
from game.daily.view.puzzle import DailyPuzzle, day_of
from game.groups.view.endgame import EndgameTable
from game.groups.view.plugin import ENDGAME, emblem
from game.i18n.language import N_

PUZZLE = DailyPuzzle(
    ENDGAME._replace(
        mode=DAILY, table=lambda session: EndgameTable(session, day_of(session)), usual_option=None
    ),
    N_("Endgame"),
    emblem,
)

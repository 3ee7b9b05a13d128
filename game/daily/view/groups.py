"""The day's Endgame on screen."""

from game.daily.groups import DAILY
from game.daily.view.puzzle import Puzzle, day_of
from game.groups.view.endgame import EndgameTable
from game.groups.view.room import ENDGAME, emblem
from game.words.language import N_

PUZZLE = Puzzle(
    ENDGAME._replace(
        mode=DAILY, table=lambda play: EndgameTable(play, day_of(play)), usual_option=None
    ),
    N_("Endgame"),
    emblem,
)

"""How one of the day's puzzles shows itself."""

from datetime import date
from typing import Any, NamedTuple

from game.screens.play import Play
from game.screens.presentation import Presentation
from game.ui.canvas import Drawing
from game.words import formats


class Puzzle(NamedTuple):
    shown: Presentation[Any]
    name: str  # To be translated.
    picture: Drawing


def day_of(play: Play[Any]) -> str:
    return formats.day(date.fromordinal(play.match.seed))

"""How one of the day's puzzles shows itself."""

from datetime import date
from typing import Any, NamedTuple

from game.i18n import formats
from game.screens.plugin import ModeView
from game.screens.session import GameSession
from game.ui.canvas import Drawing


class DailyPuzzle(NamedTuple):
    mode_view: ModeView[Any]
    name: str  # To be translated.
    picture: Drawing


def day_of(session: GameSession[Any]) -> str:
    return formats.day(date.fromordinal(session.match.seed))

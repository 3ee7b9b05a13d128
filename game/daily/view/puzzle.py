"""What a card game has to provide for its puzzle of the day."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from game.screens.plugin import AnyModeView, SceneMaker
from game.screens.scene import Scene
from game.screens.services import Services
from game.ui.canvas import Drawing


@dataclass(frozen=True, eq=False, kw_only=True)
class DailyPuzzle:
    """How one card game's puzzle of the day is shown."""

    name: str  # English, translated where it is shown.
    picture: Drawing
    mode_view: AnyModeView  # Has the puzzle's mode, table, review and rules.
    # A few words on a day's puzzle, if it differs from day to day.
    size_on: Callable[[date], str] | None = None
    # The label of a lesson in it, and its scene. That is given the scene to go on to.
    lesson: tuple[str, Callable[[Services, SceneMaker], Scene]] | None = None

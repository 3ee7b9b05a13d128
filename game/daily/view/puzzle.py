"""What a card game has to provide for its puzzle of the day."""

from dataclasses import dataclass

from game.screens.plugin import AnyModeView
from game.ui.canvas import Drawing


@dataclass(frozen=True, eq=False, kw_only=True)
class DailyPuzzle:
    """How one card game's puzzle of the day is shown."""

    name: str  # English, translated where it is shown.
    picture: Drawing
    mode_view: AnyModeView  # Has the puzzle's mode, table, review and rules.

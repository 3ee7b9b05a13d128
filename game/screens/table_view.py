"""`TableView`, the base class of what a game draws below the header."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from game.art.skies import Scenery
from game.art.theme import Gap, Height
from game.engine.state import Event, Move
from game.ui.actions import Actions
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat


class TableView(ABC):
    """Draws one game in progress, and turns the player's clicks into moves."""

    end_pause_ms = 1_700  # How long the final position stays on screen before game over.

    @abstractmethod
    def view(self, canvas: Canvas) -> None:
        """Draws all that is below the header. It is not called while the game is paused."""

    @abstractmethod
    def figures(self) -> list[Stat]:
        """The figures for the header. One in gold is drawn large."""

    @abstractmethod
    def on_event(self, event: Event) -> None:
        """Starts the motion and sound for an event. The state has already changed."""

    @abstractmethod
    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        """The names of the controls to click for a move. The test driver plays through this."""

    def subtitle(self) -> str:
        return ""

    def scenery(self, usual: Scenery) -> Scenery:
        return usual

    def music_intensity(self) -> float | None:
        return None

    def actions(self) -> Actions:
        return {}

    def enter(self) -> None:
        """Called when the table comes into view, for the first time or again."""

    def leave(self) -> None:
        """Called when the table is covered or closed."""

    def tick(self) -> None:
        """Called at the start of each frame, after the clock has moved on."""


def header_of(canvas: Canvas) -> Box:
    """The row above a table, which begins just below the place of a notice."""
    return canvas.page.band(Gap.XS, Height.ROW)

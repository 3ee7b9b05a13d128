"""What a game puts in the frame."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from game.art.skies import Scenery
from game.engine.state import Event, Move
from game.ui.actions import Actions
from game.ui.canvas import Canvas
from game.ui.widgets import Stat


class TableView(ABC):
    end_pause_ms = 1_700  # Between the end of the game and game over.

    @abstractmethod
    def view(self, canvas: Canvas) -> None:
        """Draws all that is below the header. It is not called while the game is paused."""

    @abstractmethod
    def figures(self) -> list[Stat]:
        """For the header. A golden one is the screen's large figure."""

    @abstractmethod
    def on_event(self, event: Event) -> None:
        """The state has changed already: this is for motion and sound."""

    @abstractmethod
    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        """The names of the controls that make a move, for whoever plays without a mouse."""

    def subtitle(self) -> str:
        return ""

    def scenery(self, usual: Scenery) -> Scenery:
        return usual

    def music_intensity(self) -> float | None:
        return None

    def actions(self) -> Actions:
        return {}

    def enter(self) -> None:
        """The table has come into view, for the first time or again."""

    def leave(self) -> None:
        """It is being covered or closed."""

    def tick(self) -> None:
        """A frame begins, and the clock has moved on."""

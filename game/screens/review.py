"""What a review offers to the game-over screen."""

from abc import ABC, abstractmethod
from typing import Any

from game.engine.match import Match
from game.screens.shell import Shell
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Button
from game.words.language import _


class Review(ABC):
    @abstractmethod
    def view(self, canvas: Canvas, box: Box) -> None: ...

    def buttons(self) -> list[Button]:
        return []


def undo_button(shell: Shell, match: Match[Any], index: int = -1) -> Button:
    """The finished game keeps its result, so play goes on in an unranked copy."""
    return Button(
        "undo", _("Undo"), lambda: shell.begin(match.reopened(index), fresh=False), share=0.8
    )


def halves(box: Box, left_share: float = 1.35) -> list[Box]:
    return box.columns((left_share, 1), gap=26)

"""What the player sees after an unexpected exception."""

from pathlib import Path

from game.art import theme
from game.screens.dialogs import Dialog
from game.screens.shell import Shell
from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.widgets import Button, button_row
from game.words.language import _

_CHARACTERS_A_LINE = 70


def apology(log: Path | None) -> str:
    saved = _("Your game can be continued the next time you start Threefold.")
    return f"{saved} {_('The details are in this file:')}" if log else saved


class Crash(Dialog):
    def __init__(self, shell: Shell, log: Path | None) -> None:
        super().__init__(shell)
        self._log = log
        self.be_deaf_for(500)

    def view(self, canvas: Canvas) -> None:
        room = self.frame(canvas, _("Sorry, something went wrong"), 1280, 380)
        canvas.text(apology(self._log), room.band(0, 90), 29)
        row = [Button("quit", _("Quit"), self.back, primary=True)]
        if self._log:
            path = str(self._log).encode(errors="replace").decode()
            lines = [
                path[at:][:_CHARACTERS_A_LINE] for at in range(0, len(path), _CHARACTERS_A_LINE)
            ]
            for line, box in zip(lines, room.band(104, 160).rows(max(4, len(lines))), strict=False):
                canvas.text(line, box, 26, theme.GOLD)
            row.insert(0, Button("copy", _("Copy its path"), lambda: clipboard.copy(path)))
        button_row(canvas, room.band(-84, 84).middle(400 * len(row)), row)

    def back(self) -> None:
        self.shell.quit()

    def click_beside(self, point: Point) -> None:
        """This stays until it has been read."""

"""The pause screen. The game beneath has stopped its clock and hidden its cards."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.art import theme
from game.engine.mode import Mode
from game.screens.dialogs import Dialog
from game.screens.how_to import HowTo
from game.screens.settings import SettingsScene
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.widgets import Button, button, button_row
from game.words.language import _

if TYPE_CHECKING:
    from game.screens.shell import Shell


class Pause(Dialog):
    def __init__(self, shell: "Shell", mode: Mode[Any]) -> None:
        super().__init__(shell)
        self._mode = mode

    def view(self, canvas: Canvas) -> None:
        shell = self.shell
        room = self.frame(canvas, _("Paused"), 720, 450)
        first, second, third, fourth = room.band(0, 396).rows(4, gap=18)
        button(canvas, first, Button("resume", _("Resume"), self.back, primary=True))
        helps = [
            Button("how", _("How to play"), lambda: shell.push(HowTo(shell, self._mode))),
            Button("settings", _("Settings"), lambda: shell.push(SettingsScene(shell))),
        ]
        button_row(canvas, second, helps)
        show_keys = partial(shell.toggle, "show_keys")
        keys = Button("keys", _("Show keys"), show_keys, "F1", on=shell.settings.show_keys)
        button(canvas, third, keys)
        ways_out = [Button("menu", _("Menu"), shell.home), Button("quit", _("Quit"), shell.quit)]
        button_row(canvas, fourth, ways_out)
        if shell.database.saving:
            note = _("Your game is saved. You can continue it from the menu.")
        else:
            note = _("Games are not being saved.")
        canvas.text(note, room.band(-30, 40), 22, theme.DIM)

    def click_beside(self, point: Point) -> None:
        """The click that brings a player back to the window must not start the clock."""

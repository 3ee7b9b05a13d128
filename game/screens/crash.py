"""What the player sees after an unexpected exception."""

from functools import partial
from pathlib import Path

from game.art.theme import Height, TextStyle, Tone
from game.i18n.language import _
from game.screens.dialogs import dialog
from game.screens.scene import Scene
from game.screens.stack import SceneStack
from game.ui import clipboard
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas

_CHARACTERS_PER_LINE = 70
_STRAY_CLICK_MS = 500


def apology(log: Path | None) -> str:
    saved = _("Your game can be continued the next time you start Threefold.")
    return f"{saved} {_('The details are in this file:')}" if log else saved


class Crash(Scene):
    """The dialog that apologises for a crash, and names the log file."""

    def __init__(self, stack: SceneStack, log: Path | None) -> None:
        super().__init__()
        self._stack, self._log = stack, log
        self.takes_input_from = _STRAY_CLICK_MS

    def actions(self) -> Actions:
        return {Action.BACK: self._stack.quit}

    def view(self, canvas: Canvas) -> None:
        heights = Height.ROW, 4 * Height.LINE, Height.BUTTON
        text, place, row = dialog(canvas, _("Sorry, something went wrong"), 1280, heights)
        canvas.redraw_at(self.takes_input_from)
        canvas.text(apology(self._log), text)
        specs = [Button("quit", _("Quit"), self._stack.quit, "power", primary=True)]
        if self._log:
            path, step = str(self._log).encode(errors="replace").decode(), _CHARACTERS_PER_LINE
            lines = [path[at : at + step] for at in range(0, len(path), step)]
            for line, box in zip(lines, place.rows(max(4, len(lines))), strict=False):
                canvas.text(line, box, TextStyle.NOTE, Tone.GOLD)
            specs.insert(
                0, Button("copy", _("Copy its path"), partial(clipboard.copy, path), "copy")
            )
        button_row(canvas, row, specs)

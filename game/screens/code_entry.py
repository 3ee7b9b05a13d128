"""Taking a deal code: typed, pasted, or clicked in."""

from functools import partial

import pygame

from game.art import theme
from game.art.lettering import Weight
from game.engine.codes import ALPHABET, LENGTH, BadCode, bare_code, code_within
from game.engine.match import match_for_code
from game.engine.words import why_refused
from game.screens.dialogs import Dialog
from game.screens.how_to import explain_then
from game.screens.shell import Shell
from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import Button, button_row, plate
from game.words.language import _

_KEYS_A_ROW = 11


class CodeEntry(Dialog):
    takes_text = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = ""
        self._problem = ""

    def view(self, canvas: Canvas) -> None:
        room = self.frame(canvas, _("Play a deal code"), 1060, 560)
        self._slots(canvas, room.band(0, 100))
        text = self._problem or _("Type or paste a code. A game from a code sets no record.")
        canvas.text(text, room.band(112, 70), 25, theme.BAD if self._problem else theme.DIM)
        rows = room.band(198, 240).rows(3, gap=10)
        cells = [cell for row in rows for cell in row.columns(_KEYS_A_ROW, gap=10)]
        for cell, character in zip(cells, ALPHABET, strict=False):
            action = partial(self.typed, character)
            # The real keyboard types these, so the focus has no need to visit them.
            control = Control(("key", character), cell, action, eager=True, focusable=False)
            cell, _touch = plate(canvas, control, radius=14)
            canvas.text(character, cell, 32, weight=Weight.BOLD)
        actions = [
            Button("paste", _("Paste"), self._paste),
            Button("erase", _("Erase"), self.right_click),
            Button("play", _("Play"), self._play, primary=True),
        ]
        button_row(canvas, room.band(-88, 88), actions)
        self.close_button(canvas, room)

    def typed(self, text: str) -> None:
        self._problem = ""
        self.controls.focused = "play"
        try:
            self._code = (self._code + bare_code(text))[:LENGTH]
        except BadCode as error:
            self._problem = why_refused(error)

    def right_click(self) -> None:
        self._code, self._problem = self._code[:-1], ""

    def key(self, event: pygame.Event) -> bool:
        with_ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        is_v = event.key == pygame.K_v or (event.key > 127 and event.scancode == pygame.KSCAN_V)
        if (is_v and with_ctrl) or (event.key == pygame.K_INSERT and event.mod & pygame.KMOD_SHIFT):
            self._paste()
            return True
        return bool(event.key == pygame.K_SPACE)  # Codes are typed with spaces too.

    def _slots(self, canvas: Canvas, box: Box) -> None:
        halves = box.columns(2, gap=56)
        canvas.panel(box.middle(24, 6), theme.DIM, None, radius=3)
        cells = [cell for half in halves for cell in half.columns(LENGTH // 2, gap=10)]
        for index, cell in enumerate(cells):
            edge = theme.GOLD if index == len(self._code) else theme.EDGE
            canvas.panel(cell, theme.SUNKEN, edge, radius=14, line=3)
            canvas.text(self._code[index : index + 1], cell, 58, weight=Weight.BLACK)

    def _paste(self) -> None:
        self.controls.focused = "play"
        if not (text := clipboard.paste().strip()):
            self._problem = _("There is no text to paste.")
            return
        try:
            self._code, self._problem = code_within(text), ""
        except BadCode as error:
            self._problem = why_refused(error)

    def _play(self) -> None:
        try:
            match = match_for_code(self._code)
        except BadCode as error:
            self._problem = why_refused(error)
            self.shell.sound.play("wrong")
        else:
            explain_then(self.shell, match.mode, partial(self.shell.begin_by_code, match))

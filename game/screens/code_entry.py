"""The dialog for entering a deal code or a challenge."""

from contextlib import suppress
from functools import partial

from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.engine.challenge import Challenge
from game.engine.code_errors import why_refused
from game.engine.codes import ALPHABET, GROUP, BadCode, bare_code, full_length, read_code
from game.engine.registry import SharedDeal
from game.i18n.language import _
from game.screens.code_preview import CodePreview, preview_of
from game.screens.dialogs import dialog
from game.screens.how_to import explain_then
from game.screens.plugin import PluginRegistry
from game.screens.scene import Scene
from game.screens.services import Services
from game.ui import clipboard
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keypad import keypad

_KEYS_PER_ROW = 11


class CodeEntry(Scene):
    """Takes a code that is typed, pasted or clicked in, and starts its game."""

    overlay = True
    takes_text = True

    def __init__(self, services: Services, plugins: PluginRegistry) -> None:
        super().__init__()
        self._services, self._plugins = services, plugins
        self._code = ""
        self._challenge: Challenge | None = None
        self._problem = ""
        self._preview: CodePreview | None = None  # Set while the code is whole and valid.

    def actions(self) -> Actions:
        return {Action.ERASE: self._erase, Action.PASTE: self._paste}

    def view(self, canvas: Canvas) -> None:
        heights = Height.ROW, Height.ROW, 240, Height.BUTTON
        close = self._services.stack.pop
        slots, line, keys, row = dialog(canvas, _("Enter a code"), 1140, heights, close)
        self._view_slots(canvas, slots)
        is_warning = self._problem or (self._preview and self._preview.is_warning)
        canvas.text(self._line(), line, tone=Tone.GOLD if is_warning else Tone.DIM)
        keypad(canvas, keys, ALPHABET, _KEYS_PER_ROW, self._add)
        actions = [
            Button("paste", _("Paste"), self._paste, "copy"),
            Button("erase", _("Erase"), self._erase, "erase", action=Action.ERASE),
            Button("play", _("Play"), self._play, "play", primary=True),
        ]
        button_row(canvas, row, actions, fill=True)

    def typed(self, text: str, by_place: str) -> None:
        self.controls.focused = "play"
        self._add(text if text.isascii() else by_place or text)

    def _add(self, text: str) -> None:
        self._problem, self._challenge = "", None
        try:
            code = self._code + bare_code(text)
        except BadCode as error:
            self._problem = why_refused(error)
        else:
            self._code = code[: full_length(code)]
        self._update_preview()
        if self._preview:
            self.controls.focused = "play"

    def _line(self) -> str:
        if self._problem:
            return self._problem
        return (
            self._preview.text if self._preview else _("Enter a deal code, or paste a challenge.")
        )

    def _update_preview(self) -> None:
        self._preview = None
        with suppress(BadCode):  # What is wrong with a code is said only when Play is pressed.
            match = self._services.modes.match_for(read_code(self._code))
            self._preview = preview_of(self._services, SharedDeal(match, self._challenge))

    def _view_slots(self, canvas: Canvas, box: Box) -> None:
        groups = box.columns(full_length(self._code) // GROUP, Gap.XL)
        for group in groups[:-1]:
            dash = Box.around((group.right + Gap.XL / 2, group.centre[1]), Gap.M, Gap.XS)
            canvas.panel(dash, Tone.DIM, None, radius=3)
        cells = [cell for group in groups for cell in group.columns(GROUP, Gap.XS)]
        for index, cell in enumerate(cells):
            edge = Tone.GOLD if index == len(self._code) else Tone.EDGE
            canvas.panel(cell, Tone.SUNKEN, edge, Radius.SMALL, line=3)
            canvas.text(self._code[index : index + 1], cell, TextStyle.FIGURE)

    def _erase(self) -> None:
        self._code, self._problem, self._challenge = self._code[:-1], "", None
        self._preview = None

    def _paste(self) -> None:
        self.controls.focused = "play"
        if not (text := clipboard.paste()) or text.isspace():
            self._problem = _("There is no text to paste.")
            return
        try:
            match, self._challenge = self._services.modes.shared_deal(text)
        except BadCode as error:
            self._problem = why_refused(error)
        else:
            self._code, self._problem = bare_code(match.code or ""), ""
            self._update_preview()

    def _play(self) -> None:
        services = self._services
        try:
            match = services.modes.match_for(read_code(self._code))
        except BadCode as error:
            self._problem = why_refused(error)
            services.sound.play("wrong")
            return
        shared_deal = SharedDeal(match, self._challenge)
        self._preview = preview_of(services, shared_deal)
        if self._preview.is_too_early:
            services.sound.play("wrong")
            return
        accept = partial(services.launcher.accept, shared_deal)
        explain_then(services, self._plugins.view_of(match.mode, match.option), accept)

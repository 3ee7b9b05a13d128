"""The small panel behind a game's tile: Continue, New, and that game's options."""

from functools import partial
from typing import Any

from game.engine.mode import Mode
from game.screens.dialogs import Dialog, ask_before_new
from game.screens.how_to import HowTo, explain_then
from game.screens.shell import Shell
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Button, button, button_row
from game.words.language import _

_ROW = 88
_GAP = 18


class GamePanel(Dialog):
    def __init__(self, shell: Shell, mode: Mode[Any]) -> None:
        super().__init__(shell)
        self._mode = mode
        self._profile = shell.profile(mode)
        self._unfinished = shell.games.to_continue(mode)

    @property
    def option(self) -> str:
        return self._profile.option(self.shell.settings)

    def view_options(self, canvas: Canvas, box: Box) -> None:
        self._profile.view_options(canvas, box, self.shell)

    def view(self, canvas: Canvas) -> None:
        shell, profile, games = self.shell, self._profile, self._unfinished
        buttons_height = _ROW + (_ROW + _GAP) * len(games)
        height = profile.options_height + 30 + buttons_height
        room = self.frame(canvas, profile.title(), profile.panel_width, height)
        self.view_options(canvas, room.band(0, profile.options_height))
        rows = room.band(-buttons_height, buttons_height).rows(len(games) + 1, _GAP)
        for name, game, row in zip(("continue", "earlier"), games, rows, strict=False):
            resume, standing = partial(shell.play, game), profile.summary(game)
            button(canvas, row, Button(name, _("Continue"), resume, standing, game is games[0]))
        actions = [
            Button("new", _("New game"), self._ask_new, primary=not games),
            Button("how", _("How to play"), lambda: shell.push(HowTo(shell, self._mode))),
        ]
        button_row(canvas, rows[-1], actions, _GAP)
        self.close_button(canvas, room)

    def _ask_new(self) -> None:
        start = partial(explain_then, self.shell, self._mode, self._new)
        if self._unfinished:
            ask_before_new(self.shell, self._unfinished[0], start)
        else:
            start()

    def _new(self) -> None:
        if self._unfinished:
            self.shell.games.abandon(self._unfinished[0])
        self.shell.deal(self._mode, self.option)

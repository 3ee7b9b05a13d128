"""The pause screen. The game beneath has stopped its clock and hidden its cards."""

from functools import partial
from typing import Any

from game.art.theme import Height, Tone, Type
from game.screens.dialogs import dialog
from game.screens.how_to import HowTo
from game.screens.launcher import result_stands
from game.screens.play import Play
from game.screens.presentation import Lineup
from game.screens.scene import Scene
from game.screens.settings import SettingsScene
from game.screens.shell import Shell
from game.screens.unsaved import request_quit
from game.store.settings import SHOW_KEYS
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.words.language import _


class Pause(Scene):
    """A click beside it does nothing: one that brings a player back must not start the clock."""

    overlay = True

    def __init__(self, shell: Shell, lineup: Lineup, play: Play[Any]) -> None:
        super().__init__()
        self._shell, self._lineup, self._play = shell, lineup, play

    def view(self, canvas: Canvas) -> None:
        shell, stack, match = self._shell, self._shell.stack, self._play.match
        *rows, note = dialog(canvas, _("Paused"), 820, [*[Height.BUTTON] * 4, Height.LINE])
        button(canvas, rows[0], Button("resume", _("Resume"), stack.pop, "play", primary=True))
        helps = [
            Button("how", _("How to play"), self._how_to, "book"),
            Button("settings", _("Settings"), self._settings, "sliders"),
        ]
        flip = partial(shell.settings.toggle, SHOW_KEYS)
        middle = [Button("keys", _("Show keys"), flip, note="F1", on=shell.settings[SHOW_KEYS])]
        if result_stands(match):
            middle.append(Button("end", _("End game"), self._end, "flag"))
        ways_out = [
            Button("menu", _("Menu"), stack.home, "home"),
            Button("quit", _("Quit"), partial(request_quit, shell), "power"),
        ]
        for row, specs in zip(rows[1:], (helps, middle, ways_out), strict=True):
            for cell, spec in zip(row.columns(len(specs), row.h / 4), specs, strict=True):
                button(canvas, cell, spec)
        saved = _("Your game is saved. You can continue it from the menu.")
        text = saved if shell.database.saving else _("Games are not being saved.")
        canvas.text(text, note, Type.NOTE, Tone.DIM)

    def _how_to(self) -> None:
        match = self._play.match
        self._shell.stack.push(HowTo(self._shell, self._lineup.of(match.mode, match.option)))

    def _settings(self) -> None:
        self._shell.stack.push(SettingsScene(self._shell, self._lineup))

    def _end(self) -> None:
        self._shell.stack.pop()
        self._play.move(self._play.match.mode.closing_move or "")

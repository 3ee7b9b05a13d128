"""The pause dialog."""

from functools import partial

from game.art.theme import Height, TextStyle, Tone
from game.engine.state import State
from game.i18n.language import _
from game.screens.dialogs import dialog
from game.screens.how_to import HowTo
from game.screens.launcher import result_stands
from game.screens.plugin import PluginRegistry
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.settings import SettingsScene
from game.screens.unsaved import request_quit
from game.store.settings import SHOW_KEYS
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.devices import current_device
from game.ui.key_hints import key_hint


class Pause(Scene):
    """The dialog over a paused game.

    A click beside it does nothing, as it may only be bringing the window forward.
    """

    overlay = True

    def __init__(
        self, services: Services, plugins: PluginRegistry, session: GameSession[State]
    ) -> None:
        super().__init__()
        self._services, self._plugins, self._session = services, plugins, session

    def actions(self) -> Actions:
        return {Action.PAUSE: self._services.stack.pop}

    def view(self, canvas: Canvas) -> None:
        services, stack, match = self._services, self._services.stack, self._session.match
        helps = [
            Button("how", _("How to play"), self._how_to, "book"),
            Button("settings", _("Settings"), self._settings, "sliders"),
        ]
        on_toggle = partial(services.settings.toggle, SHOW_KEYS)
        middle = [
            Button(
                "keys",
                _("Show keys"),
                on_toggle,
                note=key_hint(Action.SHOW_KEYS),
                on=services.settings[SHOW_KEYS],
            )
        ]
        if not current_device().has_keys:
            middle = []
        if result_stands(match) or services.open_table:
            middle.append(Button("end", _("End game"), self._end, "flag"))
        ways_out = [
            Button("menu", _("Menu"), stack.home, "home"),
            Button("quit", _("Quit"), partial(request_quit, services), "power"),
        ]
        resume = [Button("resume", _("Resume"), stack.pop, "play", primary=True)]
        groups = [group for group in (resume, helps, middle, ways_out) if group]
        *rows, note = dialog(canvas, _("Paused"), 820, [*[Height.BUTTON] * len(groups), Height.TAB])
        for row, specs in zip(rows, groups, strict=True):
            for cell, spec in zip(row.columns(len(specs), row.h / 4), specs, strict=True):
                button(canvas, cell, spec)
        saved = _("Your game is saved. You can continue it from the menu.")
        if services.open_table:
            saved = _("The phones are paused too. Leaving ends the round and closes the table.")
        text = saved if services.database.saving else _("Games are not being saved.")
        canvas.text(text, note, TextStyle.NOTE, Tone.DIM)

    def _how_to(self) -> None:
        match = self._session.match
        self._services.stack.push(
            HowTo(self._services, self._plugins.view_of(match.mode, match.option))
        )

    def _settings(self) -> None:
        self._services.stack.push(SettingsScene(self._services, self._plugins))

    def _end(self) -> None:
        self._services.stack.pop()
        self._session.give_up()

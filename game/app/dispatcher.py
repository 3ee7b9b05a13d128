"""Carries out what the player has asked for, whichever device they have asked with."""

from collections.abc import Sequence
from functools import partial

from game.app.repeat_guard import RepeatGuard
from game.i18n.language import _
from game.screens.services import Services
from game.store.settings import FULLSCREEN, MUTED, SHOW_KEYS
from game.ui.actions import BINDINGS, Action, Actions, Mouse
from game.ui.controls import Control
from game.ui.devices import Device, current_device
from game.ui.geometry import Point


def is_global(actions: Sequence[Action]) -> bool:
    """Whether a key means the same on every screen, so that no scene may take it."""
    return Action.FULLSCREEN in actions or Action.SHOW_KEYS in actions


class Dispatcher:
    """Finds the control or the callback for a press or an action, in the scene on top."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.repeat_guard = RepeatGuard(services.environment.clock)
        self.shows_focus = False  # Whether keys or a pad, and not a pointer, last moved the focus.

    def press_at(self, point: Point) -> Control | None:
        """Handles a mouse button or a finger that comes down. Returns the control that it is on."""
        controls = self._services.stack.top.controls
        control = controls.at(point)
        if not self.repeat_guard.may_reach(controls, control):
            return None
        if control:
            self.use(controls.press(point))
        elif controls.dismissal and not controls.dismissal.box.holds(point):
            controls.dismissal.callback()
        else:
            self.run_in_scene(BINDINGS[Mouse.CLICK_ON_NOTHING])
        return control

    def run_in_scene(self, meant: Sequence[Action]) -> bool:
        """Runs the first of these actions that the scene itself has a use for, if any."""
        return _run_first(meant, self._services.stack.top.actions())

    def run(self, meant: Sequence[Action]) -> None:
        """Runs the first of these actions that the scene, a control or a widget has a use for.

        If there is none, it falls back on those that every scene has, such as moving the focus.
        """
        scene = self._services.stack.top
        if is_global(meant) or not scene.takes_input:
            _run_first(meant, self._global_actions())
            return
        callbacks = {**scene.controls.actions, **scene.actions()}
        for action in meant:
            if callback := callbacks.get(action):
                callback()
                return
            if control := scene.controls.for_action(action):
                self.use_by_key(control)
                return
        _run_first(meant, {**self._global_actions(), **self._navigation_actions()})

    def use_by_key(self, control: Control) -> None:
        """Uses a control by its own key or button, which may have to be pressed twice."""
        controls = self._services.stack.top.controls
        if self.repeat_guard.may_reach(controls, control) and controls.is_deliberate(control):
            self.use(control)

    def use(self, control: Control | None) -> None:
        if control:
            self._services.stack.top.controls.disarm()
            control.callback()
            if control.sound:
                self._services.sound.play(control.sound)

    def _global_actions(self) -> Actions:
        toggle = self._services.settings.toggle
        return {
            Action.FULLSCREEN: partial(toggle, FULLSCREEN),
            Action.SHOW_KEYS: partial(toggle, SHOW_KEYS),
            Action.MUTE: self._mute,
        }

    def _navigation_actions(self) -> Actions:
        controls = self._services.stack.top.controls
        moves = {
            Action.LEFT: partial(controls.focus_toward, -1, 0),
            Action.RIGHT: partial(controls.focus_toward, 1, 0),
            Action.UP: partial(controls.focus_toward, 0, -1),
            Action.DOWN: partial(controls.focus_toward, 0, 1),
            Action.NEXT: partial(controls.focus_next, 1),
            Action.PREVIOUS: partial(controls.focus_next, -1),
        }
        # The first press only shows where the focus is.
        shown: Actions = moves if self.shows_focus else dict.fromkeys(moves, self._show_focus)
        return {**shown, Action.PICK: self._confirm, Action.BACK: self._services.stack.pop}

    def _show_focus(self) -> None:
        self.shows_focus = True

    def _confirm(self) -> None:
        controls = self._services.stack.top.controls
        focused = controls.named(controls.focused)
        # While the focus is not shown, Enter presses only the highlighted default button.
        meant = focused and focused.takes_focus and (self.shows_focus or focused.default)
        if focused and meant and current_device() is Device.PAD:
            self.use_by_key(focused)  # A held direction can overshoot on to something costly.
        elif meant and self.repeat_guard.may_reach(controls, focused):
            self.use(focused)
        self._show_focus()

    def _mute(self) -> None:
        services = self._services
        services.settings.toggle(MUTED)
        services.notices.tell(_("Sound off") if services.settings[MUTED] else _("Sound on"))


def _run_first(meant: Sequence[Action], understood: Actions) -> bool:
    """Calls the callback of the first action that has one. Returns false if none has."""
    for action in meant:
        if callback := understood.get(action):
            callback()
            return True
    return False

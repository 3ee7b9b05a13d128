"""Turns mouse and keyboard events into actions and uses of controls, for the scene on top."""

from functools import partial

import pygame

from game.app.repeat_guard import RepeatGuard
from game.app.window import Window
from game.i18n.language import _
from game.screens.services import Services
from game.screens.unsaved import request_quit
from game.store.settings import FULLSCREEN, MUTED, SHOW_KEYS
from game.ui import keys
from game.ui.actions import BINDINGS, COMMAND_KEYS, Action, Actions, Mouse, actions_of
from game.ui.controls import Control
from game.ui.geometry import Point, Viewport

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_GLOBAL_ACTIONS = (Action.FULLSCREEN, Action.SHOW_KEYS)


class Input:
    """Handles each input event, and remembers where the mouse is and which keys are held."""

    def __init__(self, services: Services, window: Window) -> None:
        self._services = services
        self._window = window
        self._pixels: Point | None = None
        self._repeat_guard = RepeatGuard(services.environment.clock)
        self._held: set[int] = set()
        self._by_place = ""  # What the last key would have typed on a US keyboard.
        self.keyboard = False  # Whether the keyboard, and not the mouse, last moved the focus.
        self.in_front = True

    def mouse(self, viewport: Viewport) -> Point | None:
        return viewport.to_stage(self._pixels) if self._pixels else None

    def may_act(self, event: pygame.Event) -> bool:
        """Whether an event could use a control, and so needs the controls to be up to date."""
        if event.type == pygame.MOUSEBUTTONUP:
            return self._services.stack.top.controls.awaits_release
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)

    def handle(self, event: pygame.Event, viewport: Viewport) -> None:
        services, scene, kind = self._services, self._services.stack.top, event.type
        if kind == pygame.QUIT:  # SDL sends this too when the last window is closed.
            request_quit(services)
        elif kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pixels = self._window.to_pixels(event.pos)
            self.keyboard = False
            scene.controls.hover(self.mouse(viewport))
            if kind != pygame.MOUSEMOTION and scene.takes_input:
                self._on_mouse_button(event, viewport.to_stage(self._pixels))
        elif kind == pygame.KEYDOWN:
            self._on_key(keys.key_press_of(event))
        elif kind == pygame.KEYUP:
            self._held.discard(keys.key_press_of(event).place)
        elif kind == pygame.TEXTINPUT:
            scene.typed(event.text, self._by_place)
            self._by_place = ""
        elif kind in (*_AWAY, pygame.WINDOWFOCUSGAINED):
            self.in_front = kind not in _AWAY
            self._held.clear()
            services.sound.set_away(not self.in_front)
            if not self.in_front:
                scene.on_focus_lost()
        elif kind == pygame.WINDOWLEAVE:
            self._pixels = None
        elif kind == pygame.KEYMAPCHANGED:
            keys.forget_layout()
        elif kind == pygame.AUDIODEVICEREMOVED:
            services.sound.device_removed(event)

    def _on_mouse_button(self, event: pygame.Event, point: Point) -> None:
        scene, down = self._services.stack.top, event.type == pygame.MOUSEBUTTONDOWN
        controls = scene.controls
        if event.button == pygame.BUTTON_RIGHT and down:
            _run_first(BINDINGS[Mouse.RIGHT_CLICK], scene.actions())
        elif event.button == pygame.BUTTON_LEFT and not down:
            self._use(controls.release(point))
        elif event.button == pygame.BUTTON_LEFT:
            self._repeat_guard.click(controls, repeated=getattr(event, "clicks", 1) > 1)
            if not self._repeat_guard.may_reach(controls, control := controls.at(point)):
                return
            if control:
                self._use(controls.press(point))
            elif controls.dismissal and not controls.dismissal.box.holds(point):
                controls.dismissal.callback()
            else:
                _run_first(BINDINGS[Mouse.CLICK_ON_NOTHING], scene.actions())

    def _on_key(self, key_press: keys.KeyPress) -> None:
        scene, actions = self._services.stack.top, actions_of(key_press)
        controls, is_held = scene.controls, key_press.place in self._held
        self._held.add(key_press.place)
        self._by_place = keys.us_character(key_press.place)
        if is_held:  # Only erasing goes on while a key is held down.
            _run_first(tuple({Action.ERASE} & set(actions)), scene.actions())
            return
        self._repeat_guard.key(controls, key_press.place)
        control = None if key_press.mods & COMMAND_KEYS else controls.with_hotkey(key_press.place)
        control = control or controls.for_action(actions)
        if set(actions) & set(_GLOBAL_ACTIONS) or not scene.takes_input:
            _run_first(actions, self._global_actions())
        elif control:
            self._use_by_key(control)
        elif scene.takes_text and key_press.key in (pygame.K_m, pygame.K_SPACE):
            return
        elif not (scene.take_key(key_press) or _run_first(actions, scene.actions())):
            _run_first(actions, {**self._global_actions(), **self._navigation_actions()})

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
        shown: Actions = moves if self.keyboard else dict.fromkeys(moves, self._show_focus)
        return {**shown, Action.PICK: self._confirm, Action.BACK: self._services.stack.pop}

    def _show_focus(self) -> None:
        self.keyboard = True

    def _confirm(self) -> None:
        controls = self._services.stack.top.controls
        focused = controls.named(controls.focused)
        # While the focus is not shown, Enter presses only the highlighted default button.
        meant = focused and (self.keyboard or focused.default)
        if meant and self._repeat_guard.may_reach(controls, focused):
            self._use(focused)
        self._show_focus()

    def _mute(self) -> None:
        services = self._services
        services.settings.toggle(MUTED)
        services.notices.tell(_("Sound off") if services.settings[MUTED] else _("Sound on"))

    def _use_by_key(self, control: Control) -> None:
        controls = self._services.stack.top.controls
        if self._repeat_guard.may_reach(controls, control) and controls.is_deliberate(control):
            self._use(control)

    def _use(self, control: Control | None) -> None:
        if control:
            self._services.stack.top.controls.disarm()
            control.callback()
            if control.sound:
                self._services.sound.play(control.sound)


def _run_first(meant: tuple[Action, ...], understood: Actions) -> bool:
    """Calls the callback of the first action that has one. Returns false if none has."""
    for action in meant:
        if callback := understood.get(action):
            callback()
            return True
    return False

"""Turns the mouse and the keyboard into intents and the use of controls, for the scene on top."""

from functools import partial

import pygame

from game.app.repeats import Repeats
from game.app.window import Window
from game.screens.shell import Shell
from game.screens.unsaved import request_quit
from game.store.settings import FULLSCREEN, MUTED, SHOW_KEYS
from game.ui import keys
from game.ui.controls import Control
from game.ui.geometry import Point, Viewport
from game.ui.intents import (
    CLICK_ON_NOTHING,
    COMMAND_KEYS,
    RIGHT_CLICK,
    Intent,
    Intents,
    intents_of,
)
from game.words.language import _

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_ANYWHERE = (Intent.FULLSCREEN, Intent.SHOW_KEYS)


class Input:
    def __init__(self, shell: Shell, window: Window) -> None:
        self._shell = shell
        self._window = window
        self._pixels: Point | None = None
        self._repeats = Repeats(shell.world.clock)
        self._held: set[int] = set()
        self._by_place = ""  # What the last key would have typed on a US keyboard.
        self.keyboard = False  # Whether the keyboard, and not the mouse, last moved the focus.
        self.in_front = True

    def mouse(self, viewport: Viewport) -> Point | None:
        return viewport.to_stage(self._pixels) if self._pixels else None

    def may_act(self, event: pygame.Event) -> bool:
        """Whether an event could use a control."""
        if event.type == pygame.MOUSEBUTTONUP:
            return self._shell.stack.top.controls.awaits_release
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)

    def handle(self, event: pygame.Event, viewport: Viewport) -> None:
        shell, scene, kind = self._shell, self._shell.stack.top, event.type
        if kind == pygame.QUIT:  # SDL sends this too when the last window is closed.
            request_quit(shell)
        elif kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pixels = self._window.to_pixels(event.pos)
            self.keyboard = False
            scene.controls.hover(self.mouse(viewport))
            if kind != pygame.MOUSEMOTION and scene.takes_input:
                self._button(event, viewport.to_stage(self._pixels))
        elif kind == pygame.KEYDOWN:
            self._key(keys.stroke_of(event))
        elif kind == pygame.KEYUP:
            self._held.discard(keys.stroke_of(event).place)
        elif kind == pygame.TEXTINPUT:
            scene.typed(event.text, self._by_place)
            self._by_place = ""
        elif kind in (*_AWAY, pygame.WINDOWFOCUSGAINED):
            self.in_front = kind not in _AWAY
            self._held.clear()
            shell.sound.set_away(not self.in_front)
            if not self.in_front:
                scene.look_away()
        elif kind == pygame.WINDOWLEAVE:
            self._pixels = None
        elif kind == pygame.KEYMAPCHANGED:
            keys.forget_layout()
        elif kind == pygame.AUDIODEVICEREMOVED:
            shell.sound.device_removed(event)

    def _button(self, event: pygame.Event, point: Point) -> None:
        scene, down = self._shell.stack.top, event.type == pygame.MOUSEBUTTONDOWN
        controls = scene.controls
        if event.button == pygame.BUTTON_RIGHT and down:
            _follow(RIGHT_CLICK, scene.intents())
        elif event.button == pygame.BUTTON_LEFT and not down:
            self._use(controls.release(point))
        elif event.button == pygame.BUTTON_LEFT:
            self._repeats.click(controls, repeated=getattr(event, "clicks", 1) > 1)
            if not self._repeats.may_reach(controls, control := controls.at(point)):
                return
            if control:
                self._use(controls.press(point))
            elif controls.dismissal and not controls.dismissal.box.holds(point):
                controls.dismissal.action()
            else:
                _follow(CLICK_ON_NOTHING, scene.intents())

    def _key(self, stroke: keys.Stroke) -> None:
        scene, intents = self._shell.stack.top, intents_of(stroke.key, stroke.mods)
        controls, is_held = scene.controls, stroke.place in self._held
        self._held.add(stroke.place)
        self._by_place = keys.us_character(stroke.place)
        if is_held:  # Only erasing goes on while a key is held down.
            _follow(tuple({Intent.ERASE} & set(intents)), scene.intents())
            return
        self._repeats.key(controls, stroke.place)
        control = None if stroke.mods & COMMAND_KEYS else controls.with_hotkey(stroke.place)
        if set(intents) & set(_ANYWHERE) or not scene.takes_input:
            _follow(intents, self._anywhere())
        elif control:
            self._use_by_key(control)
        elif scene.takes_text and stroke.key in (pygame.K_m, pygame.K_SPACE):
            return
        elif not (scene.take_key(stroke) or _follow(intents, scene.intents())):
            _follow(intents, {**self._anywhere(), **self._navigation()})

    def _anywhere(self) -> Intents:
        toggle = self._shell.settings.toggle
        return {
            Intent.FULLSCREEN: partial(toggle, FULLSCREEN),
            Intent.SHOW_KEYS: partial(toggle, SHOW_KEYS),
            Intent.MUTE: self._mute,
        }

    def _navigation(self) -> Intents:
        controls = self._shell.stack.top.controls
        moves = {
            Intent.LEFT: partial(controls.focus_toward, -1, 0),
            Intent.RIGHT: partial(controls.focus_toward, 1, 0),
            Intent.UP: partial(controls.focus_toward, 0, -1),
            Intent.DOWN: partial(controls.focus_toward, 0, 1),
            Intent.NEXT: partial(controls.focus_next, 1),
            Intent.PREVIOUS: partial(controls.focus_next, -1),
        }
        # The first press only shows where the focus is.
        shown: Intents = moves if self.keyboard else dict.fromkeys(moves, self._show_focus)
        return {**shown, Intent.CONFIRM: self._confirm, Intent.BACK: self._shell.stack.pop}

    def _show_focus(self) -> None:
        self.keyboard = True

    def _confirm(self) -> None:
        controls = self._shell.stack.top.controls
        focused = controls.named(controls.focused)
        # Until the focus shows, only the button that looks like the default answers.
        meant = focused and (self.keyboard or focused.default)
        if meant and self._repeats.may_reach(controls, focused):
            self._use(focused)
        self._show_focus()

    def _mute(self) -> None:
        shell = self._shell
        shell.settings.toggle(MUTED)
        shell.notices.tell(_("Sound off") if shell.settings[MUTED] else _("Sound on"))

    def _use_by_key(self, control: Control) -> None:
        controls = self._shell.stack.top.controls
        if self._repeats.may_reach(controls, control) and controls.is_deliberate(control):
            self._use(control)

    def _use(self, control: Control | None) -> None:
        if control:
            self._shell.stack.top.controls.disarm()
            control.action()
            if control.sound:
                self._shell.sound.play(control.sound)


def _follow(meant: tuple[Intent, ...], understood: Intents) -> bool:
    """Acts on the first intent that is understood, if there is one."""
    for intent in meant:
        if action := understood.get(intent):
            action()
            return True
    return False

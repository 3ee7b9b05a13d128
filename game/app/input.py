"""Hands the mouse and the keyboard to the scene on top."""

from collections.abc import Hashable

import pygame

from game.app.window import Window
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.ui import keys
from game.ui.controls import Control
from game.ui.geometry import Point, Viewport
from game.words.language import _

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_COMMAND_MODS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_HASTY_MS = 250  # Too soon to have seen what the first click did.


class Input:
    def __init__(self, shell: Shell, window: Window) -> None:
        self._shell = shell
        self._window = window
        self._pixels: Point | None = None
        self._last_button: tuple[Scene, Hashable] | None = None
        self._last_button_at = 0.0
        self.keyboard = False  # Whether the keyboard, and not the mouse, last moved the focus.

    def mouse(self, viewport: Viewport) -> Point | None:
        return viewport.to_stage(self._pixels) if self._pixels else None

    def may_act(self, event: pygame.Event) -> bool:
        """Whether an event could use a control."""
        if event.type == pygame.MOUSEBUTTONUP:
            return self._shell.top.controls.awaits_release
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)

    def handle(self, event: pygame.Event, viewport: Viewport) -> None:
        shell, kind = self._shell, event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()
        elif kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pixels = self._window.to_pixels(event.pos)
            self.keyboard = False
            shell.top.controls.hover(self.mouse(viewport))
            if kind != pygame.MOUSEMOTION and not shell.top.deaf:
                self._button(event, viewport.to_stage(self._pixels))
        elif kind == pygame.KEYDOWN and not self._anywhere_key(event) and not shell.top.deaf:
            self._key(event)
        elif kind == pygame.TEXTINPUT:
            shell.top.typed(event.text)
        elif kind in _AWAY:
            shell.sound.set_away(True)
            shell.top.look_away()
        elif kind == pygame.WINDOWFOCUSGAINED:
            shell.sound.set_away(False)
        elif kind == pygame.WINDOWLEAVE:
            self._pixels = None
        elif kind == pygame.KEYMAPCHANGED:
            keys.forget_layout()
        elif kind == pygame.AUDIODEVICEREMOVED:
            shell.sound.device_removed(event)

    def _button(self, event: pygame.Event, point: Point) -> None:
        scene, down = self._shell.top, event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_RIGHT and down:
            scene.right_click()
        elif event.button == pygame.BUTTON_LEFT and down:
            self._press(point, repeated=getattr(event, "clicks", 1) > 1)
        elif event.button == pygame.BUTTON_LEFT and (control := scene.controls.release(point)):
            self._last_button = scene, control.name
            self._last_button_at = self._shell.world.clock()
            self._use(control)

    def _press(self, point: Point, repeated: bool) -> None:
        """The second half of a double click must not reach what the first half brought up."""
        scene = self._shell.top
        control = scene.controls.at(point)
        last_button, self._last_button = self._last_button, None
        hasty = self._shell.world.clock() - self._last_button_at < _HASTY_MS
        if repeated and last_button:
            same = control is not None and last_button == (scene, control.name)
            if not same or (hasty and control and control.once):
                return
        if control:
            self._use(scene.controls.press(point))
        else:
            scene.click_beside(point)
            if scene is not self._shell.top:
                self._last_button = scene, None

    def _anywhere_key(self, event: pygame.Event) -> bool:
        shell = self._shell
        # A keyboard without Latin letters has its M where a US one does.
        is_m = event.key == pygame.K_m or (event.key > 0x24F and event.scancode == pygame.KSCAN_M)
        taken = shell.top.takes_text or shell.top.controls.with_hotkey(event.scancode)
        if event.key == pygame.K_F11 or (event.key in _ENTER and event.mod & pygame.KMOD_ALT):
            shell.toggle("fullscreen")
        elif event.key == pygame.K_F1:
            shell.toggle("show_keys")
        elif is_m and not taken and not event.mod & _COMMAND_MODS:
            shell.toggle("muted")
            shell.notices.tell(_("Sound off") if shell.settings.muted else _("Sound on"))
        else:
            return False
        return True

    def _key(self, event: pygame.Event) -> None:
        scene = self._shell.top
        controls = scene.controls
        if scene.key(event) or event.mod & _COMMAND_MODS:
            return
        if event.key == pygame.K_ESCAPE:
            scene.back()
        elif event.key == pygame.K_BACKSPACE:
            scene.right_click()
        elif control := controls.with_hotkey(event.scancode):
            self._use(control)
        elif event.key in (*_ENTER, pygame.K_SPACE):
            focused = controls.named(controls.focused)
            # Until the focus shows, only the button that looks like the default answers.
            if self.keyboard or (focused and focused.default):
                self._use(focused)
            self.keyboard = True
        elif event.key in _ARROWS or event.key == pygame.K_TAB:
            if self.keyboard and event.key in _ARROWS:
                controls.focus_toward(*_ARROWS[event.key])
            elif self.keyboard:
                controls.focus_next(-1 if event.mod & pygame.KMOD_SHIFT else 1)
            self.keyboard = True

    def _use(self, control: Control | None) -> None:
        if control:
            control.action()
            if control.sound:
                self._shell.sound.play(control.sound)

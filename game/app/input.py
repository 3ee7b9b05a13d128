"""Follows the mouse, the keyboard, gamepads and fingers, and hands on what each event asks for."""

from collections.abc import Iterable

import pygame

from game.app.dispatcher import Dispatcher, is_global
from game.app.fingers import FINGER_EVENTS, Fingers
from game.app.gamepads import PAD_PRESS, Gamepads
from game.app.window import Window
from game.screens.services import Services
from game.screens.unsaved import request_quit
from game.ui import keys
from game.ui.actions import BINDINGS, COMMAND_KEYS, Action, Mouse, actions_of
from game.ui.devices import Device, PadButton, current_device, use_device
from game.ui.geometry import Point, Viewport

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_DEVICES = {
    **dict.fromkeys((*_MOUSE_EVENTS, pygame.MOUSEWHEEL), Device.MOUSE),
    pygame.KEYDOWN: Device.KEYBOARD,
    PAD_PRESS: Device.PAD,
    pygame.FINGERDOWN: Device.TOUCH,
}


class Input:
    """Handles each input event, and remembers where the mouse is and which keys are held."""

    def __init__(self, services: Services, window: Window) -> None:
        self._services = services
        self._window = window
        self._dispatcher = Dispatcher(services)
        self._fingers = Fingers(services, self._dispatcher)
        self.gamepads = Gamepads(services.environment.clock)
        self._pixels: Point | None = None
        self._held: set[int] = set()
        self._by_place = ""  # What the last key would have typed on a US keyboard.
        self._pad_in_use: int | None = None
        self._has_had_input = False
        self.in_front = True
        use_device(Device.MOUSE)

    @property
    def shows_focus(self) -> bool:
        return self._dispatcher.shows_focus

    def pointer(self, viewport: Viewport) -> Point | None:
        """Where the mouse is, or a finger that is pressing something."""
        if not current_device().has_keys:
            return self._fingers.point
        return viewport.to_stage(self._pixels) if self._pixels else None

    def sift(self, events: Iterable[pygame.Event]) -> list[pygame.Event]:
        """Leaves out the events that change nothing, such as those of a drifting stick."""
        translated = filter(None, map(self.gamepads.translate, events))
        news = [event for event in translated if self._is_news(event)]
        if any(_DEVICES.get(event.type, Device.PAD) is not Device.PAD for event in news):
            # A pad that lies on its stick must not keep taking the screen back from the mouse.
            self.gamepads.let_go()
        return news

    def note_device(self, event: pygame.Event) -> bool:
        """Follows the device that an event comes from. Returns true if the controls change."""
        device, before = _DEVICES.get(event.type), current_device()
        if event.type == pygame.CONTROLLERDEVICEADDED and not self._has_had_input:
            # On a Steam Deck or a television, the very first screen is ready for the pad.
            device, self._dispatcher.shows_focus = Device.PAD, True
        elif device:
            self._has_had_input = True
        use_device(device or before)
        return current_device() is not before and not (
            before.has_keys and current_device().has_keys
        )

    def may_act(self, event: pygame.Event) -> bool:
        """Whether an event could use a control, and so needs the controls to be up to date."""
        if event.type == pygame.MOUSEBUTTONUP:
            return self._services.stack.top.controls.awaits_release
        presses = (
            pygame.MOUSEBUTTONDOWN,
            pygame.KEYDOWN,
            PAD_PRESS,
            pygame.FINGERDOWN,
            pygame.FINGERUP,
        )
        return event.type in presses

    def handle(self, event: pygame.Event, viewport: Viewport) -> None:
        services, scene, kind = self._services, self._services.stack.top, event.type
        if kind == pygame.QUIT:  # SDL sends this too when the last window is closed.
            request_quit(services)
        elif kind in _MOUSE_EVENTS:
            self._on_mouse(event, viewport)
        elif kind == pygame.MOUSEWHEEL:
            if area := scene.controls.scroll_area_at(self.pointer(viewport)):
                area.scroll(-event.y)
        elif kind in FINGER_EVENTS:
            self._dispatcher.shows_focus &= kind != pygame.FINGERDOWN
            self._fingers.handle(event, viewport)
        elif kind == PAD_PRESS:
            self._on_pad(event.pad, event.button)
        elif kind == pygame.CONTROLLERDEVICEREMOVED:
            if current_device() is Device.PAD and event.instance_id == self._pad_in_use:
                scene.on_focus_lost()
        elif kind == pygame.KEYDOWN:
            self._on_key(keys.key_press_of(event))
        elif kind == pygame.KEYUP:
            self._held.discard(keys.key_press_of(event).place)
        elif kind == pygame.TEXTINPUT:
            scene.typed(event.text, self._by_place)
            self._by_place = ""
        elif kind in (*_AWAY, pygame.WINDOWFOCUSGAINED):
            self._on_window_focus(in_front=kind not in _AWAY)
        elif kind == pygame.WINDOWLEAVE:
            self._pixels = None
        elif kind == pygame.KEYMAPCHANGED:
            keys.forget_layout()
        elif kind == pygame.AUDIODEVICEREMOVED:
            services.sound.device_removed(event)

    def _is_news(self, event: pygame.Event) -> bool:
        if event.type in FINGER_EVENTS:
            return self._fingers.is_news(event)
        if event.type in _MOUSE_EVENTS:
            # SDL makes clicks from a first finger too, and reports a mouse that lies still when a
            # window opens under it.
            lies_still = event.type == pygame.MOUSEMOTION and getattr(event, "rel", None) == (0, 0)
            return not (
                getattr(event, "touch", False) or (lies_still and not current_device().has_keys)
            )
        if event.type == PAD_PRESS and not self.in_front:
            self.gamepads.let_go()
            return False
        return event.type != pygame.MULTIGESTURE

    def _on_window_focus(self, *, in_front: bool) -> None:
        self.in_front = in_front
        self._held.clear()
        self._services.sound.set_away(not in_front)
        if not in_front:
            self._fingers.lift_all()
            self.gamepads.let_go()
            self._services.stack.top.on_focus_lost()

    def _on_mouse(self, event: pygame.Event, viewport: Viewport) -> None:
        scene, dispatcher = self._services.stack.top, self._dispatcher
        self._pixels, dispatcher.shows_focus = self._window.to_pixels(event.pos), False
        point, is_down = viewport.to_stage(self._pixels), event.type == pygame.MOUSEBUTTONDOWN
        scene.controls.hover(point)
        if event.type == pygame.MOUSEMOTION or not scene.takes_input:
            return
        if event.button == pygame.BUTTON_RIGHT and is_down:
            dispatcher.run_in_scene(BINDINGS[Mouse.RIGHT_CLICK])
        elif event.button == pygame.BUTTON_LEFT and is_down:
            dispatcher.repeat_guard.click(scene.controls, repeated=getattr(event, "clicks", 1) > 1)
            dispatcher.press_at(point)
        elif event.button == pygame.BUTTON_LEFT:
            dispatcher.use(scene.controls.release(point))

    def _on_pad(self, pad: int, button: PadButton) -> None:
        self._pad_in_use = pad
        self._dispatcher.repeat_guard.key(self._services.stack.top.controls, button)
        self._dispatcher.run(BINDINGS[button])
        self._dispatcher.shows_focus = True

    def _on_key(self, key_press: keys.KeyPress) -> None:
        scene = self._services.stack.top
        dispatcher = self._dispatcher
        actions = actions_of(key_press)
        controls, is_held = scene.controls, key_press.place in self._held
        self._held.add(key_press.place)
        self._by_place = keys.us_character(key_press.place)
        if is_held:  # Only erasing goes on while a key is held down.
            dispatcher.run_in_scene([action for action in actions if action is Action.ERASE])
            return
        dispatcher.repeat_guard.key(controls, key_press.place)
        control = None if key_press.mods & COMMAND_KEYS else controls.with_hotkey(key_press.place)
        if is_global(actions) or not scene.takes_input:
            dispatcher.run(actions)
        elif control:
            dispatcher.use_by_key(control)
        elif scene.takes_text and key_press.key in (pygame.K_m, pygame.K_SPACE):
            return
        elif not scene.take_key(key_press):
            dispatcher.run(actions)

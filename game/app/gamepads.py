"""Opens the gamepads as they come and go, and turns their events into presses of our buttons."""

import math
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.devices import PadButton

# Our own event, with `pad` (its id) and `button`. Holding a direction repeats it.
PAD_PRESS = pygame.event.custom_type()

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.A,
    pygame.CONTROLLER_BUTTON_B: PadButton.B,
    pygame.CONTROLLER_BUTTON_X: PadButton.X,
    pygame.CONTROLLER_BUTTON_Y: PadButton.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.VIEW,
    pygame.CONTROLLER_BUTTON_START: PadButton.START,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PadButton.LEFT_TRIGGER,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PadButton.RIGHT_TRIGGER,
}
DIRECTIONS = {
    PadButton.LEFT: (-1, 0),
    PadButton.RIGHT: (1, 0),
    PadButton.UP: (0, -1),
    PadButton.DOWN: (0, 1),
}
FULL_TILT = 32_767
# A stick or a trigger presses at the first share of its way, and lets go only below the second.
# So one that trembles at the edge presses once.
_PRESSES_AT, _LETS_GO_AT = 0.6, 0.35
_FIRST_REPEAT_MS, _REPEAT_MS = 350, 110
# SDL makes a controller's events from these, so they can't be blocked. They are dropped here.
_UNUSED = frozenset(
    {
        *(pygame.JOYAXISMOTION, pygame.JOYBALLMOTION, pygame.JOYHATMOTION),
        *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
        *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADUP),
        *(pygame.CONTROLLERTOUCHPADMOTION, pygame.CONTROLLERSENSORUPDATE),
    }
)


def start_controllers() -> None:
    """Starts SDL's support for gamepads. It raises if there is none."""
    if sys.platform == "win32":
        import ctypes

        # SDL unloads this library when it quits. Under Wine and Proton, a thread of the library
        # may still be running then, and crashes the game. Loading it here keeps it for good.
        with suppress(OSError):
            ctypes.WinDLL("xinput1_4")
    controller.init()


class _Held(NamedTuple):
    """A direction that is held down, and when it repeats next."""

    pad: int
    button: PadButton
    due: float


class Gamepads:
    """All the gamepads that are plugged in. Any of them can play."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.is_started = False
        self._open: list[controller.Controller] = []  # A pad closes when its object is dropped.
        self._axes: dict[tuple[int, int], float] = {}  # From -1 to 1, by pad and axis.
        self._pulled: set[tuple[int, PadButton]] = set()  # The triggers that are down.
        self._tilts: dict[int, PadButton | None] = {}  # Where each pad's stick points.
        self._held: _Held | None = None

    def start(self) -> None:
        """Starts SDL's support for gamepads, which can take seconds on some machines."""
        self.is_started = True
        with suppress(pygame.error, RuntimeError):  # The game can do without it.
            start_controllers()
            self._open_all()

    @property
    def next_repeat_ms(self) -> float:
        return self._held.due - self._clock() if self._held else math.inf

    def translate(self, event: pygame.Event) -> pygame.Event | None:
        """Turns a pad's event into a press, or into nothing. Any other event is passed on."""
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return self._press(event.instance_id, BUTTONS[event.button])
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._on_axis(event.instance_id, event.axis, event.value / FULL_TILT)
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._release(event.instance_id, BUTTONS.get(event.button))
            return None
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open_all()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self.let_go()
        return None if event.type in _UNUSED else event

    def repeats(self) -> list[pygame.Event]:
        """The press of a held direction, if that is due."""
        if self._held is None or self.next_repeat_ms > 0:
            return []
        self._held = self._held._replace(due=self._clock() + _REPEAT_MS)
        return [pygame.Event(PAD_PRESS, pad=self._held.pad, button=self._held.button)]

    def let_go(self) -> None:
        """Ends any repeating, for when the release may never be reported."""
        self._held = None

    def _open_all(self) -> None:
        if not controller.get_init():
            return
        for index in range(controller.get_count()):
            with suppress(pygame.error, IndexError):  # It may have been unplugged again already.
                if controller.is_controller(index):
                    pad = controller.Controller(index)  # One that is open gives the same object.
                    if pad not in self._open:
                        self._open.append(pad)

    def _press(self, pad: int, button: PadButton) -> pygame.Event:
        if button in DIRECTIONS:
            self._held = _Held(pad, button, due=self._clock() + _FIRST_REPEAT_MS)
        return pygame.Event(PAD_PRESS, pad=pad, button=button)

    def _release(self, pad: int, button: PadButton | None) -> None:
        if self._held and (self._held.pad, self._held.button) == (pad, button):
            self._held = None

    def _on_axis(self, pad: int, axis: int, value: float) -> pygame.Event | None:
        self._axes[pad, axis] = value
        if axis in (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY):
            return self._on_stick(pad)
        if (trigger := TRIGGERS.get(axis)) is None:
            return None
        if value < _LETS_GO_AT:
            self._pulled.discard((pad, trigger))
        elif value > _PRESSES_AT and (pad, trigger) not in self._pulled:
            self._pulled.add((pad, trigger))
            return self._press(pad, trigger)
        return None

    def _on_stick(self, pad: int) -> pygame.Event | None:
        x = self._axes.get((pad, pygame.CONTROLLER_AXIS_LEFTX), 0)
        y = self._axes.get((pad, pygame.CONTROLLER_AXIS_LEFTY), 0)
        tilt = {button: x * dx + y * dy for button, (dx, dy) in DIRECTIONS.items()}
        before = self._tilts.get(pad)
        if before and tilt[before] >= _LETS_GO_AT:
            return None
        self._release(pad, before)
        furthest = max(tilt, key=tilt.__getitem__)
        self._tilts[pad] = furthest if tilt[furthest] > _PRESSES_AT else None
        return self._press(pad, furthest) if self._tilts[pad] else None

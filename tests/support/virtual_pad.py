"""A gamepad that SDL takes for a real one, though there is no hardware."""

import ctypes
import sys

import pygame

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


def _sdl():
    """The SDL library that pygame has loaded."""
    if sys.platform == "win32":
        return ctypes.CDLL("SDL2.dll")
    return ctypes.CDLL(pygame.base.__file__)  # Its symbols include those of its libraries.


class VirtualPad:
    """A frame follows each change, because SDL drops a press and a release that come together."""

    def __init__(self, driver):
        self._driver, self._sdl = driver, _sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        assert self._index >= 0
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.frame()

    def frame(self, after=0):
        """Returns the events that were worth a frame."""
        self._driver.now += after
        events = self._driver.app.input.sift(pygame.event.get())
        self._driver.run_frame(events)
        return events

    def hold(self, button, is_down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        return self.frame(after=16)

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, is_down=False)
            self.frame(after=300)

    def tilt(self, axis, share):
        value = ctypes.c_int16(round(32_767 * share))
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)
        return self.frame(after=16)

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self.frame()

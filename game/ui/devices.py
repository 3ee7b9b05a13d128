"""The input devices, and which of them the player has used last. Prompts follow that one."""

from enum import Enum, auto


class Device(Enum):
    """Something that the game can be played with."""

    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()
    TOUCH = auto()

    @property
    def has_keys(self) -> bool:
        """Whether its player is at a keyboard. Someone with a mouse is."""
        return self in (Device.MOUSE, Device.KEYBOARD)


class PadButton(Enum):
    """A button of a gamepad. The values are the names that prompts use, as on an Xbox pad."""

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LEFT_SHOULDER = "LB"
    RIGHT_SHOULDER = "RB"
    LEFT_TRIGGER = "LT"
    RIGHT_TRIGGER = "RT"
    VIEW = "View"
    START = "Start"
    # The left stick gives these four too.
    LEFT = "Left"
    RIGHT = "Right"
    UP = "Up"
    DOWN = "Down"


_current = Device.MOUSE


def current_device() -> Device:
    return _current


def use_device(device: Device) -> None:
    global _current
    _current = device

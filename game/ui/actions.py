"""The named actions that scenes respond to, and the table that binds keys and buttons to them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import pygame
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_META, KMOD_SHIFT

from game.ui.devices import PadButton
from game.ui.keys import DIGITS, KeyPress


class Action(Enum):
    """Something that a player can ask for, whichever key or button they ask with."""

    PICK = auto()  # Use the control that has the focus.
    BACK = auto()
    PAUSE = auto()
    DESELECT = auto()
    DRAW = auto()
    UNDO = auto()
    HINT = auto()
    WILDCARD = auto()
    NEW_GAME = auto()
    SKIP = auto()  # End an animation early.
    ERASE = auto()
    PASTE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()  # Move the focus to the next control.
    PREVIOUS = auto()
    NEXT_TAB = auto()
    PREVIOUS_TAB = auto()
    FULLSCREEN = auto()
    SHOW_KEYS = auto()
    MUTE = auto()


# What a scene does for each action that it has a use for.
Actions: TypeAlias = Mapping[Action, Callable[[], object]]


class Key(NamedTuple):
    """A key by what is printed on it, with the modifiers that have to be held."""

    code: int
    modifiers: tuple[int, ...] = ()


class DigitKey(NamedTuple):
    """A key of the digit row by its place, since some layouts print other signs there."""

    digit: int


class Mouse(Enum):
    """What the mouse can do besides clicking a control. A finger's tap counts as a click."""

    RIGHT_CLICK = auto()
    CLICK_ON_NOTHING = auto()


Trigger: TypeAlias = Key | DigitKey | Mouse | PadButton

COMMAND_KEYS = KMOD_CTRL | KMOD_ALT | KMOD_META
_CTRL_OR_CMD = KMOD_CTRL | KMOD_META
MAC_FULLSCREEN = Key(pygame.K_f, (KMOD_CTRL, KMOD_META))

# A trigger means the first of its actions that the scene on top has a use for.
BINDINGS: Mapping[Trigger, tuple[Action, ...]] = {
    Mouse.RIGHT_CLICK: (Action.DESELECT, Action.DRAW, Action.ERASE, Action.SKIP),
    Mouse.CLICK_ON_NOTHING: (Action.SKIP,),
    Key(pygame.K_F1): (Action.SHOW_KEYS,),
    Key(pygame.K_F2): (Action.NEW_GAME,),
    Key(pygame.K_F3): (Action.HINT,),
    Key(pygame.K_F11): (Action.FULLSCREEN,),
    Key(pygame.K_RETURN, (KMOD_ALT,)): (Action.FULLSCREEN,),
    MAC_FULLSCREEN: (Action.FULLSCREEN,),
    Key(pygame.K_m): (Action.MUTE,),
    Key(pygame.K_z, (_CTRL_OR_CMD,)): (Action.UNDO,),
    Key(pygame.K_v, (_CTRL_OR_CMD,)): (Action.PASTE,),
    Key(pygame.K_INSERT, (KMOD_SHIFT,)): (Action.PASTE,),
    DigitKey(1): (Action.WILDCARD,),
    Key(pygame.K_ESCAPE): (Action.SKIP, Action.BACK, Action.PAUSE),
    Key(pygame.K_RETURN): (Action.SKIP, Action.PICK),
    Key(pygame.K_SPACE): (Action.SKIP, Action.DRAW, Action.PICK),
    Key(pygame.K_BACKSPACE): (Action.DESELECT, Action.DRAW, Action.ERASE),
    Key(pygame.K_DELETE): (Action.ERASE,),
    Key(pygame.K_TAB, (KMOD_SHIFT,)): (Action.PREVIOUS,),
    Key(pygame.K_TAB): (Action.NEXT,),
    Key(pygame.K_LEFT): (Action.LEFT,),
    Key(pygame.K_RIGHT): (Action.RIGHT,),
    Key(pygame.K_UP): (Action.UP,),
    Key(pygame.K_DOWN): (Action.DOWN,),
    Key(pygame.K_PAGEUP): (Action.PREVIOUS_TAB,),
    Key(pygame.K_PAGEDOWN): (Action.NEXT_TAB,),
    PadButton.START: (Action.SKIP, Action.PAUSE),
    PadButton.A: (Action.SKIP, Action.PICK),
    PadButton.B: (Action.SKIP, Action.DESELECT, Action.BACK, Action.PAUSE),
    PadButton.X: (Action.DRAW, Action.ERASE),
    PadButton.Y: (Action.HINT,),
    PadButton.LEFT_TRIGGER: (Action.UNDO,),
    PadButton.RIGHT_TRIGGER: (Action.WILDCARD,),
    PadButton.LEFT_SHOULDER: (Action.PREVIOUS_TAB,),
    PadButton.RIGHT_SHOULDER: (Action.NEXT_TAB,),
    PadButton.VIEW: (Action.NEW_GAME,),
    PadButton.LEFT: (Action.LEFT,),
    PadButton.RIGHT: (Action.RIGHT,),
    PadButton.UP: (Action.UP,),
    PadButton.DOWN: (Action.DOWN,),
}


def actions_of(press: KeyPress) -> tuple[Action, ...]:
    """What a key press can mean, by the first binding that fits it."""
    return next((actions for trigger, actions in BINDINGS.items() if _fits(trigger, press)), ())


def pad_button_for(action: Action | None) -> PadButton | None:
    """The first button of a gamepad that is bound to an action."""
    triggers = (trigger for trigger, actions in BINDINGS.items() if action in actions)
    return next((trigger for trigger in triggers if isinstance(trigger, PadButton)), None)


def _fits(trigger: Trigger, press: KeyPress) -> bool:
    is_plain = not press.mods & COMMAND_KEYS
    if isinstance(trigger, DigitKey):
        return is_plain and press.place == DIGITS[trigger.digit - 1]
    if not isinstance(trigger, Key) or trigger.code != press.key:
        return False
    return all(press.mods & each for each in trigger.modifiers) if trigger.modifiers else is_plain

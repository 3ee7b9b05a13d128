"""What a player can mean by a key or the right mouse button, and the table that binds them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import pygame
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_META, KMOD_SHIFT


class Action(Enum):
    BACK = auto()
    CONFIRM = auto()
    DESELECT = auto()
    DRAW = auto()
    ERASE = auto()
    PASTE = auto()
    RESTART = auto()
    SKIP = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FULLSCREEN = auto()
    SHOW_KEYS = auto()
    MUTE = auto()


Actions: TypeAlias = Mapping[Action, Callable[[], object]]


class Binding(NamedTuple):
    key: int
    actions: tuple[Action, ...]  # The first that the scene has a use for is meant.
    held: tuple[int, ...] = ()


RIGHT_CLICK = (Action.DESELECT, Action.DRAW, Action.ERASE, Action.SKIP)
CLICK_ON_NOTHING = (Action.SKIP,)
COMMAND_KEYS = KMOD_CTRL | KMOD_ALT | KMOD_META

BINDINGS = (  # The first that fits wins.
    Binding(pygame.K_RETURN, (Action.FULLSCREEN,), (KMOD_ALT,)),
    Binding(pygame.K_f, (Action.FULLSCREEN,), (KMOD_CTRL, KMOD_META)),
    Binding(pygame.K_v, (Action.PASTE,), (KMOD_CTRL | KMOD_META,)),
    Binding(pygame.K_INSERT, (Action.PASTE,), (KMOD_SHIFT,)),
    Binding(pygame.K_TAB, (Action.PREVIOUS,), (KMOD_SHIFT,)),
    Binding(pygame.K_F11, (Action.FULLSCREEN,)),
    Binding(pygame.K_F1, (Action.SHOW_KEYS,)),
    Binding(pygame.K_F2, (Action.RESTART,)),
    Binding(pygame.K_m, (Action.MUTE,)),
    Binding(pygame.K_ESCAPE, (Action.SKIP, Action.BACK)),
    Binding(pygame.K_BACKSPACE, (Action.DESELECT, Action.DRAW, Action.ERASE)),
    Binding(pygame.K_DELETE, (Action.ERASE,)),
    Binding(pygame.K_SPACE, (Action.SKIP, Action.DRAW, Action.CONFIRM)),
    Binding(pygame.K_RETURN, (Action.SKIP, Action.CONFIRM)),
    Binding(pygame.K_TAB, (Action.NEXT,)),
    Binding(pygame.K_LEFT, (Action.LEFT,)),
    Binding(pygame.K_RIGHT, (Action.RIGHT,)),
    Binding(pygame.K_UP, (Action.UP,)),
    Binding(pygame.K_DOWN, (Action.DOWN,)),
)


def actions_of(key: int, mods: int) -> tuple[Action, ...]:
    for binding in BINDINGS:
        fits = (
            all(mods & each for each in binding.held) if binding.held else not mods & COMMAND_KEYS
        )
        if binding.key == key and fits:
            return binding.actions
    return ()

"""What a player can mean by a key or the right mouse button, and the table that binds them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import pygame
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_META, KMOD_SHIFT


class Intent(Enum):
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


Intents: TypeAlias = Mapping[Intent, Callable[[], object]]


class Binding(NamedTuple):
    key: int
    intents: tuple[Intent, ...]  # The first that the scene has a use for is meant.
    held: tuple[int, ...] = ()


RIGHT_CLICK = (Intent.DESELECT, Intent.DRAW, Intent.ERASE, Intent.SKIP)
CLICK_ON_NOTHING = (Intent.SKIP,)
COMMAND_KEYS = KMOD_CTRL | KMOD_ALT | KMOD_META

BINDINGS = (  # The first that fits wins.
    Binding(pygame.K_RETURN, (Intent.FULLSCREEN,), (KMOD_ALT,)),
    Binding(pygame.K_f, (Intent.FULLSCREEN,), (KMOD_CTRL, KMOD_META)),
    Binding(pygame.K_v, (Intent.PASTE,), (KMOD_CTRL | KMOD_META,)),
    Binding(pygame.K_INSERT, (Intent.PASTE,), (KMOD_SHIFT,)),
    Binding(pygame.K_TAB, (Intent.PREVIOUS,), (KMOD_SHIFT,)),
    Binding(pygame.K_F11, (Intent.FULLSCREEN,)),
    Binding(pygame.K_F1, (Intent.SHOW_KEYS,)),
    Binding(pygame.K_F2, (Intent.RESTART,)),
    Binding(pygame.K_m, (Intent.MUTE,)),
    Binding(pygame.K_ESCAPE, (Intent.SKIP, Intent.BACK)),
    Binding(pygame.K_BACKSPACE, (Intent.DESELECT, Intent.DRAW, Intent.ERASE)),
    Binding(pygame.K_DELETE, (Intent.ERASE,)),
    Binding(pygame.K_SPACE, (Intent.SKIP, Intent.DRAW, Intent.CONFIRM)),
    Binding(pygame.K_RETURN, (Intent.SKIP, Intent.CONFIRM)),
    Binding(pygame.K_TAB, (Intent.NEXT,)),
    Binding(pygame.K_LEFT, (Intent.LEFT,)),
    Binding(pygame.K_RIGHT, (Intent.RIGHT,)),
    Binding(pygame.K_UP, (Intent.UP,)),
    Binding(pygame.K_DOWN, (Intent.DOWN,)),
)


def intents_of(key: int, mods: int) -> tuple[Intent, ...]:
    for binding in BINDINGS:
        fits = (
            all(mods & each for each in binding.held) if binding.held else not mods & COMMAND_KEYS
        )
        if binding.key == key and fits:
            return binding.intents
    return ()

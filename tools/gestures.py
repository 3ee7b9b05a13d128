"""What the monkey does at random with the mouse, the keyboard, gamepads and fingers."""

from random import Random

import pygame

from game.app.fingers import FINGER_EVENTS
from game.app.gamepads import FULL_TILT
from game.smoke.driver import Driver
from game.smoke.hands import finger_event, pad_events
from game.ui.devices import PadButton
from game.ui.geometry import Point

TEXTS = (
    *("", " ", "\r\n", "0", "t", "Z", "O1IL", "-", "–", "ß", "İ", "²", "٣", "ﬁ", "三つ組", "🂡"),
    *("T1000-0000Q", "{name} %s", "\u00a0\u200b\u202e", "e\u0301", "\t\x1b\x7f", "7" * 20_000),
)
_NAMED_KEYS = "RETURN KP_ENTER SPACE ESCAPE BACKSPACE TAB LEFT RIGHT UP DOWN INSERT F1 F2 F11"
_KEYS: tuple[tuple[int, int], ...] = (
    *((getattr(pygame, f"K_{n}"), getattr(pygame, f"KSCAN_{n}")) for n in _NAMED_KEYS.split() * 3),
    *((ord(c.lower()), getattr(pygame, f"KSCAN_{c}")) for c in "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456"),
    *((getattr(pygame, f"K_KP_{n}"), getattr(pygame, f"KSCAN_KP_{n}")) for n in "0128"),
    *((ord("ь"), pygame.KSCAN_M), (ord("м"), pygame.KSCAN_V), (0, 0), (0, 511)),
)
_MODS = (*[0] * 12, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_NUM)
_WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED),
    *(pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED, pygame.WINDOWLEAVE, pygame.KEYMAPCHANGED),
)


def gesture(driver: Driver, random: Random) -> list[pygame.Event]:
    """The events of one click, key, tap, press of a pad, text or change to the window."""
    roll = random.random()
    if random.random() < 0.3:
        return _pad_gesture(random) if roll < 0.5 else _finger_gesture(driver, random)
    if roll < 0.5:
        down, up = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        kinds = random.choice([*[[down, up]] * 4, [down, up] * 2, [down], [up]])
        point, button = _point(driver, random), random.choice((*[1] * 12, 2, 3, 3, 4, 7))
        clicks = random.choice((1, 1, 1, 2))
        return [pygame.Event(kind, pos=point, button=button, clicks=clicks) for kind in kinds]
    if roll < 0.6:
        return [pygame.Event(pygame.MOUSEMOTION, pos=_point(driver, random))]
    if roll < 0.92:
        (key, scancode), mod = random.choice(_KEYS), random.choice(_MODS)
        kinds = [pygame.KEYDOWN] * random.choice((1, 1, 1, 3)) + [pygame.KEYUP]
        return [pygame.Event(kind, key=key, scancode=scancode, mod=mod) for kind in kinds]
    if roll < 0.97:
        return [pygame.Event(pygame.TEXTINPUT, text=random.choice(TEXTS)[:31])]
    return [pygame.Event(random.choice(_WINDOW_EVENTS))]


def _pad_gesture(random: Random) -> list[pygame.Event]:
    pad, roll = random.choice((0, 0, 1)), random.random()
    if roll < 0.75:
        events = pad_events(random.choice([*PadButton, *[PadButton.A] * 4]), pad)
        return random.choice((events, events, events, events[:1], events[1:]))
    if roll < 0.95:
        axis, value = random.randrange(6), random.randint(-FULL_TILT - 1, FULL_TILT)
        return [pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)]
    kind = random.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
    return [pygame.Event(kind, instance_id=pad, device_index=pad)]


def _finger_gesture(driver: Driver, random: Random) -> list[pygame.Event]:
    down, motion, up = FINGER_EVENTS
    kinds = random.choice([*[[down, up]] * 4, [down, motion, up], [down], [motion], [up]])
    viewport, finger = driver.app.viewport, random.randrange(3)
    point, events = viewport.to_stage(_point(driver, random)), []
    for kind in kinds:
        point = viewport.to_stage(_point(driver, random)) if kind == motion else point
        events.append(finger_event(kind, point, viewport, finger))
    return events


def _point(driver: Driver, random: Random) -> Point:
    """On a control, or anywhere in the window or just outside it."""
    controls = driver.scene.controls.all
    if controls and random.random() < 0.7:
        return driver.position(random.choice(controls).name)
    width, height = driver.app.viewport.size
    return random.randint(-20, width + 20), random.randint(-20, height + 20)

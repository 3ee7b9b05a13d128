"""The ways in which the driver can play: with the mouse, with a gamepad, or with a finger."""

import math
from collections import deque
from collections.abc import Hashable
from typing import Protocol

import pygame

from game.app.fingers import SAME_SPOT
from game.app.gamepads import BUTTONS, DIRECTIONS, FULL_TILT, TRIGGERS
from game.app.loop import App
from game.screens.scene import Scene
from game.ui.actions import Action, pad_button_for
from game.ui.controls import Control, Controls
from game.ui.devices import Device, PadButton, current_device
from game.ui.geometry import Point, Viewport

_LONGER_THAN_A_DOUBLE_TAP_MS = 260
_MOST_CARDS_IN_A_PICK = 4


class Stuck(Exception):
    """The screen does not offer what the driver was told to do."""


class Sender(Protocol):
    """What a hand needs of the driver."""

    app: App

    def send(self, *events: pygame.Event, after: float = 0) -> None: ...

    def control(self, name: Hashable) -> Control: ...

    def position(self, name: Hashable) -> Point: ...

    def click_at(self, position: Point, button: int = ...) -> None: ...


class MouseHand:
    """Plays with the mouse, and types on the keyboard."""

    has_keyboard = True

    def __init__(self, driver: Sender) -> None:
        self._driver = driver

    def use(self, name: Hashable) -> None:
        self._driver.click_at(self._driver.position(name))

    def point_at(self, name: Hashable) -> None:
        self._driver.send(pygame.Event(pygame.MOUSEMOTION, pos=self._driver.position(name)))

    def deselect(self) -> None:
        self._driver.click_at((5, 5), pygame.BUTTON_RIGHT)

    def type(self, text: str) -> None:
        self._driver.send(*(pygame.Event(pygame.TEXTINPUT, text=character) for character in text))


class _KeylessHand(MouseHand):
    """A hand that has no keyboard, and so types on the keys on screen."""

    has_keyboard = False

    @property
    def _scene(self) -> Scene:
        return self._driver.app.services.stack.top

    def type(self, text: str) -> None:
        """It leaves out a character that has no key, such as the dash of a code."""
        for character in text.upper():
            if self._scene.controls.named(("key", character)):
                self.use(("key", character))


class PadHand(_KeylessHand):
    """Plays with a gamepad. It walks the focus to a control, or uses the control's own button."""

    def __init__(self, driver: Sender) -> None:
        super().__init__(driver)
        self._last_button: PadButton | None = None

    def use(self, name: Hashable) -> None:
        if not self._driver.app.input.shows_focus or current_device() is not Device.PAD:
            self.press(PadButton.UP)
        control = self._driver.control(name)
        if control.takes_focus:
            self.point_at(name)
            self.press(PadButton.A)
            if control.needs_second_press:
                self.press(PadButton.A)
        elif button := pad_button_for(control.action):
            self.press(button)
        else:
            raise Stuck(f"a gamepad has no way to {name!r}")

    def point_at(self, name: Hashable) -> None:
        controls = self._scene.controls
        ways = ways_from_the_focus(controls)
        if name not in ways:
            raise Stuck(f"the focus can't get from {controls.focused!r} to {name!r}")
        for direction in ways[name]:
            self.press(direction)

    def deselect(self) -> None:
        if Action.DESELECT in self._scene.actions():
            self.press(PadButton.B)

    def press(self, button: PadButton) -> None:
        is_double = button is self._last_button and button not in DIRECTIONS
        self._last_button = button
        self._driver.send(
            *pad_events(button), after=self._scene.controls.repeat_ms + 10 if is_double else 0
        )


class FingerHand(_KeylessHand):
    """Plays on a touch screen with one finger."""

    def __init__(self, driver: Sender) -> None:
        super().__init__(driver)
        self._tapped: deque[Hashable] = deque(maxlen=_MOST_CARDS_IN_A_PICK)
        self._last_spot: Point = (-math.inf, -math.inf)

    def use(self, name: Hashable) -> None:
        viewport, centre = self._driver.app.viewport, self._driver.control(name).box.centre
        is_double, self._last_spot = math.dist(centre, self._last_spot) < SAME_SPOT, centre
        self._tapped.append(name)
        events = (
            finger_event(kind, centre, viewport) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
        )
        self._driver.send(*events, after=_LONGER_THAN_A_DOUBLE_TAP_MS if is_double else 0)

    def point_at(self, name: Hashable) -> None:
        """A finger can't."""

    def deselect(self) -> None:
        """Taps the latest cards again."""
        for name in reversed([*self._tapped]):
            if Action.DESELECT in self._scene.actions() and self._scene.controls.named(name):
                self.use(name)


def ways_from_the_focus(controls: Controls) -> dict[Hashable, list[PadButton]]:
    """The shortest way by the d-pad to each control that it can reach."""
    start = controls.named(controls.focused)
    ways: dict[Hashable, list[PadButton]] = {start.name: []} if start else {}
    reached = [start] if start else []
    for control in reached:
        for button, (dx, dy) in DIRECTIONS.items():
            neighbour = controls.neighbour(control, dx, dy)
            if neighbour and neighbour.name not in ways:
                ways[neighbour.name] = [*ways[control.name], button]
                reached.append(neighbour)
    return ways


def pad_events(button: PadButton, pad: int = 0) -> list[pygame.Event]:
    """The events with which SDL reports a press and its release."""
    for axis, trigger in TRIGGERS.items():
        if trigger is button:
            motion = pygame.CONTROLLERAXISMOTION
            return [
                pygame.Event(motion, instance_id=pad, axis=axis, value=v) for v in (FULL_TILT, 0)
            ]
    number = next(number for number, each in BUTTONS.items() if each is button)
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(kind, instance_id=pad, button=number) for kind in kinds]


def finger_event(kind: int, point: Point, viewport: Viewport, finger: int = 0) -> pygame.Event:
    """An event of a finger at a point of the stage."""
    (x, y), (width, height) = viewport.to_window(point), viewport.size
    return pygame.Event(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)

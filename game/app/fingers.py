"""Follows each finger on a touch screen, and turns it into a tap, a slide or a drag."""

import math
from dataclasses import dataclass

import pygame

from game.app.dispatcher import Dispatcher
from game.screens.services import Services
from game.ui.controls import Control, Controls, ScrollArea
from game.ui.geometry import Point, Viewport

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_TRACKPAD = -1  # SDL's touch id for a Mac's trackpad, which moves the mouse instead.
_TREMBLE = 0.004  # A finger that has moved less than this share of the window is resting.
_DRAG_FROM = 24  # In units of the stage. A tap may slip this far.
SAME_SPOT = 40  # Two quick taps that are this close are a double tap.


@dataclass(kw_only=True)
class _Finger:
    """A finger that is on the screen."""

    controls: Controls  # Those of the scene that it came down on.
    pressed: Control | None
    point: Point
    dragged_from: Point  # Where it came down, or where its list last moved by a row.
    scroll_area: ScrollArea | None


class Fingers:
    """All the fingers that are down. Each presses a control of its own."""

    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self._services, self._dispatcher = services, dispatcher
        self._down: dict[tuple[int, int], _Finger] = {}
        self._reported: dict[tuple[int, int], Point] = {}
        self._last_tap: Point = (-math.inf, -math.inf)

    @property
    def point(self) -> Point | None:
        """Where the latest finger is, while that is pressing a control."""
        fingers = [finger for finger in self._down.values() if finger.pressed]
        return fingers[-1].point if fingers else None

    def is_news(self, event: pygame.Event) -> bool:
        """Whether a finger's event matters. A finger that rests keeps reporting tiny moves."""
        if event.touch_id == _TRACKPAD:
            return False
        key, point = (event.touch_id, event.finger_id), (event.x, event.y)
        before = self._reported.pop(key, None)
        is_resting = (
            event.type == pygame.FINGERMOTION and before and math.dist(before, point) < _TREMBLE
        )
        if event.type != pygame.FINGERUP:
            self._reported[key] = before if before and is_resting else point
        return not is_resting

    def handle(self, event: pygame.Event, viewport: Viewport) -> None:
        width, height = viewport.size
        key = event.touch_id, event.finger_id
        point = viewport.to_stage((event.x * width, event.y * height))
        if event.type == pygame.FINGERDOWN:
            self._on_down(key, point)
        elif event.type == pygame.FINGERMOTION and key in self._down:
            self._on_motion(self._down[key], point)
        elif event.type == pygame.FINGERUP and key in self._down:
            self._on_up(self._down.pop(key), point)

    def lift_all(self) -> None:
        """Forgets every finger, for when its lifting may never be reported."""
        self._down.clear()

    def _on_down(self, key: tuple[int, int], point: Point) -> None:
        self._down.pop(key, None)  # Its lifting may have gone unreported.
        scene = self._services.stack.top
        if not scene.takes_input:
            return
        controls, is_same_spot = scene.controls, math.dist(point, self._last_tap) < SAME_SPOT
        under = controls.at(point)
        held = (finger.pressed for finger in self._down.values() if finger.controls is controls)
        if under and any(each and each.name == under.name for each in held):
            return  # Two fingers on one control are one press.
        self._last_tap = point
        self._dispatcher.repeat_guard.tap(controls, is_same_spot=is_same_spot)
        pressed = self._dispatcher.press_at(point)
        scroll_area = controls.scroll_area_at(point)
        self._down[key] = _Finger(
            controls=controls,
            pressed=pressed,
            point=point,
            dragged_from=point,
            scroll_area=scroll_area,
        )
        if pressed and pressed.slide:
            pressed.slide(point)

    def _on_motion(self, finger: _Finger, point: Point) -> None:
        finger.point = point
        if finger.controls is not self._services.stack.top.controls:
            return
        if finger.pressed and finger.pressed.slide:
            finger.pressed.slide(point)
        elif area := finger.scroll_area:
            x, y = finger.dragged_from
            if abs(point[1] - y) > _DRAG_FROM:
                finger.pressed = finger.controls.pressed = None
            if rows := int((y - point[1]) / area.row_height):
                finger.dragged_from = x, y - rows * area.row_height
                for _ in range(abs(rows)):
                    area.scroll(1 if rows > 0 else -1)

    def _on_up(self, finger: _Finger, point: Point) -> None:
        controls, pressed = self._services.stack.top.controls, finger.pressed
        finger.controls.pressed = None
        under = controls.at(point) if controls is finger.controls else None
        if pressed and under and under.name == pressed.name and not under.acts_on_press:
            self._dispatcher.use(under)

"""The cost of frames, in plain redraws timed between them. Presenting is left out."""

import math
import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

import pygame
from pygame import Surface

from game.screens.scene import scenery_of
from game.smoke.driver import Driver
from game.smoke.tour import tour
from tools.bench.process import collecting_as_in_play
from tools.bench.report import Figure, percentile
from tools.moments import FRAME_MS, MOMENTS, Moment, driving

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}

_ENTERING_MS = 290  # The time until a new scene has faded in and its sky is drawn.
_PLAYS = 3  # Each moment is played this often, and each frame counts with its median.


class FrameTiming(NamedTuple):
    """The cost of one frame, and what kind of frame it was."""

    redraws: float
    painted: bool
    moving: bool
    entered: bool  # Whether a scene or a sky was fading in.


class FrameMeter:
    """Stands in for the driver's frame, and times it in the thread's processor time."""

    def __init__(self, driver: Driver) -> None:
        self._app, size = driver.app, driver.app.window.surface.size
        self._screen, self._background = driver.app.window.surface.copy(), Surface(size).convert()
        self._card = Surface((size[0] * 290 // 1920, size[1] * 218 // 1080), pygame.SRCALPHA)
        self._card.fill((255, 252, 244, 254))
        self._driver, self._entered_at = driver, -math.inf
        self._shown = self._on_show()
        self._costs: list[FrameTiming] = []
        self._plain: list[float] = []
        driver.run_frame, driver.app.spreads_drawing = self._frame, True

    @property
    def plain_ms(self) -> float:
        return median(self._plain)

    @property
    def frames(self) -> list[FrameTiming]:
        plain_ms = self.plain_ms
        return [frame._replace(redraws=frame.redraws / plain_ms) for frame in self._costs]

    def _frame(self, events: list[pygame.Event]) -> None:
        app, began = self._app, time.thread_time()
        app.advance(events)
        painted, ms = app.paint(), (time.thread_time() - began) * 1000
        app.between_frames()
        if (shown := self._on_show()) != self._shown:
            self._shown, self._entered_at = shown, self._driver.now
        entering = self._driver.now < self._entered_at + _ENTERING_MS
        self._costs.append(FrameTiming(ms, painted, app.canvas.next_change_ms == 0, entering))
        if len(self._costs) % 4 == 1:
            began = time.thread_time()
            self._redraw()
            self._plain.append((time.thread_time() - began) * 1000)

    def follow_entrances(self) -> None:
        """Paints only the frames of an entrance, and plays each out at the full frame rate."""

        def frame(events: list[pygame.Event]) -> None:
            if events or self._on_show() != self._shown or self._app.canvas.next_change_ms == 0:
                self._frame(events)
            else:
                self._app.advance(events)
            while self._driver.now < self._entered_at + _ENTERING_MS:
                self._driver.now += FRAME_MS
                self._frame([])

        self._driver.run_frame = frame

    def _on_show(self) -> object:
        services = self._app.services
        return services.stack.top, scenery_of(services.stack.base, services.settings)

    def _redraw(self) -> None:
        """The yardstick: it blits a background and 12 cards."""
        width, height = self._card.size
        self._screen.blit(self._background)
        for place in range(12):
            self._screen.blit(self._card, (width * (1 + place // 3), height * (1 + place % 3)))


def frames() -> Iterator[Figure]:
    for label, size in SIZES.items():
        for name, moment in MOMENTS.items():
            plays = [_played(moment, size) for _ in range(_PLAYS)]
            game = [sorted(frame)[_PLAYS // 2] for frame in zip(*plays, strict=True)]
            painted = [frame for frame in game if frame.painted and not frame.entered]
            for moving, how, target in ((False, "still", 1.5), (True, "in motion", 4)):
                if costs := [frame.redraws for frame in painted if frame.moving == moving]:
                    yield Figure(f"{label}, {name}: median {how}", median(costs), "redraws", target)
            worst = percentile([frame.redraws for frame in painted], 0.99)
            yield Figure(f"{label}, {name}: 99th percentile", worst, "redraws", at_most=6)


def entering() -> Iterator[Figure]:
    """Measures every frame of the tour in which a scene or a sky comes in."""
    for label, size in SIZES.items():
        with driving(size) as driver, collecting_as_in_play():
            meter = FrameMeter(driver)
            meter.follow_entrances()
            for _ in tour(driver):
                pass
        costs = [frame.redraws for frame in meter.frames if frame.entered]
        yield Figure(f"{label}: a plain redraw", meter.plain_ms, "ms")
        yield Figure(f"{label}: entering, median of {len(costs)}", median(costs), "redraws")
        yield Figure(f"{label}: entering, slowest", max(costs), "redraws", at_most=14)


def _played(moment: Moment, size: tuple[int, int]) -> list[FrameTiming]:
    with driving(size) as driver, collecting_as_in_play():
        driver.run_frame = driver.app.advance
        for _ in moment(driver):
            driver.app.paint()
            driver.frame_ms, meter = FRAME_MS, FrameMeter(driver)
        return meter.frames

"""Draws bursts of sparks, twinkling stars and glints on water. Reduced motion turns them off."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.art.ornaments import twinkle
from game.art.theme import Tone
from game.engine.rng import SeededRandom
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import ease_out

_TONES = (Tone.GOLD, Tone.GOLD, Tone.GOOD, Tone.TEXT)
_BURST_MS = 1_100
_GRAVITY = 90
_PULSE_FRAME_MS = 100


class _Spark(NamedTuple):
    """One spark of a burst."""

    way: Point  # Its direction and distance, as shares of the burst's reach.
    size: int
    tone: Tone
    life: float


@lru_cache(maxsize=8)
def _sparks(count: int) -> list[_Spark]:
    rng, sparks = SeededRandom(count), []
    for _ in range(count):
        angle, far = rng.between(0, math.tau), rng.between(0.45, 1)
        way = far * math.cos(angle), far * math.sin(angle) * 0.7
        size, tone = rng.choice((16, 24, 32)), rng.choice(_TONES)
        sparks.append(_Spark(way, size, tone, rng.between(0.55, 1)))
    return sparks


def burst(canvas: Canvas, centre: Point, since: float, count: int, reach: float) -> None:
    """Draws sparks that have been flying out from a point since a time."""
    if not 0 < (elapsed := canvas.progress(since, _BURST_MS)) < 1:
        return
    first = len(canvas.layers)
    for (dx, dy), size, tone, life in _sparks(count):
        if (share := elapsed / life) < 1:
            distance = reach * ease_out(share)
            at = centre[0] + dx * distance, centre[1] + dy * distance + _GRAVITY * share**2
            box = Box.around(at, size, size)
            canvas.picture(twinkle, box, canvas.colour(tone), alpha=2.5 * (1 - share))
    canvas.sparks += canvas.layers[first:]


def keep_sparks_off_text(canvas: Canvas) -> None:
    """Removes the sparks that are passing over a text, which they would make hard to read."""
    if not canvas.sparks:
        return
    layers = (drawn_text.layer for drawn_text in canvas.texts if drawn_text.colour)
    texts = [Rect((x, y), picture.size) for picture, x, y, _ in layers]
    for spark in canvas.sparks:
        if Rect(spark[1:3], spark[0].size).collidelist(texts) >= 0:
            canvas.layers.remove(spark)


def twinkles(canvas: Canvas, area: Box, count: int) -> None:
    """Draws stars that slowly brighten and fade."""
    for (x, y), size, glow in _pulsing_lights(canvas, area, count):
        canvas.picture(
            twinkle, Box.around((x, y), size, size), canvas.colour(Tone.TEXT), alpha=glow
        )


def glints(canvas: Canvas, area: Box, count: int) -> None:
    """Draws glints of light on water."""
    for (x, y), size, glow in _pulsing_lights(canvas, area, count):
        canvas.panel(Box.around((x, y), 4 * size, 3), Tone.GOLD, None, 2, alpha=0.45 * glow)


def _pulsing_lights(canvas: Canvas, area: Box, count: int) -> list[tuple[Point, int, float]]:
    if not canvas.may_decorate:
        return []
    canvas.redraw_in(_PULSE_FRAME_MS - canvas.now % _PULSE_FRAME_MS)
    moment, lights = canvas.now // _PULSE_FRAME_MS * _PULSE_FRAME_MS, []
    for x, y, size, period, phase in _lights(count):
        glow = math.sin(math.tau * (moment / period + phase))
        lights.append(((area.x + area.w * x, area.y + area.h * y), size, glow))
    return lights


@lru_cache(maxsize=4)
def _lights(count: int) -> list[tuple[float, float, int, float, float]]:
    rng = SeededRandom(count, 1)
    return [
        (
            (index + rng.between(0, 1)) / count,
            rng.between(0, 1),
            rng.choice((14, 20, 26)),
            rng.between(3_500, 7_000),
            rng.between(0, 1),
        )
        for index in range(count)
    ]

"""Particles for the big moments, and points that fly. Neither shows with reduced motion."""

import math
from typing import NamedTuple

from game.art import shapes, theme
from game.art.lettering import Weight
from game.engine.chance import Chance
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import ease_out

_COLOURS = (theme.GOLD, theme.GOLD, theme.BRIGHT_GOLD, theme.GOOD, theme.BACK_EDGE, theme.TEXT)
_FLIGHT_MS = 560


class _Spark(NamedTuple):
    origin: Point
    reach: Point
    size: int
    colour: str
    since: float
    life: float


class _Flyer(NamedTuple):
    text: str
    colour: str
    origin: Point
    target: Point
    since: float


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._flyers: list[_Flyer] = []
        self._chance = Chance(0)

    def burst(self, centre: Point, at: float, count: int, reach: float) -> None:
        chance = self._chance
        for _ in range(count):
            angle, far = chance.between(0, math.tau), reach * chance.between(0.3, 1)
            way = far * math.cos(angle), far * math.sin(angle) * 0.6
            size, colour = chance.choice((14, 20, 28)), chance.choice(_COLOURS)
            self._sparks.append(_Spark(centre, way, size, colour, at, chance.between(700, 1300)))

    def fly(self, text: str, colour: str, origin: Point, target: Point, at: float) -> None:
        self._flyers.append(_Flyer(text, colour, origin, target, at))

    def view(self, canvas: Canvas) -> None:
        self._sparks = [spark for spark in self._sparks if self._spark(canvas, spark)]
        self._flyers = [flyer for flyer in self._flyers if self._flyer(canvas, flyer)]

    @staticmethod
    def _spark(canvas: Canvas, spark: _Spark) -> bool:
        share = canvas.progress(spark.since, spark.life)
        if 0 < share < 1:
            out = ease_out(share)
            x = spark.origin[0] + spark.reach[0] * out
            y = spark.origin[1] + spark.reach[1] * out + 130 * share**2
            box = Box.around((x, y), spark.size, spark.size)
            canvas.picture(shapes.star, box, spark.colour, alpha=min(1, 2.5 * (1 - share)))
        return share < 1

    @staticmethod
    def _flyer(canvas: Canvas, flyer: _Flyer) -> bool:
        share = canvas.progress(flyer.since, _FLIGHT_MS)
        start, end = Box.around(flyer.origin, 260, 60), Box.around(flyer.target, 260, 60)
        box = start.moved(0, -20 * ease_out(share)).toward(end, share**4)
        alpha = min(1, 5 * (1 - share))
        pill = box.middle(canvas.text_width(flyer.text, 40, Weight.BLACK) + 28, 52)
        canvas.panel(pill, theme.INK, None, radius=26, alpha=alpha * 0.9)
        canvas.text(flyer.text, box, 40, flyer.colour, Weight.BLACK, alpha=alpha)
        return share < 1

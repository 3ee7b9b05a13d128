"""Draws a player's pace over time as a mountain, on which faster is higher."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.art import shapes
from game.art.animals import animal, silhouette
from game.art.cache import cached
from game.art.facets import Point, polygon
from game.art.ridge import ridge_facets
from game.art.theme import Gap, Height, TextStyle, Tone
from game.i18n import formats
from game.triples.progress import Period
from game.triples.rivals import RIVALS, Rival
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.widgets import chip

_SNOW = "#FFE7D6"
_RIVAL_SIZE = 72
_RIVALS_WIDTH = 170
_MARGIN = 0.16  # The room below the slowest and above the fastest pace, as a logarithm.


def view_mountain(
    canvas: Canvas, box: Box, periods: Sequence[Period], labels: Sequence[str]
) -> None:
    """Draws a point for each period, above its label, and a line for each rival's pace nearby."""
    slope, rivals = box.trimmed(bottom=Height.LINE + Gap.S).split_columns(None, _RIVALS_WIDTH)
    paces = [period.average_ms / 1000 for period in periods]
    shown = _rivals_around(paces)
    logs = [math.log(max(0.1, pace)) for pace in (*paces, *(rival.seconds for rival in shown))]
    slowest, fastest = max(logs) + _MARGIN, min(logs) - _MARGIN

    def height_of(pace: float) -> float:
        return round((slowest - math.log(max(0.1, pace))) / (slowest - fastest), 3)

    heights = tuple(map(height_of, paces))
    lines = tuple(height_of(rival.seconds) for rival in shown)
    canvas.picture(_mountain, slope, heights, lines, canvas.colour(Tone.GOLD))
    for rival, height in zip(shown, lines, strict=True):
        row = Box(rivals.x, slope.bottom - slope.h * height, rivals.w, 0).middle(
            rivals.w, _RIVAL_SIZE
        )
        head, words = row.split_columns(_RIVAL_SIZE, None, gap=Gap.S)
        canvas.picture(
            animal if paces and paces[-1] <= rival.seconds else silhouette, head, rival.name
        )
        canvas.text(formats.seconds(1000 * rival.seconds, 0), words, TextStyle.LABEL, align=LEFT)
    for index, label in enumerate(labels):
        x = slope.x + slope.w * _across(index, len(labels))
        cell = Box.around(
            (x, slope.bottom + Gap.L), slope.w * 0.8 / max(2, len(labels) - 1) - Gap.XS, Height.LINE
        )
        canvas.text(
            label, cell, TextStyle.CAPTION, Tone.GOLD if index == len(labels) - 1 else Tone.DIM
        )
    if len(periods) > 1:
        first = (
            slope.x + slope.w * _across(0, len(periods)),
            max(box.y + Gap.M, slope.bottom - slope.h * heights[0] - Gap.XL),
        )
        chip(canvas, formats.seconds(periods[0].average_ms), first)


def _rivals_around(paces: Sequence[float]) -> list[Rival]:
    """The rivals whose paces the player has had, and the next one on either side."""
    rivals = list(RIVALS.values())
    if not paces:
        return rivals[:4]
    slower = [at for at, rival in enumerate(rivals) if rival.seconds >= max(paces)]
    faster = [at for at, rival in enumerate(rivals) if rival.seconds < min(paces)]
    return rivals[max(slower, default=0) : min(faster, default=len(rivals)) + 1]


def _across(index: int, count: int) -> float:
    """How far along the mountain a period lies, from 0 to 1."""
    return 0.1 + 0.8 * index / (count - 1) if count > 1 else 0.6


def _snow(summit: Point, slopes_to: tuple[Point, Point], size: float) -> str:
    """A cap of snow that follows the slope on either side."""

    def down_towards(foot: Point) -> Point:
        share = min(1, size / math.dist(summit, foot))
        return summit[0] + (foot[0] - summit[0]) * share, summit[1] + (foot[1] - summit[1]) * share

    left, right = map(down_towards, slopes_to)
    return polygon([summit, left, (summit[0], summit[1] + size * 0.8), right], _SNOW)


@cached
def _mountain(
    width: int, height: int, heights: tuple[float, ...], lines: tuple[float, ...], gold: str
) -> Surface:
    unit = width / 1000
    ridge = [
        (width * _across(at, len(heights)), height * (1 - each)) for at, each in enumerate(heights)
    ]
    body = ridge_facets([(0, height), *ridge, (width, height)], height) if ridge else ""
    dashes = (
        f'stroke="#FFFFFF" opacity=".35" stroke-width="{1.3 * unit}" stroke-dasharray="{7 * unit}"'
    )
    body += "".join(f'<path d="M0 {height * (1 - line)}H{width}" {dashes}/>' for line in lines)
    if ridge:
        x, y = ridge[-1]
        before = ridge[-2] if len(ridge) > 1 else (0, height)
        body += _snow(ridge[-1], slopes_to=(before, (width, height)), size=46 * unit)
        body += shapes.stroke(f"M{x} {y}v{-46 * unit}", _SNOW, 3 * unit)
        body += polygon(
            [(x, y - 46 * unit), (x + 36 * unit, y - 35 * unit), (x, y - 24 * unit)], gold
        )
        body += shapes.stroke("M" + " ".join(f"{x},{y}" for x, y in ridge), gold, 4.5 * unit)
    dot = f'r="{6 * unit}" fill="#FFFFFF" stroke="{gold}" stroke-width="{3.5 * unit}"'
    body += "".join(f'<circle cx="{x}" cy="{y}" {dot}/>' for x, y in ridge)
    return shapes.svg(width, height, body)

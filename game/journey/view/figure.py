"""A constellation as it is drawn, on the map and at the end of a stage."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Surface

from game.art import shapes
from game.art.cache import cached
from game.art.ornaments import folded_star, radiance
from game.art.theme import Tone
from game.journey.view.trail import Constellation
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_SPAN = 500  # Of a constellation's own coordinates.
_NODE = 76


def view_figure(canvas: Canvas, box: Box, figure: Constellation, won: Sequence[bool]) -> list[Box]:
    """Draws its lines, in a square box. Returns the place of each stage."""
    colours = canvas.colour(Tone.GOLD), canvas.colour(Tone.ACCENT)
    canvas.picture(_figure, box, figure, tuple(won), *colours)
    (x, y), scale = box.centre, box.w / _SPAN
    return [Box.around((x + dx * scale, y + dy * scale), _NODE, _NODE) for dx, dy in figure.points]


def view_stage_star(canvas: Canvas, place: Box, won: bool) -> None:
    if won:
        canvas.picture(radiance, place.scaled(1.8), canvas.colour(Tone.GOLD), alpha=0.6)
    canvas.picture(folded_star, place.scaled(0.8 if won else 0.5), won)


@cached
def _figure(
    width: int, height: int, figure: Constellation, won: tuple[bool, ...], gold: str, faint: str
) -> Surface:
    """Lines between its stages, and once all are won, the folded figure that they outline."""
    points, body = [(x + _SPAN / 2, y + _SPAN / 2) for x, y in figure.points], ""
    edges = list(pairwise([*points, points[0]]))
    for index, ((x, y), (to_x, to_y)) in enumerate(edges if all(won) else ()):
        colour, opacity = figure.colours[x + to_x > _SPAN], 0.62 + 0.16 * (index % 2)
        facet = f"{_SPAN / 2},{_SPAN / 2 + 30} {x},{y} {to_x},{to_y}"
        body += f'<polygon points="{facet}" fill="{colour}" opacity="{opacity}"/>'
    for ((x, y), (to_x, to_y)), ends in zip(edges, pairwise(won + won[:1]), strict=False):
        line = f'stroke="{gold}" stroke-width="4"'
        if not all(ends):
            line = f'stroke="{faint}" stroke-width="2.5" stroke-dasharray="4 10" opacity=".6"'
        body += f'<path d="M{x} {y}L{to_x} {to_y}" {line}/>'
    return shapes.svg(width, height, body, (_SPAN, _SPAN))

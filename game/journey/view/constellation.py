"""Draws a constellation of nine stages, for the map and for the end of a stage."""

from itertools import pairwise

from pygame import Surface

from game.art import shapes
from game.art.cache import cached
from game.art.ornaments import folded_star, radiance
from game.art.theme import Tone
from game.journey.view.path_view import Constellation
from game.ui.canvas import Canvas
from game.ui.geometry import Box

Earned = tuple[tuple[bool, ...], ...]  # For each stage, which of its three stars are earned.

# The width and height of a constellation in its own units, including a margin for the glow.
_SPAN = 600
# The sizes of its parts, in those units.
_CLICK_AREA = 70
_HALO = 120
_WON_STAGE = 56
_OTHER_STAGE = 34
_SMALL_STAR = 20


def places_in(box: Box, figure: Constellation) -> list[Box]:
    """The box of each of a constellation's stages, within a square box."""
    (x, y), scale = box.centre, box.w / _SPAN
    size = _CLICK_AREA * scale
    return [Box.around((x + dx * scale, y + dy * scale), size, size) for dx, dy in figure.points]


def view_figure(canvas: Canvas, box: Box, figure: Constellation, earned: Earned) -> None:
    colours = canvas.colour(Tone.GOLD), canvas.colour(Tone.ACCENT)
    canvas.picture(_figure, box, figure, earned, *colours)


@cached
def _figure(
    width: int, height: int, figure: Constellation, earned: Earned, gold: str, faint: str
) -> Surface:
    """A constellation's picture: a large star for each stage, with its earned stars below it."""
    won, scale = [stars[0] for stars in earned], width / _SPAN
    picture = _lines(width, height, figure=figure, won=won, gold=gold, faint=faint)

    def put(part: Surface, x: float, y: float) -> None:
        picture.blit(part, part.get_rect(center=(width / 2 + x * scale, height / 2 + y * scale)))

    def sides(size: int) -> tuple[int, int]:
        return max(1, round(size * scale)), max(1, round(size * scale))

    for (x, y), stars in zip(figure.points, earned, strict=False):
        if stars[0]:
            put(radiance(*sides(_HALO), gold), x, y)
        put(folded_star(*sides(_WON_STAGE if stars[0] else _OTHER_STAGE), stars[0]), x, y)
        for goal, lit in enumerate(stars if any(stars) else ()):
            put(
                folded_star(*sides(_SMALL_STAR), lit),
                x + _SMALL_STAR * (goal - 1),
                y + (_CLICK_AREA + _SMALL_STAR) / 2,
            )
    return picture


def _lines(
    width: int, height: int, figure: Constellation, won: list[bool], gold: str, faint: str
) -> Surface:
    """The lines between the stages. Once all are won, the figure that they outline is filled in."""
    points, body = [(x + _SPAN / 2, y + _SPAN / 2) for x, y in figure.points], ""
    edges = list(pairwise([*points, points[0]]))
    for index, ((x, y), (to_x, to_y)) in enumerate(edges if all(won) else ()):
        light, dark = figure.colours
        is_on_the_right = (x + to_x) / 2 > _SPAN / 2
        colour, opacity = dark if is_on_the_right else light, 0.62 + 0.16 * (index % 2)
        facet = f"{_SPAN / 2},{_SPAN / 2 + 30} {x},{y} {to_x},{to_y}"
        body += f'<polygon points="{facet}" fill="{colour}" opacity="{opacity}"/>'
    for ((x, y), (to_x, to_y)), ends in zip(edges, pairwise(won + won[:1]), strict=False):
        line = f'stroke="{gold}" stroke-width="4"'
        if not all(ends):
            line = f'stroke="{faint}" stroke-width="2.5" stroke-dasharray="4 10" opacity=".6"'
        body += f'<path d="M{x} {y}L{to_x} {to_y}" {line}/>'
    return shapes.svg(width, height, body, (_SPAN, _SPAN))

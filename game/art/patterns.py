"""The designs on the backs of cards. Each is SVG whose shorter side is 100 units.

A design's emblem sits high on an upright card, where the next row of cards does not cover it.
"""

import math
from collections.abc import Callable
from itertools import product

from game.art.animals import drawing
from game.art.colours import WHITE, mix
from game.art.facets import Point, around, circle, creased_star, peak, polygon, sparkle
from game.art.seaside import lighthouse_tower, paper_boat
from game.art.shapes import stroke
from game.engine.rng import SeededRandom

_MOONLIGHT = ("#FFF6DC", "#FFD98A")


def _emblem_at(across: float, down: float) -> Point:
    return across / 2, down * (0.32 if down > across else 0.5)


def _indigo(across: float, down: float, light: str, dark: str) -> str:
    """Rays from a star, over three peaks."""
    centre = _emblem_at(across, down)
    body = "".join(
        polygon((centre, *(around(centre, 200, (ray + at) / 10) for at in (0, 0.5))), light, 0)
        for ray in range(10)
    )
    if down > across:
        for x, top, half, pale in ((22, 0.72, 36, 0.3), (80, 0.72, 36, 0.3), (50, 0.62, 42, 0.45)):
            sides = mix(light, WHITE, pale), mix(dark, "#000000", 0.2)
            facets = peak((x, down * top), half, down, sides, SeededRandom(x))
            body += "".join(polygon(*facet) for facet in facets)
    return body + creased_star(centre, 23)


def _ember(across: float, down: float, light: str, dark: str) -> str:
    """Folded diamonds round a sun."""
    x, y = _emblem_at(across, down)
    body = ""
    for column, row in product(range(-4, 5), range(-2, 4)):
        left, top = x + column * 25, y + row * 34
        for way, colour in ((-12.5, light), (12.5, mix(light, dark, 0.5))):
            body += polygon(((left, top - 17), (left + way, top), (left, top + 17)), colour, 0)
    return body + circle(x, y, 28, dark) + creased_star((x, y), 25, points=12, waist=0.62)


def _lake(across: float, down: float, light: str, dark: str) -> str:
    """Waves under the moon."""
    x, y = _emblem_at(across, down)
    body = ""
    for row in range(math.ceil(down / 14) + 1):
        start = x % 32 - 64 + row % 2 * 16
        crests = "q16 -20 32 0" * (math.ceil(across / 32) + 2)
        colour = mix(light, dark, 0.4 * (row % 2))
        body += stroke(f"M{start} {row * 14 + 2}{crests}", colour, 4.5)
    shaded = f'<path d="M{x} {y - 20}a20 20 0 0 1 0 40a9 20 0 0 0 0 -40Z" fill="{_MOONLIGHT[1]}"/>'
    return body + circle(x, y, 25, dark) + circle(x, y, 20, _MOONLIGHT[0]) + shaded


def _forest(across: float, down: float, light: str, dark: str) -> str:
    """A fox among pines."""
    x, y = _emblem_at(across, down)
    body = ""
    for row, column in product(range(math.ceil(down / 22) + 1), range(-4, 5)):
        left, top = x + (column + row % 2 / 2) * 26, row * 22 - 10
        for way, colour in ((-11, light), (11, mix(light, dark, 0.55))):
            body += polygon(((left, top), (left + way, top + 26), (left, top + 28)), colour, 0)
    fox = f'<g transform="translate({x - 23} {y - 22}) scale(.46)">{drawing("fox")}</g>'
    return body + circle(x, y, 29, dark) + fox


def _plum(across: float, down: float, light: str, dark: str) -> str:
    """Pleats behind a paper flower."""
    x, y = _emblem_at(across, down)
    body = ""
    for row, way in product(range(-5, 6), (-1, 1)):
        top, far = y + row * 24, x + way * 100
        corners = (x, top), (far, top - 70), (far, top - 58), (x, top + 12)
        body += polygon(corners, light if way < 0 else mix(light, dark, 0.4), 0)
    flower = creased_star((x, y), 26, ("#FFE6F2", "#FF9BCB"), points=8, waist=0.6)
    return body + flower + circle(x, y, 5.5, "#FFC94D")


def _comet(across: float, down: float, light: str, dark: str) -> str:
    """A silver star with a tail, in a full sky."""
    x, y = _emblem_at(across, down)
    rng = SeededRandom(7)
    body = polygon(((x - 9, y - 6), (x + 9, y + 6), (x - 20, y + 120), (x - 90, y + 70)), light, 0)
    body += polygon(((x, y), (x - 45, y + 105), (x - 65, y + 90)), mix(light, WHITE, 0.16), 0)
    for column, row in product(range(math.ceil(across / 25)), range(math.ceil(down / 25))):
        left, top = (25 * (at + rng.between(0.15, 0.85)) for at in (column, row))
        if math.dist((left, top), (x, y)) > 26:
            body += sparkle(left, top, rng.between(2, 6), mix(dark, WHITE, 0.7))
    return body + creased_star((x, y), 23, (WHITE, "#A9BDE8"))


def _regatta(across: float, down: float, light: str, dark: str) -> str:
    """A paper boat on folded waves."""
    x, y = _emblem_at(across, down)
    body = ""
    for row, column in product(range(math.ceil(down / 18) + 1), range(-4, 5)):
        left, top = x + (column + row % 2 / 2) * 30, row * 18
        body += polygon(((left - 15, top + 9), (left, top), (left + 15, top + 9)), light, 0)
    boat = f'<g transform="translate({x - 24} {y - 26}) scale(.48)">{paper_boat()}</g>'
    return body + circle(x, y, 29, dark) + boat


def _beacon(across: float, down: float, light: str, dark: str) -> str:
    """A lighthouse and its beams."""
    x, y = _emblem_at(across, down)
    lamp = x, y - 14
    body = "".join(
        polygon((lamp, *(around(lamp, 200, (ray + at) / 6) for at in (0.3, 0.7))), light, 0)
        for ray in range(6)
    )
    return body + f'<g transform="translate({x - 35} {y - 26}) scale(.7)">{lighthouse_tower()}</g>'


# For each design: the function that draws it, its light colour and its dark colour.
PATTERNS: dict[str, tuple[Callable[[float, float, str, str], str], str, str]] = {
    "indigo": (_indigo, "#473BBA", "#352C98"),
    "ember": (_ember, "#CC4440", "#861F38"),
    "lake": (_lake, "#1F9399", "#0C5A6C"),
    "forest": (_forest, "#3C9455", "#17502F"),
    "plum": (_plum, "#A83C94", "#6C2170"),
    "comet": (_comet, "#3A4668", "#1E2540"),
    "regatta": (_regatta, "#2F62C4", "#1A3A8C"),
    "beacon": (_beacon, "#8A6A3C", "#2A2048"),
}

"""A camp fire, and animals in cloaks who sit round it."""

import math

import pygame
from pygame import Surface

from game.art.animals import Mood, drawing
from game.art.cache import cached
from game.art.colours import WHITE, mix
from game.art.facets import Facet, Point, draw_facets, polygon
from game.art.shapes import blank, rounded, svg
from game.engine.rng import SeededRandom

CLOAKS = {
    "fox": "#FF9552",
    "owl": "#A39AFF",
    "hare": "#FFD95C",
    "wolf": "#6FC3FF",
    "mouse": "#FF9BE0",
    "stag": "#46E0C0",
    "bear": "#FF8A96",
    "frog": "#B5E853",
}
FIGURE_SIZE, FIRE_SIZE = (140, 230), (260, 260)  # The sizes in which their SVG is drawn.

_FIRELIGHT = ("#F09A58", "#B85A52", "#74365A", "#42224F", "#281748")
_FACETS_PER_RING = 16


def _facets(*facets: tuple[str, str]) -> str:
    """Polygons, each given by its corners as "x,y x,y x,y" and its colour."""
    body = ""
    for corners, colour in facets:
        pairs = (corner.split(",") for corner in corners.split())
        body += polygon(((float(x), float(y)) for x, y in pairs), colour)
    return body


def _stump(light: float) -> str:
    def lit(colour: str) -> str:
        return mix("#2A1842", colour, light)

    return _facets(
        ("-62,0 -30,14 -32,40 -66,24", lit("#A8683A")),
        ("-30,14 30,14 32,40 -32,40", lit("#85492E")),
        ("30,14 62,0 66,24 32,40", lit("#5A2F2A")),
        ("-62,0 -30,-14 30,-14 62,0 30,14 -30,14", lit("#E8B67C")),
    )


def figure_drawing(animal: str | None, mood: Mood = Mood.CALM, *, on_stump: bool = True) -> str:
    """An animal in its cloak as SVG, or just an empty stump."""
    body = _stump(light=1 if animal else 0.62) if on_stump else ""
    if animal:
        cloak = CLOAKS[animal]
        body += _facets(
            ("0,-96 -30,-88 -56,0 0,10", cloak),
            ("0,-96 30,-88 56,0 0,10", mix(cloak, "#2A1250", 0.3)),
            ("-30,-88 -56,0 -26,5", mix(cloak, WHITE, 0.3)),
            ("30,-88 56,0 26,5", mix(cloak, "#2A1250", 0.46)),
            ("0,-42 -17,7 0,10", "#FFF4DE"),
            ("0,-42 17,7 0,10", "#DCCBA8"),
            ("-30,-88 -40,-62 0,-42 0,-90", mix(cloak, WHITE, 0.45)),
            ("30,-88 40,-62 0,-42 0,-90", mix(cloak, "#2A1250", 0.1)),
        )
        body += f'<g transform="translate(-62 -182) scale(1.24)">{drawing(animal, mood)}</g>'
    return f'<g transform="translate(70 186)">{body}</g>'


def fire_drawing() -> str:
    behind = in_front = ""
    for stone in range(11):
        angle = math.tau * stone / 11 + 0.3
        is_behind = math.sin(angle) < 0
        sides = ("#E0A088", "#B06C68") if is_behind else ("#8A5C78", "#563A62")
        shape = _facets(("-20,6 -12,-10 2,-14 0,10", sides[0]), ("2,-14 16,-7 21,6 0,10", sides[1]))
        at = f"{104 * math.cos(angle):.1f} {12 + 32 * math.sin(angle):.1f}"
        if is_behind:
            behind += f'<g transform="translate({at})">{shape}</g>'
        else:
            in_front += f'<g transform="translate({at})">{shape}</g>'
    burning = _facets(
        ("-80,14 56,-22 64,-4 -70,32", "#85492E"),
        ("80,14 -56,-22 -64,-4 70,32", "#A8683A"),
        ("-58,-112 -70,-42 -40,2 -14,-50", "#FF7A3C"),
        ("62,-128 72,-46 40,2 12,-56", "#D93A3A"),
        ("6,-190 -44,-92 -54,-36 -26,6 0,10 -8,-84", "#FF9440"),
        ("6,-190 36,-112 56,-42 28,6 0,10 -8,-84", "#F05A32"),
        ("-4,-124 -36,-42 -18,4 0,10", "#FFD873"),
        ("-4,-124 36,-42 20,4 0,10", "#FFB52E"),
        ("2,-66 -17,-20 0,10", "#FFFCF4"),
        ("2,-66 17,-20 0,10", "#FFF0B8"),
    )
    return f'<g transform="translate(130 198)">{behind}{burning}{in_front}</g>'


@cached
def figure(
    width: int, height: int, animal: str | None, mood: Mood = Mood.CALM, on_stump: bool = True
) -> Surface:
    return svg(width, height, figure_drawing(animal, mood, on_stump=on_stump), FIGURE_SIZE)


@cached
def fire(width: int, height: int) -> Surface:
    return svg(width, height, fire_drawing(), FIRE_SIZE)


@cached
def firelight(width: int, height: int) -> Surface:
    """Rings of flat facets on the ground, which get darker away from the fire."""
    rng, count = SeededRandom(4), _FACETS_PER_RING

    def ring(index: int, radius: float) -> list[Point]:
        angles = (math.tau * (corner + index / 2) / count for corner in range(count))
        return [(600 + radius * math.cos(at), 222 + 0.37 * radius * math.sin(at)) for at in angles]

    rings = [ring(index, radius) for index, radius in enumerate((0, 170, 310, 450, 590))]
    body = ""
    for index in reversed(range(len(rings) - 1)):
        inner, outer, (bright, dark) = rings[index], rings[index + 1], _FIRELIGHT[index : index + 2]
        for at in range(count):
            towards = inner[at], inner[(at + 1) % count], outer[at]
            body += polygon(towards, mix(bright, dark, rng.between(0.32, 0.5)))
            body += polygon(
                (inner[at], outer[at], outer[at - 1]), mix(bright, dark, rng.between(0.66, 0.85))
            )
    return svg(width, height, body, (1200, 444))


@cached
def banner(width: int, height: int, animal: str, is_lit: bool, is_on_right: bool) -> Surface:
    """A player's banner, with a stripe in their colour at the screen's edge and a folded corner."""
    colour, fold, stripe = CLOAKS[animal], height * 0.16, height * 0.34
    light, dark = mix("#2A2168", colour, 0.07), mix("#1F1856", colour, 0.05)
    if is_lit:
        light, dark = mix(colour, "#FFF0B8", 0.45), mix(colour, "#FFF0B8", 0.2)
    corner, foot = ((width - fold, 0), (width, fold)), ((width, height), (0, height))
    facets: list[Facet] = [
        (((0, 0), *corner, *foot), dark),
        (((0, 0), *corner, (0, height)), light),
        ((*corner, (width - fold, fold)), "#FFF3D0" if is_lit else colour),
        (((0, 0), (stripe, 0), (stripe, height), (0, height)), colour),
    ]
    draw_facets(picture := blank(width, height), facets)
    return pygame.transform.flip(picture, is_on_right, False)


def name_tag(width: int, height: int, animal: str) -> Surface:
    return rounded(width, height, radius=height // 3, fill=CLOAKS[animal], edge=None, line=0)

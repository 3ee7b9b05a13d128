"""The pictures on the Voyage's map: islands, a lighthouse, the boat and its course."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.animals import Mood, drawing
from game.art.cache import cached
from game.art.colours import WHITE, channels, mix
from game.art.facets import Facet, Point, creased_star, draw_facets, peak, polygon
from game.art.night_sky import soft_disc
from game.art.seaside import lighthouse_tower, paper_boat
from game.art.shapes import blank, rectangle, svg
from game.art.theme import Tone
from game.engine.rng import SeededRandom
from game.stars.layouts import Layout
from game.stars.view.areas import layout_boxes
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_NIGHT = "#0E0A2C"
SHORE = 0.9  # Where an island's shore lies, as a share of its picture's height.
_BEACH = 2 * (1 - SHORE)  # The beach's share of that height.


class _Colours(NamedTuple):
    """The colours of an island."""

    lit: str
    shade: str
    sand: str
    rock: str
    card: str
    card_edge: str


_REACHED = _Colours(
    lit="#5FD4A8",
    shade="#17566A",
    sand="#F2DCA8",
    rock="#A88478",
    card="#FFF0CC",
    card_edge="#8A5A3A",
)
_FAR_OFF = _Colours(
    lit="#5A6CC0",
    shade="#232C70",
    sand="#6C78B8",
    rock="#3C4488",
    card="#8A96DC",
    card_edge="#232C70",
)


def card_area(island: Box) -> Box:
    """Where an island's cards stand."""
    return Box(
        island.x + island.w * 0.13, island.y + island.h * 0.27, island.w * 0.74, island.h * 0.63
    )


def island_cards(layout: Layout, island: Box) -> list[Box]:
    """The boxes of a layout's cards, standing on an island's shore."""
    area = card_area(island)
    boxes = [
        box.scaled(1.02)
        for box in layout_boxes(layout, area.middle(min(area.w, len(layout.spots) * area.w / 16)))
    ]
    drop = area.bottom - max(box.bottom for box in boxes)
    return [box.moved(0, drop) for box in boxes]


@cached
def island(width: int, height: int, layout: Layout, is_reached: bool, with_cards: bool) -> Surface:
    """An island whose mountains rise behind the highest cards of a layout."""
    colours, rng = _REACHED if is_reached else _FAR_OFF, SeededRandom(len(layout.spots))
    # It is laid out at one size and then scaled, so that it looks the same in every window.
    whole = Box(0, 0, 900, 900 * height / width)
    cards, shore = island_cards(layout, whole), whole.h * SHORE
    facets: list[Facet] = []
    for x, top in _summits(cards):
        summit = x, max(4, top - whole.h * 0.26)
        half = min((shore - summit[1]) * 0.85, x - 50, whole.w - 50 - x)
        sides, snow = (colours.lit, colours.shade), WHITE if is_reached else ""
        facets += peak(summit, half, shore - 6, sides, rng, snow=snow)
    facets += _pines(whole, colours)
    picture, scale = blank(width, height), width / whole.w
    beach = _beach(width, round(height * _BEACH), colours)
    picture.blit(beach, (0, height - beach.height))
    draw_facets(
        picture, [([(x * scale, y * scale) for x, y in points], ink) for points, ink in facets]
    )
    for card in cards if with_cards else ():
        small = _small_card(math.ceil(card.w * scale), math.ceil(card.h * scale), colours)
        picture.blit(small, (round(card.x * scale), round(card.y * scale)))
    return picture


def _pines(whole: Box, colours: _Colours) -> list[Facet]:
    shore = whole.h * SHORE
    sides = {-1: mix(colours.lit, colours.shade, 0.6), 1: mix(colours.shade, _NIGHT, 0.3)}
    return [
        (((x, shore - tall * whole.h), (x + way * tall * 130, shore), (x, shore + 3)), colour)
        for x, tall in ((78, 0.17), (106, 0.11), (822, 0.19), (796, 0.1))
        for way, colour in sides.items()
    ]


@cached
def _small_card(width: int, height: int, colours: _Colours) -> Surface:
    paint = f'fill="{colours.card}" stroke="{colours.card_edge}" stroke-width="5"'
    star = creased_star((27, 22), 13, (colours.rock, colours.card_edge))
    return svg(width, height, rectangle(2, 2, 50, 70, 6, paint) + star, (54, 74))


def _summits(cards: Sequence[Box]) -> list[Point]:
    """The tops of the cards that have no higher one near them, the lowest first."""
    summits: list[Point] = []
    for card in sorted(cards, key=lambda card: card.y):
        x = card.centre[0]
        if all(abs(x - other) > max(2.2 * card.w, 190) for other, _top in summits):
            summits.append((x, card.y))
    return summits[::-1]


@cached
def _beach(width: int, height: int, colours: _Colours) -> Surface:
    """The sand and rocks at an island's foot. The shore runs through the middle."""

    def facet(points: Sequence[Point], colour: str) -> str:
        return polygon(((450 + 423 * x, 40 + y) for x, y in points), colour)

    sand, rock = colours.sand, colours.rock
    body = (
        facet(((-1, 0), (-0.72, 12), (-0.74, 24), (-1.05, 8)), rock)
        + facet(((-0.72, 12), (-0.2, 20), (-0.26, 33), (-0.74, 24)), mix(rock, _NIGHT, 0.18))
        + facet(((-0.2, 20), (0.36, 19), (0.32, 33), (-0.26, 33)), mix(rock, _NIGHT, 0.32))
        + facet(((0.36, 19), (1, 0), (1.05, 8), (0.78, 23), (0.32, 33)), mix(rock, _NIGHT, 0.52))
        + facet(
            ((-1, 0), (-0.7, -14), (0.7, -14), (1, 0), (0.36, 19), (-0.2, 20), (-0.72, 12)), sand
        )
        + facet(((0.1, -14), (0.7, -14), (1, 0), (0.36, 19)), mix(sand, rock, 0.35))
    )
    return svg(width, height, body, (900, 80))


@cached
def reflection(width: int, height: int, is_reached: bool) -> Surface:
    """Ripples of an island's colour, which fade downwards."""
    picture, colour = blank(width, height), channels((_REACHED if is_reached else _FAR_OFF).lit)
    pitch = max(3, height // 10)
    for y in range(0, height, pitch):
        fading = 1 - y / height
        length = width * (0.35 + 0.55 * fading)
        left = (width - length) / 2 + width * 0.02 * math.sin(y)
        picture.fill((*colour, round(46 * fading)), (left, y, length, pitch * 0.6))
    return picture


@cached
def lighthouse(width: int, height: int) -> Surface:
    return svg(width, height, lighthouse_tower(), (100, 100))


@cached
def beams(width: int, height: int) -> Surface:
    """The light of a lighthouse, whose lamp is in the middle."""
    picture = soft_disc(width, height, "#FFE9A3", 1)
    cones = polygon(((50, 48), (0, 14), (0, 78), (50, 52), (100, 80), (100, 28)), WHITE, 0)
    picture.blit(svg(width, height, cones, (100, 100)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def boat(width: int, height: int, animal: str = "fox") -> Surface:
    return svg(width, height, paper_boat(drawing(animal, Mood.LOOK_RIGHT)), (100, 100))


@cached
def near_wave(width: int, height: int) -> Surface:
    """The crests of the dark wave on which the map's words lie."""
    crests = [(x, 22 if index % 2 else 2) for index, x in enumerate(range(-40, 2200, 143))]
    body = "".join(
        polygon(
            (one, other, (other[0] - 60, 50), (one[0] - 60, 50)),
            "#1C3480" if index % 2 else "#101F5C",
        )
        for index, (one, other) in enumerate(pairwise(crests))
    )
    body += polygon([*((x - 50, y + 20) for x, y in crests), (2200, 52), (-90, 52)], _NIGHT)
    return svg(width, height, body, (1920, 50))


def view_course(canvas: Canvas, curve: tuple[Point, ...], tone: Tone) -> None:
    """Draws a dotted Bézier curve, which is given by its ends and two points between them."""
    for dot in _dots_along(curve):
        canvas.disc(Box.around(dot, 10, 7), tone, alpha=0.8)


@lru_cache(maxsize=8)
def _dots_along(curve: tuple[Point, ...]) -> list[Point]:
    dots: list[Point] = []
    for step in range(101):
        share, rest = step / 100, 1 - step / 100
        weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
        x = sum(weight * point[0] for weight, point in zip(weights, curve, strict=True))
        y = sum(weight * point[1] for weight, point in zip(weights, curve, strict=True))
        if not dots or math.dist(dots[-1], (x, y)) > 22:
            dots.append((x, y))
    return dots

"""Helpers for the flat, faceted shapes of the folded-paper look."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, groupby, pairwise

import pygame
from pygame import Surface

from game.art.colours import Channels, channels, mix
from game.art.pictures import Picture, Size
from game.engine.rng import SeededRandom

Point = tuple[float, float]
Facet = tuple[Sequence[Point], str]

LIGHT_GOLD, DARK_GOLD = "#FFE9A3", "#F5A623"


def polygon(points: Iterable[Point], colour: str, seam: float = 0.6) -> str:
    """A polygon as SVG. A thin stroke of the same colour closes the seams between neighbours."""
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    edge = f' stroke="{colour}" stroke-width="{seam}" stroke-linejoin="bevel"' if seam else ""
    return f'<polygon points="{corners}" fill="{colour}"{edge}/>'


def circle(x: float, y: float, radius: float, colour: str) -> str:
    """A filled circle as SVG."""
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{colour}"/>'


def sparkle(x: float, y: float, radius: float, colour: str) -> str:
    """A four-pointed star with hollow sides, as SVG."""
    tips = ((x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius))
    sides = "".join(f"Q{x} {y} {tip_x} {tip_y}" for tip_x, tip_y in tips)
    return f'<path d="M{x} {y - radius}{sides}Z" fill="{colour}"/>'


def around(centre: Point, radius: float, turns: float) -> Point:
    """The point on a circle that lies so many turns clockwise from the top."""
    angle = math.tau * turns
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def creased_star(
    centre: Point,
    radius: float,
    sides: tuple[str, str] = (LIGHT_GOLD, DARK_GOLD),
    points: int = 5,
    waist: float = 0.47,
) -> str:
    """A star as SVG. Each of its points has a light side and a dark side."""
    corners = [
        around(centre, radius * (waist if step % 2 else 1), step / (2 * points))
        for step in range(2 * points + 1)
    ]
    shaded = (polygon((centre, *corners[k : k + 2]), sides[1], 0) for k in range(0, 2 * points, 2))
    return polygon(corners, sides[0], 0) + "".join(shaded)


def peak(
    summit: Point,
    half: float,
    base: float,
    sides: tuple[str, str],
    rng: SeededRandom,
    snow: str = "",
) -> list[Facet]:
    """The facets of a mountain, which fan out from one zigzag crease."""
    (x, top), (lit, shade) = summit, sides

    def at(low: float, high: float, down: float) -> Point:
        return x + half * rng.between(low, high), top + (base - top) * down

    crease = (summit, at(0.04, 0.12, 0.28), at(-0.12, -0.04, 0.55), at(0.1, 0.25, 1))
    facets: list[Facet] = []
    for way, tones in ((1, (0.86, 0.95, 0.82, 1, 0.9)), (-1, (0, 0.3, 0.14, 0.52, 0.36))):
        shoulder, hip = at(way * 0.26, way * 0.34, 0.34), at(way * 0.55, way * 0.68, 0.64)
        foot = x + way * half, base
        triangles = (
            (summit, shoulder, crease[1]),
            (crease[1], shoulder, hip),
            (crease[1], hip, crease[2]),
            (crease[2], hip, foot),
            (crease[2], foot, crease[3]),
        )
        colours = [mix(lit, shade, tone) for tone in tones]
        if snow:
            colours[0] = mix(colours[0], snow, 0.75 if way < 0 else 0.24)
        facets += zip(triangles, colours, strict=True)
    return facets


def draw_facets(surface: Surface, facets: Iterable[Facet]) -> None:
    """Draws facets many times faster than SVG. On a clear surface their rim is a little dark."""
    shapes = [(_anticlockwise(points), colour) for points, colour in facets]
    # Smoothing an edge is slow, so an edge that two facets share is smoothed only by the later one.
    owners = {
        (min(ends), max(ends)): index
        for index, (corners, _) in enumerate(shapes)
        for ends in pairwise([*corners, corners[0]])
    }
    for index, (corners, colour) in enumerate(shapes):
        ink = channels(colour)
        pygame.draw.polygon(surface, ink, corners)
        for one, other in pairwise([*corners, corners[0]]):
            if owners[min(one, other), max(one, other)] == index:
                _smooth_edge(surface, ink, one, other)


def _anticlockwise(points: Sequence[Point]) -> list[tuple[int, int]]:
    corners = [(round(x), round(y)) for x, y in points]
    area = sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]))
    return corners[::-1] if area > 0 else corners


def _smooth_edge(surface: Surface, ink: Channels, one: Point, other: Point) -> None:
    (x, y), (to_x, to_y) = one, other
    if x != to_x and y != to_y:
        # pygame fills up to a pixel beyond an edge that faces downwards.
        nudge = 0 if to_x < x else 1 if to_y < y else -1
        pygame.draw.aaline(surface, ink, (x + nudge, y), (to_x + nudge, to_y))


def fill_rows(surface: Surface, rows: Iterable[Channels], top: int = 0) -> None:
    """Paints a gradient that runs downwards."""
    for colour, alike in groupby(rows):
        count = len(list(alike))
        surface.fill(colour, (0, top, surface.width, count))
        top += count


def gradient(width: int, rows: Sequence[Channels]) -> Surface:
    """A surface with one colour in each row.

    For a small picture this is quicker than `fill_rows`.
    """
    column = bytes(chain.from_iterable((*colour, 255) for colour in rows))
    narrow = pygame.image.frombuffer(column, (1, len(rows)), "RGBA").convert_alpha()
    return pygame.transform.scale(narrow, (width, len(rows)))


def veil(surface: Surface, top: int, rows: Sequence[Channels], alphas: tuple[int, int]) -> None:
    """Lays a gradient over a surface. Its opacity runs from the first alpha to the second."""
    first, last = alphas
    strip = Surface((min(surface.width, 256), len(rows)), pygame.SRCALPHA)
    for y, colour in enumerate(rows):
        alpha = first + (last - first) * (y + 1) // len(rows)
        strip.fill((*colour, alpha), (0, y, strip.width, 1))
    for x in range(0, surface.width, strip.width):
        surface.blit(strip, (x, top))


def placed(part: Picture, left: int, top: int, whole: Size) -> tuple[Picture, int, int]:
    """Turns a part's top left corner into the offset from the centre that a `Collage` needs."""
    return part, left - (whole[0] - part.size[0]) // 2, top - (whole[1] - part.size[1]) // 2

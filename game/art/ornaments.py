"""Small ornaments: stars, halos, medals, the timer's ring and the pictures on the menu's tiles."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.art.animals import drawing
from game.art.cache import cached
from game.art.colours import WHITE, channels
from game.art.facets import around, circle, creased_star, placed, polygon, sparkle, veil
from game.art.landscape import landscape
from game.art.night_sky import soft_disc
from game.art.pictures import Collage, Picture, Size
from game.art.shapes import blank, rounded, stroke, svg
from game.art.skies import Scenery

_GOLD = "#FFC94D"
_NIGHT = "#0E0A2C"
_UNLIT = ("#5A5494", "#3E386E")
_MEDAL_RIM = "#D98A1C"
_MEDAL_FIELD = ("#2B2268", "#1B1548")
_RAYS = 5  # The number of rays in a quarter of the circle.
_THREAD_PIECE = 140
_ARCS = 16  # The number of pieces in a whole dial.
_DIAL_LINE = 0.04  # The thickness of a dial, as a share of its width.


@cached
def folded_star(width: int, height: int, lit: bool = True) -> Surface:
    """A star in gold, or a dull one if it is not lit."""
    body = creased_star((50, 55), 52) if lit else creased_star((50, 55), 52, _UNLIT)
    return svg(width, height, body, (100, 100))


@cached
def twinkle(width: int, height: int, colour: str) -> Surface:
    """A spark with four points."""
    return svg(width, height, sparkle(50, 50, 50, colour), (100, 100))


@cached
def radiance(width: int, height: int, colour: str) -> Surface:
    """A soft round halo."""
    return soft_disc(width, height, colour, 0.7)


@cached
def rays(width: int, height: int) -> Surface:
    """Gold beams that fade outwards. One quarter is drawn, and mirrored."""
    across, down = (width + 1) // 2, (height + 1) // 2
    beams = "".join(
        polygon(
            [(0, 100), *(around((0, 100), 102, (ray + at) / (4 * _RAYS)) for at in (0.26, 0.74))],
            WHITE,
            0,
        )
        for ray in range(_RAYS)
    )
    fade = soft_disc(128, 128, _GOLD, 1).subsurface(64, 0, 64, 64)
    quarter = pygame.transform.smoothscale(fade, (across, down))
    quarter.blit(svg(across, down, beams, (100, 100)), special_flags=pygame.BLEND_RGBA_MULT)
    picture = blank(width, height)
    for left in (False, True):
        for low in (False, True):
            corner = 0 if left else width - across, height - down if low else 0
            mirrored = pygame.transform.flip(quarter, left, low)
            picture.blit(mirrored, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@cached
def medal(width: int, height: int, animal_id: str | None) -> Surface:
    """A pleated rosette round an animal, or round a star."""
    light, dark = _MEDAL_FIELD
    body = (
        creased_star((50, 50), 49.5, points=18, waist=0.86)
        + circle(50, 50, 38, _MEDAL_RIM)
        + circle(50, 50, 36.6, "#FFF3D0")
        + circle(50, 50, 34.6, light)
        + f'<path d="M50 15.4A34.6 34.6 0 0 1 50 84.6Z" fill="{dark}"/>'
    )
    if animal_id is None:
        body += creased_star((50, 51), 28)
    else:
        body += f'<g transform="translate(23.5 25) scale(.53)">{drawing(animal_id)}</g>'
    return svg(width, height, body, (100, 100))


def dial(width: int, height: int, steps_lit: int, steps: int, colour: str) -> Picture:
    """A ring that is lit clockwise from the top. It is put together from cached pieces."""
    size, arcs = (width, height), max(0, min(steps_lit, steps)) * _ARCS / max(1, steps)
    whole = int(arcs)
    parts: list[tuple[Picture, int, int]] = [(_track(width, height), 0, 0)]
    for start in range(whole):
        parts.append(placed(_whole_arc(size, start, colour), *_box(size, start).topleft, size))
    if arcs > whole:
        parts.append(placed(_last_arc(size, whole, arcs, colour), *_box(size, whole).topleft, size))
    return Collage(size, tuple(parts))


@cached
def thread(width: int, height: int, rising: bool, colour: str, line: int) -> Picture:
    """A diagonal line across a box. It repeats one short piece, to save memory."""
    count = max(1, round(math.hypot(width, height) / _THREAD_PIECE))
    across, down = (width - line) / count, (height - line) / count * (-1 if rising else 1)
    size = math.ceil(across) + 2 * line, math.ceil(abs(down)) + 2 * line
    path = f"M{(size[0] - across) / 2} {(size[1] - down) / 2}l{across} {down}"
    piece = svg(*size, f'<path d="{path}" stroke="{colour}" stroke-width="{line}"/>')
    steps = (step - (count - 1) / 2 for step in range(count))
    parts = tuple((piece, round(across * step), round(down * step)) for step in steps)
    return Collage((width + 2 * line + 2, height + 2 * line + 2), parts)


@lru_cache(maxsize=6)  # These are slow to draw, and the menu needs them again after every game.
def framed_landscape(width: int, height: int, scenery: Scenery, radius: int) -> Surface:
    """A landscape with rounded corners, which fades to a dark strip at its foot."""
    clear, dark = round(height * 0.55), max(1, round(height * 0.76))
    view = landscape(width, dark, scenery)
    veil(view, clear, [channels(_NIGHT)] * (dark - clear), (0, 255))
    picture = blank(width, height)
    picture.fill(_NIGHT)
    picture.blit(view)
    corners = rounded(width, height, radius=radius, fill=WHITE, edge=None, line=0)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _ring(size: Size) -> tuple[tuple[float, float], float, float]:
    """A dial's centre, radius and thickness."""
    line = max(2, min(size) * _DIAL_LINE)
    return (size[0] / 2, size[1] / 2), (min(size) - line) / 2 - 1, line


@cached
def _track(width: int, height: int) -> Surface:
    (x, y), radius, line = _ring((width, height))
    paint = f'fill="{_NIGHT}" fill-opacity=".55" stroke="#3A3768" stroke-width="{line}"'
    return svg(width, height, f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>')


@lru_cache(maxsize=2 * _ARCS)
def _box(size: Size, start: int) -> pygame.Rect:
    """The box round one piece of a dial. No piece bulges past its ends, so they decide the box."""
    centre, radius, line = _ring(size)
    (x, y), (to_x, to_y) = (around(centre, radius, at / _ARCS) for at in (start, start + 1))
    space = math.ceil(line / 2) + 2
    return pygame.Rect(min(x, to_x), min(y, to_y), abs(x - to_x), abs(y - to_y)).inflate(
        2 * space, 2 * space
    )


def _arc(size: Size, start: int, end: float, colour: str) -> Surface:
    (centre, radius, line), box = _ring(size), _box(size, start)
    centre = centre[0] - box.x, centre[1] - box.y
    points = (around(centre, radius, (start + (end - start) * k / 8) / _ARCS) for k in range(9))
    path = "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return svg(*box.size, stroke(path, colour, line))


@cached
def _whole_arc(size: Size, start: int, colour: str) -> Surface:
    return _arc(size, start, start + 1, colour)


# Each partial piece is shown only once, so it stays out of the shared cache.
_last_arc = lru_cache(maxsize=2)(_arc)

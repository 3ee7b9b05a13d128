"""The kinds of picture that can be painted, most of which are made of small shared parts.

A whole surface for each card and panel would cost megabytes, and the time to fill them.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

Size: TypeAlias = tuple[int, int]
# The x and y to which a part of a tile goes, and that part.
_Piece: TypeAlias = tuple[int, int, Rect]

MIDDLE = 288  # The largest middle that a tile has, in pixels. A larger picture repeats it.
_SMOOTH_UP_TO = 20_000  # A moving picture with more pixels than this is scaled without smoothing.


class Tiled(NamedTuple):
    """A tile made larger by repeating its middle."""

    size: Size
    tile: Surface
    border: int  # The width of the edge on each side, which is not repeated.
    hollow: bool = False  # If true, only the border is painted.


class Collage(NamedTuple):
    """A picture made of other pictures."""

    size: Size
    # Each part, and the offset of its centre from that of the whole.
    parts: tuple[tuple["Picture", int, int], ...]


class Shade(NamedTuple):
    """A black veil. It is painted by multiplying, which takes a third of the time of blending."""

    size: Size


Picture: TypeAlias = Surface | Tiled | Collage | Shade


def tiled(size: Size, tile: Surface, border: int) -> Picture:
    """A tile enlarged to a size, or the tile itself if it has that size."""
    return tile if tile.size == size else Tiled(size, tile, border)


def paint(screen: Surface, picture: Picture, x: int, y: int, alpha: int = 255) -> None:
    """Paints any kind of picture with its top left corner at x and y."""
    if isinstance(picture, Surface) and alpha == 255:
        screen.blit(picture, (x, y))
    elif isinstance(picture, Collage):
        width, height = picture.size
        for part, dx, dy in picture.parts:
            across, down = part.size
            paint(
                screen, part, x + dx + (width - across) // 2, y + dy + (height - down) // 2, alpha
            )
    elif isinstance(picture, Tiled):
        _paint_tiles(screen, picture, x, y, alpha)
    elif isinstance(picture, Shade):
        within = Rect((x, y), picture.size).clip(screen.get_clip())
        screen.fill([255 - alpha] * 3, within, pygame.BLEND_RGB_MULT)
    else:
        picture.set_alpha(alpha)
        screen.blit(picture, (x, y))
        # The surface is shared, so its alpha is put back. An opaque one needs None, or it paints
        # fifty times as slowly.
        picture.set_alpha(255 if picture.get_masks()[3] else None)


def flattened(picture: Picture) -> Surface:
    """Any kind of picture as one surface."""
    paint(surface := Surface(picture.size, pygame.SRCALPHA), picture, 0, 0)
    return surface


def stretched(picture: Picture, across: float, down: float, smooth: bool = True) -> Picture:
    """Scales a picture quickly and roughly, for something that is moving."""
    size = max(1, round(picture.size[0] * across)), max(1, round(picture.size[1] * down))
    smooth = smooth and size[0] * size[1] <= _SMOOTH_UP_TO
    if isinstance(picture, Collage):
        parts = (
            (stretched(part, across, down, smooth), round(dx * across), round(dy * down))
            for part, dx, dy in picture.parts
        )
        return Collage(size, tuple(parts))
    if isinstance(picture, Shade):
        return Shade(size)
    if isinstance(picture, Tiled):
        if min(across, down) > 0.5 and min(picture.tile.size + size) > 2 * picture.border:
            return picture._replace(size=size)
        picture = picture.tile
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(picture, size)


def turned(picture: Picture, degrees: float) -> Surface:
    """A picture rotated by so many degrees, with smooth edges."""
    return pygame.transform.rotozoom(flattened(picture), degrees, 1)


def spinning(picture: Picture, degrees: float, across: float, down: float) -> Surface:
    """Rotates and scales a picture quickly and roughly, for something that is moving."""
    surface = picture if isinstance(picture, Surface) else flattened(picture)
    size = max(1, round(surface.width * across)), max(1, round(surface.height * down))
    if size[0] * size[1] > _SMOOTH_UP_TO:
        return pygame.transform.rotate(pygame.transform.scale(surface, size), degrees)
    if abs(across - down) > 0.05:
        narrowed = max(1, round(surface.width * across / down)), surface.height
        surface = pygame.transform.scale(surface, narrowed)
    return pygame.transform.rotozoom(surface, degrees, down)


def _paint_tiles(screen: Surface, picture: Tiled, x: int, y: int, alpha: int) -> None:
    size, tile, border, hollow = picture
    pieces, middle = _pieces(tile.size, border, size)
    colour = tile.get_at((tile.width // 2, tile.height // 2))
    if len(middle) > 2 and colour.a == alpha == 255 and not hollow:
        within = Rect((x, y), size).inflate(-2 * border, -2 * border)
        screen.fill(colour, within.clip(screen.get_clip()))
    elif colour.a and not hollow:
        pieces = pieces + middle
    tile.set_alpha(alpha)
    screen.blits([(tile, (x + dx, y + dy), area) for dx, dy, area in pieces], doreturn=False)
    tile.set_alpha(255)


@lru_cache(maxsize=64)
def _pieces(tile: Size, border: int, size: Size) -> tuple[list[_Piece], list[_Piece]]:
    """The pieces in which a tiled picture is painted: its border's, and its middle's."""
    rim: list[_Piece] = []
    middle: list[_Piece] = []
    for to_x, x, across in _spans(tile[0], border, size[0]):
        for to_y, y, down in _spans(tile[1], border, size[1]):
            within = border <= to_x < size[0] - border and border <= to_y < size[1] - border
            (middle if within else rim).append((to_x, to_y, Rect(x, y, across, down)))
    return rim, middle


def _spans(tile: int, border: int, length: int) -> list[tuple[int, int, int]]:
    """Divides one side into pieces.

    Each has its target position, its source position and its length.
    """
    if length <= 2 * border:
        return [(0, 0, length)]
    end, step = length - border, tile - 2 * border
    run = [(at, border, min(step, end - at)) for at in range(border, end, step)]
    return [(0, 0, border), *run, (end, tile - border, border)]

"""Smooth shapes. pygame's own polygons and corners are jagged, so these are rendered from SVG."""

import io
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.pictures import MIDDLE, Picture, Tiled, tiled, turned

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def svg(width: int, height: int, body: str, view: tuple[float, float] | None = None) -> Surface:
    """Renders SVG.

    Its coordinates are pixels, unless `view` gives another width and height for them.
    """
    across, down = view or (width, height)
    scale = f"scale({width / across} {height / down})"
    text = f'<svg width="{width}" height="{height}"><g transform="{scale}">{body}</g></svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "shape.svg").convert_alpha()


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def stroke(path: str, colour: str, width: float, fill: str = "none") -> str:
    """A path with round ends, as SVG."""
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" {_ROUND}/>'


def rectangle(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


@cached
def tilted(
    draw: Callable[..., Picture], width: int, height: int, details: tuple[Hashable, ...], turn: int
) -> Surface:
    """A picture that is turned by so many degrees, with smooth edges. It is cached."""
    return turned(draw(width, height, *details), turn)


@cached
def disc(width: int, height: int, colour: str) -> Surface:
    return svg(width, height, f'<circle cx="50" cy="50" r="49" fill="{colour}"/>', (100, 100))


def panel(
    width: int, height: int, radius: int, fill: str | None, edge: str | None, line: int
) -> Picture:
    """A rounded box of any size."""
    border = max(radius, line)
    most = 2 * border + MIDDLE
    tile = rounded(
        min(width, most), min(height, most), radius=radius, fill=fill, edge=edge, line=line
    )
    return tiled((width, height), tile, border)


def glow(width: int, height: int, radius: int, reach: int, colour: str) -> Picture:
    """A glow round a box of any size.

    Its inside is left out, so something opaque must cover that.
    """
    most = 2 * (radius + reach) + MIDDLE
    tile = halo(min(width, most), min(height, most), radius, reach, colour)
    return Tiled((width + 2 * reach, height + 2 * reach), tile, radius + 2 * reach, hollow=True)


@cached
def rounded(
    width: int, height: int, radius: int, fill: str | None, edge: str | None, line: int
) -> Surface:
    """A box with rounded corners, as one surface."""
    radius = max(0, min(radius, (min(width, height) - 1) // 2))
    return _stretched(_corners(radius, fill, edge, line), width, height)


@cached
def halo(width: int, height: int, radius: int, reach: int, colour: str) -> Surface:
    """A glow or a shadow for a rounded box. It is larger than the box by `reach` on each side."""
    radius = max(0, min(radius, (min(width, height) - 1) // 2 - reach))
    return _stretched(_halo_corners(radius, reach, colour), width + 2 * reach, height + 2 * reach)


@cached
def _corners(radius: int, fill: str | None, edge: str | None, line: int) -> Surface:
    size = 2 * max(radius, line) + 1
    inset = line / 2 if edge else 0
    paint = (
        f'fill="{fill[:7]}" fill-opacity="{pygame.Color(fill).a / 255}"' if fill else 'fill="none"'
    )
    paint += f' stroke="{edge}" stroke-width="{line}"' if edge else ""
    side = size - 2 * inset
    return svg(size, size, rectangle(inset, inset, side, side, max(0, radius - inset), paint))


@cached
def _halo_corners(radius: int, reach: int, colour: str) -> Surface:
    size = 2 * (radius + 2 * reach) + 1
    tile = blank(size, size)
    # Transparent pixels get the same colour, so that the blur spreads no black.
    tile.fill(pygame.Color(colour + "00"))
    inner = tile.get_rect().inflate(-2 * reach, -2 * reach)
    pygame.draw.rect(tile, colour, inner, border_radius=radius)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(1, reach // 2))
    return tile


def _stretched(tile: Surface, width: int, height: int) -> Surface:
    """Enlarges a tile by repeating its middle row and column, which is quicker than drawing."""
    half = tile.width // 2
    picture = blank(width, height)
    for (x, across), (to_x, to_across) in _thirds(half, width):
        for (y, down), (to_y, to_down) in _thirds(half, height):
            if to_across and to_down:
                target = picture.subsurface(to_x, to_y, to_across, to_down)
                pygame.transform.scale(tile.subsurface(x, y, across, down), target.size, target)
    return picture


def _thirds(half: int, length: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """For each third of the tile along one side: its start and length, and those of its target."""
    end = min(half, length // 2)
    return [
        ((0, end), (0, end)),
        ((half, 1), (end, length - 2 * end)),
        ((2 * half + 1 - end, end), (length - end, end)),
    ]

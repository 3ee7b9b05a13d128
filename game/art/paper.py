"""Draws things that have thickness: a blank card, a card's back, and the body of a button."""

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.colours import WHITE, mix, ramp
from game.art.facets import gradient
from game.art.patterns import PATTERNS
from game.art.pictures import MIDDLE, Picture, paint, tiled
from game.art.shapes import blank, halo, rectangle, rounded, svg

CORNER = 0.1  # A card's corner radius, as a share of its shorter side.
BACKS = tuple(PATTERNS)
DEEPEST = 4

# The colours of a card's top, its foot and its thick lower edge, which is called the lip.
PAPER = ("#FFFCF4", "#F8F2E4", "#C9BC9F")
GOLD_PAPER = ("#FFE9A3", "#FFC247", "#B8651B")
_BACK_PAPER = ("#F2E8D2", "#E4D6B6", "#A89878")
_SHADOW = "#05030F"
_DEEP_SHADE = "#625F88"  # The most deeply covered card back is multiplied by this colour.


def lip_of(width: int, height: int) -> int:
    """The height of a card's thick lower edge, in pixels."""
    return max(1, round(min(width, height) * 0.028))


def paper(width: int, height: int, gold: bool = False) -> Picture:
    """A blank card, with a margin that holds its shadow. All faces are drawn on it."""
    return _sheet(width, height, GOLD_PAPER if gold else PAPER)


@cached
def back(width: int, height: int, design: str, depth: int = 0) -> Picture:
    """A card's back in one of the designs in `BACKS`. It is darker the more cards lie on it."""
    if depth > 0:
        picture = _back(width, height, design).copy()
        shade = blank(*picture.size)
        shade.fill(mix(WHITE, _DEEP_SHADE, (min(depth, DEEPEST) / DEEPEST) ** 0.85))
        picture.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
        return picture
    return _back(width, height, design)


def slab(
    width: int, height: int, radius: int, top: str, low: str, lip: str, lip_height: int
) -> Picture:
    """A button's body with its thick lower edge, and a margin that holds its shadow."""
    margin = sum(_shadow_of(height))
    # The border is at least half the height, so that the gradient is never stretched vertically.
    border = max(radius, (height + 1) // 2) + margin
    tile = _slab(min(width, 2 * border + MIDDLE), height, radius, (top, low, lip), lip_height)
    return tiled((width + 2 * margin, height + 2 * margin), tile, border)


def _shadow_of(short: int) -> tuple[int, int]:
    """How far a card's shadow spreads, and how far it is shifted down."""
    return max(2, round(short**0.5 * 0.6)), max(1, round(short**0.5 * 0.28))


def _body(
    size: tuple[int, int], radius: int, colours: tuple[str, str, str], lip_height: int, short: int
) -> Surface:
    (width, height), (top, low, lip), (reach, drop) = size, colours, _shadow_of(short)
    margin, upper = reach + drop, max(1, height - lip_height)
    picture = blank(width + 2 * margin, height + 2 * margin)
    paint(picture, halo(width, height, radius, reach, _SHADOW), drop, 2 * drop, alpha=165)
    picture.blit(
        rounded(width, upper, radius=radius, fill=lip, edge=None, line=0),
        (margin, margin + lip_height),
    )
    face = gradient(width, ramp(((0, top), (1, low)), upper))
    picture.blit(_round_corners(face, radius), (margin, margin))
    return picture


def _round_corners(picture: Surface, radius: int) -> Surface:
    """Rounds the corners of a picture, in place."""
    corners = rounded(*picture.size, radius, WHITE, None, 0)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def _sheet(width: int, height: int, colours: tuple[str, str, str]) -> Surface:
    short = min(width, height)
    return _body((width, height), round(short * CORNER), colours, lip_of(width, height), short)


@cached
def _back(width: int, height: int, design: str) -> Surface:
    picture = _sheet(width, height, _BACK_PAPER).copy()
    rim, margin = max(1, round(min(width, height) * 0.05)), (picture.width - width) // 2
    size = max(1, width - 2 * rim), max(1, height - 2 * rim - lip_of(width, height))
    across, down = (100 * side / min(size) for side in size)
    pattern, light, dark = PATTERNS[design]
    body = rectangle(0, 0, across, down, 0, f'fill="{dark}"') + pattern(across, down, light, dark)
    picture.blit(
        _round_corners(svg(*size, body, (across, down)), rim), (margin + rim, margin + rim)
    )
    return picture


@cached
def _slab(
    width: int, height: int, radius: int, colours: tuple[str, str, str], lip_height: int
) -> Surface:
    picture = _body((width, height), radius, colours, lip_height, height)
    margin, line = (picture.width - width) // 2, max(1, round(height / 44))
    rim = rounded(
        width, max(1, height - lip_height), radius=radius, fill=None, edge=WHITE, line=line
    )
    paint(picture, rim, margin, margin, alpha=56)
    return picture

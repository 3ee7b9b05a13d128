"""Large lettering in the folded-paper look, with a crease, a thick lower edge and an outline.

Each letter is cached by itself, so a number that counts up needs no new drawing.
"""

from enum import Enum
from itertools import pairwise

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.colours import WHITE, mix, ramp
from game.art.facets import around, gradient, placed
from game.art.fonts import FIRST_WIDE_CHARACTER, Weight, cached_by_language, font
from game.art.pictures import Collage, Picture
from game.art.shapes import blank
from game.art.text import safe_text

_OUTLINE = "#22103A"
_CAPITALS = 0.705  # The height of a capital, as a share of the font size.
_BOX = 1.4  # The height of a line, with space for accents and descenders.
_DIGITS = "0123456789"
_TUCKED = {"Th": 0.035}  # Extra kerning for pairs that the font leaves too far apart.


class Foil(Enum):
    """The colours of folded lettering: those of its top, its foot and its thick edge."""

    GOLD = ("#FFF3C4", "#FFB52E", "#A8481F")
    SILVER = ("#FFFFFF", "#CFC8F6", "#4A3F9A")
    GREEN = ("#DDFFEE", "#46E0A0", "#14705A")


@cached
def folded(text: str, pixels: int, foil: Foil) -> Picture:
    """One line of folded lettering. The middle of its capitals is the middle of the picture."""
    text = safe_text(text)
    pens, width = _lay_out(text, pixels)
    size = width, round(pixels * _BOX)
    baseline, rim = round((size[1] + pixels * _CAPITALS) / 2), _outline_width(pixels)
    outlines, faces = [], []
    for letter, pen in zip(text, pens, strict=True):
        if not letter.isspace() and (ink := _ink(letter, pixels)):
            x, y = pen + ink.x, baseline + ink.y
            outlines.append(placed(_outline(letter, pixels), x - rim, y - rim, size))
            faces.append(placed(_face(letter, pixels, foil), x, y, size))
    return Collage(size, (*outlines, *faces))


def folded_width(text: str, pixels: int) -> int:
    """The width that `folded` would have."""
    return _lay_out(safe_text(text), pixels)[1]


def _outline_width(pixels: int) -> int:
    return max(1, round(pixels / 28))


def _edge_height(pixels: int) -> int:
    return max(1, round(pixels / 15))


def _lay_out(text: str, pixels: int) -> tuple[list[int], int]:
    """The x at which each letter starts, and the whole width.

    All digits get the width of a zero.
    """
    margin = _outline_width(pixels) + pixels // 14 + 1  # A j or an f overhangs.
    pens = [margin]
    for letter, following in pairwise(["0" if c in _DIGITS else c for c in text] + [""]):
        pens.append(pens[-1] + _advance(letter, following, pixels))
    return pens[:-1], pens[-1] + margin


@cached_by_language(1024)
def _advance(letter: str, following: str, pixels: int) -> int:
    """How far the pen moves after a letter.

    It is measured between bars, so that overhangs don't count.
    """
    face = font(Weight.BLACK, pixels, letter)
    would_be_joined = letter == "f" and following in ("i", "l")
    if would_be_joined or max(letter, following) >= FIRST_WIDE_CHARACTER:
        following = ""
    kerned = face.size(f"|{letter}{following}|")[0] - face.size(f"|{following}|")[0]
    return kerned - round(pixels * _TUCKED.get(letter + following, 0))


@cached_by_language(512)
def _ink(letter: str, pixels: int) -> pygame.Rect:
    """The box of a letter's visible pixels, relative to the pen's position on the baseline."""
    face = font(Weight.BLACK, pixels, letter)
    return _rendered(letter, pixels)[1].move(-face.size(" ")[0], -face.get_ascent())


@cached_by_language(1)  # A letter's outline and face are drawn one after the other.
def _rendered(letter: str, pixels: int) -> tuple[Surface, pygame.Rect]:
    """A letter in white, and the box of its visible pixels.

    A space before it keeps an overhang in the picture.
    """
    picture = font(Weight.BLACK, pixels, letter).render(f" {letter}", True, WHITE)
    return picture, picture.get_bounding_rect()


def _shape(letter: str, pixels: int, colour: str) -> Surface:
    picture, ink = _rendered(letter, pixels)
    shape = picture.subsurface(ink).copy()
    shape.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _extruded(letter: str, pixels: int, colour: str) -> Surface:
    shape, depth = _shape(letter, pixels, colour), _edge_height(pixels)
    picture = blank(shape.width, shape.height + depth)
    for down in range(depth + 1):
        picture.blit(shape, (0, down), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@cached
def _outline(letter: str, pixels: int) -> Surface:
    thick, rim = _extruded(letter, pixels, _OUTLINE), _outline_width(pixels)
    picture = blank(thick.width + 2 * rim, thick.height + 2 * rim)
    for step in range(16):
        x, y = around((rim, rim), rim, step / 16)
        picture.blit(thick, (round(x), round(y)), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@cached
def _gradient_column(pixels: int, foil: Foil) -> Surface:
    """A column of pixels with the letters' gradient. The baseline is at its middle."""
    (top, foot, _edge), half = foil.value, round(pixels * _CAPITALS / 2)
    upper = ramp(((0, top), (1, mix(top, foot, 0.45))), half)
    lower = ramp(((0, mix(top, foot, 0.85)), (1, foot)), half)
    return gradient(1, [*[upper[0]] * (pixels - 2 * half), *upper, *lower, *[lower[-1]] * pixels])


@cached
def _face(letter: str, pixels: int, foil: Foil) -> Surface:
    shape = _shape(letter, pixels, WHITE)
    above_the_letter = pixels + _ink(letter, pixels).y
    paint = pygame.transform.scale(_gradient_column(pixels, foil), (shape.width, 2 * pixels))
    shape.blit(paint, (0, -above_the_letter), special_flags=pygame.BLEND_RGBA_MULT)
    picture = _extruded(letter, pixels, foil.value[2])
    picture.blit(shape)
    return picture

"""Draws text, which is wrapped and if need be shrunk a little to fit its box."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.cache import cached
from game.paths import ASSETS, asset_bytes

_LEADING = 1.25
_SHRINK_TO = 0.72
_SMALLEST_PIXELS = 11
_NO_GLYPH = "\U000fffff"
_REFUSED_BY_SDL = re.compile("[\0\ud800-\udfff]")


class Weight(StrEnum):
    """The weights of the font, each with its file."""

    PLAIN = "Nunito_700Bold.ttf"
    BOLD = "Nunito_800ExtraBold.ttf"
    BLACK = "Nunito_900Black.ttf"


class FittedText(NamedTuple):
    """A text as it will be drawn in a box."""

    text: str  # It includes the line breaks.
    pixels: int
    fits: bool


def font(weight: Weight, pixels: int) -> pygame.Font:
    """The font in one weight and size.

    It is valid only until the next call, because one object is resized. That is ten times as quick
    as opening another.
    """
    face = _typeface(weight)
    if face.point_size != pixels:
        face.point_size = pixels
    return face


@cache
def _typeface(weight: Weight) -> pygame.Font:
    pygame.register_quit(_typeface.cache_clear)  # A font must not be used after pygame.quit.
    return pygame.Font(BytesIO(asset_bytes(ASSETS / "fonts" / weight)))


def can_draw(text: str) -> bool:
    """Whether the font has every character of a text."""
    return all(map(_has_glyph, text))


@lru_cache(maxsize=512)
def _has_glyph(character: str) -> bool:
    """Tests for a glyph by comparing it with the box that is drawn for a missing one."""
    face = font(Weight.PLAIN, _SMALLEST_PIXELS * 2)
    own, box = (
        face.render(safe_text(f"|{each}"), True, "white") for each in (character, _NO_GLYPH)
    )
    return pygame.image.tobytes(own, "RGBA") != pygame.image.tobytes(box, "RGBA")


def safe_text(text: str) -> str:
    """Replaces the characters that SDL raises an error for: NUL, and halves of surrogate pairs."""
    return _REFUSED_BY_SDL.sub(_NO_GLYPH, text)


@lru_cache(maxsize=512)
def width_of(text: str, weight: Weight, pixels: int) -> int:
    return font(weight, pixels).size(safe_text(text))[0]


@lru_cache(maxsize=512)
def fit(text: str, weight: Weight, pixels: int, width: int, height: int) -> FittedText:
    """Finds the line breaks and the font size with which a text fits a box."""
    text = safe_text(text)
    smallest = min(pixels, max(_SMALLEST_PIXELS, round(pixels * _SHRINK_TO)))
    sizes = (*range(pixels, smallest, -max(1, pixels // 14)), smallest)
    # Measuring in a new size is slow, so this is skipped if it can't help.
    nearly = width_of(text, weight, pixels) * 0.85 <= width
    for size in sizes if nearly else ():  # One line that is a shade smaller looks better than two.
        if size >= pixels * 0.9 and size <= height and width_of(text, weight, size) <= width:
            return FittedText(text, size, fits=True)
    for size in sizes:
        face = font(weight, size)
        lines = _wrapped(text, face, width)
        tall = size * (1 + (len(lines) - 1) * _LEADING)
        if tall <= height and all(face.size(line)[0] <= width for line in lines):
            return FittedText("\n".join(_evened(lines, face, width)), size, fits=True)
    return FittedText("\n".join(lines), smallest, fits=False)


@cached
def render_text(text: str, weight: Weight, pixels: int, colour: str, align: int) -> Surface:
    face, text = font(weight, pixels), safe_text(text)
    if not any(face.size(line)[0] for line in text.split("\n")):  # SDL refuses to draw nothing.
        return Surface((1, face.get_height()), pygame.SRCALPHA)
    face.align = align
    face.set_linesize(round(pixels * _LEADING))
    return face.render(text, True, colour)


def _evened(lines: list[str], face: pygame.Font, width: int) -> list[str]:
    """Wraps a text into the same number of lines again, but without a very short last line."""
    while len(lines) > 1 and face.size(lines[-1])[0] < width * 0.5:
        width = width * 9 // 10
        if len(narrower := _wrapped(" ".join(lines), face, width)) > len(lines):
            break
        lines = narrower
    return lines


def _wrapped(text: str, face: pygame.Font, width: int) -> list[str]:
    if face.size(text)[0] <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and face.size(longer := f"{lines[-1]} {word}")[0] <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines

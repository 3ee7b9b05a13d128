"""Draws text, which is wrapped and if need be shrunk a little to fit its box."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.fonts import Weight, cached_by_language, font, one_font_suffices
from game.art.line_breaks import unbreakable_pieces, without_double_gaps

_LEADING = 1.25
_SHRINK_TO = 0.72
_SMALLEST_PIXELS = 11
_NO_GLYPH = "\U000fffff"
_REFUSED_BY_SDL = re.compile("[\0\ud800-\udfff]")


class FittedText(NamedTuple):
    """A text as it will be drawn in a box."""

    text: str  # It includes the line breaks.
    pixels: int
    fits: bool


def can_draw(text: str) -> bool:
    """Whether one font has every character of a text."""
    return one_font_suffices(text) and all(map(_has_glyph, text))


@lru_cache(maxsize=512)
def _has_glyph(character: str) -> bool:
    """Tests for a glyph by comparing it with the box that is drawn for a missing one."""
    face = font(Weight.PLAIN, _SMALLEST_PIXELS * 2, character)
    own, box = (
        face.render(safe_text(f"|{each}"), True, "white") for each in (character, _NO_GLYPH)
    )
    return pygame.image.tobytes(own, "RGBA") != pygame.image.tobytes(box, "RGBA")


def safe_text(text: str) -> str:
    """Makes a text fit to be drawn.

    SDL raises an error for NUL and for halves of surrogate pairs. Nunito lacks the narrow space of
    French numbers, so a no-break space stands in.
    """
    text = without_double_gaps(text.replace("\u202f", "\xa0"))
    return _REFUSED_BY_SDL.sub(_NO_GLYPH, text)


@cached_by_language(512)
def width_of(text: str, weight: Weight, pixels: int) -> int:
    return font(weight, pixels, text).size(safe_text(text))[0]


@cached_by_language(512)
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
        face = font(weight, size, text)
        lines = wrapped(text, face, width)
        tall = size * (1 + (len(lines) - 1) * _LEADING)
        if tall <= height and all(face.size(line)[0] <= width for line in lines):
            return FittedText("\n".join(_evened(text, lines, face, width)), size, fits=True)
    return FittedText("\n".join(lines), smallest, fits=False)


@cached
def render_text(text: str, weight: Weight, pixels: int, colour: str, align: int) -> Surface:
    face, text = font(weight, pixels, text), safe_text(text)
    if not any(face.size(line)[0] for line in text.split("\n")):  # SDL refuses to draw nothing.
        return Surface((1, face.get_height()), pygame.SRCALPHA)
    face.align = align
    face.set_linesize(round(pixels * _LEADING))
    return face.render(text, True, colour)


def _evened(text: str, lines: list[str], face: pygame.Font, width: int) -> list[str]:
    """Wraps a text into the same number of lines again, but without a very short last line."""
    while len(lines) > 1 and face.size(lines[-1])[0] < width * 0.5:
        width = width * 9 // 10
        if len(narrower := wrapped(text, face, width)) > len(lines):
            break
        lines = narrower
    return lines


def wrapped(text: str, face: pygame.Font, width: int) -> list[str]:
    drawable = safe_text(text)
    if face.size(drawable)[0] <= width:
        return [text]
    lines: list[str] = []
    for word in unbreakable_pieces(drawable):
        if lines and face.size((lines[-1] + word).rstrip(" "))[0] <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]

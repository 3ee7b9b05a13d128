"""Whether the texts of a screen fit, and stand out from what lies behind them."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.art import pictures
from game.art.landscape import landscape
from game.art.skies import SKIES
from game.art.theme import theme_under
from game.ui.canvas import DrawnText

LEAST_CONTRAST = 4.5


@cache
def luminance(colour):
    """The relative luminance of a colour, as WCAG 2 defines it."""
    shares = [value / 255 for value in pygame.Color(colour)[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def _contrast_on(pixel, colour, alpha):
    behind = pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255
    return contrast(behind, tuple(pygame.Color(behind).lerp(colour, alpha / 255)))


@lru_cache(2048)
def _ink(picture):
    return pictures.flattened(picture).get_bounding_rect(128)


@lru_cache(2048)
def _strokes(picture):
    """A mask that is white where a picture has ink."""
    return pygame.mask.from_surface(picture).to_surface(unsetcolor=(0, 0, 0, 0))


def misfits(canvas):
    """Texts that overflow their box, leave the window or touch another."""
    window = pygame.Rect((0, 0), canvas.viewport.size)
    texts = [drawn_text.text for drawn_text in canvas.texts]
    inks = [_ink(w.layer[0]).move(w.layer[1:3]) for w in canvas.texts]
    for index, (drawn_text, ink) in enumerate(zip(canvas.texts, inks, strict=True)):
        if not drawn_text.fits:
            yield f"{drawn_text.text!r} overflows its box"
        if ink and not window.contains(ink):
            yield f"{drawn_text.text!r} leaves the window"
        for other in ink.collidelistall(inks[:index]):
            yield f"{drawn_text.text!r} overlaps {texts[other]!r}"


class Patch(NamedTuple):
    """A text, and all else that is painted at its place."""

    drawn_text: DrawnText
    layers: tuple

    def least_contrast(self, background):
        """The contrast against the worst pixel behind the text.

        Without a background, it is against black.
        """
        picture, x, y, alpha = self.drawn_text.layer
        opaque = pygame.Surface(picture.size)
        if background:
            opaque.blit(background, (-x, -y))
        for other, left, top, level in self.layers:
            pictures.paint(opaque, other, left - x, top - y, level)
        behind = pygame.Surface(picture.size, pygame.SRCALPHA)
        behind.blit(opaque)
        behind.blit(_strokes(picture), special_flags=pygame.BLEND_RGBA_MIN)
        pixels = set(memoryview(behind.get_buffer().raw).cast("I")) - {0}
        return min((_contrast_on(p, self.drawn_text.colour, alpha) for p in pixels), default=21)


def patches(canvas):
    """Folded lettering has an outline of its own, and so no need of contrast."""
    written = {drawn_text.layer for drawn_text in canvas.texts}
    layers = [layer for layer in canvas.layers if layer not in written]
    rects = [pygame.Rect((x, y), picture.size) for picture, x, y, _ in layers]
    for drawn_text in canvas.texts:
        if drawn_text.colour:
            picture, x, y, _ = drawn_text.layer
            near = _ink(picture).move(x, y).collidelistall(rects)
            yield Patch(drawn_text, tuple(layers[index] for index in near))


class Readings:
    """Gathers texts by the landscape behind them, so that each is painted once under each sky."""

    def __init__(self):
        self._places = defaultdict(dict)

    def add(self, canvas, scenery, where):
        place = self._places[canvas.viewport.size, scenery._replace(sky=""), canvas.theme]
        for patch in patches(canvas):
            place.setdefault(patch, where)

    def faint(self):
        """What is too faint under any of the skies that go with its theme, and where."""
        found = {}
        for (size, scenery, theme), seen in self._places.items():
            names = [name for name in SKIES if theme_under(name) is theme]
            skies = {name: landscape(*size, scenery._replace(sky=name)) for name in names}
            brightest = pygame.Surface(size)
            for sky in skies.values():
                brightest.blit(sky, special_flags=pygame.BLEND_RGB_MAX)
            for patch, where in seen.items():
                # Every sky lies between black and the brightest of them all.
                is_light = luminance(patch.drawn_text.colour) > 0.18
                if patch.least_contrast(brightest if is_light else None) >= LEAST_CONTRAST:
                    continue
                least, name = min((patch.least_contrast(sky), name) for name, sky in skies.items())
                if least < LEAST_CONTRAST:
                    found.setdefault(patch.drawn_text.text, f"{where}, {least:.2f}:1 under {name}")
        return found

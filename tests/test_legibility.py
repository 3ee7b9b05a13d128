"""Every text fits and can be read, in every language."""

import re
import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

import pygame
import pytest
from game.art.sky import sky

from game.app.launch import Request
from game.art import theme
from game.catalog import MODES
from game.smoke.driver import Driver
from game.smoke.tour import tour
from game.store.settings import SMALLEST_WINDOW
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Box, Viewport
from game.ui.painter import Painter
from game.words.language import languages
from tests.words import screens
from tools.translations import forms, source_messages

NARROWEST_STAGE = (SMALLEST_WINDOW[0], SMALLEST_WINDOW[0] * 3 // 4)
SIZES = (NARROWEST_STAGE, SMALLEST_WINDOW)
LEAST_CONTRAST = 4.5


def whole_tour(driver, patch):
    return tour(driver)


PAINTED = (
    whole_tour,
    screens.notices,
    screens.code_errors,
    screens.hunt_endings,
    screens.groups_endings,
    screens.stars_endings,
    screens.long_runs,
)
WORDINGS = (  # Many stops each, with other words on screens that are painted above.
    screens.hints,
    screens.wrong_picks,
    screens.blind_spots,
    screens.layouts,
    screens.large_figures,
)
ROUTES = PAINTED + WORDINGS


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [value / 255 for value in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(luminance(pygame.Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


@cache
def contrast_on(behind, colour, alpha):
    return contrast(behind, pygame.Color(behind).lerp(colour, alpha / 255))


@lru_cache(256)
def ink_of(picture):
    return picture.get_bounding_rect(64)


def misfits(canvas):
    """Texts that overflow their box, leave the window or touch another."""
    window = pygame.Rect((0, 0), canvas.viewport.size)
    texts = [writing.text for writing in canvas.writings]
    inks = [ink_of(w.layer[0]).move(w.layer[1:3]) for w in canvas.writings]
    for index, (writing, ink) in enumerate(zip(canvas.writings, inks, strict=True)):
        if not writing.fits:
            yield f"{writing.text!r} overflows its box"
        if not window.contains(ink):
            yield f"{writing.text!r} leaves the window"
        for other in ink.collidelistall(inks[:index]):
            yield f"{writing.text!r} overlaps {texts[other]!r}"


@cache
def easel(size):
    return Painter(sky(*size)), pygame.Surface(size)


def faint_texts(canvas):
    """Paints all but the texts, and holds each against the worst pixel behind its strokes."""
    painter, screen = easel(canvas.viewport.size)
    written = {writing.layer for writing in canvas.writings}
    painter.paint(screen, [layer for layer in canvas.layers if layer not in written])
    for writing in canvas.writings:
        picture, x, y, alpha = writing.layer
        patch = pygame.Surface(picture.size, pygame.SRCALPHA)
        patch.blit(screen, (-x, -y))
        strokes = pygame.mask.from_surface(picture).to_surface(setsurface=patch, unsetcolor=0)
        pixels = set(memoryview(strokes.get_buffer().raw).cast("i")) - {0}
        behind = (tuple(strokes.unmap_rgb(pixel))[:3] for pixel in pixels)
        least = min(contrast_on(colour, writing.colour, alpha) for colour in behind)
        if least < LEAST_CONTRAST:
            yield f"{writing.text!r} has a contrast of {least:.2f}"


def viewed_at(app, size):
    """The screen as a window of this size would have it. A real resize drops every picture."""
    if size == app.viewport.size:
        return app.canvas
    own, app.viewport = app.viewport, Viewport(*size)
    canvas = app._view()
    app.viewport = own
    return canvas


@dataclass
class Survey:
    texts: set = field(default_factory=set)
    misfits: dict = field(default_factory=dict)  # Each with a stop at which it was seen.
    faint: dict = field(default_factory=dict)


@cache
def survey(route, language):
    """One walk serves all the tests. Reduced motion has every stop at rest."""
    found = Survey()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(
            Driver(Request(Path(folder), windowed=True, size=SMALLEST_WINDOW), 1, language)
        ) as driver,
        pytest.MonkeyPatch.context() as patch,
    ):
        driver.run_frame = driver.app.advance
        driver.shell.change(reduced_motion=True)
        if route is not whole_tour:
            driver.shell.change(seen=frozenset(MODES))
            driver.click("no")
        for stop in route(driver, patch):
            for size in SIZES:
                canvas, where = viewed_at(driver.app, size), f"{stop} at {size[0]}x{size[1]}"
                found.texts.update(writing.text for writing in canvas.writings)
                found.misfits.update(dict.fromkeys(misfits(canvas), where))
                if route in PAINTED:
                    found.faint.update(dict.fromkeys(faint_texts(canvas), where))
    return found


def require_none(problems):
    if problems:
        pytest.fail("\n".join(f"{stop}: {what}" for what, stop in problems.items()), pytrace=False)


def each_walk(routes):
    walks = list(product(routes, languages()))
    names = [f"{route.__name__}-{language}" for route, language in walks]
    return pytest.mark.parametrize("walk", walks, ids=names)


@each_walk(ROUTES)
def test_every_text_fits(walk):
    require_none(survey(*walk).misfits)


@each_walk(PAINTED)
def test_every_text_stands_out_from_what_is_behind_it(walk):
    require_none(survey(*walk).faint)


def test_every_message_is_on_a_screen_that_is_checked():
    """A new text needs a stop on the tour, or in tests/words/screens.py."""
    shown = set().union(*(survey(route, "en").texts for route in ROUTES))
    shown = "\n".join(shown).lower()

    def is_shown(text):
        pieces = re.split(r"\{\w+\}", text.lower())
        return re.search(".+".join(map(re.escape, pieces)), shown)

    whole_texts = [m for m in source_messages() if not m.context and m.id[:3] != "Jan"]
    assert [m.id for m in whole_texts if not any(map(is_shown, forms(m.id)))] == []


def test_the_checks_notice_bad_text(launch):
    app = launch().app
    canvas = Canvas(app.viewport, app.shell.settings, Controls())
    canvas.text("Fine", Box(100, 100, 200, 40))
    canvas.text("Much too long for this", Box(500, 100, 100, 30))
    canvas.text("Outside", Box(-100, 300, 200, 40))
    canvas.text("Under", Box(100, 500, 200, 40))
    canvas.text("Over", Box(130, 510, 200, 40))
    canvas.panel(Box(700, 700, 200, 40), theme.GOLD)
    canvas.text("Half on gold", Box(600, 700, 200, 40))
    canvas.text("Faded", Box(100, 700, 200, 40), alpha=0.3)
    assert list(misfits(canvas)) == [
        "'Much too long for this' overflows its box",
        "'Outside' leaves the window",
        "'Over' overlaps 'Under'",
    ]
    assert [problem.split("'")[1] for problem in faint_texts(canvas)] == ["Half on gold", "Faded"]


def test_the_letters_on_cards_stand_out_from_the_paper():
    for ink in (theme.INK, *theme.TWO_COLOUR_SUITS, *theme.FOUR_COLOUR_SUITS):
        assert contrast(ink, theme.PAPER) >= LEAST_CONTRAST, ink

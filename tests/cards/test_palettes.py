"""Colour-blind players can tell the three colours of every palette apart."""

from dataclasses import replace
from itertools import combinations, product
from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

import pygame
import pytest

from game.art.cache import clear_cache
from game.art.colours import channels, luminance
from game.art.paper import PAPER
from game.cards.pack import VALUES
from game.cards.palettes import FAMILIAR, PALETTES
from game.cards.view.style import COLOUR_CUE
from game.i18n.language import languages
from game.store.settings import REDUCED_MOTION, SMALLEST_WINDOW

LEAST_DIFFERENCE = 22.9  # What the classic colours have, for deutan vision.
# On linear RGB, at full severity (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.052)),
    "deutan": ((0.3673, 0.8606, -0.228), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritan": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))  # Of white.


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, vision):
    """In CIELAB."""
    shares = [value / 255 for value in channels(colour)]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    xyz = times(TO_XYZ, times(VISIONS[vision], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """CIEDE2000."""

    def vividness(chroma):
        return sqrt(chroma**7 / (chroma**7 + 25**7))

    stretch = 1.5 - vividness((hypot(*one[1:]) + hypot(*other[1:])) / 2) / 2
    (c1, h1), (c2, h2) = (
        (hypot(a * stretch, b), degrees(atan2(b, a * stretch))) for _, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    light, chroma, hue = (one[0] + other[0]) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    weight = 1 + sum(size * cos(radians(n * hue + phase)) for size, n, phase in waves)
    in_light = (other[0] - one[0]) / (1 + 0.015 * light**2 / sqrt(20 + light**2))
    in_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    in_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * weight)
    blue = -2 * vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(in_light**2 + in_chroma**2 + in_hue**2 + blue * in_chroma * in_hue)


def closest(colours, vision):
    return min(difference(seen(a, vision), seen(b, vision)) for a, b in combinations(colours, 2))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("palette", [name for name in PALETTES if name != FAMILIAR])
def test_the_colours_are_far_apart(palette, vision):
    assert closest(PALETTES[palette], vision) >= LEAST_DIFFERENCE


@pytest.mark.parametrize("palette", PALETTES)
def test_a_thin_outline_stands_out_from_the_paper(palette):
    for ink in PALETTES[palette]:
        assert (luminance(PAPER[0]) + 0.05) / (luminance(ink) + 0.05) >= 3, ink


def test_the_measure_agrees_with_a_published_pair_and_notices_a_bad_one():
    assert difference((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-3)
    assert closest(("#C81E12", "#3C7A14"), "typical") > LEAST_DIFFERENCE
    assert closest(("#C81E12", "#3C7A14"), "deutan") < 10


@pytest.fixture
def grey_inks(monkeypatch):
    for palette in PALETTES:
        monkeypatch.setitem(PALETTES, palette, ("#606060",) * 3)
    clear_cache(pygame.Surface(SMALLEST_WINDOW))
    yield
    clear_cache(pygame.Surface(SMALLEST_WINDOW))  # No later test may get a grey card.


def clearly_different_pixels(one, other):
    alike = pygame.mask.from_threshold(one, 0, (100, 100, 100, 255), other)
    return one.width * one.height - alike.count()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("mode", ["triples", "groups"])
@pytest.mark.sweep
def test_the_colour_cue_tells_cards_apart_in_greyscale(language, mode, launch, grey_inks):
    """On the painted table of the smallest window, with all three inks the same grey."""
    driver = launch(mode, language=language)
    driver.services.settings.set(REDUCED_MOTION, True)

    def greyscale_pictures(cards):
        game = driver.scene.session.game
        game.match.state = replace(game.match.state, table=(*cards, *[None] * 9))
        driver.services.launcher.play(game)
        driver.wait(1_500)  # For the cards to be dealt.
        driver.app.paint()
        return [picture_at(place) for place in range(3)]

    def picture_at(place):
        viewport, box = driver.app.viewport, driver.control(place).box.inset(8)
        left, top = viewport.to_window((box.x, box.y))
        area = (round(left), round(top), viewport.pixels(box.w), viewport.pixels(box.h))
        return pygame.transform.grayscale(driver.app.window.surface.subsurface(area))

    def differences():
        for number, filling in product(range(3), repeat=2):
            tables = [
                greyscale_pictures([VALUES.index((number, colour, filling, f)) for f in range(3)])
                for colour in range(3)
            ]
            for one, other in combinations(tables, 2):
                yield from map(clearly_different_pixels, one, other)

    assert max(differences()) == 0
    driver.services.settings.set(COLOUR_CUE, True)
    assert min(differences()) >= 60


def test_the_familiar_colours_are_far_apart_for_typical_vision():
    assert closest(PALETTES[FAMILIAR], "typical") >= LEAST_DIFFERENCE

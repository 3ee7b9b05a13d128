"""Light text can be read wherever a landscape says it can."""

import pygame
import pytest

from game.art.colours import luminance
from game.art.landscape import landscape
from game.art.skies import SKIES, Scenery, behind_header

pytestmark = pytest.mark.usefixtures("easel")

TEXT = "#CFC8EC"


def least_contrast(surface):
    pixels = set(memoryview(pygame.image.tobytes(surface, "RGBX")).cast("I"))
    colours = ("#" + pixel.to_bytes(4, "little")[:3].hex() for pixel in pixels)
    return (luminance(TEXT) + 0.05) / (max(map(luminance, colours)) + 0.05)


def sceneries(sky):
    yield Scenery(sky)
    yield Scenery(sky, 0.65, 3, moon=(0.8, 0.1), three_peaks=True)
    yield Scenery(sky, 0.74, 11, 0.55, aurora=3)
    yield Scenery(sky, 0.92, 5, 1.9, moon=(0.9, 0.28), aurora=2)


@pytest.mark.parametrize("size", [(960, 540), (400, 700)])
@pytest.mark.parametrize("sky", SKIES)
def test_the_sky_behind_the_header_and_the_water_are_dark(sky, size):
    width, height = size
    for scenery in sceneries(sky):
        picture, horizon = landscape(*size, scenery), round(height * scenery.horizon)
        header = behind_header(width, height)
        top = picture.subsurface(0, header.start, width, len(header) - 1)
        water = picture.subsurface(0, horizon, width, height - horizon)
        assert least_contrast(top) >= 4.5, scenery
        assert least_contrast(water) >= 4.5, scenery


@pytest.mark.parametrize("sky", SKIES)
@pytest.mark.sweep
def test_a_dim_landscape_is_dark_all_over(sky):
    for scenery in sceneries(sky):
        assert least_contrast(landscape(960, 540, scenery._replace(dim=True))) >= 4.5, scenery


def test_a_landscape_that_is_not_dim_has_light_in_it():
    assert least_contrast(landscape(960, 540, Scenery("dusk"))) < 3


def test_the_aurora_brightens_step_by_step():
    pictures = (landscape(480, 270, Scenery("night", aurora=step)) for step in range(4))
    lights = [sum(pygame.transform.average_color(p, (0, 0, 480, 135))[:3]) for p in pictures]
    assert lights == sorted(set(lights))


def test_a_wider_window_shows_more_of_the_same_mountains():
    narrow, wide = (landscape(width, 540, Scenery("lake")) for width in (720, 1260))
    one, other = (p.subsurface(p.width // 2 - 150, 380, 300, 80) for p in (narrow, wide))
    assert pygame.mask.from_threshold(one, 0, (4, 4, 4, 255), other).count() > 0.98 * 300 * 80

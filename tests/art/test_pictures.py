"""A tiled picture is the full-size one, but for the rounding of a fade."""

from itertools import product

import pygame
import pytest

from game.art import shapes
from game.art.theme import NIGHT, Tone
from game.ui.painter import Painter

PANEL, GOLD, ACCENT = (NIGHT.tones[tone] for tone in (Tone.PANEL, Tone.GOLD, Tone.ACCENT))
LENGTHS = (7, 40, 41, 328, 329, 393, 700)


def painted(picture, alpha):
    background, screen = pygame.Surface((740, 740)), pygame.Surface((740, 740))
    background.fill(ACCENT)
    Painter(background).paint(screen, [(picture, -3, 5, alpha)])
    return screen


@pytest.mark.parametrize("alpha", [255, 100])
@pytest.mark.parametrize(
    ("in_tiles", "whole", "details"),
    [
        (shapes.panel, shapes.rounded, (20, PANEL, GOLD, 2)),
        (shapes.panel, shapes.rounded, (20, None, GOLD, 4)),
        (shapes.panel, shapes.rounded, (0, PANEL, None, 0)),
        (shapes.glow, shapes.halo, (20, 16, GOLD)),
    ],
)
@pytest.mark.sweep
def test_tiles_make_the_same_picture(launch, in_tiles, whole, details, alpha):
    launch()
    for size in product(LENGTHS, repeat=2):
        one, other = (painted(draw(*size, *details), alpha) for draw in (in_tiles, whole))
        if in_tiles is shapes.glow:  # It leaves out what its box will cover.
            for screen in (one, other):
                screen.fill(PANEL, pygame.Rect((13, 21), size).inflate(-20, -20))
        alike = pygame.mask.from_threshold(one, 0, (3, 3, 3, 255), other)
        assert alike.count() == one.width * one.height, size

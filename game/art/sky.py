"""The still night sky behind every scene."""

import pygame
from pygame import Surface

from game.art import theme
from game.art.shapes import disc, svg
from game.engine.chance import Chance

_STARS = 130
_STARLIGHT = "#38347C"  # As bright as it can be with dim text over it at 4.5:1.
_GRADIENT = f"""
<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="50" cy="40" r="74">
<stop offset="0" stop-color="{theme.SKY_CENTRE}"/><stop offset="1" stop-color="{theme.SKY_RIM}"/>
</radialGradient><rect x="-1" y="-1" width="102" height="102" fill="url(#sky)"/>"""


def sky(width: int, height: int) -> Surface:
    # The gradient is soft enough to be drawn small and stretched, which is far quicker.
    small = svg(240, 135, _GRADIENT, (100, 100)).convert(Surface((1, 1)))
    picture = pygame.transform.smoothscale(small, (width, height))
    chance = Chance(3)
    for _ in range(_STARS):
        size = max(2, round(chance.between(2, 5.5) * height / 1080))
        star = disc(size, size, _STARLIGHT).copy()
        star.set_alpha(round(chance.between(150, 255)))
        picture.blit(star, (chance.below(width), chance.below(height)))
    return picture

"""The program's icon: three cards fanned over folded peaks at dusk."""

import pygame
from pygame import Surface

from game.art.colours import WHITE, ramp
from game.art.facets import creased_star, fill_rows, polygon
from game.art.paper import PAPER
from game.art.shapes import rectangle, stroke, svg
from game.art.skies import SKIES

_RED, _GREEN, _BLUE = "#C81E12", "#00A580", "#2233B8"
_PEAKS = ((12, 70), (88, 70), (50, 72))
_PEAK_SIDES = ((-36, "#5B2F7E"), (36, "#2C1B63"))


def app_icon(size: int) -> Surface:
    """The icon, as a square with rounded corners."""
    sky = SKIES["dusk"]
    face, _, lip = PAPER
    card = (
        rectangle(31.8, 28.8, 36.4, 53.4, 6, f'fill="{sky.zenith}" fill-opacity=".45"')
        + rectangle(33, 32, 34, 48.5, 5, f'fill="{lip}"')
        + rectangle(33, 30, 34, 48, 5, f'fill="{face}"')
    )
    marks = (
        (-21, f'<ellipse cx="45.5" cy="51" rx="8" ry="14" fill="{_RED}"/>'),
        (21, rectangle(47.5, 38, 14, 26, 2, f'fill="{_BLUE}"')),
        (0, stroke("M50 40L60 68H40Z", _GREEN, 3, fill=_GREEN)),
    )
    fan = "".join(f'<g transform="rotate({turn} 50 117)">{card}{mark}</g>' for turn, mark in marks)
    peaks = "".join(
        polygon(((x, top), (x + half, 101), (x + 3, 101)), colour)
        for x, top in _PEAKS
        for half, colour in _PEAK_SIDES
    )
    picture = Surface((size, size), pygame.SRCALPHA)
    stops = (0, sky.high), (0.45, sky.middle), (0.72, sky.low), (0.9, sky.horizon), (1, sky.horizon)
    fill_rows(picture, ramp(stops, size))
    picture.blit(svg(size, size, peaks + fan + creased_star((50, 16.5), 11.5), (100, 100)))
    control_panel = svg(size, size, rectangle(0, 0, 100, 100, 22, f'fill="{WHITE}"'), (100, 100))
    picture.blit(control_panel, special_flags=pygame.BLEND_RGBA_MULT)
    return picture

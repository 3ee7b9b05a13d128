"""Draws what is above the mountains: the stars, the moon and the aurora."""

import math
from functools import cache

import pygame
from pygame import Surface

from game.art.colours import WHITE, channels, mix
from game.art.facets import circle, sparkle
from game.art.shapes import blank, svg
from game.art.skies import Sky, behind_header
from game.engine.rng import SeededRandom

STARLIGHT = "#FFF6DC"
DIM_STARLIGHT = "#544C90"
AURORA = ("#46E0A0", "#6FD3FF", "#C88CFF")
_MOON = 50  # The moon's radius, in units.
_GRAIN = 6  # The aurora is drawn this many times smaller, and then enlarged.
_AURORA_ROWS = 84
_HALO_SIZE = 64
_HALO_FALL = ((0, 1), (0.18, 0.72), (0.35, 0.43), (0.52, 0.23), (0.7, 0.1), (0.85, 0.03), (1, 0))


def soft_disc(width: int, height: int, colour: str, opacity: float) -> Surface:
    """A halo that fades to nothing at its rim."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="{WHITE}" stop-opacity="{share * opacity}"/>'
        for at, share in _HALO_FALL
    )
    where = 'gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49"'
    body = f'<radialGradient id="h" {where}>{stops}</radialGradient>{circle(50, 50, 50, "url(#h)")}'
    small = tinted(svg(_HALO_SIZE, _HALO_SIZE, body, (100, 100)), colour)
    return pygame.transform.smoothscale(small, (width, height))


def tinted(picture: Surface, colour: str) -> Surface:
    """Gives every pixel this colour, the clear ones too, and keeps its opacity."""
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill((*channels(colour), 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture


def draw_stars(surface: Surface, horizon: int, unit: float, colour: str, rng: SeededRandom) -> None:
    """Draws stars, which get fewer and fainter towards the horizon."""
    sizes = [max(2, round(unit * size)) for size in (2, 3, 3, 4, 15, 22)]
    shapes = [circle(5, 5, 4.5, colour)] * 4 + [sparkle(5, 5, 5, colour)] * 2
    stars = [svg(size, size, shape, (10, 10)) for size, shape in zip(sizes, shapes, strict=True)]
    header = behind_header(*surface.size)
    top = 0 if header.start else header.stop
    for index in range(round(surface.width / unit / 11)):
        down = rng.between(0, 1) ** 1.35
        star = stars[4 + rng.below(2) if index % 16 == 0 else rng.below(4)]
        star.set_alpha(round(rng.between(60, 175) * (1 - 0.8 * down) * min(1, 0.4 + unit)))
        x, y = rng.below(surface.width), top + down * (horizon - top) * 0.7
        if not header.start - star.height < y < header.stop:
            surface.blit(star, (x, y))


def draw_moon(surface: Surface, shares: tuple[float, float], unit: float, sky: Sky) -> None:
    """Draws the moon at these shares of the width and height, but never behind the header."""
    radius = max(2, round(_MOON * unit))
    x = round(surface.width * shares[0])
    y, header = round(surface.height * shares[1]), behind_header(*surface.size)
    if y - radius < header.stop:
        has_room_above = header.start > 4 * radius
        y = min(y, header.start - 2 * radius) if has_room_above else header.stop + radius
    halo = soft_disc(8 * radius, 8 * radius, mix(sky.low, sky.glow, 0.35), 0.42)
    surface.blit(halo, halo.get_rect(center=(x, y)))
    shaded = f'<path d="M50 1A49 49 0 0 1 50 99A22 49 0 0 0 50 1Z" fill="{sky.glow}"/>'
    body = circle(50, 50, 49, mix(sky.glow, WHITE, 0.6)) + shaded
    surface.blit(svg(2 * radius, 2 * radius, body, (100, 100)), (x - radius, y - radius))


def draw_aurora(surface: Surface, horizon: int, unit: float, colours: list[str]) -> None:
    """Draws one curtain of light for each colour. More curtains are brighter."""
    header = behind_header(*surface.size)
    height = max(1, round((horizon - header.start) * 0.62))
    small = blank(max(2, round(surface.width / unit / _GRAIN)), _AURORA_ROWS)
    for band, colour in reversed(list(enumerate(colours))):
        curtain = _curtain(small.width, band, colour, 70 + 24 * len(colours) - 18 * band)
        # Blending onto a translucent surface needs premultiplied colours.
        small.blit(curtain.premul_alpha(), special_flags=pygame.BLEND_PREMULTIPLIED)
    fading = 1.6 * len(header) / height * small.height
    for y in range(round(fading)):
        fade = round(255 * (0.12 + 0.88 * (y / fading) ** 2))
        small.fill((fade, fade, fade, fade), (0, y, small.width, 1), pygame.BLEND_RGBA_MULT)
    large = pygame.transform.smoothscale(small, (surface.width, height))
    surface.blit(large, (0, header.start), special_flags=pygame.BLEND_PREMULTIPLIED)


def _curtain(width: int, band: int, colour: str, opacity: int) -> Surface:
    columns = []
    for column in range(width):
        x = (column - width / 2) * _GRAIN + 960
        hem = 47 + 9 * band + 10 * math.sin(x / 330 + 2 * band) + 4 * math.sin(x / 120 + band)
        flutter = math.sin(x / 13 + band) * math.sin(x / 47) + 0.6 * math.sin(x / 89 + band)
        first = _AURORA_ROWS - int(hem)
        ray = _ray(34 + 2 * round(2.1 * flutter), int(hem % 1 * 4) / 4)
        columns.append(ray[first : first + _AURORA_ROWS])
    pixels = bytearray((*channels(colour), 0)) * (width * _AURORA_ROWS)
    across = b"".join(columns).translate(bytes(alpha * opacity // 255 for alpha in range(256)))
    pixels[3::4] = b"".join(across[row::_AURORA_ROWS] for row in range(_AURORA_ROWS))
    return pygame.image.frombuffer(pixels, (width, _AURORA_ROWS), "RGBA").convert_alpha()


@cache
def _ray(length: int, shift: float) -> bytes:
    """The opacities down one column of a curtain. The curtain's lower edge is in the middle."""
    above = [length + shift - y for y in range(length + 6)]
    shares = (max(0, 1 - up / length) ** 1.6 if up > 0 else max(0, 1 + up / 4) for up in above)
    light = bytes(int(share * (170 + 2 * length)) for share in shares)
    return (bytes(_AURORA_ROWS - length) + light).ljust(2 * _AURORA_ROWS, b"\0")

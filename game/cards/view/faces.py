"""The faces of the 81 cards, and the paper that every card is made of."""

import pygame
from pygame import Surface

from game.art import theme
from game.art.cache import cached
from game.art.lettering import Weight, lettering
from game.art.pictures import MIDDLE, Collage, Picture, flattened, tiled
from game.art.shapes import blank, halo, rectangle, rounded, stroke, svg
from game.cards.pack import VALUES
from game.cards.words import Style, colour_initial
from game.engine.state import Card

CORNER = 0.085  # Of a card's shorter side.
_SOLID, _STRIPED = 0, 1
_LIGHT_SHADE = 0.36


def paper(width: int, height: int, colour: str = theme.PAPER) -> Picture:
    """A blank card in the middle of a margin that holds its shadow."""
    short = min(width, height)
    radius, reach, drop = round(short * CORNER), max(2, short // 24), max(1, short // 48)
    margin, unlike_the_middle = reach + drop, radius + reach + drop
    most = 2 * unlike_the_middle + MIDDLE
    tile = _sheet(min(width, most), min(height, most), radius, reach, drop, colour)
    return tiled((width + 2 * margin, height + 2 * margin), tile, margin + unlike_the_middle)


@cached
def face(width: int, height: int, card: Card, style: Style) -> Collage:
    number, colour, filling, form = VALUES[card]
    across = round(width * (0.265 if style.compact else 0.235))
    down = across if style.compact else round(min(height * 0.66, across * 2))
    mark = _symbol(across, down, colour, filling, form, style.shades)
    pitch = round(width * (0.305 if style.compact else 0.29))
    y = round(height * 0.055) * style.colour_cue
    sheet = paper(width, height)
    parts = [(sheet, 0, 0)]
    parts += [(mark, round((index - number / 2) * pitch), y) for index in range(number + 1)]
    if style.colour_cue:
        # Each colour has its own letter in its own place, so either is enough to go by.
        size = max(9, round(height * 0.15))
        cue = lettering(colour_initial(colour), Weight.BLACK, size, theme.INK, pygame.FONT_LEFT)
        x = round((colour - 1) * (width / 2 - size * 0.75))
        parts.append((cue, x, round(size * 0.66 - height / 2)))
    return Collage(sheet.size, tuple(parts))


@cached
def tilted_face(width: int, height: int, card: Card, style: Style, degrees: float) -> Surface:
    """Turned at twice the size and then halved, which keeps its edges smooth."""
    large = flattened(face(2 * width, 2 * height, card, style))
    turned = pygame.transform.rotozoom(large, degrees, 1)
    return pygame.transform.smoothscale(turned, (turned.width // 2, turned.height // 2))


@cached
def _sheet(width: int, height: int, radius: int, reach: int, drop: int, colour: str) -> Surface:
    picture = blank(width + 2 * (reach + drop), height + 2 * (reach + drop))
    picture.blit(halo(width, height, radius, reach, theme.SHADOW), (drop, 2 * drop))
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(rounded(width, height, radius, colour, None, 0), (reach + drop, reach + drop))
    return picture


@cached
def _symbol(width: int, height: int, colour: int, filling: int, form: int, shades: bool) -> Surface:
    ink = theme.CARD_COLOURS[colour]
    line = max(1.5, width * 0.075)
    fill = ink if filling == _SOLID else "none"
    if filling == _STRIPED and shades:
        fill = pygame.Color(theme.PAPER).lerp(ink, _LIGHT_SHADE).hex[:7]
    outline = svg(width, height, _outline(width, height, form, line, ink, fill))
    if filling != _STRIPED or shades:
        return outline
    # SVG clipping is ignored here, so the stripes are cut to shape by multiplying.
    stripes = _stripes(width, height, ink, line + _inset(width, form))
    mask = svg(width, height, _outline(width, height, form, line, "none", "#FFFFFF"))
    stripes.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    stripes.blit(outline)
    return stripes


def _outline(width: int, height: int, form: int, line: float, ink: str, fill: str) -> str:
    edge = line / 2 + 0.25 + _inset(width, form)
    paint = f'fill="{fill}" stroke="{ink}" stroke-width="{line}"'
    x, y = width / 2, height / 2
    if form == 0:
        return f'<ellipse cx="{x}" cy="{y}" rx="{x - edge}" ry="{y - edge}" {paint}/>'
    if form == 1:
        return stroke(f"M{x} {edge} L{width - edge} {height - edge} H{edge} Z", ink, line, fill)
    return rectangle(edge, edge, width - 2 * edge, height - 2 * edge, width * 0.06, paint)


def _inset(width: int, form: int) -> int:
    """A rectangle of the full size would look larger than the other forms."""
    return round(width * 0.045) if form == 2 else 0


def _stripes(width: int, height: int, ink: str, margin: float) -> Surface:
    """On whole pixels, so that all are equally sharp, and clear of an outline this far in."""
    pitch = max(3, round(width * 0.15))
    thickness = max(1, round(pitch * 0.38))
    count = round((height - 2 * margin + thickness) / pitch) - 1
    first = (height - thickness - (count - 1) * pitch) // 2
    picture = blank(width, height)
    for stripe in range(count):
        picture.fill(ink, (0, first + stripe * pitch, width, thickness))
    return picture

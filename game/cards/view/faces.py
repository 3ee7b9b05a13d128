"""The faces of the 81 cards."""

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.paper import PAPER, lip_of, paper
from game.art.pictures import Collage
from game.art.shapes import blank, rectangle, stroke, svg
from game.art.text import Weight, render_text
from game.cards.pack import VALUES
from game.cards.palettes import PALETTES
from game.cards.texts import CardStyle, colour_initial
from game.engine.state import Card

_CUE_INK = "#1B1840"
_SOLID, _STRIPED = 0, 1
_LIGHT_SHADE = 0.36


@cached
def face(width: int, height: int, card: Card, style: CardStyle) -> Collage:
    """The face of a card: one to three symbols on blank paper."""
    number, colour, filling, form = VALUES[card]
    across = round(width * (0.265 if style.compact else 0.245))
    tallest = 0.64 if style.colour_cue else 0.68
    down = across if style.compact else round(min(height * tallest, across * 2.1))
    mark = _symbol(
        across,
        down,
        ink=PALETTES[style.palette][colour],
        filling=filling,
        form=form,
        shades=style.shades,
    )
    pitch = round(width * (0.305 if style.compact else 0.29))
    y = (round(height * 0.06) if style.colour_cue else 0) - lip_of(width, height) // 2
    sheet = paper(width, height)
    parts = [(sheet, 0, 0)]
    parts += [(mark, round((index - number / 2) * pitch), y) for index in range(number + 1)]
    if style.colour_cue:
        # Each colour has its own letter in its own place, so either is enough to go by.
        size = max(9, round(height * 0.15))
        cue = render_text(
            colour_initial(colour, style), Weight.BLACK, size, _CUE_INK, pygame.FONT_LEFT
        )
        x = round((colour - 1) * (width / 2 - size * 0.75))
        parts.append((cue, x, round(size * 0.66 - height / 2)))
    return Collage(sheet.size, tuple(parts))


@cached
def _symbol(width: int, height: int, ink: str, filling: int, form: int, shades: bool) -> Surface:
    line = max(1.5, width * 0.075)
    fill = ink if filling == _SOLID else "none"
    if filling == _STRIPED and shades:
        fill = pygame.Color(PAPER[0]).lerp(ink, _LIGHT_SHADE).hex[:7]
    outline = svg(width, height, _outline(width, height, form=form, line=line, ink=ink, fill=fill))
    if filling != _STRIPED or shades:
        return outline
    # SVG clipping is ignored here, so the stripes are cut to shape by multiplying.
    stripes = _stripes(width, height, ink, line + _inset(width, form))
    mask = svg(
        width, height, _outline(width, height, form=form, line=line, ink="none", fill="#FFFFFF")
    )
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
    """How much smaller a shape is drawn.

    A rectangle of the full size would look larger than the others.
    """
    return round(width * 0.045) if form == 2 else 0


def _stripes(width: int, height: int, ink: str, margin: float) -> Surface:
    """Horizontal stripes that keep a margin.

    They lie on whole pixels, so that all are equally sharp.
    """
    pitch = max(3, round(width * 0.15))
    thickness = max(1, round(pitch * 0.38))
    count = round((height - 2 * margin + thickness) / pitch) - 1
    first = (height - thickness - (count - 1) * pitch) // 2
    picture = blank(width, height)
    for stripe in range(count):
        picture.fill(ink, (0, first + stripe * pitch, width, thickness))
    return picture

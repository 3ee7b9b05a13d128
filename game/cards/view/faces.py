"""The faces of the 81 cards."""

import pygame
from pygame import Surface

from game.art.cache import cached
from game.art.fonts import Weight
from game.art.paper import PAPER, lip_of, paper
from game.art.pictures import Collage
from game.art.shapes import blank, rectangle, stroke, svg
from game.art.text import render_text
from game.cards.pack import VALUES
from game.cards.palettes import PALETTES
from game.cards.texts import CardStyle, colour_letters
from game.engine.state import Card

_CUE_INK = "#1B1840"
_SOLID, _STRIPED = 0, 1
_LIGHT_SHADE = 0.36
_OWN_SHAPES = ("oval", "triangle", "rectangle")
_FAMILIAR_SHAPES = ("capsule", "diamond", "wave")
# One side of the wave, from its top to its bottom, as cubic curves in a square of side 1. The other
# side is the same, turned half way round.
_WAVE = (
    ((0.42, -0.02), (0.92, 0.06), (0.92, 0.29)),
    ((0.92, 0.43), (0.77, 0.51), (0.77, 0.64)),
    ((0.77, 0.78), (1.0, 0.84), (1.0, 0.92)),
    ((1.0, 0.97), (0.9, 0.99), (0.8, 0.995)),
)
_WAVE_START = (0.2, 0.005)


@cached
def face(width: int, height: int, card: Card, style: CardStyle) -> Collage:
    """The face of a card: one to three symbols on blank paper."""
    number, colour, _filling, _form = VALUES[card]
    across, down, centres = _arrangement(width, height, number + 1, style)
    mark = symbol_of(across, down, card, style)
    y = (round(height * 0.06) if style.colour_cue else 0) - lip_of(width, height) // 2
    sheet = paper(width, height)
    parts = [(sheet, 0, 0)]
    parts += [(mark, round(dx), y + round(dy)) for dx, dy in centres]
    if style.colour_cue:
        # Each colour has its own letter in its own place, so either is enough to go by.
        size = max(9, round(height * 0.15))
        cue = render_text(
            colour_letters(colour, style), Weight.BLACK, size, _CUE_INK, pygame.FONT_LEFT
        )
        x = round((colour - 1) * (width / 2 - max(size * 0.75, cue.width * 0.7)))
        parts.append((cue, x, round(size * 0.66 - height / 2)))
    return Collage(sheet.size, tuple(parts))


def symbol_of(width: int, height: int, card: Card, style: CardStyle) -> Surface:
    """One of a card's symbols."""
    _number, colour, filling, form = VALUES[card]
    return _symbol(
        width,
        height,
        ink=PALETTES[style.palette][colour],
        filling=filling,
        form=(_FAMILIAR_SHAPES if style.familiar_shapes else _OWN_SHAPES)[form],
        shades=style.shades,
    )


def _arrangement(
    width: int, height: int, count: int, style: CardStyle
) -> tuple[int, int, list[tuple[float, float]]]:
    """The width and height of a card's symbols, and the offset of each from its middle.

    Compact symbols are as wide as they are high. Three of them lie in a triangle, which lets them
    be larger than in a row. Colour letters need the top of the card, and so keep the row.
    """
    if style.compact and not style.colour_cue:
        across = down = round(min(width * 0.39, height * 0.405))
        pitch = across + round(across * 0.16)
        if count == 3:
            rise = across * 0.54
            return across, down, [(0, -rise), (-pitch / 2, rise), (pitch / 2, rise)]
    elif style.compact:
        across = down = round(width * 0.285)
        pitch = round(width * 0.315)
    else:
        across, pitch = round(width * 0.245), round(width * 0.29)
        down = round(min(height * (0.64 if style.colour_cue else 0.68), across * 2.1))
    return across, down, [((index - (count - 1) / 2) * pitch, 0) for index in range(count)]


@cached
def _symbol(width: int, height: int, ink: str, filling: int, form: str, shades: bool) -> Surface:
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


def _outline(width: int, height: int, form: str, line: float, ink: str, fill: str) -> str:
    edge = line / 2 + 0.25 + _inset(width, form)
    paint = f'fill="{fill}" stroke="{ink}" stroke-width="{line}"'
    x, y = width / 2, height / 2
    if form == "oval":
        return f'<ellipse cx="{x}" cy="{y}" rx="{x - edge}" ry="{y - edge}" {paint}/>'
    if form == "capsule":
        return rectangle(edge, edge, width - 2 * edge, height - 2 * edge, x - edge, paint)
    if form == "diamond":
        return stroke(
            f"M{x} {edge} L{width - edge} {y} L{x} {height - edge} L{edge} {y} Z", ink, line, fill
        )
    if form == "wave":
        return stroke(_wave_path(width, height, edge), ink, line, fill)
    if form == "triangle":
        return stroke(f"M{x} {edge} L{width - edge} {height - edge} H{edge} Z", ink, line, fill)
    return rectangle(edge, edge, width - 2 * edge, height - 2 * edge, width * 0.06, paint)


def _wave_path(width: int, height: int, edge: float) -> str:
    def place(x: float, y: float) -> str:
        return f"{edge + x * (width - 2 * edge):.2f} {edge + y * (height - 2 * edge):.2f}"

    curves = [*_WAVE, *([(1 - x, 1 - y) for x, y in curve] for curve in _WAVE)]
    steps = ("C" + " ".join(place(*point) for point in curve) for curve in curves)
    return f"M{place(*_WAVE_START)} {' '.join(steps)} Z"


def _inset(width: int, form: str) -> int:
    """How much smaller a shape is drawn.

    A rectangle of the full size would look larger than the others.
    """
    return round(width * 0.045) if form in ("rectangle", "capsule") else 0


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

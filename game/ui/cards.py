"""Draws what the cards of all games share: a back, borders, an empty place and a pile."""

from game.art.paper import BACKS, CORNER, back
from game.art.theme import Gap, Tone
from game.store.settings import Setting
from game.ui.canvas import Canvas
from game.ui.controls import Highlight
from game.ui.geometry import Box
from game.ui.widgets import focus_ring

BACK = Setting("back", BACKS[0], BACKS)
RING = 8

_LAYER = 5


def corner(box: Box) -> float:
    """The corner radius of a card in this box."""
    return min(box.w, box.h) * CORNER


def ring(canvas: Canvas, box: Box, tone: Tone, width: float = RING) -> None:
    """Draws a glowing border. Call it before drawing the card."""
    outer = box.inset(-width)
    canvas.glow(outer, tone, corner(box) + width, alpha=0.55)
    canvas.panel(outer, tone, None, corner(box) + width)


def outline(canvas: Canvas, box: Box, tone: Tone) -> None:
    """Draws a border round a card that has been drawn already, and so over its shadow."""
    canvas.panel(box.inset(-RING), None, tone, corner(box) + RING, line=RING)


def cross_out(canvas: Canvas, box: Box, size: float = 46) -> None:
    """Draws a cross on a card's upper right corner, as a mark that needs no colour vision."""
    badge = Box.around((box.right - size / 5, box.y + size / 5), size, size)
    canvas.disc(badge, Tone.BAD)
    canvas.icon("cross", badge.inset(size / 6), Tone.INK)


def view_highlight(canvas: Canvas, box: Box, highlight: Highlight) -> None:
    """Draws a card's hover or focus. Call it before drawing the card and its borders."""
    if highlight.focused:
        focus_ring(canvas, box, corner(box), gap=RING + Gap.XS)
    elif highlight.hovered:
        canvas.panel(box.inset(-Gap.XS), Tone.ACCENT, None, corner(box) + Gap.XS)


def shade(canvas: Canvas, box: Box, share: float) -> None:
    """Dims a card. Call it after drawing the card."""
    canvas.panel(box, Tone.RAISED, None, corner(box), alpha=share)


def empty_place(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, Tone.SUNKEN, Tone.ACCENT, corner(box), alpha=0.3)


def card_back(
    canvas: Canvas,
    box: Box,
    depth: int = 0,
    drawn_at: Box | None = None,
    turn: float = 0,
    design: str | None = None,
) -> None:
    canvas.picture(back, box, design or canvas.settings[BACK], depth, drawn_at=drawn_at, turn=turn)


def deck(canvas: Canvas, box: Box, count: int, cards_per_layer: int = 12) -> None:
    """Draws a face-down pile, whose thickness shows how many cards it has."""
    if not count:
        empty_place(canvas, box)
        return
    for layer in range(min(count - 1, 1 + count // cards_per_layer), -1, -1):
        card_back(canvas, box.moved(0, _LAYER * layer))

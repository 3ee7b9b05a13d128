"""Cards on a canvas: faces, the rings round them, and how they answer to the player."""

from collections.abc import Mapping, Sequence

from game.art import shapes, theme
from game.art.paper import BACKS, CORNER, back
from game.cards.view.faces import face
from game.cards.words import Style
from game.engine.state import Card
from game.stars.view.faces import playing_face
from game.ui.canvas import Canvas, Touch
from game.ui.geometry import Box
from game.ui.widgets import focus_ring

ASPECT = 1.5
PLAYING_ASPECT = 0.72


def corner(box: Box) -> float:
    return min(box.w, box.h) * CORNER


def ring(canvas: Canvas, box: Box, colour: str, width: float = 8) -> None:
    """A glowing border. Draw it before its card."""
    outer = box.inset(-width)
    canvas.glow(outer, colour, corner(box) + width, alpha=0.55)
    canvas.panel(outer, colour, None, corner(box) + width)


def cross_out(canvas: Canvas, box: Box, size: float = 46) -> None:
    """A cross on a card's upper right corner, which needs no colour vision."""
    badge = Box.around((box.right - size / 5, box.y + size / 5), size, size)
    canvas.picture(shapes.disc, badge, theme.BAD)
    canvas.picture(shapes.icon, badge.inset(size / 5), "cross", theme.INK)


def touch_marks(canvas: Canvas, box: Box, touch: Touch) -> None:
    """Hover and focus. Draw them before the card and its rings."""
    if touch.focused:
        focus_ring(canvas, box, corner(box), gap=14)
    elif touch.hovered:
        canvas.panel(box.inset(-5), theme.BACK_EDGE, None, corner(box) + 5)


def empty_place(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.SUNKEN, theme.EDGE, corner(box), alpha=0.55)


def still_cards(
    canvas: Canvas,
    boxes: Sequence[Box],
    cards: Sequence[Card | None],
    style: Style,
    rings: Mapping[Card, str] | None = None,
) -> None:
    """Cards that only illustrate something."""
    for box, card in zip(boxes, cards, strict=False):
        if card is None:
            empty_place(canvas, box)
            continue
        if rings and card in rings:
            ring(canvas, box, rings[card], width=6)
        canvas.picture(face, box, card, style)


def card_row(
    canvas: Canvas, box: Box, cards: Sequence[Card | None], style: Style, gap: float = 10
) -> None:
    still_cards(canvas, box.grid(len(cards), 1, gap, ASPECT), cards, style)


def playing_card(
    canvas: Canvas, box: Box, card: Card | None, shown: Box | None = None, alpha: float = 1
) -> None:
    """One of the 52, or with None its back."""
    if card is None:
        canvas.picture(back, box, BACKS[0], shown=shown, alpha=alpha)
    else:
        four_colours = canvas.settings.four_colours
        canvas.picture(playing_face, box, card, four_colours, shown=shown, alpha=alpha)

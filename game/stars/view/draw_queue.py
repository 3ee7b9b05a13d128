"""Draws the cards that are still to be drawn in an open level."""

import math

from game.art.theme import Gap, Radius, TextStyle, Tone
from game.engine.state import Cards
from game.i18n.language import _
from game.stars.view.areas import FOUR_COLOURS
from game.stars.view.faces import slim_face
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import corner
from game.ui.geometry import Box

_NARROWEST, _WIDEST = 60, 92  # The room for one card.


def view_draw_queue(canvas: Canvas, box: Box, pile: Cards, at_the_start: int) -> None:
    """Draws them in reading order. They keep the size that they had at the start of the level."""
    rows = 1 if at_the_start * _NARROWEST <= box.w - 2 * Gap.S else 2
    across = math.ceil(at_the_start / rows)
    pitch = min(_WIDEST, (box.w - 2 * Gap.S) / across)
    tray = box.left_part(max(4 * _WIDEST, pitch * min(across, len(pile)) + 2 * Gap.S))
    canvas.panel(tray, radius=Radius.CONTROL)
    label, space = tray.inset(Gap.S).split_rows(Gap.L, None, gap=Gap.XS)
    canvas.text(_("Still to draw, the next first"), label, TextStyle.CAPTION, Tone.GOLD, LEFT)
    strips = space.rows(rows, Gap.XS)
    for index, card in enumerate(pile):
        strip = strips[index // across]
        cell = Box(strip.x + pitch * (index % across), strip.y, pitch, strip.h)
        cell = cell.middle(pitch - Gap.XS, min(strip.h, 136))
        if index == 0:
            canvas.panel(cell.inset(-4), Tone.GOLD, None, corner(cell) + 4)
        canvas.picture(slim_face, cell, card, canvas.settings[FOUR_COLOURS])

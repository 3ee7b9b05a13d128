"""The layout of the screen in Stars, and drawing one playing card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.theme import Gap, Height
from game.engine.state import Card
from game.stars.layouts import ROWS_PER_CARD, Layout
from game.stars.view.faces import playing_face
from game.store.settings import Setting
from game.ui.canvas import Canvas
from game.ui.cards import card_back
from game.ui.geometry import Box

FOUR_COLOURS = Setting("four_colours", False)
ASPECT = 0.72

_WIDEST = 168  # The most width that one card is given.
_FILLED = 0.935  # The share of that width that a card fills, so that neighbours have a gap.
_DIAL = 300
_PILE_HEIGHT = 190


class StarsAreas(NamedTuple):
    """The boxes of the things on a table of Stars."""

    area: Box  # Where the level's cards lie.
    message: Box
    buttons: Box
    run: Box
    pile: Box
    dial: Box
    waste: Box
    wild: Box
    reel: Box


@lru_cache(maxsize=2)
def areas_on(page: Box) -> StarsAreas:
    _header, area, row = page.split_rows(Height.ROW + Gap.XS, None, _DIAL, gap=Gap.S)
    dial = row.middle(_DIAL)
    waste = dial.middle(_PILE_HEIGHT * ASPECT, _PILE_HEIGHT)
    apart = min(290, page.w * 0.185)
    pile, wild = waste.moved(-apart, 0), waste.moved(apart, 0)
    space = Box(page.x, pile.y, pile.x - page.x - Gap.M, pile.h + Height.LINE)
    buttons, run = space.split_columns(170, None, gap=Gap.XS)
    reel = Box(wild.x, wild.y + Gap.M, min(470, page.right - wild.x), wild.h - 2 * Gap.M)
    message = area.band(-Height.TAB, Height.TAB).moved(0, Height.TAB - Gap.S)
    area = area.trimmed(bottom=Gap.S + Gap.XS)
    return StarsAreas(
        area=area,
        message=message,
        buttons=buttons,
        run=run.right_part(min(run.w, 320)),
        pile=pile,
        dial=dial,
        waste=waste,
        wild=wild,
        reel=reel,
    )


@lru_cache(maxsize=32)
def layout_boxes(layout: Layout, area: Box) -> Sequence[Box]:
    xs, ys = [spot.x for spot in layout.spots], [spot.y / ROWS_PER_CARD for spot in layout.spots]
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    width = min(_WIDEST, area.w / across, area.h / down * ASPECT)
    height = width / ASPECT
    whole = area.middle(across * width, down * height)
    return [
        Box(
            whole.x + (x - min(xs)) * width, whole.y + (y - min(ys)) * height, width, height
        ).scaled(_FILLED)
        for x, y in zip(xs, ys, strict=True)
    ]


def playing_card(
    canvas: Canvas,
    box: Box,
    card: Card | None,
    drawn_at: Box | None = None,
    turn: float = 0,
    alpha: float = 1,
) -> None:
    """Draws a card's face, or its back if the card is None."""
    if card is None:
        card_back(canvas, box, drawn_at=drawn_at, turn=turn)
    else:
        details = card, canvas.settings[FOUR_COLOURS]
        canvas.picture(playing_face, box, *details, drawn_at=drawn_at, turn=turn, alpha=alpha)

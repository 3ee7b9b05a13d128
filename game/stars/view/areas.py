"""The layout of the screen in Stars, and drawing one playing card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.theme import Gap, Height, Tone
from game.engine.state import Card
from game.stars.layouts import ROWS_PER_CARD, Layout
from game.stars.rules import Stars
from game.stars.view.faces import playing_face
from game.store.settings import Setting
from game.ui.canvas import Canvas
from game.ui.cards import card_back, corner
from game.ui.geometry import Box

FOUR_COLOURS = Setting("four_colours", False)
ASPECT = 0.72

_WIDEST = 168  # The most width that one card is given.
_FILLED = 0.935  # The share of that width that a card fills, so that neighbours have a gap.
_DIAL = 300
_UNTIMED_ROW = 250
_PILE_HEIGHT = 190
_BUTTONS_WIDTH = 170


class StarsAreas(NamedTuple):
    """The boxes of the things on a table of Stars."""

    area: Box  # Where the level's cards lie.
    message: Box
    side: Box  # The free space beside the draw pile.
    pile: Box
    dial: Box
    waste: Box
    wild: Box
    reel: Box  # The wildcard together with the space to its right.
    buttons: Box  # That space alone.


def areas_for(page: Box, state: Stars) -> StarsAreas:
    return areas_on(page, is_timed=state.is_timed, is_open=state.twist.open)


@lru_cache(maxsize=4)
def areas_on(page: Box, *, is_timed: bool = True, is_open: bool = False) -> StarsAreas:
    """In an open level the draw pile lies on the right, so that its cards read left to right."""
    row_height = _DIAL if is_timed else _UNTIMED_ROW
    _header, area, row = page.split_rows(Height.ROW + Gap.XS, None, row_height, gap=Gap.S)
    card_width = _PILE_HEIGHT * ASPECT
    cards = row.middle(row.w, _PILE_HEIGHT)
    if is_open:
        wild, _buttons, waste, pile, side = cards.split_columns(
            card_width, _BUTTONS_WIDTH, card_width, card_width, None, gap=Gap.L - Gap.XS
        )
        reel_width = waste.x - wild.x - Gap.M
    else:
        waste, apart = cards.middle(card_width), min(290, page.w * 0.185)
        pile, wild = waste.moved(-apart, 0), waste.moved(apart, 0)
        side = cards.left_part(pile.x - page.x - Gap.M)
        reel_width = min(470, page.right - wild.x)
    reel = Box(wild.x, wild.y + Gap.M, reel_width, wild.h - 2 * Gap.M)
    message = area.band(-Height.TAB, Height.TAB).moved(0, Height.TAB - Gap.S)
    if not is_timed:  # There is no ring round the discard pile for a message to lie on.
        message, area = message.moved(0, -Gap.L), area.trimmed(bottom=Gap.L)
    return StarsAreas(
        area=area.trimmed(bottom=Gap.S + Gap.XS),
        message=message,
        side=side.trimmed(bottom=-Height.LINE),
        pile=pile,
        dial=waste.middle(row_height, row_height),
        waste=waste,
        wild=wild,
        reel=reel,
        buttons=Box(wild.right + Gap.M, wild.y, min(240, reel.right - wild.right - Gap.M), wild.h),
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
    rank_only: bool = False,
) -> None:
    """Draws a card's face, or its back if the card is None."""
    if card is None:
        card_back(canvas, box, drawn_at=drawn_at, turn=turn)
    else:
        details = card, canvas.settings[FOUR_COLOURS], rank_only
        canvas.picture(playing_face, box, *details, drawn_at=drawn_at, turn=turn, alpha=alpha)


def card_edge(canvas: Canvas, box: Box) -> None:
    """Draws a dark line round a covered card, so that it does not run into its neighbours."""
    canvas.panel(box, None, Tone.INK, corner(box), line=3 if box.w > 90 else 2)

"""The panels beside the table of Groups, and the two overviews that can replace the table."""

import math
from collections.abc import Callable
from functools import partial

from game.art.ornaments import folded_star
from game.art.theme import Gap, Height, TextStyle, Tone
from game.cards.pack import PACK, VALUES
from game.cards.view.areas import ASPECT
from game.cards.view.faces import face
from game.cards.view.pictures import card_row
from game.engine.search import Verdict
from game.engine.state import Card, Cards
from game.groups.rules import HARD, PLANNING_FROM, Groups, Location
from game.groups.view.workbench import Workbench, groups_style
from game.i18n.language import _, ngettext
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.cards import corner, ring, view_highlight
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import caption

ALL_CARDS, ORDER = "all", "order"  # The names of the two overviews, which the code calls sheets.

_THREES_SHOWN = (PLANNING_FROM - 12) // 3


def view_stars(canvas: Canvas, box: Box, goal: int, found: int, lost: int = 0) -> None:
    """Draws a star for each group. It is lit if found, and a cross if a discard has lost it."""
    rows = math.ceil(goal / 9)
    columns = math.ceil(goal / rows)
    side = min(box.w / columns, box.h / rows)
    cells = box.middle(side * columns, side * rows).cells(columns, rows, 2)
    for index, cell in enumerate(cells[:goal]):
        if index < goal - lost:
            canvas.picture(folded_star, cell.square(), index < found)
        else:
            canvas.icon("cross", cell.square().scaled(0.7), Tone.FAINT)


def view_progress(canvas: Canvas, box: Box, state: Groups, light: Verdict | None) -> None:
    canvas.panel(box, radius=Gap.M)
    stars = box.inset(Gap.S, Gap.XS)
    if light:
        if box.h > Height.ROW:
            stars, lamp = stars.split_rows(None, Height.BUTTON, gap=Gap.XS)
        else:
            stars, lamp = stars.split_columns(None, 150, gap=Gap.XS)
        tone, icon, text = {
            Verdict.WINNABLE: (Tone.GOOD, "tick", _("27 possible")),
            Verdict.LOST: (Tone.GOLD, "minus", _("Under 27")),
            Verdict.UNKNOWN: (Tone.DIM, "minus", _("Unknown")),
        }[light]
        bulb, label = lamp.split_rows(None, Gap.L)
        canvas.disc(bulb.square(), tone)
        canvas.icon(icon, bulb.square().scaled(0.6), Tone.INK)
        canvas.text(text, label, TextStyle.CAPTION)
    view_stars(canvas, stars, state.goal, state.found, state.discarded // 3)


def view_to_come(
    canvas: Canvas,
    box: Box,
    state: Groups,
    workbench: Workbench,
    pick: Callable[[Card], object] | None,
) -> None:
    """Draws the cards still to come.

    On Hard they are in order, and otherwise sorted to hide the order.
    """
    canvas.panel(box, radius=Gap.M)
    title, space = box.inset(Gap.S, Gap.XS).split_rows(Height.LINE, None)
    in_order = state.difficulty == HARD
    canvas.text(
        _("Next, three at a time") if in_order else _("Still to come"),
        title,
        TextStyle.CAPTION,
        Tone.DIM,
    )
    cards = state.deck[: 3 * _THREES_SHOWN] if in_order else sorted(state.deck)
    is_wide = space.w > space.h * 0.7
    across = 4 if len(cards) > 15 and is_wide and not in_order else 3
    down = max(5, math.ceil(len(cards) / across))
    cells = space.inset(Gap.XS).grid(across, down, Gap.S, ASPECT)
    for index, card in enumerate(cards):
        cell = cells[index % across * down + index // across]
        if pick and state.planning:
            control = Control(
                ("coming", card), cell, partial(pick, card), acts_on_press=True, sound=None
            )
            view_highlight(canvas, cell, canvas.control(control))
        for tone in workbench.look(card).rings:
            ring(canvas, cell, tone, width=5)
        canvas.picture(face, cell, card, workbench.style)
        workbench.view_marks(canvas, cell, card)


def view_sheet(
    canvas: Canvas,
    box: Box,
    state: Groups,
    sheet: str,
    turn: Callable[[str], object],
    picked: Cards,
) -> None:
    canvas.panel(box)
    space = box.inset(Gap.M, Gap.S)
    if state.difficulty == HARD:
        bar, space = space.split_rows(Height.TAB, None, gap=Gap.XS)
        pages = [(ORDER, _("The order to come")), (ALL_CARDS, _("All 81 cards"))]
        tabs(canvas, bar.middle(720), name="sheet", choices=pages, chosen=sheet, choose=turn)
    if sheet == ORDER:
        _view_order(canvas, space, state)
    else:
        _view_all_cards(canvas, space, state, picked)


def _view_all_cards(canvas: Canvas, box: Box, state: Groups, selected: Cards) -> None:
    """Draws all 81 cards in a square: across by colour and number, and down by form and filling."""
    sheet, legend = box.columns((3.6, 1), Gap.M)
    cells = sheet.grid(9, 9, Gap.S - 2, 1.5)
    for card in PACK.cards:
        number, colour, filling, form = VALUES[card]
        cell = cells[(colour * 3 + number) * 9 + form * 3 + filling]
        _view_card_at(canvas, cell, card, state.where(card), card in selected)
    labels = {
        Location.TABLE: _("On the table"),
        Location.DECK: _("Still to come"),
        Location.GONE: _("Gone"),
    }
    rows = legend.middle(legend.w, 330).rows(len(labels), Height.LINE)
    for row, (where, label) in zip(rows, labels.items(), strict=True):
        picture, words = row.split_columns(Height.BUTTON, None, gap=Gap.M)
        _view_card_at(canvas, picture.middle(picture.w, picture.w / 1.5), PACK.card("1001"), where)
        count = sum(state.where(card) is where for card in PACK.cards)
        caption(
            canvas,
            words,
            label,
            ngettext("{count} card", "{count} cards", count).format(count=count),
        )


def _view_card_at(
    canvas: Canvas, box: Box, card: Card, where: Location, selected: bool = False
) -> None:
    if where is Location.TABLE:
        canvas.panel(box.inset(-5), Tone.BAD if selected else Tone.GOLD, None, corner(box) + 5)
        box = box.inset(2)
    alpha = 0.24 if where is Location.GONE else 1
    canvas.picture(face, box, card, groups_style(canvas.settings), alpha=alpha)


def _view_order(canvas: Canvas, box: Box, state: Groups) -> None:
    """Draws the table, and below it the cards to come in numbered threes."""
    style = groups_style(canvas.settings)
    first, table, second, rest = box.split_rows(Gap.L, Height.BUTTON, Height.LINE, None)
    canvas.text(_("On the table"), first, TextStyle.CAPTION, Tone.DIM, LEFT)
    card_row(canvas, table, state.table, style)
    canvas.text(_("Still to come"), second, TextStyle.CAPTION, Tone.DIM, LEFT)
    cells = [cell for column in rest.columns(4, Gap.M) for cell in column.rows(6, Gap.XS)]
    for turn, cell in enumerate(cells[: len(state.deck) // 3]):
        number, three = cell.split_columns(Gap.L, None, gap=Gap.XS)
        canvas.text(str(turn + 1), number, TextStyle.CAPTION, Tone.GOLD, RIGHT)
        three = three.left_part(min(three.w, 3 * three.h * ASPECT + 2 * Gap.XS))
        card_row(canvas, three, state.deck[3 * turn : 3 * turn + 3], style)

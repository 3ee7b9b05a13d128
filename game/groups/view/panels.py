"""What Groups shows beside its table, and on demand in place of it."""

from game.art import shapes, theme
from game.art.cache import cached
from game.art.lettering import Weight
from game.art.pictures import Collage
from game.cards.pack import PACK, VALUES
from game.cards.view.faces import face
from game.cards.words import Style
from game.engine.search import Verdict
from game.engine.state import Card, Cards
from game.groups.rules import ALL_GROUPS, HARD, Groups, Where
from game.groups.words import difficulty_line
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.cards import ASPECT, card_row, corner, still_cards
from game.ui.geometry import Box
from game.ui.widgets import caption
from game.words.language import _, ngettext


def view_dots(canvas: Canvas, box: Box, found: int, lost: int = 0) -> None:
    """A dot for each of the 27 groups, row by row: found, still open, or thrown away."""
    canvas.picture(_dots, box, found, lost)


@cached
def _dots(width: int, height: int, found: int, lost: int) -> Collage:
    pitch = min(width // 9, height // 3)
    size = round(pitch * 0.78)
    marks = [shapes.disc(size, size, theme.GOOD)] * found
    marks += [shapes.disc(size, size, theme.EDGE)] * (ALL_GROUPS - found - lost)
    marks += [shapes.icon(size, size, "cross", theme.EDGE)] * lost
    parts = ((mark, (at % 9 - 4) * pitch, (at // 9 - 1) * pitch) for at, mark in enumerate(marks))
    return Collage((width, height), tuple(parts))


def view_side(canvas: Canvas, box: Box, state: Groups, light: Verdict | None, style: Style) -> None:
    canvas.panel(box)
    inner = box.inset(22)
    view_dots(canvas, inner.band(0, inner.w / 3), state.found, state.discarded // 3)
    room = inner.trimmed(top=inner.w / 3 + 16)
    if canvas.behind:
        return
    if light:
        _view_light(canvas, room, light)
    elif state.difficulty == HARD:
        canvas.text(_("Next three"), room.band(0, 44), 26, theme.DIM, Weight.BOLD)
        cells = room.trimmed(top=54).grid(1, 3, 14, ASPECT)
        still_cards(canvas, cells, state.deck[:3] or [None] * 3, style)
    else:
        canvas.text(difficulty_line(state.difficulty), room, 25, theme.DIM)


def _view_light(canvas: Canvas, box: Box, light: Verdict) -> None:
    colour, icon, text = {
        Verdict.WINNABLE: (theme.GOOD, "tick", _("27 is still possible")),
        Verdict.LOST: (theme.BAD, "cross", _("27 is out of reach. Undo brings it back.")),
        Verdict.UNKNOWN: (theme.DIM, "minus", _("It is not known whether 27 is possible")),
    }[light]
    box = box.middle(box.w, 300)
    lamp = box.band(0, 120).middle(120)
    canvas.picture(shapes.disc, lamp.inset(-14), colour, alpha=0.16)
    canvas.picture(shapes.disc, lamp, colour)
    canvas.picture(shapes.icon, lamp.inset(30), icon, theme.INK)
    canvas.text(text, box.trimmed(top=150), 28, weight=Weight.BOLD, at_top=True)


def view_all_cards(canvas: Canvas, box: Box, state: Groups, style: Style, selected: Cards) -> None:
    """Nine by nine: across by colour and number, down by form and filling."""
    sheet, legend = box.columns((3.6, 1), gap=24)
    cells = sheet.grid(9, 9, 10, ASPECT)
    for card in PACK.cards:
        number, colour, filling, form = VALUES[card]
        cell = cells[(colour * 3 + number) * 9 + form * 3 + filling]
        _view_card_at(canvas, cell, card, state.where(card), style, card in selected)
    labels = {Where.TABLE: _("On the table"), Where.DECK: _("Still to come"), Where.GONE: _("Gone")}
    rows = legend.middle(legend.w, 330).rows(3, gap=40)
    for row, (where, label) in zip(rows, labels.items(), strict=True):
        _view_card_at(canvas, row.left_part(84).middle(84, 56), PACK.card("1001"), where, style)
        count = sum(state.where(card) is where for card in PACK.cards)
        note = ngettext("{count} card", "{count} cards", count).format(count=count)
        caption(canvas, row.trimmed(left=104), label, note)


def _view_card_at(
    canvas: Canvas, box: Box, card: Card, where: Where, style: Style, selected: bool = False
) -> None:
    if where is Where.TABLE:
        canvas.panel(box.inset(-5), theme.BAD if selected else theme.GOLD, None, corner(box) + 5)
        box = box.inset(2)
    canvas.picture(face, box, card, style, alpha=0.24 if where is Where.GONE else 1)


def view_order(canvas: Canvas, box: Box, state: Groups, style: Style) -> None:
    """The table, and beneath it each three to come, numbered."""
    canvas.text(_("On the table"), box.band(0, 32), 23, theme.DIM, align=LEFT)
    card_row(canvas, box.band(34, 88), state.table, style, gap=8)
    canvas.text(_("Still to come"), box.band(130, 32), 23, theme.DIM, align=LEFT)
    columns = box.trimmed(top=166).columns(4, gap=16)
    cells = [cell for column in columns for cell in column.rows(6, gap=8)]
    for turn, cell in enumerate(cells[: len(state.deck) // 3]):
        canvas.text(str(turn + 1), cell.left_part(32), 22, theme.GOLD, Weight.BOLD, RIGHT)
        three = cell.trimmed(left=42).left_part(min(cell.w - 42, cell.h * ASPECT * 3 + 12))
        card_row(canvas, three, state.deck[3 * turn : 3 * turn + 3], style, gap=6)

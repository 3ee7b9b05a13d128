"""The status line under a table: a sentence, or three cards judged property by property."""

from typing import NamedTuple

from game.art import shapes, theme
from game.art.lettering import Weight
from game.cards.pack import faults
from game.cards.words import Style, judgement, property_name, why_not
from game.engine.state import Card, Cards
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import card_row
from game.ui.geometry import Box

_MARK_WIDTH = 36
_GAP = 18


class Status(NamedTuple):
    text: str
    tone: str | None = None  # The border's colour. Without one, the line is small talk.
    judged: Cards = ()
    note: str = ""  # Beneath the text, beside a judgement.
    card: Card | None = None


def view_status(canvas: Canvas, box: Box, status: Status, style: Style) -> None:
    canvas.panel(box, edge=status.tone or theme.EDGE, radius=20)
    inner = box.inset(26, 6)
    if status.judged:
        _view_judgement(canvas, inner, status, style)
        return
    if status.card is not None:
        width = min(inner.w, canvas.text_width(status.text, 29, Weight.BOLD) + 130)
        inner = inner.middle(width)
        card_row(canvas, inner.left_part(104).inset(0, 3), [status.card], style)
        inner = inner.trimmed(left=126)
    if status.tone:
        canvas.text(status.text, inner, 29, weight=Weight.BOLD)
    else:
        canvas.text(status.text, inner, 26, theme.DIM)


def _view_judgement(canvas: Canvas, box: Box, status: Status, style: Style) -> None:
    verdicts = judgement(status.judged, style)
    measure = canvas.text_width
    lead = max(measure(status.text, 30, Weight.BLACK), measure(status.note, 23))
    needs = [lead, *(_MARK_WIDTH + measure(how, 23) for _, _, how in verdicts)]
    broken = faults(status.judged)
    crowded = broken and sum(needs) + _GAP * len(verdicts) > box.w
    first, *cells = box.columns((lead, box.w - lead - 2 * _GAP) if crowded else needs, _GAP)
    title, note = first.rows(2) if status.note else (first, first)
    canvas.text(status.text, title, 30, status.tone or theme.TEXT, Weight.BLACK, LEFT)
    canvas.text(status.note, note, 23, align=LEFT)
    if crowded:  # Only what fails, running on over two lines.
        canvas.text(why_not(broken, style), cells[0].trimmed(left=_GAP), 25, align=LEFT)
        return
    for cell, (prop, holds, how) in zip(cells, verdicts, strict=True):
        mark = ("tick", theme.GOOD) if holds else ("cross", theme.BAD)
        canvas.picture(shapes.icon, cell.left_part(28).middle(28, 28), *mark)
        name, reason = cell.trimmed(left=_MARK_WIDTH).inset(0, 3).rows(2)
        colour = theme.DIM if holds else theme.TEXT
        canvas.text(property_name(prop), name, 25, colour, Weight.BLACK, LEFT)
        canvas.text(how, reason, 23, colour, align=LEFT)

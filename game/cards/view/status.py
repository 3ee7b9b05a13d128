"""The message below a table. It is a sentence, or a verdict on each property of three cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.theme import Gap, Height, TextStyle, Tone
from game.cards.pack import Property, mismatches
from game.cards.texts import CardStyle, judgement, property_name, why_not
from game.cards.view.pictures import card_row
from game.engine.state import Card, Cards
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.widgets import message

_MARK = 30


class StatusMessage(NamedTuple):
    """What the message below a table says."""

    text: str
    tone: Tone = Tone.EDGE  # The colour of its border.
    judged: Cards = ()
    note: str = ""  # A second line, shown only together with `judged`.
    card: Card | None = None
    in_play: Sequence[Property] = tuple(Property)


def view_status(canvas: Canvas, space: Box, status: StatusMessage | None, style: CardStyle) -> None:
    """Draws a message, or nothing if there is none."""
    if status is None:
        return
    if status.judged:
        _view_judgement(canvas, space, status, style)
    elif status.card is not None:
        box = space.middle(min(space.w, canvas.text_width(status.text) + 2 * Height.ROW))
        canvas.panel(box, Tone.SUNKEN, status.tone)
        picture, text = box.inset(Gap.L, Gap.XS).split_columns(Height.ROW, None, gap=Gap.M)
        card_row(canvas, picture, [status.card], style)
        canvas.text(status.text, text)
    else:
        message(canvas, space, status.text, status.tone)


def _view_judgement(canvas: Canvas, space: Box, status: StatusMessage, style: CardStyle) -> None:
    verdicts, measure = judgement(status.judged, style, status.in_play), canvas.text_width
    lead = max(measure(status.text, TextStyle.LABEL), measure(status.note, TextStyle.CAPTION))
    needs = [lead, *(_MARK + Gap.XS + measure(how, TextStyle.CAPTION) for _, _, how in verdicts)]
    width = sum(needs) + Gap.L * (len(needs) + 1)
    box = space.middle(min(space.w, width))
    canvas.panel(box, Tone.SUNKEN, status.tone, line=3)
    broken, box = mismatches(status.judged), box.inset(Gap.L, Gap.XS)
    crowded = broken and width > space.w + Gap.L * len(verdicts) / 2
    if crowded:
        first, *cells = box.split_columns(lead, None, gap=Gap.L)
    else:
        first, *cells = box.columns(needs, Gap.M)
    title, note = first.rows(2) if status.note else (first, first)
    canvas.text(status.text, title, TextStyle.LABEL, status.tone, LEFT)
    canvas.text(status.note, note, TextStyle.CAPTION, align=LEFT)
    if crowded:  # There is space only for the properties that fail.
        canvas.text(why_not(broken, style), cells[0], TextStyle.NOTE, align=LEFT)
        return
    for cell, (prop, holds, how) in zip(cells, verdicts, strict=True):
        mark, words = cell.split_columns(_MARK, None, gap=Gap.XS)
        canvas.icon("tick" if holds else "cross", mark.square(), Tone.GOOD if holds else Tone.BAD)
        name, reason = words.inset(0, Gap.XS).rows(2)
        tone = Tone.DIM if holds else Tone.TEXT
        canvas.text(property_name(prop, style), name, TextStyle.STRONG, tone, LEFT)
        canvas.text(how, reason, TextStyle.CAPTION, tone, LEFT)

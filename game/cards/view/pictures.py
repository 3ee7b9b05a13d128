"""Draws cards that can't be clicked, as illustrations, and the pictures that explain a triple."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.art.theme import Gap, Height, Tone
from game.cards.pack import PACK, mismatches
from game.cards.texts import CardStyle
from game.cards.view.areas import ASPECT, TableAreas
from game.cards.view.faces import face
from game.engine.state import Card
from game.i18n.language import N_, _
from game.screens.mode_view import RulePanel
from game.store.settings import Settings
from game.ui.canvas import Canvas
from game.ui.cards import deck, empty_place, ring
from game.ui.geometry import Box
from game.ui.key_hints import by_device
from game.ui.widgets import chip


def table_controls_help() -> str:
    """The line on the controls, for every game with a table of the 81 cards."""
    return by_device(
        keys=_(
            "Keyboard: the letter rows pick cards, and {deselect} deselects. "
            "{show_keys} shows the keys."
        ),
        pad=_("{pick} picks a card, {deselect} deselects, and {pause} pauses."),
        touch=_("Tap a card to pick it, and again to let it go. You can tap three at once."),
    )


def still_cards(
    canvas: Canvas,
    boxes: Sequence[Box],
    cards: Sequence[Card | None],
    style: CardStyle,
    rings: Mapping[Card, Tone] = {},
) -> None:
    for box, card in zip(boxes, cards, strict=False):
        if card is None:
            empty_place(canvas, box)
            continue
        if card in rings:
            ring(canvas, box, rings[card], width=min(Gap.XS, box.h / 12))
        canvas.picture(face, box, card, style)


def card_row(canvas: Canvas, box: Box, cards: Sequence[Card | None], style: CardStyle) -> None:
    still_cards(canvas, box.grid(len(cards) or 1, 1, Gap.XS, ASPECT), cards, style)


def card_fan(
    canvas: Canvas, box: Box, cards: Sequence[Card], style: CardStyle, spread: float
) -> None:
    """Draws cards as a fan, with the middle one on top."""
    box = box.middle(min(box.w, 2 * box.h))
    width = min(box.w * 0.5, box.h * 0.72 * ASPECT)
    for index in sorted(range(len(cards)), key=lambda at: -abs(at - (len(cards) - 1) / 2)):
        from_middle = 2 * index / (len(cards) - 1) - 1
        cell = box.middle(width, width / ASPECT).moved(
            from_middle * (box.w - width) * 0.44 * spread,
            width * (0.24 * from_middle**2 - 0.14 * spread),
        )
        canvas.picture(face, cell, cards[index], style, turn=3 * round(-5 * from_middle * spread))


def view_deck(canvas: Canvas, areas: TableAreas, count: int) -> None:
    deck(canvas, areas.deck, count)
    pile_label(canvas, areas.deck, _("{count} to come").format(count=count))


def pile_label(canvas: Canvas, pile: Box, text: str) -> None:
    chip(canvas, text, (pile.centre[0], pile.bottom + Height.CHIP))


def the_rule(
    style: Callable[[Settings], CardStyle], title: str, *, only_solid: bool = False
) -> list[RulePanel]:
    """The two columns on what makes three cards a match."""
    right = ["0002 1002 2002", "1000 1101 1202", "0000 1111 2222"]
    wrong = ["1000 1001 1102", "0201 1211 2211", "0102 0112 2122"]
    if only_solid:
        right = ["0002 1002 2002", "1000 1101 1202", "0000 1101 2202"]
        wrong = ["1000 1001 1102", "0201 1201 2200", "0102 0002 2202"]
    return [
        RulePanel(
            "same-or-different",
            partial(_judged_rows, right, style),
            title,
            N_(
                "Cards have a number, a colour, a shading and a shape. "
                "In your three cards, each of these is all the same or all different."
            ),
        ),
        RulePanel(
            "two-and-one",
            partial(_judged_rows, wrong, style),
            N_("Never two and one"),
            N_(
                "Two cards of one colour and a third of another fail, whatever else they show. "
                "After a wrong pick you are told why it fails."
            ),
        ),
    ]


def _judged_rows(
    rows: Sequence[str], style: Callable[[Settings], CardStyle], canvas: Canvas, box: Box
) -> None:
    for row, names in zip(box.middle(min(box.w, 440)).rows(len(rows), Gap.S), rows, strict=True):
        cards, (left, mark) = PACK.read(names), row.split_columns(None, Height.LINE, gap=Gap.S)
        card_row(canvas, left, cards, style(canvas.settings))
        icon, tone = ("cross", Tone.BAD) if mismatches(cards) else ("tick", Tone.GOOD)
        canvas.icon(icon, mark.square(), tone)

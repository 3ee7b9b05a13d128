"""The pictures that explain the rule of the 81 cards."""

from collections.abc import Sequence
from functools import partial

from game.art import shapes, theme
from game.cards.pack import PACK, faults
from game.cards.words import Style
from game.screens.presentation import Rule
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, card_row, still_cards
from game.ui.geometry import Box
from game.words.language import _


def the_rule(style: Style, title: str) -> list[Rule]:
    return [
        Rule(
            partial(_judged_rows, ["0002 1002 2002", "1000 1101 1202", "0000 1111 2222"], style),
            title,
            _(
                "Cards have a number, a colour, a filling and a form. "
                "In your three cards, each of these is all the same or all different."
            ),
        ),
        Rule(
            partial(_judged_rows, ["1000 1001 1102", "0201 1211 2211", "0102 0112 2122"], style),
            _("Never two and one"),
            _(
                "Two red cards and a green one fail, whatever else they show. "
                "A wrong pick costs nothing, and you are told why it fails."
            ),
        ),
    ]


def small_table(style: Style, canvas: Canvas, box: Box) -> None:
    cards = PACK.read("2012 0001 2202 0021 2222 1002 2112 0221 0200 2000 1211 2022")
    rings = dict.fromkeys(PACK.read("0001 1002 2000"), theme.GOOD)
    still_cards(canvas, box.grid(4, 3, 16, ASPECT), cards, style, rings)


def _judged_rows(rows: Sequence[str], style: Style, canvas: Canvas, box: Box) -> None:
    for row, names in zip(box.middle(min(box.w, 480)).rows(len(rows), gap=12), rows, strict=True):
        cards = PACK.read(names)
        card_row(canvas, row.trimmed(right=56), cards, style)
        mark = ("cross", theme.BAD) if faults(cards) else ("tick", theme.GOOD)
        canvas.picture(shapes.icon, row.right_part(40).middle(40, 40), *mark)


def table_keys() -> str:
    return _(
        "Keyboard: the letter rows pick cards, Backspace deselects, the digits press the buttons "
        "and Esc pauses. F1 shows the keys."
    )

"""Where a line of text may be broken."""

import pytest

from game.art.line_breaks import unbreakable_pieces


@pytest.mark.parametrize(
    "pieces",
    [
        ["It ", "takes ", "8.2 s."],
        ["3 ", "in ", "a ", "row"],
        ["за ", "8,2 \N{CYRILLIC SMALL LETTER ES}"],
        ["あ", "と", "12枚。"],
    ],
)
def test_a_number_keeps_its_unit_and_a_stop_its_word(pieces):
    assert unbreakable_pieces("".join(pieces)) == pieces

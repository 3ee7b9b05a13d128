"""The layout of a table of the 81 cards, and the key for each of its places."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.theme import Gap, Height
from game.ui.geometry import Box
from game.ui.keys import LETTER_ROWS

ASPECT = 4 / 3
ROWS = 3

_WIDEST_COLUMN = 308
_COLUMNS_PER_PAGE = 5.7  # Five columns of cards, and a narrower one for the piles.
_TALLEST_AREA = 730
_SQUAREST = 1.18  # A narrow window makes cards taller, down to this ratio, rather than smaller.


class TableAreas(NamedTuple):
    """The boxes of the things on a table of the 81 cards."""

    cells: Sequence[Box]  # One for each place, column by column. The fifth column is usually empty.
    left: Box  # The space to the left of the cards.
    side: Box  # The space to the right of the cards, where the fifth column goes.
    area: Box  # The cards and both sides together.
    message: Box
    buttons: Box

    @property
    def deck(self) -> Box:
        return self._pile(self.cells[0])

    @property
    def found(self) -> Box:
        return self._pile(self.cells[2])

    @property
    def praise(self) -> Box:
        return self.left.middle(self.left.w, self.cells[1].h * 0.62).moved(0, Gap.XS)

    def _pile(self, beside: Box) -> Box:
        width = min(200, self.left.w - Gap.S)
        return Box.around((self.left.centre[0], beside.centre[1] - Gap.M), width, width / ASPECT)


@lru_cache(maxsize=4)
def areas_on(page: Box, columns: int = 4) -> TableAreas:
    """Lays out a table on a page. Cards keep their size and place when a fifth column comes."""
    _header, area, message, buttons = page.split_rows(
        Height.HEADER - Gap.S, None, Height.ROW - Gap.XS, Height.BUTTON, gap=Gap.S
    )
    pitch = min(_WIDEST_COLUMN, page.w / _COLUMNS_PER_PAGE)
    width = pitch - Gap.M
    height = min((area.h - 2 * Gap.M) / ROWS, width / _SQUAREST)
    x = min(page.centre[0] - columns * pitch / 2 + Gap.M / 2, page.right - columns * pitch - width)
    area = area.middle(area.w, ROWS * height + 2 * Gap.M)
    strips = [Box(x + column * pitch, area.y, width, area.h) for column in range(columns + 1)]
    cells = [cell for strip in strips for cell in strip.rows(ROWS, Gap.M)]
    left = Box(page.x, area.y, x - page.x - Gap.M, area.h).right_part(
        min(width, x - page.x - Gap.M)
    )
    return TableAreas(
        cells=cells, left=left, side=strips[-1], area=area, message=message, buttons=buttons
    )


@lru_cache(maxsize=4)
def areas_beside(page: Box, side: float) -> TableAreas:
    """Lays out four columns, with a narrow space on the left and a wide one on the right."""
    usual = areas_on(page)
    area = Box(page.x, usual.area.centre[1], page.w, 0).middle(page.w, _TALLEST_AREA)
    left, table, right = area.split_columns(
        page.w * 0.11, None, min(side, page.w * 0.31), gap=Gap.L
    )
    aspect = max(_SQUAREST, min(ASPECT, (table.w - 3 * Gap.M) / 4 / ((table.h - 2 * Gap.M) / ROWS)))
    return usual._replace(
        cells=table.grid(4, ROWS, Gap.M, aspect), left=left, side=right, area=area
    )


def card_key(place: int) -> int | None:
    """The scancode that picks a place.

    The three rows of letter keys match the table's three rows.
    """
    row, column = LETTER_ROWS[place % ROWS], place // ROWS
    return row[column] if column < len(LETTER_ROWS[-1]) else None

"""Boxes for layout, and the viewport that converts them to pixels.

Scenes lay themselves out on a stage that is always 1,080 units high, and from 4:3 to 16:9 wide.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.art.theme import NARROWEST_STAGE, STAGE_HEIGHT, WIDEST_STAGE

Point: TypeAlias = tuple[float, float]

# A tiling window manager may make the window tiny. The stage is then cropped.
_SMALLEST_SCALE = 0.2
# A little over a half, so that floating-point error can't round two equal lengths apart.
_HALF = 0.5001


class Box(NamedTuple):
    """A rectangle in units of the stage, with methods for dividing it up."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> "Box":
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def middle(self, w: float, h: float | None = None) -> "Box":
        """A box of another size with the same centre."""
        return Box.around(self.centre, w, self.h if h is None else h)

    def band(self, top: float, h: float) -> "Box":
        """A strip of the full width. A negative `top` counts from the bottom."""
        return Box(self.x, (self.y if top >= 0 else self.bottom) + top, self.w, h)

    def left_part(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_part(self, w: float) -> "Box":
        return Box(self.right - w, self.y, w, self.h)

    def trimmed(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Box":
        return Box(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(x, self.y, w, self.h) for x, w in _divided(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divided(self.y, self.h, shares, gap)]

    def split_columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Divides it into columns of these widths. Those given as None share what is left."""
        return self.columns(_fill_in_lengths(self.w, widths, gap), gap)

    def split_rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        return self.rows(_fill_in_lengths(self.h, heights, gap), gap)

    def cells(self, columns: int, rows: int, gap: float) -> list["Box"]:
        """Divides it into equal cells, row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def square(self) -> "Box":
        return self.middle(min(self.w, self.h), min(self.w, self.h))

    def scaled(self, factor: float) -> "Box":
        return self.middle(self.w * factor, self.h * factor)

    def grid(self, columns: int, rows: int, gap: float, aspect: float) -> list["Box"]:
        """Centred cells with this ratio of width to height, as large as fit.

        They are listed column by column.
        """
        w = (self.w - gap * (columns - 1)) / columns
        h = min(w / aspect, (self.h - gap * (rows - 1)) / rows)
        area = self.middle(columns * (h * aspect + gap) - gap, rows * (h + gap) - gap)
        return [cell for column in area.columns(columns, gap) for cell in column.rows(rows, gap)]

    def toward(self, other: "Box", share: float) -> "Box":
        return Box(*(mine + (its - mine) * share for mine, its in zip(self, other, strict=True)))


def _fill_in_lengths(length: float, parts: Sequence[float | None], gap: float) -> list[float]:
    left = length - gap * (len(parts) - 1) - sum(part or 0 for part in parts)
    return [left / parts.count(None) if part is None else part for part in parts]


def _divided(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    """The start and length of each part of a line that is divided by shares."""
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    parts = []
    for weight in weights:
        parts.append((start, weight * unit))
        start += weight * unit + gap
    return parts


class Viewport:
    """Converts between units of the stage and the window's pixels, for drawing and for clicks."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.scale = max(_SMALLEST_SCALE, min(width / NARROWEST_STAGE, height / STAGE_HEIGHT))
        stage_width = min(WIDEST_STAGE, max(NARROWEST_STAGE, width / self.scale))
        self.stage = Box(0, 0, stage_width, STAGE_HEIGHT)
        self._left = (width - self.stage.w * self.scale) / 2
        self._top = (height - self.stage.h * self.scale) / 2

    def pixels(self, units: float) -> int:
        return int(units * self.scale + _HALF) or 1

    def size_of(self, box: Box) -> tuple[int, int]:
        return int(box.w * self.scale + _HALF) or 1, int(box.h * self.scale + _HALF) or 1

    def to_window(self, point: Point) -> Point:
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def to_stage(self, point: Point) -> Point:
        return (point[0] - self._left) / self.scale, (point[1] - self._top) / self.scale

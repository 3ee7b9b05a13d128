"""Draws bar charts and line charts."""

import math
from collections.abc import Callable, Container, Sequence

from pygame import Surface

from game.art import shapes
from game.art.cache import cached
from game.art.ridge import ridge_facets
from game.art.theme import Gap, Height, TextStyle, Tone
from game.i18n.formats import number
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box
from game.ui.widgets import focus_ring, scale_controls

_LINE_MARGIN = 0.03  # A share of the height, which keeps the dots at the edges whole.
_WIDEST_BAR = 130
_MOST_LABELS = 9


def bar_chart(
    canvas: Canvas,
    box: Box,
    values: Sequence[float],
    chosen: int | None = None,
    choose: Callable[[int], object] | None = None,
    hollow: Container[int] = (),
    behind: Sequence[float] = (),
) -> None:
    """Draws a bar for each value.

    `behind` gives a wider, fainter bar behind each, for comparison.
    """
    plot, _, top = _axis(canvas, box, 0, max([*values, *behind], default=0))
    every = math.ceil(len(values) / _MOST_LABELS)
    cells = plot.middle(min(plot.w, _WIDEST_BAR * len(values))).columns(len(values) or 1)
    for cell, value in zip(cells, behind, strict=False):
        height = plot.h * value / top
        canvas.panel(cell.band(-height, height).inset(1, 0), Tone.FAINT, None, radius=3)
    highlights = scale_controls(canvas, "bar", cells, choose, focusable=True) if choose else []
    for index, (cell, value) in enumerate(zip(cells, values, strict=False)):
        tone = Tone.GOLD if index == chosen else Tone.ACCENT
        if choose:
            highlight = highlights[index]
            if highlight.hovered and index != chosen:
                tone = Tone.TEXT
            if highlight.focused:
                focus_ring(canvas, cell, Gap.XS, gap=1)
        height = max(Gap.XS if value else 2, plot.h * value / top)
        fill, edge = (None, tone) if index in hollow else (tone, None)
        canvas.panel(cell.band(-height, height).middle(cell.w * 0.56), fill, edge, Gap.XS, line=3)
        if index % every == 0:
            label = Box.around((cell.centre[0], plot.bottom + Gap.M), 2 * Gap.L, Gap.L)
            canvas.text(str(index + 1), label, TextStyle.CAPTION, Tone.DIM)


def line_chart(canvas: Canvas, box: Box, values: Sequence[float], first: str, last: str) -> None:
    lowest = min(values)
    plot, bottom, top = _axis(canvas, box, lowest - abs(lowest) / 5, max(values))
    shares = tuple(round((value - bottom) / (top - bottom), 3) for value in values)
    colours = canvas.colour(Tone.GOLD), canvas.colour(Tone.TEXT)
    canvas.picture(_line, plot.middle(plot.w, plot.h / (1 - 2 * _LINE_MARGIN)), shares, *colours)
    left, right = Box(plot.x, plot.bottom + Gap.XS, plot.w, Gap.L).columns(2)
    canvas.text(first, left, TextStyle.CAPTION, Tone.DIM, LEFT)
    canvas.text(last if last != first else "", right, TextStyle.CAPTION, Tone.DIM, RIGHT)


def _axis(canvas: Canvas, box: Box, lowest: float, highest: float) -> tuple[Box, float, float]:
    """Draws round-numbered grid lines. Returns the plot's area and the values at its edges."""
    rough = max(highest - lowest, 3) / 5
    power = 10 ** math.floor(math.log10(max(1, rough)))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(lowest / step)
    lines = max(1, math.ceil(highest / step) - first)
    labels = [number((first + line) * step) for line in range(lines + 1)]
    gutter = max(canvas.text_width(label, TextStyle.CAPTION) for label in labels)
    plot = box.trimmed(left=gutter + Gap.S, top=Gap.S, bottom=Height.LINE)
    for line, label in enumerate(labels):
        y = plot.bottom - plot.h * line / lines
        canvas.panel(Box(plot.x, y - 1, plot.w, 2), Tone.EDGE, None, radius=0, alpha=0.6)
        canvas.text(
            label, Box(box.x, y - Gap.L / 2, gutter, Gap.L), TextStyle.CAPTION, Tone.DIM, RIGHT
        )
    return plot, first * step, (first + lines) * step


@cached
def _line(width: int, height: int, shares: tuple[float, ...], colour: str, newest: str) -> Surface:
    edge = height * _LINE_MARGIN
    points = [
        (
            edge + (width - 2 * edge) * (index / (len(shares) - 1) if len(shares) > 1 else 0.5),
            height - edge - (height - 2 * edge) * share,
        )
        for index, share in enumerate(shares)
    ]
    path = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    looks = [(edge * 0.5, colour)] * (len(points) - 1) + [(edge * 0.9, newest)]
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{fill}"/>'
        for (x, y), (radius, fill) in zip(points, looks, strict=True)
    )
    ground = height - edge
    mountain = ridge_facets([*points, (points[-1][0], ground)], ground)
    return shapes.svg(width, height, mountain + shapes.stroke(path, colour, edge * 0.3) + dots)

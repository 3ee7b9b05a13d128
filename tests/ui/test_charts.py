"""Charts draw their values truly, and stay in their box whatever the values."""

import pygame
import pytest

from game.ui.canvas import Canvas
from game.ui.charts import bar_chart, line_chart
from game.ui.controls import Controls
from game.ui.geometry import Box, Viewport

BOX = Box(100, 100, 800, 500)
AWKWARD = [[0], [0, 0], [5, 5, 5], [0.01, 0.02], [1, 4_000_000], list(range(60))]


@pytest.fixture
def canvas(launch):
    return Canvas(Viewport(1920, 1080), launch().services.settings, Controls(lambda: 0))


def rects(canvas):
    return [pygame.Rect((x, y), picture.size) for picture, x, y, _ in canvas.layers]


def test_bars_are_as_tall_as_their_values(canvas):
    bar_chart(canvas, BOX, [4, 8, 2], choose=print)
    cells = [pygame.Rect(control.box).inflate(0, 4) for control in canvas.controls]
    heights = [max(rect.h for rect in rects(canvas) if cell.contains(rect)) for cell in cells]
    assert heights == pytest.approx([heights[1] / 2, heights[1], heights[1] / 4], abs=2)


@pytest.mark.parametrize("values", AWKWARD, ids=lambda values: str(values[:3]))
def test_awkward_values_stay_in_the_box(canvas, values):
    bar_chart(canvas, BOX, values)
    line_chart(canvas, BOX, values, "first", "last")
    assert all(pygame.Rect(BOX).inflate(40, 20).contains(rect) for rect in rects(canvas))


@pytest.mark.parametrize("values", [[-1, -1], [-9, 4, -2], [-300, -200]], ids=str)
def test_a_line_can_go_below_zero(canvas, values):
    line_chart(canvas, BOX, values, "first", "last")
    assert all(pygame.Rect(BOX).inflate(40, 20).contains(rect) for rect in rects(canvas))

"""A keyboard on screen, for entering text with a gamepad, a finger or the mouse."""

import math
from collections.abc import Callable
from functools import partial

from game.art.theme import Gap, Radius, TextStyle, Tone
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import control_panel


def keypad(
    canvas: Canvas, box: Box, characters: str, per_row: int, type_in: Callable[[str], object]
) -> None:
    """Draws a key for each character. A space is shown as a bar."""
    cells = box.cells(per_row, math.ceil(len(characters) / per_row), Gap.S)
    for cell, character in zip(cells, characters, strict=False):
        control = Control(
            ("key", character.upper()),
            cell,
            partial(type_in, character),
            acts_on_press=True,
            focusable=False,  # A real keyboard types these, so its focus has no need to visit them.
            pad_focusable=True,
        )
        face = control_panel(canvas, control, radius=Radius.SMALL)
        if character == " ":
            canvas.panel(face.middle(face.w / 2, Gap.XS).moved(0, Gap.S), Tone.TEXT, None, radius=3)
        else:
            canvas.text(character, face, TextStyle.LABEL)

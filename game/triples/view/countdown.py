"""Draws the ring of a countdown."""

import math

from game.art.folded import Foil
from game.art.ornaments import dial
from game.art.theme import DisplaySize, Gap, Height, Tone
from game.i18n import formats
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import pop
from game.ui.widgets import chip

_CHANGE_SHOWS_MS = 1_200
_RED_FROM_S = 10


def view_countdown(
    canvas: Canvas, box: Box, left_ms: int, start_ms: int, last_change: tuple[int, float]
) -> None:
    """`last_change` is the time that was last gained or lost, and when that was."""
    seconds, (change, since) = math.ceil(left_ms / 1000), last_change
    tone = Tone.BAD if seconds <= _RED_FROM_S else Tone.GOOD
    canvas.picture(dial, box, seconds, start_ms // 1000, canvas.colour(tone))
    zoom = pop(canvas, since, 0.15)
    canvas.display(str(seconds), box.inset(Gap.L), DisplaySize.BANNER, Foil.SILVER, zoom=zoom)
    if change and canvas.is_within(since, _CHANGE_SHOWS_MS):
        text = ("+" if change > 0 else "−") + formats.seconds(abs(change), 0)
        at = box.centre[0], box.bottom + Height.CHIP
        chip(canvas, text, at, Tone.GOOD if change > 0 else Tone.BAD)

"""Helpers for animation.

Each position is a function of time, so any moment can be drawn exactly.
"""

import math
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.geometry import Box

LONG_AGO = -math.inf

_SHAKE_MS = 300
_POP_MS = 260
_OVERSHOOT = 0.9


class Pose(NamedTuple):
    """Where a moving card is, and how far it is turned."""

    box: Box
    turn: float  # In degrees.


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """An easing that goes a little past its end, and then settles."""
    return 1 + (_OVERSHOOT + 1) * (share - 1) ** 3 + _OVERSHOOT * (share - 1) ** 2


def thrown(origin: Box, target: Box, share: float, spin: float = 0, lands_at: float = 0) -> Pose:
    """A card's pose on an arc between two boxes.

    It turns by `spin` on the way, and lands at the angle `lands_at`.
    """
    swing = math.sin(math.pi * ease_out(share))
    rise = min(90, 0.16 * math.dist(origin.centre, target.centre))
    size = origin.toward(target, ease_out(share))
    box = origin.toward(target, overshoot(share)).middle(size.w, size.h).moved(0, -rise * swing)
    return Pose(box, spin * swing + lands_at * ease_out(share))


def flipped(box: Box, share: float) -> Box:
    """The box of a card that is turning over. It is narrowest when `share` is a half."""
    return box.middle(box.w * max(0.04, abs(math.cos(math.pi * share))))


def shake(canvas: Canvas, since: float) -> float:
    """The sideways offset of something that has been shaking since a time."""
    share = canvas.progress(since, _SHAKE_MS)
    return 11 * (1 - share) * math.sin(share * 6 * math.pi)


def pop(canvas: Canvas, since: float, strength: float = 0.3) -> float:
    """A zoom factor that jumps up at a time, and then settles back to 1."""
    return 1 + strength * (1 - ease_out(canvas.progress(since, _POP_MS)))


def fade_in(canvas: Canvas, since: float, ms: float = 200) -> float:
    return canvas.progress(since, ms)

"""The colours of each sky, and what a landscape is made from."""

import math
from typing import NamedTuple

from game.art.colours import mix
from game.art.theme import NARROWEST_STAGE, STAGE_HEIGHT

# The top share of the stage, which has no stars or moon because the header is there.
CLEAR_TOP = 0.13


def behind_header(width: int, height: int) -> range:
    """The rows of pixels behind the header. In a tall window, the stage lies in the middle."""
    stage = min(height, width * STAGE_HEIGHT / NARROWEST_STAGE)
    top = (height - stage) / 2
    return range(math.floor(top), math.ceil(top + stage * CLEAR_TOP))


class Sky(NamedTuple):
    """The colours of a landscape.

    The first five are the sky's, from the top down to the horizon.
    """

    zenith: str
    high: str
    middle: str
    low: str
    horizon: str
    glow: str  # The colour of the moon, the snow and light on the water.
    lit: str  # The light side of a peak.
    ground: str


class Scenery(NamedTuple):
    """The description of one landscape."""

    sky: str
    horizon: float = 0.86  # The height of the horizon, as a share of the screen from its top.
    seed: int = 0
    tall: float = 1
    moon: tuple[float, float] | None = None  # Its position, as shares of the width and the height.
    three_peaks: bool = False
    sea: bool = False  # Whether it is open water, with no mountains and no shore.
    shore: float | None = None  # Where the water gives way to land, as a share of the height.
    aurora: int = 0  # The number of curtains of light, from 0 to 3.
    dim: bool = False  # Whether it is darkened to go behind text. Then it has no moon.


def _sky(colours: str) -> Sky:
    return Sky(*colours.split())


def _halfway(one: Sky, other: Sky) -> Sky:
    return Sky(*(mix(a, b, 0.5) for a, b in zip(one, other, strict=True)))


_DUSK = _sky("#120D3A #2C1B63 #7A3480 #E0657A #FFB877 #FFD9A0 #E9879A #150C33")
_NIGHT = _sky("#090B2A #141A4E #23307A #3C4FA0 #7C8FD6 #BFD0FF #7F90E0 #0A0C29")
_DAWN = _sky("#0F1B48 #254384 #6A74B8 #F2A6A0 #FFE3A6 #FFF0C8 #FFC0A0 #101838")

SKIES: dict[str, Sky] = {
    "dusk": _DUSK,
    "twilight": _halfway(_DUSK, _NIGHT),
    "night": _NIGHT,
    "midnight": _sky("#04051A #090D33 #121C54 #1F3378 #3F62AC #CFE0FF #5470BC #05071C"),
    "daybreak": _sky("#0B1238 #1A2C68 #3F4C98 #9A78AE #F0B0A8 #FFE0D0 #C09CC8 #0C1130"),
    "dawn": _DAWN,
    "lake": _sky("#04161F #07303F #0D5260 #1F8585 #8FD9BE #D9FFE9 #58B5A5 #04151D"),
    "ember": _sky("#160A2E #3A1250 #7C2160 #CE4B57 #FF9A56 #FFD08A #F0776B #190A26"),
    "harbour": _sky("#070926 #111848 #1F3378 #3F62AC #7FA0DC #CFE0FF #6F90D8 #070A2A"),
    "lagoon": _sky("#081230 #10305C #1C5C84 #4FA0A8 #F0E0B0 #FFF4D0 #7FD0C0 #071228"),
    "plain": _sky("#0B0A24 #110F32 #17143E #1B1746 #1D194A #1D194A #1D194A #0B0A24"),
}

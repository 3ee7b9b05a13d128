"""Arithmetic on colours written as "#RRGGBB"."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

WHITE = "#FFFFFF"
BLACK = "#000000"

Channels = tuple[int, int, int]


def channels(colour: str) -> Channels:
    """The red, green and blue of a colour, each from 0 to 255."""
    value = int(colour[1:7], 16)
    return value >> 16, value >> 8 & 255, value & 255


def mix(one: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from one to the other."""
    return "#" + bytes(_between(channels(one), channels(other), share)).hex().upper()


def ramp(stops: Sequence[tuple[float, str]], length: int) -> list[Channels]:
    """The colour of each pixel along a gradient.

    Each stop is a position from 0 to 1 and a colour.
    """
    rows: list[Channels] = []
    for (_, first), (end, last) in pairwise(stops):
        count, one, other = round(end * length) - len(rows), channels(first), channels(last)
        rows += [_between(one, other, row / count) for row in range(count)]
    return rows


def luminance(colour: str) -> float:
    """The relative luminance of a colour, as WCAG 2 defines it."""
    shares = (value / 255 for value in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=256)
def no_brighter(colour: str, most: float) -> str:
    """The colour, darkened until its luminance is at most this."""
    while luminance(colour) > most:
        colour = mix(colour, BLACK, 0.04)
    return colour


def _between(one: Channels, other: Channels, share: float) -> Channels:
    return (
        int(one[0] + (other[0] - one[0]) * share),
        int(one[1] + (other[1] - one[1]) * share),
        int(one[2] + (other[2] - one[2]) * share),
    )

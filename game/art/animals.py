"""The heads of six animals in folded paper. Each is drawn as a left half and its mirror image."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from game.art.cache import cached
from game.art.colours import BLACK, WHITE, mix
from game.art.facets import DARK_GOLD, circle, polygon
from game.art.night_sky import tinted
from game.art.shapes import stroke, svg

_INK = "#1B1840"
_UNMET = "#5F5799"
_CREAM = ("#FFF4DE", "#DCCBA8")
_SNOW = ("#F4F1FF", "#CFD3E6")
_PINK = ("#FFC2CF", "#F09AB0")
_ROSE = ("#F78BA8", "#E0648A")
_GOLD = ("#FFD873", DARK_GOLD)
_NOSE = ("#38336A", _INK)


class Mood(Enum):
    """The expression of an animal's eyes."""

    CALM = auto()
    BLINK = auto()
    LOOK_LEFT = auto()
    LOOK_RIGHT = auto()
    PLEASED = auto()
    PUT_OUT = auto()


class _Head(NamedTuple):
    """The shapes and colours of one head, in a square of 100 units."""

    coat: str
    # Each facet of the left half has its corners and its paint. The paint is either a left and a
    # right colour, or a number that says how much lighter than the coat it is.
    facets: tuple[tuple[str, tuple[str, str] | float], ...]
    eye: tuple[float, float, float]  # The left eye's centre and radius.
    iris: str = WHITE
    antler: str = ""


_HEADS = {
    "mouse": _Head(
        "#9E96B3",
        (
            ("19,9 35,14 42,30 36,47 13,48 2,34 4,17", -0.06),
            ("20,17 31,21 35,32 30,42 16,41 9,32 11,22", _PINK),
            ("50,31 33,35 19,60 30,76 50,95", 0),
            ("50,31 39,34 50,72", 0.16),
            ("19,60 39,72 50,86 50,95 30,76", _SNOW),
            ("40,83 13,77 13,78.2", _SNOW),
            ("42,86 17,90 17.5,91.2", _SNOW),
            ("50,85 43,87 50,97", _ROSE),
        ),
        (37, 58, 5.8),
    ),
    "hare": _Head(
        "#C9A877",
        (
            ("26,1 42,16 46,52 34,52 21,26", -0.05),
            ("28,11 37,21 40,44 27,27", _PINK),
            ("50,43 32,49 21,75 36,95 50,99", 0),
            ("50,43 39,47 50,78", 0.18),
            ("21,75 38,79 50,77 50,99 36,95", _CREAM),
            ("50,78 43.5,79 50,87", _ROSE),
            ("49.4,90 45.5,89.5 46,96 49.4,96", (WHITE, WHITE)),
        ),
        (37, 66, 5.6),
    ),
    "fox": _Head(
        "#E8622C",
        (
            ("11,5 42,29 12,52", -0.1),
            ("16,17 32,31 17,41", ("#FFD9A0", DARK_GOLD)),
            ("50,26 33,28 3,59 50,95", 0),
            ("50,26 36,28 50,76", 0.13),
            ("3,59 35,64 44,82 50,86 50,96 27,79", _CREAM),
            ("50,85 42.5,87 50,98", _NOSE),
        ),
        (34, 53, 5.6),
    ),
    "owl": _Head(
        "#5B54C9",
        (
            ("50,3 43,16 33,8 36,29 50,35", _GOLD),
            ("11,17 50,35 50,98 22,85 9,56", 0),
            ("11,17 50,35 50,54 28,38", 0.16),
            ("9,56 32,76 31,89 22,85", -0.16),
            ("50,72 31,89 50,98", _CREAM),
            ("50,58 44,65 50,79", _GOLD),
        ),
        (32.5, 54, 14),
    ),
    "stag": _Head(
        "#A8683A",
        (
            ("35,44 5,36 13,52 30,58", -0.08),
            ("29,47 13,41.5 17,49 28,53", _CREAM),
            ("50,37 34,41 26,60 40,93 50,98", 0),
            ("50,37 39,40 50,76", 0.16),
            ("50,73 37,86 40,94 50,99", _CREAM),
            ("50,84 43.5,85.5 50,94", _NOSE),
        ),
        (37.5, 59, 5.1),
        antler="M41 42L29 25L27 4M29 25L11 19L6 7M34 31L42 15",
    ),
    "wolf": _Head(
        "#63749B",
        (
            ("19,2 42,26 15,44", -0.12),
            ("21,13 32,27 20,35", _SNOW),
            ("50,23 32,25 3,56 15,60 9,72 39,93 50,98", 0),
            ("50,23 36,25 50,56", 0.18),
            ("15,60 38,66 39,93 9,72", 0.34),
            ("50,52 37,72 39,93 50,99", _SNOW),
            ("50,80 41.5,82 50,93", _NOSE),
        ),
        (33.5, 51, 6),
        iris="#FFC94D",
    ),
    "bear": _Head(
        "#8A5236",
        (
            ("14,10 28,8 37,22 18,39 7,25", -0.1),
            ("17,17 26,15 30,23 19,31 14,25", ("#F0C090", "#D9A070")),
            ("50,18 29,22 13,42 8,68 27,89 50,96", 0),
            ("50,18 35,21 50,60", 0.15),
            ("8,68 33,72 37,92 27,89", -0.12),
            ("50,54 37,63 33,80 41,93 50,96", _CREAM),
            ("50,64 40,65 43,73 50,78", _NOSE),
            ("50,83 43,84 50,87.5", _NOSE),
        ),
        (32, 50, 5.4),
    ),
    "frog": _Head(
        "#4FA83D",
        (
            ("18,14 34,13 44,28 38,46 12,46 8,28", -0.04),
            ("50,32 40,30 12,42 2,62 20,84 50,92", 0),
            ("50,32 41,33 50,64", 0.18),
            ("7,65 30,72 50,74 50,92 20,84", _CREAM),
            ("7,63 30,70.5 50,72.5 50,76 30,73.5", _NOSE),
            ("43,55 46,55 46,58.5", _NOSE),
        ),
        (26, 31, 11),
    ),
}


@cached
def animal(width: int, height: int, name: str, mood: Mood = Mood.CALM) -> Surface:
    """An animal's head, in its own colours."""
    return svg(width, height, drawing(name, mood), (100, 100))


@cached
def silhouette(width: int, height: int, name: str) -> Surface:
    """An animal in one dull colour, for a medal that has not been won."""
    return tinted(svg(width, height, drawing(name), (100, 100)), _UNMET)


def drawing(name: str, mood: Mood = Mood.CALM, coat: str = "") -> str:
    """An animal as SVG in a square of 100. `coat` replaces the colour of its fur."""
    head = _HEADS[name]
    coat = coat or head.coat
    coats = mix(coat, WHITE, 0.28), coat
    halves = []
    for side in (0, 1):
        half = stroke(head.antler, _GOLD[side], 5) if head.antler else ""
        for corners, paint in head.facets:
            points = [(float(x), float(y)) for x, y in (c.split(",") for c in corners.split())]
            if isinstance(paint, tuple):
                half += polygon(points, paint[side])
            else:
                half += polygon(points, mix(coats[side], WHITE if paint > 0 else BLACK, abs(paint)))
        halves.append(half + _eye(head, mood, -1 if side else 1, coats[side]))
    return f'{halves[0]}<g transform="translate(100 0) scale(-1 1)">{halves[1]}</g>'


def _eye(head: _Head, mood: Mood, rightwards: int, coat: str) -> str:
    x, y, r = head.eye
    is_large = r > 10  # The owl's large eyes stay as pale discs when they close.
    if mood in (Mood.BLINK, Mood.PLEASED):
        half = r * (0.58 if is_large else 0.95)
        ends, bend = (y, half * 0.8) if mood is Mood.BLINK else (y + half * 0.4, -half * 1.7)
        lid = stroke(f"M{x - half} {ends}q{half} {bend} {2 * half} 0", _INK, 2.8)
        return (circle(x, y, r, head.iris) if is_large else "") + lid
    pupil = r * (0.52 if is_large else 0.66)
    glance = {Mood.LOOK_LEFT: -1, Mood.LOOK_RIGHT: 1}.get(mood, 0) * rightwards
    across = x + (glance * 1.05 if glance else 0.2) * (r - pupil)
    down = y + (r - pupil) * 0.6 if mood is Mood.PUT_OUT else y
    eye = circle(x, y, r, head.iris) + circle(across, down, pupil, _INK)
    if mood is not Mood.PUT_OUT:
        return eye + circle(across - pupil * 0.35 * rightwards, down - pupil * 0.4, r / 6, WHITE)
    r += 0.3
    brow = f"M{x - r * 0.8} {y - r * 0.6}L{x + r} {y}"
    lid = f'<path d="{brow}A{r} {r} 0 0 0 {x - r * 0.8} {y - r * 0.6}Z" fill="{coat}"/>'
    return eye + lid + stroke(brow, _INK, 2.4)

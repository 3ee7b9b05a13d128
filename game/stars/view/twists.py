"""Draws the lock, the key and the ice on a card."""

from enum import Enum, auto

from pygame import Surface

from game.art.cache import cached
from game.art.facets import circle, polygon
from game.art.shapes import rectangle, stroke, svg
from game.art.theme import TextStyle, Tone
from game.stars.rules import THAWING_RUN, Stars
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_INK, _LIGHT_GOLD, _GOLD = "#1B1840", "#FFD873", "#F5A623"
_SHACKLE = "M32 46V32A18 18 0 0 1 68 32V46"
_KEY_STEM = "M46 50H90V68M74 50V63"


class TwistMark(Enum):
    """What a card shows of its twist."""

    KEY = auto()
    LOCK = auto()
    ICE = auto()


_EMBLEMS = {
    TwistMark.LOCK: stroke(_SHACKLE, _INK, 15)
    + stroke(_SHACKLE, "#E4E0F8", 8)
    + rectangle(15, 40, 70, 55, 10, f'fill="{_GOLD}" stroke="{_INK}" stroke-width="4"')
    + f'<path d="M50 42H25Q17 42 17 50V85Q17 93 25 93H50Z" fill="{_LIGHT_GOLD}"/>'
    + circle(50, 62, 7.5, _INK)
    + rectangle(46.5, 62, 7, 20, 3, f'fill="{_INK}"'),
    TwistMark.KEY: stroke(_KEY_STEM, _INK, 18)
    + circle(28, 50, 26, _INK)
    + stroke(_KEY_STEM, _GOLD, 10)
    + circle(28, 50, 22, _GOLD)
    + f'<path d="M28 28A22 22 0 0 0 28 72Z" fill="{_LIGHT_GOLD}"/>'
    + circle(26, 50, 8, _INK),
    TwistMark.ICE: polygon(((50, 1), (94, 26), (94, 74), (50, 99), (6, 74), (6, 26)), "#17508A")
    + polygon(((50, 7), (50, 93), (11, 71), (11, 29)), "#E8FAFF")
    + polygon(((50, 7), (89, 29), (89, 71), (50, 93)), "#A8E4FF"),
}


def mark_of(state: Stars, place: int) -> TwistMark | None:
    """Ice stays marked while a run has melted it, because a draw freezes it again."""
    if place == state.twist.key:
        return TwistMark.ICE if state.is_frozen(place) else TwistMark.KEY
    if state.is_locked(place):
        return TwistMark.LOCK
    return TwistMark.ICE if place in state.twist.frozen else None


def view_twist(
    canvas: Canvas,
    card: Box,
    mark: TwistMark,
    *,
    run: int = 0,
    is_covered: bool = False,
    with_number: bool = True,
) -> None:
    """Draws a mark on a card. Ice shows how many more cards the run needs."""
    needed = THAWING_RUN - 1 - run
    if mark is TwistMark.ICE and needed > 0:
        canvas.picture(_frost, card)
    box = emblem_box(card, is_covered=is_covered)
    canvas.picture(_emblem, box, mark)
    if mark is not TwistMark.ICE or not with_number:
        return
    if needed > 0:
        style = TextStyle.TITLE if box.h > 70 else TextStyle.STRONG
        canvas.text(str(needed), box.middle(box.w, max(box.h, 40)), style, Tone.INK)
    else:
        canvas.icon("tick", box.scaled(0.55), Tone.INK)


def view_frozen_key(canvas: Canvas, card: Box, *, is_covered: bool) -> None:
    """Draws a small key on a card whose ice has the usual place."""
    corner = emblem_box(card, is_covered=True)
    canvas.picture(
        _emblem, corner.moved(0, corner.h * 0.8) if is_covered else corner, TwistMark.KEY
    )


def emblem_box(card: Box, *, is_covered: bool) -> Box:
    """Only the top of a covered card shows, and its rank is on the left."""
    if is_covered:
        return card.inset(card.w * 0.04).band(0, card.w * 0.42).right_part(card.w * 0.42)
    return card.band(-card.w * 0.8, card.w * 0.68).middle(card.w * 0.68)


@cached
def _emblem(width: int, height: int, mark: TwistMark) -> Surface:
    return svg(width, height, _EMBLEMS[mark], (100, 100))


@cached
def _frost(width: int, height: int) -> Surface:
    """A sheet of ice. It is thin over the rank."""
    body = (
        rectangle(0, 0, 74, 104, 7.4, 'fill="#5CC4FF" fill-opacity=".3"')
        + '<path d="M2 66L24 84L40 102H8Q2 102 2 96Z" fill="#E8FAFF" fill-opacity=".85"/>'
        + '<path d="M72 50L54 80L30 102H66Q72 102 72 96Z" fill="#8FD8FF" fill-opacity=".85"/>'
        + rectangle(1.5, 1.5, 71, 101, 6.5, 'fill="none" stroke="#7FD0FF" stroke-width="3"')
    )
    return svg(width, height, body, (74, 104))

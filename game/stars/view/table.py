"""A Stars level in motion: the layout, the draw pile and the discard pile."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.art import theme
from game.art.lettering import Weight
from game.engine.state import Card
from game.stars.layouts import ROWS_A_CARD, Layout
from game.stars.rules import Stars
from game.ui.canvas import Canvas, Touch
from game.ui.cards import PLAYING_ASPECT, empty_place, playing_card, ring, touch_marks
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import LETTER_ROWS
from game.ui.motion import ease_out, shake
from game.ui.widgets import key_badge

DEAL_MS = 760
FACE_UP_MS = 590  # Into the deal, the first cards turn.
PILE, _WILD = -1, -2  # Places that are not in the layout.
_WIDEST = 164  # Of the room for one card.
_FILLED = 0.935  # How much of its room a card takes, so that neighbours have a gap.
_FLY_MS = 220
_TURN_MS = DEAL_MS - FACE_UP_MS
_REFUSED_MS = 350
_UNTOUCHED = Touch(False, False, False)


@lru_cache(maxsize=8)
def layout_boxes(layout: Layout, area: Box) -> Sequence[Box]:
    xs, ys = [spot.x for spot in layout.spots], [spot.y / ROWS_A_CARD for spot in layout.spots]
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    width = min(_WIDEST, area.w / across, area.h / down * PLAYING_ASPECT)
    height = width / PLAYING_ASPECT
    whole = area.middle(across * width, down * height)
    return [
        Box(
            whole.x + (x - min(xs)) * width, whole.y + (y - min(ys)) * height, width, height
        ).middle(width * _FILLED, height * _FILLED)
        for x, y in zip(xs, ys, strict=True)
    ]


class Places(NamedTuple):
    area: Box
    pile: Box
    waste: Box
    wild: Box

    @staticmethod
    def on(page: Box) -> "Places":
        waste = page.band(804, 184).middle(184 * PLAYING_ASPECT)
        return Places(page.band(134, 616), waste.moved(-290, 0), waste, waste.moved(290, 0))

    def beside(self, page: Box, side: int) -> Box:
        """The room to the left (-1) or right (1) of the piles."""
        inner_edge = self.wild.right + 50 - self.waste.centre[0]
        width = min(340, page.w / 2 - inner_edge)
        return self.waste.middle(width).moved(side * (inner_edge + width / 2), -16)


class _Discard(NamedTuple):
    card: Card
    origin: int
    since: float


class StarsTable:
    def __init__(self, state: Stars, now: float) -> None:
        self.state = state
        self.boxes: Sequence[Box] = ()
        self._dealt_at = now
        self._discards = deque([_Discard(state.waste, PILE, now + DEAL_MS - _FLY_MS)], maxlen=4)
        self._turned = dict.fromkeys(state.layout.uncovered(state.lying), now + FACE_UP_MS)
        self._refused: dict[int, float] = {}
        self._keys: dict[int, int] = {}
        self._hand_out_keys()

    def follow(self, state: Stars, now: float) -> None:
        """Catches up with one move of the same level."""
        before, self.state = self.state, state
        if played := before.lying & ~state.lying:
            self._discards.append(_Discard(state.waste, played.bit_length() - 1, now))
        elif len(state.pile) < len(before.pile):
            self._discards.append(_Discard(state.waste, PILE, now))
        elif before.wild and not state.wild:
            self._discards.append(_Discard(state.waste, _WILD, now))
        else:
            self._discards.append(_Discard(state.waste, PILE, -math.inf))
        face_up = state.layout.uncovered(state.lying)
        since = now if played else -math.inf
        self._turned = {place: min(now, self._turned.get(place, since)) for place in face_up}
        self._hand_out_keys()

    def refuse(self, place: int, now: float) -> None:
        self._refused[place] = now

    def view(
        self,
        canvas: Canvas,
        places: Places,
        pick: Callable[[int], None] | None = None,
        pile_touch: Touch = _UNTOUCHED,
        hinted: int | None = None,
    ) -> None:
        self.boxes = layout_boxes(self.state.layout, places.area)
        self._view_pile(canvas, places.pile, pile_touch, hinted == PILE)
        empty_place(canvas, places.waste)
        for place, box in enumerate(self.boxes):
            if not self.state.lying >> place & 1:
                continue
            touch = _UNTOUCHED
            if pick and place in self._turned:
                action, key = partial(pick, place), self._keys[place]
                touch = canvas.control(Control(place, box, action, key, eager=True, sound=None))
            self._view_card(canvas, place, places.pile, touch, hinted == place)
        for place, key in self._keys.items() if pick else ():
            key_badge(canvas, self.boxes[place], key)
        self._view_discards(canvas, places)

    def _view_card(self, canvas: Canvas, place: int, pile: Box, touch: Touch, hinted: bool) -> None:
        box = self.boxes[place]
        start = self._dealt_at - 20 + (FACE_UP_MS - _FLY_MS) * place / len(self.boxes)
        if (flown := canvas.progress(start, _FLY_MS)) < 1:
            if flown:
                playing_card(
                    canvas, box, None, pile.middle(box.w, box.h).toward(box, ease_out(flown))
                )
            return
        if place not in self._turned:
            playing_card(canvas, box, None)
            return
        refused = self._refused.get(place, -math.inf)
        box = box.moved(shake(canvas, refused), 2 * touch.pressed)
        if (turned := canvas.progress(self._turned[place], _TURN_MS)) == 1:
            touch_marks(canvas, box, touch)
            if canvas.lasts(refused, _REFUSED_MS):
                ring(canvas, box, theme.BAD, width=5)
            elif hinted:
                ring(canvas, box, theme.GOOD)
        _turning(canvas, box, box, self.state.cards[place], turned)

    def _view_pile(self, canvas: Canvas, box: Box, touch: Touch, hinted: bool) -> None:
        left = len(self.state.pile)
        for depth in range(min(5, (left - 1) // 4), 0, -1):
            playing_card(canvas, box.moved(-9 * depth, 0), None)
        box = box.moved(0, 2 * touch.pressed)
        touch_marks(canvas, box, touch)
        if hinted:
            ring(canvas, box, theme.GOOD)
        if not left:
            empty_place(canvas, box)
        else:
            playing_card(canvas, box, None)
        badge = box.band(-96, 76).middle(92)
        canvas.panel(badge, theme.INK, None, radius=18)
        canvas.text(str(left), badge, 50, theme.TEXT if left else theme.DIM, Weight.BLACK)

    def _view_discards(self, canvas: Canvas, places: Places) -> None:
        shares = [canvas.progress(discard.since, _FLY_MS) for discard in self._discards]
        landed = max((index for index, share in enumerate(shares) if share == 1), default=0)
        for (card, origin, since), share in list(zip(self._discards, shares, strict=True))[landed:]:
            if share < 1 and canvas.now < since:
                continue
            start = {PILE: places.pile, _WILD: places.wild}.get(origin) or self.boxes[origin]
            shown = start.toward(places.waste, ease_out(share))
            _turning(canvas, places.waste, shown, card, min(1, 2 * share) if origin == PILE else 1)

    def _hand_out_keys(self) -> None:
        """A card that turns up gets the free key most like its place, and keeps it."""
        spots = self.state.layout.spots
        left, right = min(spot.x for spot in spots), max(spot.x for spot in spots)
        self._keys = {place: key for place, key in self._keys.items() if place in self._turned}
        for place in self._turned:
            if place not in self._keys:
                column = (spots[place].x - left) / max(1, right - left) * (len(LETTER_ROWS[0]) - 1)
                self._keys[place] = min(
                    (abs(index - column) + 0.6 * depth, key)
                    for depth, row in enumerate(LETTER_ROWS)
                    for index, key in enumerate(row)
                    if key not in self._keys.values()
                )[1]


def _turning(canvas: Canvas, size: Box, shown: Box, card: Card, share: float) -> None:
    """A card turning from its back, at 0, to its face, at 1."""
    narrowed = shown.middle(shown.w * max(0.04, abs(math.cos(math.pi * share))))
    playing_card(canvas, size, card if share >= 0.5 else None, narrowed)

"""Draws and animates the cards of a level of Stars."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.art.paper import DEEPEST
from game.art.theme import Height, Tone
from game.engine.state import Card
from game.stars.rules import Stars
from game.stars.view.areas import StarsAreas, card_edge, layout_boxes, playing_card
from game.stars.view.twists import TwistMark, mark_of, view_frozen_key, view_twist
from game.ui.canvas import Canvas
from game.ui.cards import card_back, deck, empty_place, ring, shade, view_highlight
from game.ui.controls import Control, Highlight
from game.ui.devices import current_device
from game.ui.geometry import Box
from game.ui.keys import LETTER_ROWS
from game.ui.motion import LONG_AGO, flipped, shake, thrown
from game.ui.widgets import chip, key_badge

FACE_UP_MS = 590  # The time into the deal at which the first cards turn face up.
PILE, _WILD = -1, -2  # These stand for the draw pile and the wildcard where a place is expected.

_FLY_MS = 260
_TURN_MS = 170
_REFUSED_MS = 350
_TILTS = (0, 7, -5, 3, -8, 5, -2)


class _Discard(NamedTuple):
    """A card on the discard pile, with where it flew from and when."""

    card: Card
    origin: int
    since: float
    tilt: float


class Tableau:
    """The layout, the draw pile and the discard pile on screen."""

    def __init__(self, state: Stars, dealt_at: float, all_face_up: bool = False) -> None:
        self.state = state
        self._dealt_at, self._all_face_up = dealt_at, all_face_up or state.twist.open
        self._discards = deque([_Discard(state.waste, PILE, dealt_at + FACE_UP_MS, 0)], maxlen=4)
        self._turned = dict.fromkeys(state.layout.uncovered(state.remaining), dealt_at + FACE_UP_MS)
        self._refused: dict[int, float] = {}
        self._keys: dict[int, int] = {}
        self._hand_out_keys()

    def follow(self, state: Stars, now: float) -> None:
        """Animates the change to a later state of the same level."""
        before, self.state = self.state, state
        played = before.remaining & ~state.remaining
        tilt = _TILTS[(state.remaining.bit_count() + len(state.pile)) % len(_TILTS)]
        if played:
            self._discards.append(_Discard(state.waste, played.bit_length() - 1, now, tilt))
        elif len(state.pile) < len(before.pile):
            self._discards.append(_Discard(state.waste, PILE, now, tilt))
        elif before.wild and not state.wild:
            self._discards.append(_Discard(state.waste, _WILD, now, tilt))
        elif state.waste != before.waste:
            self._discards = deque([_Discard(state.waste, PILE, LONG_AGO, 0)], maxlen=4)
        face_up, since = state.layout.uncovered(state.remaining), now if played else LONG_AGO
        self._turned = {place: min(now, self._turned.get(place, since)) for place in face_up}
        self._hand_out_keys()

    def turn_over_the_rest(self, at: float) -> None:
        self._turned = {
            place: self._turned.get(place, at) for place in range(len(self.state.cards))
        }

    def refuse(self, place: int, now: float) -> None:
        self._refused[place] = now

    def view(
        self,
        canvas: Canvas,
        areas: StarsAreas,
        pick: Callable[[int], None] | None = None,
        pile_highlight: Highlight = Highlight(),  # noqa: B008 (it is frozen)
        marks: Mapping[int, Tone] = {},
        counted: int = 0,
    ) -> None:
        """Draws all the cards. `counted` is how many have left the draw pile for the bonus."""
        state, boxes = self.state, layout_boxes(self.state.layout, areas.area)
        self._view_pile(
            canvas, areas.pile, pile_highlight, marks.get(PILE), len(state.pile) - counted
        )
        depths = state.layout.depths(state.remaining)
        for place, box in enumerate(boxes):
            if not state.holds(place):
                continue
            if not self._view_dealing(canvas, place, box, areas.pile):
                highlight = Highlight()
                if pick and not depths[place]:
                    callback, key = partial(pick, place), self._keys[place]
                    highlight = canvas.control(
                        Control(place, box, callback, key, acts_on_press=True, sound=None)
                    )
                elif pick and state.shows(place) and current_device().has_keys:
                    # It can't be played, but a click on its top edge is told why.
                    callback = partial(pick, place)
                    canvas.control(
                        Control(
                            ("covered", place),
                            box.band(0, box.h / 3),
                            callback,
                            acts_on_press=True,
                            focusable=False,
                            sound=None,
                        )
                    )
                self._view_card(canvas, place, box, depths[place], highlight, marks.get(place))
        for place, key in self._keys.items() if pick else ():
            if canvas.shows_focus and canvas.control_states.focused == place:
                # The ring is drawn again, because the cards beside it have covered parts of it.
                view_highlight(canvas, boxes[place], Highlight(focused=True))
            key_badge(canvas, boxes[place], key)
        empty_place(canvas, areas.waste)
        self._view_discards(canvas, areas)

    def _view_dealing(self, canvas: Canvas, place: int, box: Box, pile: Box) -> bool:
        start = self._dealt_at - 20 + (FACE_UP_MS - _FLY_MS) * place / len(self.state.cards)
        if 0 < (flown := canvas.progress(start, _FLY_MS)) < 1:
            card_back(canvas, box, drawn_at=thrown(pile.middle(box.w, box.h), box, flown).box)
        return flown < 1

    def _view_card(
        self,
        canvas: Canvas,
        place: int,
        box: Box,
        depth: int,
        highlight: Highlight,
        mark: Tone | None,
    ) -> None:
        state, twist_mark = self.state, mark_of(self.state, place)
        starts_face_up = self._all_face_up or place in state.twist.shown
        since = self._dealt_at + FACE_UP_MS if starts_face_up else self._turned.get(place)
        if since is None:
            card_back(canvas, box, min(DEEPEST, depth - 1))
        else:
            refused, card = self._refused.get(place, LONG_AGO), state.cards[place]
            box = box.moved(shake(canvas, refused), highlight.sink)
            if (turned := canvas.progress(since, _TURN_MS)) < 1:
                playing_card(canvas, box, card if turned >= 0.5 else None, flipped(box, turned))
                return
            view_highlight(canvas, box, highlight)
            if tone := Tone.BAD if canvas.is_within(refused, _REFUSED_MS) else mark:
                ring(canvas, box, tone)
            playing_card(canvas, box, card, rank_only=twist_mark is not None)
            if depth:
                shade(canvas, box, 0 if state.over else min(0.26, 0.14 + 0.04 * depth))
                card_edge(canvas, box)
        if twist_mark:
            view_twist(canvas, box, twist_mark, run=state.run, is_covered=depth > 0)
        if place == state.twist.key and twist_mark is TwistMark.ICE:
            view_frozen_key(canvas, box, is_covered=depth > 0)

    @staticmethod
    def _view_pile(
        canvas: Canvas, box: Box, highlight: Highlight, mark: Tone | None, left: int
    ) -> None:
        box = box.moved(0, highlight.sink)
        view_highlight(canvas, box, highlight)
        if mark:
            ring(canvas, box, mark)
        deck(canvas, box, left, cards_per_layer=5)
        if left:
            chip(canvas, str(left), (box.centre[0], box.bottom + Height.CHIP / 2))

    def _view_discards(self, canvas: Canvas, areas: StarsAreas) -> None:
        boxes = layout_boxes(self.state.layout, areas.area)
        for card, origin, since, tilt in self._discards:
            if (share := canvas.progress(since, _FLY_MS)) == 1:
                playing_card(canvas, areas.waste, card, turn=tilt)
            elif canvas.now >= since:
                start = {PILE: areas.pile, _WILD: areas.wild}.get(origin) or boxes[origin]
                pose = thrown(start, areas.waste, share, spin=2 * tilt, lands_at=tilt)
                turned = min(1, 2.5 * share) if origin == PILE else 1
                drawn_at = flipped(pose.box, turned)
                playing_card(
                    canvas, areas.waste, card if turned >= 0.5 else None, drawn_at, pose.turn
                )

    def _hand_out_keys(self) -> None:
        """Gives each newly uncovered card the free key that is nearest to its position."""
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

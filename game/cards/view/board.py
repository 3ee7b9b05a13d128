"""Draws a table of the 81 cards, with its selection and the cards that are flying."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.art.theme import Gap, Tone
from game.cards.pack import Table
from game.cards.texts import CardStyle
from game.cards.view.areas import card_key
from game.cards.view.faces import face
from game.engine.state import Card, Cards
from game.ui.actions import Action, Actions
from game.ui.canvas import Canvas
from game.ui.cards import RING, card_back, empty_place, outline, ring, shade, view_highlight
from game.ui.controls import Control, Highlight
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO, flipped, shake, thrown
from game.ui.sound import Sound
from game.ui.timeline import Timeline
from game.ui.widgets import key_badge

DECK, FOUND = "deck", "found"  # The names of the two piles that cards fly from and to.
SELECTED = Tone.BLUE  # The border of a selected card, wherever picking is quick.
LEAVE_MS = 380

_DEAL_MS = 290  # The flight of a card in a game's first deal.
_ARRIVE_MS = 125  # That of any later card. With the spread below, all lie still after 145 ms.
_REFILL_SPREAD_MS = 20
_FLASH_MS = 550
_HABIT_MS = 400  # A click this soon after a take can't be an answer to the new cards.
_TURNED_AT = 0.4  # The share of its flight after which a dealt card is face up.
_DEAL_SPREAD_MS = 200
_STAGGER_MS = 30
_PILE_TILTS = (7, -6, 2)


class CardLook(NamedTuple):
    """How one card is to be shown."""

    rings: Sequence[Tone] = ()  # The colours of its borders, the outermost first.
    faded: bool = False
    face_down: bool = False  # It still shows while it is pointed at or selected.


class _Arrival(NamedTuple):
    """A card that is flying to its place."""

    origin: Hashable  # The place or the pile that it comes from.
    since: float
    flight_ms: float = _ARRIVE_MS


class _Departure(NamedTuple):
    """A card that is flying off the table."""

    card: Card
    place: int
    target: Hashable
    since: float
    order: int


class CardBoard:
    """The cards on screen. It follows the game's table, and animates each change."""

    def __init__(
        self, time: Timeline, sound: Sound, table: Table, dealing: bool, pile: Cards = ()
    ) -> None:
        self._time, self._sound = time, sound
        self.table: Table = () if dealing else table
        self.selected: Cards = ()
        self._turned_up: Card | None = None  # The face-down card that a finger has tapped last.
        self._arrivals: dict[Card, _Arrival] = {}
        self._departures: list[_Departure] = []
        # Each card of the found pile, and the time at which it lands there.
        self._pile = [(card, LONG_AGO) for card in pile]
        self._refused: tuple[Collection[Card], float] = (), LONG_AGO
        self._flashes = False
        self._ignored: tuple[Card | None, float] = None, LONG_AGO
        self._is_from_habit: Callable[[int], bool] = _never  # For a click on a place.
        if dealing:
            self.follow(table)
            sound.play("deal")

    def actions(self, *, is_quick: bool = True) -> Actions:
        """They are on offer only with a selection, so that their keys can otherwise go back."""
        if not self.selected:
            return {}
        return dict.fromkeys(
            (Action.DESELECT, Action.BACK) if is_quick else (Action.DESELECT,), self.deselect
        )

    def needs_a_look(self, card: Card, look: CardLook) -> bool:
        """Whether a tap on a card would only turn it up. A finger can't point without pressing."""
        return look.face_down and current_device() is Device.TOUCH and card != self._turned_up

    def toggle(self, card: Card) -> None:
        if card in self.selected:
            self.selected = tuple(other for other in self.selected if other != card)
        else:
            self.selected += (card,)
        self._sound.play("select" if card in self.selected else "deselect")

    def deselect(self) -> None:
        if self.selected:
            self.selected = ()
            self._sound.play("deselect")

    def refuse(self, cards: Cards, *, flashes: bool = True) -> None:
        """Shakes the cards of a wrong pick. Those that are no longer selected flash red."""
        self._refused, self._flashes = (cards, self._time.now), flashes
        self._sound.play("wrong")

    def ignore(self, card: Card) -> None:
        """Shows that a click on a card has been noticed, but selects nothing."""
        self._ignored = card, self._time.now
        self._sound.play("tick")

    def ignore_another_click(self, taken: Cards, clock: Callable[[], float]) -> None:
        """Call it as a pick takes cards. One more click on their places often follows by habit."""
        places, until = [self.table.index(card) for card in taken], clock() + _HABIT_MS
        self._is_from_habit = lambda place: place in places and clock() < until

    def with_ignored_click(self, places: Sequence[int]) -> list[int]:
        """Repeats the first of some clicks if it would be ignored. The test driver uses this."""
        return [places[0], *places] if self._is_from_habit(places[0]) else [*places]

    def came_ms_ago(self, card: Card) -> float:
        return self._time.now - self._arrivals.get(card, _Arrival(DECK, LONG_AGO)).since

    def follow(
        self,
        table: Table,
        taken: Collection[Card] = (),
        to: Hashable = FOUND,
        source: Hashable = DECK,
    ) -> None:
        """Animates the change to a new table.

        Taken cards fly to the pile `to`, and others that leave fly to the deck.
        """
        now, before, self.table = self._time.now, self.table, table
        self.selected = tuple(card for card in self.selected if card in table)
        self._departures = [each for each in self._departures if now < each.since + LEAVE_MS]
        gone = [card for card in before if card is not None and card not in table]
        for order, card in enumerate(gone):
            target = to if card in taken else DECK
            self._departures.append(_Departure(card, before.index(card), target, now, order))
            if target == FOUND:
                self._pile.append((card, now + LEAVE_MS))
        new = [card for place, card in enumerate(table) if (card,) != before[place : place + 1]]
        spread_ms, flight_ms = (
            (_REFILL_SPREAD_MS, _ARRIVE_MS) if before else (_DEAL_SPREAD_MS, _DEAL_MS)
        )
        stagger = min(_STAGGER_MS, spread_ms / (len(new) or 1))
        for order, card in enumerate(card for card in new if card is not None):
            origin = before.index(card) if card in before else source
            self._arrivals[card] = _Arrival(origin, now + order * stagger, flight_ms)
        self._pile = [each for each in self._pile if each[0] not in table][-2 * len(_PILE_TILTS) :]
        if gone and any(card is not None for card in new):
            self._time.after(_ARRIVE_MS * 0.7, partial(self._sound.play, "snap"))

    def view(
        self,
        canvas: Canvas,
        cells: Sequence[Box],
        piles: Mapping[Hashable, Box],
        style: CardStyle,
        look: Callable[[Card], CardLook],
        pick: Callable[[Card], object] | None,
        key_of: Callable[[int], int | None] = card_key,
    ) -> None:
        """Draws the cards.

        A card's control is at its place even while it flies, so no click is lost.
        """
        spots: dict[Hashable, Box] = dict(enumerate(cells))
        spots |= piles
        for box, card in zip(cells, self.table, strict=False):
            if card is None:
                empty_place(canvas, box)
        # Cards that leave are drawn first, so that they pass beneath those that are in play.
        for departure in self._departures:
            self._view_departure(canvas, departure, spots, style)
        flying = []
        for place, (box, card) in enumerate(zip(cells, self.table, strict=False)):
            if card is None:
                continue
            highlight = Highlight()
            if pick:
                callback = partial(self._click, place, pick, look)
                control = Control(
                    place, box, callback, key_of(place), acts_on_press=True, sound=None
                )
                highlight = canvas.control(control)
            arrival = self._arrivals.get(card, _Arrival(place, LONG_AGO))
            if (share := canvas.progress(arrival.since, arrival.flight_ms)) < 1:
                empty_place(canvas, box)
                flying.append((card, box, arrival.origin, share))
            else:
                self._view_card(canvas, box, card, style, look(card), highlight)
                key_badge(canvas, box, key_of(place) if pick else None)
        for card, box, origin, share in reversed(flying):
            at = thrown(spots.get(origin, box), box, share).box
            turned = min(1, share / _TURNED_AT) if origin == DECK else 1
            drawn_at = flipped(at, turned) if turned < 1 else at
            if turned > 0.5 and not look(card).face_down:
                self._view_rings(canvas, at, look(card).rings)
                canvas.picture(face, box, card, style, drawn_at=drawn_at)
            elif share:
                card_back(canvas, box, drawn_at=drawn_at)

    def view_pile(self, canvas: Canvas, box: Box, style: CardStyle) -> None:
        """Draws the last cards that were found, as a loose pile."""
        landed = [card for card, at in self._pile if canvas.progress(at - 1, 1) == 1]
        if not landed:
            empty_place(canvas, box)
            return
        for card, tilt in zip(landed[-len(_PILE_TILTS) :], _PILE_TILTS, strict=False):
            canvas.picture(face, box, card, style, turn=tilt)

    def _click(
        self, place: int, pick: Callable[[Card], object], look: Callable[[Card], CardLook]
    ) -> None:
        if place >= len(self.table) or (card := self.table[place]) is None:
            return
        is_from_habit, self._is_from_habit = self._is_from_habit(place), _never
        if is_from_habit:
            self.ignore(card)
        elif self.needs_a_look(card, look(card)):
            self._turned_up = card
            self._sound.play("snap")
        else:
            pick(card)

    def _view_card(
        self,
        canvas: Canvas,
        box: Box,
        card: Card,
        style: CardStyle,
        look: CardLook,
        highlight: Highlight,
    ) -> None:
        refused, since = self._refused
        lifted = card in self.selected
        if card in refused:
            box = box.moved(shake(canvas, since), 0)
            if self._flashes and not (lifted or look.rings) and canvas.is_within(since, _FLASH_MS):
                look = look._replace(rings=[Tone.BAD])
        ignored, ignored_at = self._ignored
        if card == ignored and not lifted and canvas.is_within(ignored_at, _FLASH_MS / 2):
            look = look._replace(rings=[Tone.DIM])
        box = box.moved(0, highlight.sink - Gap.XS if lifted else highlight.sink)
        view_highlight(canvas, box, highlight)
        self._view_rings(canvas, box, look.rings)
        is_pointed_at = highlight.hovered or highlight.focused
        if current_device() is Device.TOUCH:
            is_pointed_at = card == self._turned_up
        if look.face_down and not (lifted or is_pointed_at):
            card_back(canvas, box)
        else:
            canvas.picture(face, box, card, style)
        if look.faded:
            shade(canvas, box, 0.6)
        for tone in look.rings[-1:]:  # The inner border is drawn again, over the card's shadow.
            outline(canvas, box, tone)

    @staticmethod
    def _view_rings(canvas: Canvas, box: Box, rings: Sequence[Tone]) -> None:
        for depth, tone in enumerate(rings):
            ring(canvas, box, tone, width=RING + 5 * (len(rings) - 1 - depth))

    @staticmethod
    def _view_departure(
        canvas: Canvas, departure: _Departure, spots: Mapping[Hashable, Box], style: CardStyle
    ) -> None:
        card, place, target, since, order = departure
        if (share := canvas.progress(since, LEAVE_MS)) < 1 and place in spots:
            box, tilt = spots[place], _PILE_TILTS[order % len(_PILE_TILTS)]
            pose = thrown(box, spots.get(target, box), share, spin=2 * tilt, lands_at=tilt)
            alpha = 1 if target == FOUND else 4 * (1 - share)
            canvas.picture(face, box, card, style, alpha=alpha, drawn_at=pose.box, turn=pose.turn)


def _never(place: int) -> bool:
    return False

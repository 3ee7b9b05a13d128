"""The table of a live round on the big screen."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.cards.pack import Took
from game.cards.view.areas import ROWS, TableAreas
from game.cards.view.board import DECK
from game.cards.view.pictures import card_row
from game.cards.view.status import StatusMessage
from game.engine.state import Card, Cards, Event, Move
from game.i18n.language import _
from game.screens.session import GameSession
from game.triples.live_round import MOST_PLAYERS, LiveRound
from game.triples.matching import Missed
from game.triples.view.live.seats import live_seats, view_banner
from game.triples.view.picking import MatchingTable, PickController
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.cards import card_back
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO
from game.ui.widgets import Stat, focus_ring

if TYPE_CHECKING:
    from game.triples.view.live.host import LiveHost

_COUNTDOWN_MS = 3_000
_JUST_TOOK_MS = 1_800


class LiveTable(MatchingTable[LiveRound]):
    """Draws the cards between the players' banners, and takes the picks of a seated host.

    A round from a code has no phones. Its players share the mouse, and choose their banner first.
    """

    end_pause_ms = 2_000

    def __init__(self, session: GameSession[LiveRound], host: "LiveHost | None") -> None:
        self._session, self._host = session, host
        self._picker = PickController(session)
        self._seats = live_seats(session.game)
        self._last_taken: dict[int, Cards] = {}
        self._took: tuple[int | None, float] = None, LONG_AGO  # Who took last, and when.
        self._own_seat: int | None = None  # The seat that the mouse plays for.
        if host:
            host.session = session
        self._play_for(host.evening.seat_of(host.evening.host) if host else 0)

    def figures(self) -> list[Stat]:
        return [Stat(_("Deck"), str(len(self._session.state.deck)))]

    def subtitle(self) -> str:
        return self._session.match.mode.label(self._session.match.option)

    def music_intensity(self) -> float:
        return 1 - len(self._session.state.deck) / len(self._session.match.opening.deck)

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        if move.verb == "end" and self._host:
            return ["pause", "end"]
        if move.verb == "end" or self._host:
            return super().clicks_for(move)
        return [("seat", int(move.text.split()[-1]) - 1), *super().clicks_for(move)]

    def enter(self) -> None:
        """Everyone gets the same countdown, after a pause as well."""
        if self._host and not self._session.state.over:
            self._session.count_in(_COUNTDOWN_MS)

    def tick(self) -> None:
        if not self._is_locked:
            self._picker.forget_wrong_pick()

    def on_event(self, event: Event) -> None:
        session, picker = self._session, self._picker
        if isinstance(event, Took):
            session.services.sound.play("take")
            picker.board.follow(picker.table, event.cards, ("seat", event.seat))
            self._last_taken[event.seat], self._took = event.cards, (event.seat, session.time.now)
        elif isinstance(event, Missed) and session.state.seat != self._own_seat:
            session.services.sound.play("tick")

    def view(self, canvas: Canvas) -> None:
        session, state = self._session, self._session.state
        areas, banners = _layout(canvas.stage, len(state.table), len(self._seats))
        piles: dict[Hashable, Box] = {DECK: areas.cells[0].moved(areas.cells[0].w * 1.6, -400)}
        for number, box in enumerate(banners):
            piles["seat", number] = self._view_seat(canvas, box, number)
        if session.held_ms:
            self._view_countdown(canvas, areas)
        else:
            self._picker.view(
                canvas,
                areas,
                piles,
                self._status(),
                self._pick,
                is_clickable=self._own_seat is not None,
            )
        if self._host and not state.over:
            network = self._host.network
            text = _("To join: {address}, key {key}").format(
                address=network.address, key=network.site.key
            )
            canvas.panel(
                areas.buttons.middle(canvas.text_width(text) + Gap.XL), edge=None, radius=Gap.M
            )
            canvas.text(text, areas.buttons, TextStyle.NOTE, Tone.DIM)
        elif not state.over:
            end = Button("end", _("End game"), session.give_up, "flag")
            button_row(canvas, areas.buttons.middle(areas.buttons.w, Height.TAB), [end])
        if any(map(state.locked_ms, range(len(banners)))):
            canvas.redraw_in(100)

    @property
    def _is_locked(self) -> bool:
        return self._own_seat is not None and self._session.state.locked_ms(self._own_seat) > 0

    def _view_seat(self, canvas: Canvas, box: Box, number: int) -> Box:
        """Returns the box that the seat's cards fly to."""
        state, (taker, since) = self._session.state, self._took
        just_took = taker == number and canvas.is_within(since, _JUST_TOOK_MS)
        foot = view_banner(canvas, box, self._seats[number], state, number, just_took=just_took)
        if not (self._host or state.over):
            control = Control(("seat", number), box, partial(self._play_for, number))
            if canvas.control(control).focused:
                focus_ring(canvas, box.inset(Gap.S), Radius.SMALL, gap=2)
            if number == self._own_seat:
                canvas.panel(box, None, Tone.GOLD, Radius.SMALL, line=4)
        if number in self._last_taken and not state.locked_ms(number):
            card_row(canvas, foot, self._last_taken[number], self._picker.style)
        return foot.middle(Height.TAB, Height.TAB * 0.75)

    def _view_countdown(self, canvas: Canvas, areas: TableAreas) -> None:
        for cell in areas.cells:
            card_back(canvas, cell, depth=2)
        seconds = math.ceil(self._session.held_ms / 1000)
        dial = areas.area.middle(300, 300)
        canvas.disc(dial, Tone.SUNKEN)
        canvas.display(str(seconds), dial, DisplaySize.WORDMARK)
        canvas.redraw_in(100)

    def _play_for(self, seat: int | None) -> None:
        self._own_seat = seat
        self._picker.by_seat = "" if seat is None else f" by {seat + 1}"

    def _pick(self, card: Card) -> None:
        if self._is_locked:
            self._picker.board.refuse((card,), flashes=False)
        else:
            self._picker.pick(card)

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return StatusMessage(_("The round is over."), Tone.GOLD)
        if self._host is None:
            return StatusMessage(
                _("No phones are connected. Choose your banner, and then your cards.")
            )
        if (taker := self._took[0]) is not None:
            return StatusMessage(_("{name} scored.").format(name=self._seats[taker].name))
        return None


@lru_cache(maxsize=2)
def _layout(stage: Box, places: int, players: int) -> tuple[TableAreas, list[Box]]:
    """The table's areas, and a box for each banner. Seats take the two sides in turn."""
    _header, body, message, foot = stage.trimmed(bottom=Gap.S).split_rows(
        Height.HEADER, None, Height.BUTTON, Height.TAB - Gap.S, gap=Gap.S
    )
    left, middle, right = body.split_columns(stage.w * 0.175, None, stage.w * 0.175, gap=Gap.L)
    columns = places // ROWS
    aspect = min(4 / 3, max(1.05, middle.w / columns / (middle.h / ROWS)))
    cells = middle.grid(columns, ROWS, Gap.M, aspect)
    height = (body.h - 3 * Gap.S) / (MOST_PLAYERS // 2)
    rows = math.ceil(players / 2)
    sides = [
        side.middle(side.w, rows * (height + Gap.S) - Gap.S).rows(rows, Gap.S)
        for side in (left, right)
    ]
    areas = TableAreas(
        cells=cells,
        left=left,
        side=right,
        area=middle,
        message=message.inset(Gap.XL, 0),
        buttons=foot,
    )
    return areas, [sides[seat % 2][seat // 2] for seat in range(players)]

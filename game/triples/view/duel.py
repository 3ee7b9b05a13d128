"""The table of a duel."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from game.art.animals import Mood
from game.art.theme import Gap, Height, Radius, Tone
from game.cards.pack import Took
from game.cards.view.areas import TableAreas, areas_on
from game.cards.view.board import DECK
from game.cards.view.pictures import card_row
from game.cards.view.status import StatusMessage
from game.engine.standing import animal_name
from game.engine.state import Card, Cards, Event, Move
from game.i18n import formats
from game.i18n.language import _
from game.screens.session import GameSession
from game.triples.duel import CLAIM_MS, PLAYER, RIVAL, Claimed, Duel, Lapsed
from game.triples.matching import Missed
from game.triples.texts import RIVAL_LINES, weakness
from game.triples.view.picking import MatchingTable, PickController
from game.triples.view.seats import Seat, seats_of, view_seat
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.cards import cross_out, outline
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.key_hints import by_device
from game.ui.motion import LONG_AGO
from game.ui.widgets import Stat, focus_ring, meter

_MEANT_FOR_THE_LAST_CARD_MS = 500
_FEELING_MS = 1_400
_GREETING_MS = 9_000
_GLANCE_MS = 220
_IDLE = (
    *(Mood.CALM,) * 9,
    *(Mood.LOOK_LEFT,) * 7,
    Mood.BLINK,
    *(Mood.LOOK_LEFT,) * 6,
    *(Mood.CALM,) * 4,
    *(Mood.LOOK_RIGHT,) * 3,
    Mood.BLINK,
)


class DuelTable(MatchingTable[Duel]):
    """Draws a duel, with a panel for each seat, and turns clicks and claims into moves."""

    end_pause_ms = 2_200

    def __init__(self, session: GameSession[Duel]) -> None:
        self._session = session
        self._picker = PickController(session)
        self._rival = session.state.rival_search.rival if session.state.rival_search else None
        self._seats = seats_of(session.services, session.game)
        self._last_taken: dict[int, Cards] = {}
        # The last change of a score: the seat, the points and the time.
        self._scored: tuple[int, int, float] = PLAYER, 0, LONG_AGO
        self._missed: Cards = ()
        self._forgiven: Cards = ()  # A wrong pick that cost nothing, since it was interrupted.
        self._has_lapsed = False  # Whether the last claim ran out of time.
        self._too_soon_at = LONG_AGO
        self._claimant = session.state.seat
        # Whether the rival has taken cards in the middle of the player's pick.
        self._was_interrupted = False

    def figures(self) -> list[Stat]:
        state = self._session.state
        if state.first_to:
            return [Stat(_("First to"), str(state.first_to))]
        return [Stat(_("Deck"), str(len(state.deck)))]

    def subtitle(self) -> str:
        return self._session.match.mode.label(self._session.match.option)

    def music_intensity(self) -> float:
        state = self._session.state
        if state.first_to:
            return max(0, *state.scores) / state.first_to
        return 1 - len(state.deck) / len(self._session.match.opening.deck)

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        return [move.text] if move.verb == "claim" else super().clicks_for(move)

    def on_event(self, event: Event) -> None:
        board, sound, now = self._picker.board, self._session.services.sound, self._session.time.now
        match event:
            case Took(cards, seat):
                sound.play("rival" if self._rival and seat == RIVAL else "take")
                self._was_interrupted = bool(self._rival and seat == RIVAL and board.selected)
                board.follow(self._picker.table, cards, ("seat", seat))
                self._last_taken[seat], self._scored = cards, (seat, 1, now)
                self._forgiven = ()
            case Missed(cards):
                self._missed, board.selected = cards, ()
                self._picker.forget_wrong_pick()  # This table has its own words for it.
                self._scored = self._claimant, -1, now
            case Claimed(seat):
                self._claimant, self._missed, self._has_lapsed = seat, (), False
                sound.play("claim")
            case Lapsed(seat):
                self._scored, board.selected = (seat, -1, now), ()
                self._has_lapsed = True
                sound.play("wrong")

    def view(self, canvas: Canvas) -> None:
        state, areas = self._session.state, areas_on(canvas.page)
        boxes = self._seat_boxes(areas)
        piles: dict[Hashable, Box] = {DECK: areas.cells[0].moved(areas.cells[0].w * 1.6, -400)}
        for number, (box, seat) in enumerate(zip(boxes, self._seats, strict=True)):
            piles["seat", number] = self._view_seat(canvas, box, number, seat)
        status = self._status()
        if canvas.is_within(self._too_soon_at, _FEELING_MS) and not state.over:
            status = StatusMessage(
                _("That card had only just come, so it wasn’t picked."), Tone.GOLD
            )
        self._picker.view(canvas, areas, piles, status, self._pick)
        if state.is_decided:
            end = Button("end", _("End the duel here"), partial(self._session.move, "end"), "flag")
            button_row(canvas, areas.buttons, [end])
        for cell, held in zip(areas.cells, state.table, strict=False):
            if held is not None and not state.over and (blocked_ms := self._blocked_ms(held)):
                outline(canvas, cell, Tone.GOLD)
                canvas.redraw_in(blocked_ms)
        for card in self._missed if state.locked_ms else ():
            if card in state.table:
                cross_out(canvas, areas.cells[state.table.index(card)])
        if not self._session.clock.running:
            return
        if state.claim is not None or state.locked_ms:
            canvas.redraw_in(50)
        elif due := state.next_change:
            canvas.redraw_in(due - state.now)

    def _seat_boxes(self, areas: TableAreas) -> list[Box]:
        sides = areas.left, areas.side
        if len(self._seats) == 2:
            return [side.middle(side.w, 540) for side in sides]
        return [sides[seat % 2].rows(2, Gap.L)[seat // 2] for seat in range(len(self._seats))]

    def _view_seat(self, canvas: Canvas, box: Box, number: int, seat: Seat) -> Box:
        """Draws a seat's panel. Returns the box that its triples fly to."""
        state, highlight = self._session.state, None
        if seat.key is not None and not state.over:
            claim = Control(f"claim {number + 1}", box, partial(self._claim, number), seat.key)
            highlight = canvas.control(
                claim._replace(
                    acts_on_press=True,
                    focusable=False,
                    pad_focusable=state.claim is None,
                    sound=None,
                )
            )
        lit = state.claim == number or bool(highlight and (highlight.hovered or highlight.focused))
        scorer, _points, since = self._scored
        mood, scored_at = self._mood(canvas, number), since if scorer == number else LONG_AGO
        foot = view_seat(
            canvas,
            box,
            seat=seat,
            score=state.scores[number],
            mood=mood,
            lit=lit,
            scored_at=scored_at,
        )
        if highlight and highlight.focused:
            focus_ring(canvas, box, Radius.PANEL)
        if state.claim == number:
            meter(canvas, foot.middle(foot.w, Gap.M), (state.claim_ends - state.now) / CLAIM_MS)
        elif taken := self._last_taken.get(number):
            card_row(canvas, foot, taken, self._picker.style)
        return foot.middle(Height.ROW, Height.ROW * 0.75)

    def _mood(self, canvas: Canvas, seat: int) -> Mood:
        state, (scorer, points, since) = self._session.state, self._scored
        if state.over:
            return Mood.PLEASED if state.scores[seat] == max(state.scores) else Mood.PUT_OUT
        if canvas.is_within(since, _FEELING_MS) and (seat == scorer or self._rival):
            return Mood.PLEASED if (seat == scorer) == (points > 0) else Mood.PUT_OUT
        if not (self._rival and seat == RIVAL and canvas.may_decorate):
            return Mood.CALM
        canvas.redraw_in(_GLANCE_MS - canvas.now % _GLANCE_MS)
        return _IDLE[int(canvas.now // _GLANCE_MS) % len(_IDLE)]

    def _claim(self, seat: int) -> None:
        if self._session.state.claim is None and not self._session.state.over:
            self._session.move(f"claim {seat + 1}")
        else:
            self._session.services.sound.play("tick")

    def _blocked_ms(self, card: Card) -> float:
        """How much longer a click on this card is taken as meant for the one the rival took."""
        scorer, _points, since = self._scored
        if not (self._rival and scorer == RIVAL and since > LONG_AGO):
            return 0
        return max(0, _MEANT_FOR_THE_LAST_CARD_MS - self._picker.board.came_ms_ago(card))

    def _pick(self, card: Card) -> None:
        state, board = self._session.state, self._picker.board
        picked = tuple({*board.selected, card})
        self._too_soon_at, self._forgiven = LONG_AGO, ()
        if self._blocked_ms(card):
            self._was_interrupted, self._too_soon_at = True, self._session.time.now
            board.ignore(card)
        elif state.locked_ms or not (self._rival or state.claim is not None):
            board.refuse((card,), flashes=False)
        elif (
            self._was_interrupted
            and len(picked) == state.rules.pattern.size
            and state.pick_error(picked)
        ):
            board.refuse(picked)  # The pick is cleared, but costs nothing.
            board.selected, self._was_interrupted, self._forgiven = (), False, picked
        else:
            self._missed = ()
            self._picker.pick(card)

    def _status(self) -> StatusMessage | None:
        state, rival = self._session.state, self._rival
        if state.over:
            has_triples = state.matches() or max(state.scores) == state.first_to
            text = (
                _("The duel is decided.")
                if has_triples
                else _("The game is over: no triple is left.")
            )
            return StatusMessage(text, Tone.GOLD)
        if state.locked_ms:
            wait = _("Wait {time}").format(
                time=formats.seconds(1000 * math.ceil(state.locked_ms / 1000), 0)
            )
            return (
                self._picker.judgement(self._missed, wait) if self._missed else StatusMessage(wait)
            )
        if state.is_decided and state.claim is None and (rival or not self._missed):
            leader = self._seats[state.scores.index(max(state.scores))].name
            text = _("{name} can’t be caught any more. You can end here, or play on.")
            return StatusMessage(text.format(name=leader), Tone.GOLD)
        if self._forgiven:
            return self._picker.judgement(self._forgiven)
        if rival:
            words = weakness(rival)
            if state.now < _GREETING_MS:
                words = formats.joined(_(RIVAL_LINES[rival.name].greeting), words)
            return StatusMessage(formats.labelled(animal_name(rival.name), words))
        if self._missed:
            return self._picker.judgement(self._missed, _("That costs a point."))
        if self._has_lapsed:
            return StatusMessage(_("Too late. That costs a point."), Tone.BAD)
        if state.claim is None:
            return StatusMessage(
                by_device(
                    keys=_("See a triple? Press your key."),
                    pad=_("See a triple? Pick your seat."),
                    touch=_("See a triple? Tap your seat."),
                )
            )
        text = _("{name}: pick your three cards!").format(name=self._seats[state.claim].name)
        return StatusMessage(text, Tone.GOLD)

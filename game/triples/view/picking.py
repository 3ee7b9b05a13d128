"""Picking cards, which every table of Triples shares."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Generic

from game.art.folded import Foil
from game.art.theme import DisplaySize, Height, Tone
from game.cards.pack import PACK, NotATriple, Took
from game.cards.texts import CardStyle
from game.cards.view.areas import TableAreas
from game.cards.view.board import SELECTED, CardBoard, CardLook
from game.cards.view.status import StatusMessage, view_status
from game.cards.view.style import style_of
from game.engine.attempt import free_price
from game.engine.help import Help
from game.engine.state import Card, Cards, Event, Move
from game.i18n import formats
from game.i18n.language import _
from game.screens.help_controls import help_button
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.triples import wrong_picks
from game.triples.hints import explain, hint_text
from game.triples.matching import HINT_PRICE_MS, AnyMatching, MatchHinted, Missed, Revealed
from game.triples.view.settings import HIDE_CLOCK
from game.triples.wrong_picks import WrongPick
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO, pop
from game.ui.sparks import burst
from game.ui.widgets import Stat, chip

_FOURTH_CLICK = "fourth click"  # A topic among those that a player has seen.
_FULL_STREAK = 7
_TIME_SHOWS_MS = 1_600


class PickController(Generic[AnyMatching]):
    """Turns clicks into takes and wrong picks, and draws the cards, the message and the help."""

    def __init__(
        self, session: GameSession[AnyMatching], is_quick: Callable[[], bool] = lambda: True
    ) -> None:
        """Unless picking is quick, a selection is red, and a match waits for one more click."""
        self._session, self.is_quick = session, is_quick
        takes = [step.move.cards for step in session.match.steps if step.move.verb == "take"]
        pile = () if session.state.last or not takes else takes[-1]
        self.board = CardBoard(
            time=session.time,
            sound=session.services.sound,
            table=self.table,
            dealing=session.is_new,
            pile=pile,
        )
        self.taken_at = LONG_AGO
        self.by_seat = ""  # What each move ends with, where it has to name a seat.
        self._just_revealed = False
        self._wrong_pick: Cards = ()  # The last one, until the player picks again.
        if session.is_new and not session.state.rules.logs_misses:
            session.game.notes.setdefault(wrong_picks.NOTES_KEY, [])

    @property
    def table(self) -> tuple[Card | None, ...]:
        """The cards that can be picked. In Chain, the last triple is a fifth column."""
        return self._session.state.table + self._session.state.last

    @property
    def style(self) -> CardStyle:
        return style_of(self._session.services.settings)

    @property
    def full_pick(self) -> Cards:
        selected = self.board.selected
        return selected if len(selected) == self._session.state.rules.pattern.size else ()

    @property
    def judged_pick(self) -> Cards:
        """The whole pick that the message below the table is about, if there is one."""
        return self.full_pick or self._wrong_pick

    @property
    def holds_match(self) -> bool:
        return bool(self.full_pick) and not self._session.state.pick_error(self.full_pick)

    def music_intensity(self) -> float:
        state = self._session.state
        return min(1, state.streak / _FULL_STREAK) if self._streak_lives() else 0

    @property
    def hides_clock(self) -> bool:
        """A countdown is never hidden, and the time shows once the game is over."""
        state, settings = self._session.state, self._session.services.settings
        return settings[HIDE_CLOCK] and not (state.over or state.rules.countdown)

    def pick(self, card: Card) -> None:
        board, self._wrong_pick = self.board, ()
        if self.holds_match:
            self._session.services.seen.add(_FOURTH_CLICK)
            self._take()
            return
        if self.full_pick and card not in board.selected:
            board.selected = ()
        board.toggle(card)
        if self.holds_match and self.is_quick():
            board.ignore_another_click(self.full_pick, self._session.services.environment.clock)
            self._take()
        elif self.full_pick and not self.holds_match:
            self._miss(self.full_pick)

    def forget_wrong_pick(self) -> None:
        self._wrong_pick = ()

    def on_event(self, event: Event) -> None:
        self._just_revealed = isinstance(event, Revealed)
        if not isinstance(event, Missed):
            self._wrong_pick = ()
        if isinstance(event, Took):
            self.board.selected, self.taken_at = (), self._session.time.now
            self._session.services.sound.play_streak(self._session.state.streak)
        elif isinstance(event, MatchHinted | Revealed) and self.full_pick:
            self.board.selected = ()  # The verdict on the selection would hide the hint.

    def look(self, card: Card) -> CardLook:
        rings = [Tone.GOLD] if card in (self._session.state.shown or ()) else []
        if card in self.board.selected:
            rings.append(
                Tone.GOOD if self.holds_match else SELECTED if self.is_quick() else Tone.BAD
            )
        return CardLook(rings, face_down=self._session.state.rules.face_down and not rings)

    def view(
        self,
        canvas: Canvas,
        areas: TableAreas,
        piles: Mapping[Hashable, Box],
        status: StatusMessage | None,
        pick: Callable[[Card], object] | None = None,
        is_clickable: bool = True,
    ) -> None:
        """Draws the cards and what is below them.

        A verdict or a hint takes the place of `status`.
        """
        state = self._session.state
        view_status(canvas, areas.message, self._status(status), self.style)
        pick = (pick or self.pick) if is_clickable and not state.over else None
        self.board.view(canvas, areas.cells, piles, self.style, self.look, pick)
        if state.rules.has_hints and not state.over:
            button_row(canvas, areas.buttons, self._buttons())

    def view_streak(self, canvas: Canvas, box: Box) -> None:
        """Draws the time of the last take beside the table, or praise for a streak."""
        state = self._session.state
        if not canvas.is_within(self.taken_at, _TIME_SHOWS_MS):
            return
        word, note = box.split_rows(None, Height.CHIP)
        if state.streak < 2:
            if not self.hides_clock:
                chip(canvas, formats.seconds(state.took_ms), box.centre)
            return
        praise = (_("Quick!"), _("Sharp!"), _("Blazing!"))[min(2, (state.streak - 2) // 2)]
        burst(canvas, word.centre, self.taken_at, 6 + 2 * min(state.streak, 6), box.w * 0.6)
        canvas.display(praise, word, DisplaySize.SMALL, Foil.GOLD, zoom=pop(canvas, self.taken_at))
        chip(canvas, _("{count} in a row").format(count=state.streak), note.centre, Tone.GOLD)

    def time_figure(self) -> Stat:
        return Stat(_("Time"), formats.clock(self._session.state.time_ms))

    def figures(self) -> list[Stat]:
        # The average changes only once a second, because fast digits would distract.
        state = self._session.state
        if self.hides_clock:
            return [Stat(_("Found"), str(state.found), Tone.GOLD)]
        time_ms = state.time_ms if state.over else max(state.taken_at, state.time_ms // 1000 * 1000)
        average = formats.seconds(time_ms / state.found if state.found else None, 2)
        last = Stat(_("Last"), formats.seconds(state.took_ms))
        return [self.time_figure(), Stat(_("Average"), average, Tone.GOLD), last]

    def judgement(self, cards: Cards, note: str = "") -> StatusMessage:
        state = self._session.state
        pick_error, in_play = state.pick_error(cards), state.rules.in_play
        if pick_error is None:
            return StatusMessage(_("A triple!"), Tone.GOOD, cards, note, in_play=in_play)
        if isinstance(pick_error, NotATriple):
            return StatusMessage(_("Not a triple"), Tone.BAD, cards, note, in_play=in_play)
        return StatusMessage(explain(pick_error, self.style), Tone.BAD)

    def _streak_lives(self) -> bool:
        state = self._session.state
        return not state.over and state.time_ms - state.taken_at <= state.rules.quick_ms

    def _take(self) -> None:
        self._session.move(f"take {PACK.write(self.full_pick)}{self.by_seat}")

    def _miss(self, picked: Cards) -> None:
        session = self._session
        self.board.refuse(picked, flashes=self.is_quick())
        if self.is_quick():
            self.board.selected, self._wrong_pick = (), picked
        if session.state.rules.logs_misses:
            session.move(f"miss {PACK.write(picked)}{self.by_seat}")
        else:
            wrong_picks.note_wrong_pick(session.game.notes, WrongPick(session.state.now, picked))
            session.save()

    def _status(self, own: StatusMessage | None) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return own
        if self.holds_match and _FOURTH_CLICK not in self._session.services.seen:
            text = _("Green means a triple! In classic Triples, you take it by picking any card.")
            return StatusMessage(text, Tone.GOOD)
        if self.holds_match:
            return self.judgement(self.full_pick, _("Pick any card to take it."))
        if wrong_pick := self.judged_pick:
            countdown = state.rules.countdown
            cost = f"−{formats.seconds(countdown.miss_ms, 0)}" if countdown else ""
            return self.judgement(wrong_pick, cost)
        if not self._just_revealed and (hint := hint_text(state, self.style)):
            return StatusMessage(hint, Tone.GOLD)
        if state.shown and (self._just_revealed or not own):
            return StatusMessage(_("The cards with yellow borders go together."), Tone.GOLD)
        return own

    def _buttons(self) -> list[Button]:
        session = self._session
        hint = Button(
            "hint",
            _("Hint"),
            session.if_playing(partial(session.move, "hint")),
            icon="bulb",
            hotkey=DIGITS[0],
            action=Action.HINT,
            ignores_double_click=True,
        )
        show = session.if_playing(partial(session.move, "reveal"))
        reveal = Button("reveal", _("Show"), show, icon="eye", hotkey=DIGITS[1])
        penalty_ms = 0 if session.state.hint_is_free else HINT_PRICE_MS
        # Showing the same triple again tells nothing new.
        price_of_showing = free_price() if session.state.shown else session.price_of(Help.SHOWN)
        return [
            help_button(session, hint, session.price_of(Help.HINT, penalty_ms)),
            help_button(session, reveal, price_of_showing),
        ]


class MatchingTable(TableView, Generic[AnyMatching]):
    """The base class of tables that use a `PickController`."""

    _picker: PickController[AnyMatching]

    def actions(self) -> Actions:
        return self._picker.board.actions(is_quick=self._picker.is_quick())

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        if not move.cards:
            return [move.verb]
        picker = self._picker
        clicks: list[int] = []
        for card in move.cards:
            place = picker.table.index(card)
            # A finger turns a face-down card up with its first tap, and picks it with its second.
            is_hidden = picker.look(card).face_down and current_device() is Device.TOUCH
            is_turned_up = not clicks and not picker.board.needs_a_look(card, picker.look(card))
            clicks += [place, place] if is_hidden and not is_turned_up else [place]
        needs_a_fourth = move.verb == "take" and not picker.is_quick()
        return [*clicks, clicks[0]] if needs_a_fourth else picker.board.with_ignored_click(clicks)

    def leave(self) -> None:
        self._picker.board.selected = ()
        self._picker.forget_wrong_pick()

"""Picking matches against the clock: what every table of Triples is made of."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from game.art.folded import Finish
from game.art.theme import Display, Height, Tone
from game.cards.pack import PACK, NotATriple, Took
from game.cards.view.board import Board, Look
from game.cards.view.places import Places
from game.cards.view.status import Status, view_status
from game.cards.view.style import style_of
from game.cards.words import Style
from game.engine.state import Card, Cards, Event, Move
from game.screens.play import Play
from game.screens.table import Table
from game.store.settings import Setting
from game.triples.hints import explain, hint_text
from game.triples.hunt import HINT_PRICE_MS, H, Hinted, Revealed
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Intent, Intents
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO, pop
from game.ui.sparks import burst
from game.ui.widgets import Stat, chip
from game.words import formats
from game.words.language import _

TAKE_AT_ONCE = Setting("take_at_once", False)

_FULL_STREAK = 7
_TIME_SHOWS_MS = 1_600


class Hunting(Generic[H]):
    """A right pick turns green or goes at once; a wrong one stays red, and is explained."""

    def __init__(self, play: Play[H], at_once: Callable[[], bool] = lambda: True) -> None:
        self._play, self.at_once = play, at_once
        takes = [step.move.cards for step in play.match.steps if step.move.verb == "take"]
        pile = () if play.state.last or not takes else takes[-1]
        self.board = Board(play.time, play.shell.sound, self.table, play.is_new, pile)
        self.taken_at = LONG_AGO
        self._just_revealed = False

    @property
    def table(self) -> tuple[Card | None, ...]:
        """With the last match as a fifth column, where that can be picked from."""
        return self._play.state.table + self._play.state.last

    @property
    def style(self) -> Style:
        return style_of(self._play.shell.settings)

    @property
    def full_pick(self) -> Cards:
        selected = self.board.selected
        return selected if len(selected) == self._play.state.rules.pattern.size else ()

    @property
    def holds_match(self) -> bool:
        return bool(self.full_pick) and not self._play.state.flaw(self.full_pick)

    def excitement(self) -> float:
        state = self._play.state
        return min(1, state.streak / _FULL_STREAK) if self._streak_lives() else 0

    def pick(self, card: Card) -> None:
        board, rules = self.board, self._play.state.rules
        if self.holds_match:
            self._move("take")
            return
        if self.full_pick and card not in board.selected:
            board.selected = ()
        board.toggle(card)
        if self.holds_match and self.at_once():
            self._move("take")
        elif self.full_pick and not self.holds_match:
            board.refuse(self.full_pick)
            if rules.logs_misses:
                self._move("miss")

    def happened(self, event: Event) -> None:
        self._just_revealed = isinstance(event, Revealed)
        if isinstance(event, Took):
            self.board.selected, self.taken_at = (), self._play.time.now
            self._play.shell.sound.play_streak(self._play.state.streak)
        elif isinstance(event, Hinted | Revealed) and self.full_pick:
            self.board.selected = ()  # Their judgement would hide the answer.

    def look(self, card: Card) -> Look:
        rings = [Tone.GOLD] if card in (self._play.state.shown or ()) else []
        if card in self.board.selected:
            rings.append(Tone.GOOD if self.holds_match else Tone.BAD)
        return Look(rings, veiled=self._play.state.rules.veiled and not rings)

    def view(
        self,
        canvas: Canvas,
        places: Places,
        piles: Mapping[Hashable, Box],
        status: Status | None,
        pick: Callable[[Card], object] | None = None,
        shown_price: str = "",
    ) -> None:
        """The status is the table's own. A pick or a hint comes before it."""
        state = self._play.state
        view_status(canvas, places.message, self._status(status), self.style)
        pick = None if state.over else pick or self.pick
        self.board.view(canvas, places.cells, piles, self.style, self.look, pick)
        if state.rules.helps:
            button_row(canvas, places.buttons, self._buttons(shown_price or _("does not count")))

    def view_streak(self, canvas: Canvas, box: Box) -> None:
        """Praise and the time of the last take, beside the table."""
        state = self._play.state
        if canvas.covered or not canvas.lasts(self.taken_at, _TIME_SHOWS_MS):
            return
        word, note = box.split_rows(None, Height.CHIP)
        if state.streak < 2:
            chip(canvas, formats.seconds(state.took_ms), box.centre)
            return
        praise = (_("Quick!"), _("Sharp!"), _("Blazing!"))[min(2, (state.streak - 2) // 2)]
        burst(canvas, word.centre, self.taken_at, 6 + 2 * min(state.streak, 6), box.w * 0.6)
        canvas.display(praise, word, Display.SMALL, Finish.GOLD, zoom=pop(canvas, self.taken_at))
        chip(canvas, _("{count} in a row").format(count=state.streak), note.centre, Tone.GOLD)

    def time_figure(self) -> Stat:
        return Stat(_("Time"), formats.clock(self._play.state.time_ms))

    def figures(self) -> list[Stat]:
        # The average moves with the seconds, as the time does: a blur of digits would draw the eye.
        state = self._play.state
        time_ms = state.time_ms if state.over else max(state.taken_at, state.time_ms // 1000 * 1000)
        average = formats.seconds(time_ms / state.found if state.found else None, 2)
        last = Stat(_("Last"), formats.seconds(state.took_ms))
        return [self.time_figure(), Stat(_("Average"), average, Tone.GOLD), last]

    def judgement(self, cards: Cards, note: str = "") -> Status:
        state = self._play.state
        flaw, in_play = state.flaw(cards), state.rules.in_play
        if flaw is None:
            return Status(_("A triple!"), Tone.GOOD, cards, note, in_play=in_play)
        if isinstance(flaw, NotATriple):
            return Status(_("Not a triple"), Tone.BAD, cards, note, in_play=in_play)
        return Status(explain(flaw, self.style), Tone.BAD)

    def _streak_lives(self) -> bool:
        state = self._play.state
        return not state.over and state.time_ms - state.taken_at <= state.rules.quick_ms

    def _move(self, verb: str) -> None:
        self._play.move(f"{verb} {PACK.write(self.full_pick)}")

    def _status(self, own: Status | None) -> Status | None:
        state = self._play.state
        if state.over:
            return own
        if self.holds_match:
            return self.judgement(self.full_pick, _("Click any card to take it."))
        if self.full_pick:
            countdown = state.rules.countdown
            cost = f"−{formats.seconds(countdown.miss_ms, 0)}" if countdown else ""
            return self.judgement(self.full_pick, cost)
        if not self._just_revealed and (hint := hint_text(state, self.style)):
            return Status(hint, Tone.GOLD)
        if state.shown and (self._just_revealed or not own):
            return Status(_("The cards with yellow borders go together."), Tone.GOLD)
        return own

    def _buttons(self, shown_price: str) -> list[Button]:
        play, state = self._play, self._play.state
        price = _("free") if state.hint_is_free else f"+{formats.seconds(HINT_PRICE_MS, 0)}"
        hint, reveal = (play.if_playing(partial(play.move, verb)) for verb in ("hint", "reveal"))
        specs = [
            Button(
                "hint", _("Hint"), hint, "bulb", price, once=True, costly=not state.hint_is_free
            ),
            Button("reveal", _("Show"), reveal, "eye", shown_price, costly=not state.shown),
        ]
        return [spec._replace(hotkey=key) for spec, key in zip(specs, DIGITS, strict=False)]


class HuntTable(Table):
    """A table whose cards are picked by a Hunting."""

    _hunting: Hunting[Any]

    def intents(self) -> Intents:
        return {Intent.DESELECT: self._hunting.board.deselect}

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        places = [self._hunting.table.index(card) for card in move.cards]
        return places + places[:1] * (not self._hunting.at_once()) if places else [move.verb]

    def leave(self) -> None:
        self._hunting.board.selected = ()

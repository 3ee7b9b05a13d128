"""Playing a hunt: three cards turn green or stay red, with Hint and Show triple at hand."""

from abc import abstractmethod
from functools import partial

from game.art import theme
from game.cards.view.status import Status
from game.cards.view.table import TablePlay
from game.engine.state import Card, Cards
from game.triples.hints import hunt_hint
from game.triples.hunt import HINT_PRICE_MS
from game.triples.coach import H
from game.ui.widgets import Button, Stat
from game.words import formats
from game.words.language import _


class HuntPlay(TablePlay[H]):
    _last_verb: str | None = None

    @abstractmethod
    def ending(self) -> str:
        """Why the game is over."""

    @abstractmethod
    def table_status(self) -> Status:
        """What there is to say when the player has neither picked three nor asked for help."""

    @property
    def takes_at_once(self) -> bool:
        return self.shell.settings.take_at_once

    @property
    def shown_price(self) -> str:
        return _("does not count")

    @property
    def shown_line(self) -> str:
        return _("The cards with yellow borders are a triple. Taking it does not count.")

    def time_figure(self) -> Stat:
        return Stat(_("Time"), formats.clock(self.state.time_ms))

    def average_figure(self) -> Stat:
        # It moves with the seconds, as the time does: a blur of digits would draw the eye.
        state = self.state if self.state.over else self.state.at(self.state.now // 1000 * 1000)
        return Stat(_("Average"), formats.seconds(state.average_ms))

    def marked(self) -> Cards:
        return self.state.shown or ()

    def changed(self, before: H, verb: str | None) -> None:
        self._last_verb = verb

    def pick(self, card: Card) -> None:
        if self.holds_triple:
            self.take_selected()
            return
        if len(self.selected) == 3 and card not in self.selected:
            self.selected = ()
        self.toggle(card)
        if self.holds_triple and self.takes_at_once:
            self.take_selected()
        elif len(self.selected) == 3 and not self.holds_triple:
            self.refuse_selected()

    def status(self) -> Status:
        state = self.state
        if state.over:
            return Status(self.ending(), theme.GOLD)
        if self.holds_triple:
            return Status(
                _("A triple!"), theme.GOOD, self.selected, _("Click any card to take it.")
            )
        if len(self.selected) == 3:
            return Status(_("Not a triple"), theme.BAD, self.selected)
        if self._last_verb != "reveal" and (hint := hunt_hint(state)):
            return Status(hint, theme.GOLD)
        table = self.table_status()
        if state.shown and (self._last_verb == "reveal" or not table.tone):
            return Status(self.shown_line, theme.GOLD)
        return table

    def buttons(self) -> list[Button]:
        price = _("free") if self.state.hint_is_free else f"+{formats.seconds(HINT_PRICE_MS, 0)}"
        hint, reveal = (self.if_playing(partial(self._ask, verb)) for verb in ("hint", "reveal"))
        return [
            Button("hint", _("Hint"), hint, price, once=True),
            Button("reveal", _("Show triple"), reveal, self.shown_price, share=1.65),
        ]

    def _ask(self, verb: str) -> None:
        if len(self.selected) == 3:
            self.selected = ()  # Their judgement would hide the answer.
        self.move(verb)


def rule_reminder() -> Status:
    return Status(_("Find three cards in which each property is all the same or all different."))

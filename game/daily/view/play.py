"""Playing the daily puzzle."""

import math
from datetime import date
from functools import partial

from game.art import theme
from game.cards.view.faces import face
from game.cards.view.status import Status
from game.cards.view.table import grid_with_side
from game.engine.match import Match
from game.engine.mode import DAILY
from game.engine.state import Card, Cards
from game.screens.dialogs import Offer
from game.screens.game_over import GameOver
from game.screens.how_to import explain_then
from game.screens.shell import Shell
from game.store.games import Game
from game.triples.drills import DAILY_TRIPLES, Daily
from game.triples.view.hunt import HuntPlay
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, empty_place
from game.ui.geometry import Box
from game.ui.motion import ease_out, shake
from game.ui.widgets import Stat
from game.words import formats
from game.words.language import _


def open_daily(shell: Shell) -> None:
    """Today's puzzle, unless the player would first finish one that midnight cut short."""
    left = shell.games.unfinished(DAILY, shell.today.toordinal() - 1)
    todays = partial(_open_todays, shell)
    if left and left.fresh and left.match.under_way:
        title, text = _("Finish yesterday’s puzzle?"), _("It still counts for your streak.")
        shell.push(Offer(shell, title, text, _("Continue"), partial(shell.play, left), todays))
    else:
        todays()


def _open_todays(shell: Shell) -> None:
    """Where it was left; its result if it is done; or else its first attempt."""
    today, records = shell.today.toordinal(), shell.records
    first = records.first_of_deal(DAILY.code("", today)) if today in records.daily_days() else None
    if unfinished := shell.games.unfinished(DAILY, today):
        shell.play(unfinished)
    elif first and (done := shell.games.load(first.id)):
        shell.push(GameOver(shell, done, looking_back=True))
    else:
        explain_then(shell, DAILY, partial(shell.begin, Match.deal(DAILY, "", today), fresh=True))


class DailyPlay(HuntPlay[Daily]):
    def __init__(self, shell: Shell, game: Game[Daily]) -> None:
        super().__init__(shell, game)
        self._repeat: Cards = ()
        self._repeated_at = self._found_at = -math.inf

    @property
    def takes_at_once(self) -> bool:
        return True  # The cards stay, so there is no new table to be ready for.

    @property
    def shown_price(self) -> str:
        return _("sets no time")

    @property
    def shown_line(self) -> str:
        return _("The cards with yellow borders are a triple. Your streak is safe.")

    def figures(self) -> list[Stat]:
        return [Stat(_("Found"), f"{self.state.found}/{DAILY_TRIPLES}"), self.time_figure()]

    def subtitle(self) -> tuple[str, str]:
        return formats.day(date.fromordinal(self.match.seed)), theme.DIM

    def view_table(self, canvas: Canvas, area: Box) -> None:
        boxes, side = grid_with_side(area, 0.23)
        self.view_cards(canvas, boxes, self.state.table)
        for index, row in enumerate(side.rows(DAILY_TRIPLES, gap=10)):
            found = () if canvas.behind else self.state.taken[index : index + 1]
            self._view_found(canvas, row, found[0] if found else (), boxes)

    def pick(self, card: Card) -> None:
        self._repeat = ()
        super().pick(card)

    def take_selected(self) -> None:
        if self.state.is_repeat(self.selected):
            self.refuse_selected()
            self._repeated_at = self.now
            self._repeat, self.selected = tuple(sorted(self.selected)), ()
        else:
            self._found_at = self.now
            super().take_selected()

    def changed(self, before: Daily, verb: str | None) -> None:
        super().changed(before, verb)
        self._repeat = ()

    def status(self) -> Status:
        if self._repeat:
            return Status(_("That is a triple, but you have found it already."), theme.GOLD)
        return super().status()

    def ending(self) -> str:
        return _("You have found all six triples!")

    def table_status(self) -> Status:
        return Status(_("These cards hold six triples. A card can be in more than one."))

    def _view_found(self, canvas: Canvas, row: Box, triple: Cards, boxes: list[Box]) -> None:
        repeated = bool(triple) and triple == self._repeat
        if repeated:
            row = row.moved(shake(canvas, self._repeated_at), 0)
        canvas.panel(row, edge=theme.GOLD if repeated else theme.EDGE, radius=16, line=2 + repeated)
        cells = row.inset(12, 10).grid(3, 1, 8, ASPECT)
        if not triple:
            for cell in cells:
                empty_place(canvas, cell)
        share = canvas.progress(self._found_at, 350) if triple in self.state.taken[-1:] else 1
        for cell, card in zip(cells, triple, strict=False):
            origin = boxes[self.state.table.index(card)]
            shown = origin.toward(cell, ease_out(share))
            canvas.picture(face, cell if share == 1 else origin, card, self.style, shown=shown)

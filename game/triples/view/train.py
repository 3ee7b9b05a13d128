"""Playing a round of training."""

from game.cards.view.status import Status
from game.cards.view.table import grid
from game.triples.drills import ROUND_TABLES, Training
from game.triples.view.hunt import HuntPlay
from game.triples.words import kind_name
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat
from game.words.language import _


class TrainPlay(HuntPlay[Training]):
    def figures(self) -> list[Stat]:
        return [
            Stat(_("Found"), str(self.state.found)),
            Stat(_("Table"), f"{self.state.table_number}/{ROUND_TABLES}"),
            self.time_figure(),
            self.average_figure(),
        ]

    def view_table(self, canvas: Canvas, area: Box) -> None:
        self.view_cards(canvas, grid(area, 4, room_for=4), self.state.table)

    def ending(self) -> str:
        return _("That was the last table of the round.")

    def table_status(self) -> Status:
        text = _("There is exactly one triple here. Its kind: {kind}.")
        return Status(text.format(kind=kind_name(self.match.option)))

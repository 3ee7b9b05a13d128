"""Choosing which kind of triple to train. The player's blind spot is chosen for them."""

from functools import partial

from game.art import theme
from game.art.lettering import Weight
from game.cards.pack import PACK
from game.cards.words import Style
from game.engine.mode import TRAIN
from game.screens.game_panel import GamePanel
from game.screens.shell import Shell
from game.triples.history import stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.words import blind_spot_sentence, kind_name
from game.ui.canvas import Canvas
from game.ui.cards import card_row
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import plate
from game.words.language import _

_EXAMPLES = {
    "differ1": "1001 1101 1201",
    "differ2": "0100 1101 2102",
    "differ3": "0200 1211 2222",
    "differ4": "0000 1111 2222",
    "number": "0002 1002 2002",
    "colour": "1000 1100 1200",
    "filling": "1202 1212 1222",
    "form": "1100 1101 1102",
}


class TrainPanel(GamePanel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, TRAIN)
        self._chosen: str | None = None
        self._weak: str | None = None
        self._looked = False
        self.think(stored_blind_spot(shell.games, shell.records), self._found)

    @property
    def option(self) -> str:
        return self._chosen or self._weak or "differ4"

    def view_options(self, canvas: Canvas, box: Box) -> None:
        if self._weak:
            canvas.text(blind_spot_sentence(self._weak), box.band(0, 64), 27, theme.GOLD)
        elif self._looked:
            text = _("Ten tables with one triple each. Choose the kind to look for.")
            canvas.text(text, box.band(0, 64), 27, theme.DIM)
        rows = box.trimmed(top=80).rows(2, gap=16)
        cells = [cell for row in rows for cell in row.columns(len(KINDS) // 2, gap=16)]
        style = Style(colour_cue=canvas.settings.colour_cue)
        for cell, kind in zip(cells, KINDS, strict=True):
            control = Control(kind, cell, partial(self._choose, kind))
            cell, _touch = plate(canvas, control, chosen=kind == self.option)
            cards, label = cell.inset(14).rows(2)
            card_row(canvas, cards, PACK.read(_EXAMPLES[kind]), style, gap=6)
            colour = theme.GOLD if kind == self.option else theme.TEXT
            canvas.text(kind_name(kind), label, 25, colour, Weight.BOLD)

    def _choose(self, kind: str) -> None:
        self._chosen = kind

    def _found(self, kind: str | None) -> None:
        self._weak, self._looked = kind, True

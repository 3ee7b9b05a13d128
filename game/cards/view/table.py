"""What the games on the 81 cards share: the grid, the selection, the status line and buttons."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.art import theme
from game.cards.pack import PACK, Table, faults
from game.cards.view.motion import DEAL_MS, CardTable, Placed
from game.cards.view.status import Status, view_status
from game.cards.words import Style
from game.engine.state import Card, Cards
from game.groups.rules import Groups
from game.screens.frame import Play
from game.screens.shell import Shell
from game.store.games import Game
from game.triples.hunt import Hunt
from game.ui.canvas import Canvas
from game.ui.cards import ASPECT, empty_place
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import DIGITS, LETTER_ROWS
from game.ui.widgets import Button, button, button_row, key_badge

T = TypeVar("T", bound=Hunt | Groups)

_GAP = 26
_SQUAREST = 1.2  # A narrow window makes cards taller, down to this ratio, rather than smaller.


def grid(area: Box, columns: int, room_for: int) -> list[Box]:
    """Places for three rows, centred, with cards of the size that `room_for` columns allow."""
    tallest = (area.h - 2 * _GAP) / 3
    width = min(tallest * ASPECT, (area.w - (room_for - 1) * _GAP) / room_for)
    height = min(tallest, width / _SQUAREST)
    used = area.middle(columns * (width + _GAP) - _GAP, 3 * height + 2 * _GAP)
    return [cell for column in used.columns(columns, _GAP) for cell in column.rows(3, _GAP)]


def grid_with_side(area: Box, share: float) -> tuple[list[Box], Box]:
    """Twelve places at the left, and beside them a box of at least this share of the width."""
    boxes = grid(area.trimmed(right=area.w * share + _GAP), 4, room_for=4)
    boxes = [box.moved(area.x - boxes[0].x, 0) for box in boxes]
    side = area.trimmed(left=boxes[-1].right + _GAP - area.x)
    return boxes, side.middle(side.w, boxes[-1].bottom - boxes[0].y)


def card_key(place: int) -> int:
    return LETTER_ROWS[place % 3][place // 3]


class TablePlay(Play[T]):
    def __init__(self, shell: Shell, game: Game[T]) -> None:
        super().__init__(shell, game)
        self.selected: Cards = ()
        self.cards = CardTable()
        self.lay_out(DEAL_MS)

    @abstractmethod
    def view_table(self, canvas: Canvas, area: Box) -> None: ...

    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def marked(self) -> Cards:
        """The cards with yellow borders."""

    @abstractmethod
    def pick(self, card: Card) -> None: ...

    @property
    def style(self) -> Style:
        return self.profile.style(self.shell.settings)

    @property
    def holds_triple(self) -> bool:
        return len(self.selected) == 3 and not faults(self.selected)

    def view_game(self, canvas: Canvas) -> None:
        page = canvas.page
        if not canvas.behind:
            view_status(canvas, page.band(880, 88), self.status(), self.style)
        self.view_table(canvas, page.band(146, 712))
        row = page.band(984, 74)
        if self.profile.deals_afresh:
            button(canvas, row.left_part(170), self.new_button())
        specs = [
            spec._replace(hotkey=key) for spec, key in zip(self.buttons(), DIGITS, strict=False)
        ]
        width = min(row.w - 250, 260 * sum(spec.share for spec in specs))
        button_row(canvas, row.right_part(width), specs, gap=14)
        if self.clock.running:
            canvas.change_in(1000 - self.state.now % 1000)

    def view_cards(self, canvas: Canvas, boxes: Sequence[Box], table: Table) -> None:
        placed, badges = [], []
        for place, (box, card) in enumerate(zip(boxes, table, strict=True)):
            if card is None or canvas.behind:
                empty_place(canvas, box)
            elif self.state.over:
                placed.append(Placed(card, card, box))
            else:
                action, key = partial(self._click, place), card_key(place)
                touch = canvas.control(Control(place, box, action, key, eager=True, sound=None))
                lifted = card in self.selected
                placed.append(Placed(card, card, box, touch, self._rings(card), lifted))
                badges.append((box, key))
        if not canvas.behind:
            self.cards.view(canvas, placed, self.style, score=self.figure_boxes[0])
        for box, key in badges:
            key_badge(canvas, box, key)

    def toggle(self, card: Card) -> None:
        if card in self.selected:
            self.selected = tuple(other for other in self.selected if other != card)
            self.shell.sound.play("deselect")
        else:
            self.selected += (card,)
            self.shell.sound.play("select")

    def take_selected(self) -> None:
        cards, self.selected = self.selected, ()
        self.cards.win(cards)
        self.shell.sound.play("take")
        self.move(f"take {PACK.write(cards)}")

    def refuse_selected(self) -> None:
        self.cards.refuse(self.selected, self.now)
        self.shell.sound.play("wrong")

    def right_click(self) -> None:
        if self.selected:
            self.selected = ()
            self.shell.sound.play("deselect")

    def leave(self) -> None:
        self.selected = ()
        super().leave()

    def _click(self, place: int) -> None:
        if (card := self.state.table[place]) is not None:
            self.pick(card)

    def _rings(self, card: Card) -> list[str]:
        rings = [theme.GOLD] if card in self.marked() else []
        if card in self.selected:
            rings.append(theme.GOOD if self.holds_triple else theme.BAD)
        return rings

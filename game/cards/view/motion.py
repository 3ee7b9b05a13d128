"""A table of the 81 cards in motion: it deals what is new, and sweeps away what has gone."""

from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from game.cards.view.faces import face
from game.cards.words import Style
from game.engine.state import Card
from game.ui.canvas import Canvas, Touch
from game.ui.cards import corner, ring, touch_marks
from game.ui.geometry import Box
from game.ui.motion import Sprites, ease_out, shake

DEAL_MS = 460  # For a whole table to land.
LIFT = 6
_ARRIVE_MS = 220
_LEAVE_MS = 320


class Placed(NamedTuple):
    name: Hashable
    card: Card
    box: Box
    touch: Touch = Touch(False, False, False)
    rings: Sequence[str] = ()  # Outermost first.
    lifted: bool = False
    alpha: float = 1


class _Leaving(NamedTuple):
    placed: Placed
    target: Box
    since: float


class CardTable:
    def __init__(self) -> None:
        self._sprites = Sprites()
        self._lying: dict[Hashable, Placed] = {}
        self._leaving: list[_Leaving] = []
        self._won: Collection[Hashable] = ()
        self._refused: tuple[Collection[Hashable], float] = ((), 0)

    def win(self, names: Collection[Hashable]) -> None:
        """These will fly to the score as they go. Otherwise cards just drop away."""
        self._won = names

    def refuse(self, names: Collection[Hashable], now: float) -> None:
        self._refused = names, now

    def view(
        self, canvas: Canvas, cards: Sequence[Placed], style: Style, score: Box | None = None
    ) -> None:
        self._catch_up(canvas, cards, score)
        for placed in cards:
            target = placed.box.moved(0, -LIFT * placed.lifted + 2 * placed.touch.pressed)
            box, alpha = self._sprites.pose(canvas, placed.name, target)
            if placed.name in self._refused[0]:
                box = box.moved(shake(canvas, self._refused[1]), 0)
            touch_marks(canvas, box, placed.touch)
            for depth, colour in enumerate(placed.rings):
                ring(canvas, box, colour, width=8 + 5 * (len(placed.rings) - 1 - depth))
            alpha *= placed.alpha
            canvas.picture(face, placed.box, placed.card, style, shown=box, alpha=alpha)
            for colour in placed.rings[-1:]:  # Again, over the card's shadow.
                canvas.panel(box.inset(-8), None, colour, corner(box) + 8, line=8)
        self._leaving = [each for each in self._leaving if self._fly_off(canvas, each, style)]

    def _catch_up(self, canvas: Canvas, cards: Sequence[Placed], score: Box | None) -> None:
        lying = {placed.name: placed for placed in cards}
        gone = [placed for name, placed in self._lying.items() if name not in lying]
        for placed in gone:
            box = placed.box
            self._sprites.forget(placed.name)
            if score and placed.name in self._won:
                self._leaving.append(
                    _Leaving(placed, score.middle(box.w / 5, box.h / 5), canvas.now)
                )
            elif not self._won:  # Beside cards that fly, more motion would only distract.
                self._leaving.append(_Leaving(placed, box.moved(0, 90), canvas.now))
        new = [placed for placed in cards if placed.name not in self._lying]
        first = canvas.now + (70 if gone else -20)  # A first deal shows in its very first frame.
        spread = 100 if gone else 220  # However many cards a take brings, it settles in 400 ms.
        for index, placed in enumerate(new):
            at = first + index * min(35, spread / len(new))
            self._sprites.launch(placed.name, placed.box.moved(46, -60), at, _ARRIVE_MS, fade=True)
        self._lying, self._won = lying, ()

    @staticmethod
    def _fly_off(canvas: Canvas, leaving: _Leaving, style: Style) -> bool:
        placed, target, since = leaving
        shrinks = target.w < placed.box.w
        share = canvas.progress(since, _LEAVE_MS if shrinks else _LEAVE_MS / 2)
        if share < 1:
            box = placed.box.toward(target, ease_out(share))
            alpha = placed.alpha * min(1, (1 - share) * (3 if shrinks else 1))
            canvas.picture(face, placed.box, placed.card, style, shown=box, alpha=alpha)
        return share < 1

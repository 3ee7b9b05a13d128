"""Small panels over another scene."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.art import theme
from game.art.lettering import Weight
from game.screens.scene import Scene
from game.store.games import Game
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, Point
from game.ui.widgets import Button, button_row, icon_button
from game.words.language import _

if TYPE_CHECKING:
    from game.screens.shell import Shell

FRAME_HEIGHT = 170  # What a dialog's title and padding add to its content.


class Dialog(Scene):
    overlay = True
    _box: Box | None = None

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> Box:
        """Draws the panel and its title, round content of this height, and returns its room."""
        self._box = box = canvas.stage.middle(width, height + FRAME_HEIGHT)
        canvas.panel(box, edge=theme.ACCENT, radius=32)
        canvas.text(title, box.band(28, 80).inset(100, 0), 52, weight=Weight.BLACK)
        return box.inset(44).trimmed(top=FRAME_HEIGHT - 88)

    def close_button(self, canvas: Canvas, room: Box) -> None:
        icon_button(canvas, Box(room.right - 40, room.y - 102, 60, 60), "close", "cross", self.back)

    def click_beside(self, point: Point) -> None:
        if self._box and not self._box.holds(point):
            self.back()


class Question(Dialog):
    """Asks before something that can't be taken back, so no is the default."""

    def __init__(self, shell: "Shell", title: str, text: str, yes: str, action: Action) -> None:
        super().__init__(shell)
        self._title, self._text = title, text
        self._yes = Button("yes", yes, partial(self._close_then, action))
        self._no = Button("no", _("Cancel"), self.back, primary=True)

    def view(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self._title, 880, 220)
        canvas.text(self._text, room.band(0, 110), 29, theme.DIM)
        button_row(canvas, room.band(-84, 84), [self._yes, self._no])

    def _close_then(self, action: Action) -> None:
        self.shell.pop()
        action()


class Offer(Question):
    """Suggests something, so yes is the default."""

    def __init__(
        self,
        shell: "Shell",
        title: str,
        text: str,
        yes: str,
        action: Action,
        otherwise: Action = lambda: None,
    ) -> None:
        super().__init__(shell, title, text, yes, action)
        self._yes = self._yes._replace(primary=True)
        self._no = Button("no", _("Not now"), partial(self._close_then, otherwise))


def ask_before_new(shell: "Shell", game: Game[Any], start: Action) -> None:
    """Asks only if there is something to lose."""
    if not game.match.under_way:
        start()
        return
    text = _("The game under way ({standing}) ends here, and can’t be continued.")
    text = text.format(standing=shell.profile(game.match.mode).summary(game))
    shell.push(Question(shell, _("Start a new game?"), text, _("New game"), start))

"""The frame of every dialog, and the dialog that asks a question."""

from collections.abc import Sequence
from functools import partial

from game.art.theme import DisplaySize, Gap, Height, Tone
from game.engine.scoring import figures_of
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.launcher import result_stands
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.stack import SceneStack
from game.store.game_rows import Game
from game.ui.buttons import Button, button_row, icon_button
from game.ui.canvas import Canvas
from game.ui.controls import Callback, Dismissal
from game.ui.geometry import Box

_CLOSE = 64


def dialog(
    canvas: Canvas,
    title: str,
    width: float,
    heights: Sequence[float],
    close: Callback | None = None,
) -> list[Box]:
    """Draws a panel and its title, and returns rows of these heights within it.

    With `close` it has a button for that, and a click beside it does the same.
    """
    height = Height.BUTTON + sum(heights) + Gap.M * len(heights) + 2 * Gap.L
    box = canvas.stage.middle(min(width, canvas.page.w), height)
    canvas.glow(box, Tone.SHADOW, Gap.L, alpha=0.8)
    canvas.panel(box, Tone.PANEL, Tone.ACCENT)
    top, *rows = box.inset(Gap.L).split_rows(Height.BUTTON, *heights, gap=Gap.M)
    canvas.display(title, top.inset(_CLOSE + Gap.M, 0), DisplaySize.SMALL)
    if close:
        canvas.dismissal = Dismissal(box, close)
        corner = top.right_part(_CLOSE).band(0, _CLOSE)
        icon_button(canvas, corner, Button("close", _("Close"), close, "cross"))
    return rows


class Question(Scene):
    """A dialog that asks yes or no. The default is no, unless the question is an offer."""

    overlay = True

    def __init__(
        self,
        stack: SceneStack,
        title: str,
        text: str,
        yes: str,
        callback: Callback,
        offer: bool = False,
    ) -> None:
        super().__init__()
        self._stack, self._title, self._text = stack, title, text
        self._buttons = [
            Button("yes", yes, partial(self._close_then, callback), primary=offer),
            Button("no", _("Not now") if offer else _("Cancel"), stack.pop, primary=not offer),
        ]

    def view(self, canvas: Canvas) -> None:
        text, row = dialog(canvas, self._title, 940, (110, Height.BUTTON), self._stack.pop)
        canvas.text(self._text, text)
        button_row(canvas, row, self._buttons, fill=True)

    def _close_then(self, callback: Callback) -> None:
        self._stack.pop()
        callback()


def summary(game: Game[State]) -> str:
    """One line on how an unfinished game stands."""
    match = game.match
    so_far = match.scoring.so_far(figures_of(match.state.result()))
    text = formats.joined(match.mode.label(match.option), so_far)
    return formats.unranked(text) if game.attempt.reminder() else text


def ask_before_new(services: Services, game: Game[State] | None, start: Callback) -> None:
    """Calls `start`, but first asks the player if that would end a game that is under way."""
    if not (game and game.match.under_way):
        start()
        return
    if game.match.mode.gives_stars:
        text = _("This try ends here. The stars that you have earned stay yours.")
    elif services.open_table:
        text = _("This round ends here, and its scores stand.")
    elif result_stands(game.match):
        text = _("The game under way ({standing}) ends here. Its score stands.")
    elif game.attempt.giving_up_loses:
        text = _(
            "The game under way ({standing}) counts as a loss. The menu would keep it for later."
        )
    else:
        text = _("The game under way ({standing}) ends here, and can’t be continued.")
    text = text.format(standing=summary(game))
    services.stack.push(
        Question(
            stack=services.stack,
            title=_("Start again?") if game.match.mode.gives_stars else _("Start a new game?"),
            text=text,
            yes=_("New game"),
            callback=start,
        )
    )

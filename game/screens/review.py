"""The review screen, which game over and Scores both lead to."""

from functools import partial

from game.art.skies import Scenery
from game.art.theme import Gap, Height, Tone
from game.engine.match import Match
from game.engine.scoring import figures_of
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.mode_view import ModeView
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui import clipboard
from game.ui.actions import Action
from game.ui.buttons import Button, footer
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import heading


class ReviewScene(Scene):
    """Shows a finished game's result above the review that its mode provides."""

    def __init__(self, services: Services, mode_view: ModeView[State], game: Game[State]) -> None:
        super().__init__()
        self._services, self._mode_view, self._game = services, mode_view, game
        self._review = mode_view.review(services, self.time, game)

    @property
    def scenery(self) -> Scenery:
        return self._mode_view.scenery._replace(dim=True, aurora=0)

    def view(self, canvas: Canvas) -> None:
        game, mode, match = self._game, self._mode_view.mode, self._game.match
        figures = figures_of(match.state.result())
        body = heading(canvas, mode.full_title(match.option))
        line, body = body.split_rows(Height.LINE, None, gap=Gap.M)
        detail = formats.with_help(mode.scoring.detail(figures), game.helped)
        about = mode.scoring.headline(figures), detail, formats.day(game.day), match.code or ""
        canvas.text(formats.joined(*about), line, tone=Tone.DIM)
        self._review.view(canvas, body)
        has_ghost = self._mode_view.has_ghost and match.state.rank()
        replay = _("Race this deal") if has_ghost else _("This deal again")
        footer(
            canvas,
            [
                Button("replay", replay, self._replay, "again"),
                *self._review.buttons(),
                Button("copy", _("Copy deal code"), self._copy if match.code else None, "copy"),
                Button("back", _("Back"), self._services.stack.pop, "back", primary=True),
            ],
        )

    def _replay(self) -> None:
        self._services.launcher.again(self._game)

    def _copy(self) -> None:
        code = self._game.match.code or ""
        if clipboard.copy(code):
            text = _("Deal code {code} is on the clipboard.")
        else:
            text = _("The clipboard is out of reach. The deal code is {code}.")
        self._services.notices.tell(text.format(code=code))


def undo_button(services: Services, match: Match[State], index: int = -1) -> Button:
    """A button that reopens a finished game before one of its moves. Play goes on in a copy."""
    return Button(
        "undo", _("Undo"), partial(_reopen, services, match, index), "undo", action=Action.UNDO
    )


def _reopen(services: Services, match: Match[State], index: int) -> None:
    services.launcher.begin(match.reopened(index), fresh=False)


def halves(box: Box, left_share: float = 1.35) -> list[Box]:
    """Divides a review's box into a left and a right panel."""
    return box.columns((left_share, 1), Gap.M)

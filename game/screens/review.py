"""The review screen, which game over and Scores both lead to."""

from game.art.skies import Scenery
from game.art.theme import Gap, Height, Tone
from game.engine.attempt import Reward
from game.engine.help import Help
from game.engine.scoring import figures_of
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.mode_view import ModeView
from game.screens.names import shown_name
from game.screens.scene import EVENING, Scene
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
        self._is_own = game.player == services.players.current.id
        is_a_ghost = self._is_own and game.match.state.rank() and game.attempt.earns(Reward.GHOST)
        self._has_ghost = mode_view.races_own_best and (
            is_a_ghost or services.records.best_of_deal(game)
        )

    @property
    def scenery(self) -> Scenery:
        return self._mode_view.scenery._replace(
            horizon=EVENING.horizon, tall=EVENING.tall, dim=True, aurora=0, three_peaks=False
        )

    def view(self, canvas: Canvas) -> None:
        mode, match = self._mode_view.mode, self._game.match
        body = heading(canvas, mode.full_title(match.option))
        line, body = body.split_rows(Height.LINE, None, gap=Gap.M)
        canvas.text(self._summary(), line, tone=Tone.DIM)
        self._review.view(canvas, body)
        replay = _("Race this deal") if self._has_ghost else _("This deal again")
        footer(
            canvas,
            [
                Button("replay", replay, self._replay, "again"),
                *self._review.buttons(),
                Button("copy", _("Copy deal code"), self._copy if match.code else None, "copy"),
                Button("back", _("Back"), self._services.stack.pop, "back", primary=True),
            ],
        )

    def _summary(self) -> str:
        game, match, players = self._game, self._game.match, self._services.players
        figures = figures_of(match.state.result())
        headline = match.scoring.headline(figures)
        is_lost_stage = match.mode.gives_stars and match.mode.ended_without_win(match.history)
        return formats.joined(
            "" if self._is_own else shown_name(players, players[game.player]),
            _("Not won") if is_lost_stage else "",
            _("No result") if headline == formats.NOTHING else headline,
            formats.with_help(match.scoring.detail(figures), game.helped),
            formats.day(game.day),
            match.code or "",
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


def undo_button(services: Services, game: Game[State], index: int, *kinds: Help) -> Button:
    """A button that reopens a finished game before one of its moves. Play goes on in a copy.

    `kinds` is any help, besides undoing, that the review has given.
    """

    def reopen() -> None:
        services.launcher.reopen(game.match.reopened(index), Help.UNDO, *kinds)

    price = game.attempt.price_of_reopening(Help.UNDO, *kinds)
    return Button("undo", _("Undo"), reopen, "undo", note=price.label, action=Action.UNDO)


def halves(box: Box, left_share: float = 1.35) -> list[Box]:
    """Divides a review's box into a left and a right panel."""
    return box.columns((left_share, 1), Gap.M)

"""Game over: the result, whether it is a record, and a review. Scores opens past games in it."""

from functools import partial
from typing import Any

from game.art import theme
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.games import Game
from game.store.records import figures_of
from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.sparks import Sparks
from game.ui.widgets import Button, button_row, heading, stats
from game.words.language import _

_DEAF_MS = 500


class GameOver(Scene):
    def __init__(self, shell: Shell, game: Game[Any], looking_back: bool = False) -> None:
        super().__init__(shell)
        self._match = match = game.match
        self._profile = profile = shell.profile(match.mode)
        self._looking_back = looking_back
        self._outcome = profile.outcome(shell, game, looking_back)
        self._review = profile.review(self, game)
        self._sparks = Sparks()
        self._to_celebrate = False
        self._copied: bool | None = None
        if not looking_back:
            self.be_deaf_for(_DEAF_MS)
            self.after(0, self._announce)

    def view(self, canvas: Canvas) -> None:
        page, outcome = canvas.page.middle(min(canvas.page.w, 1680)), self._outcome
        heading(canvas, outcome.headline, theme.GOLD if outcome.celebrate else theme.TEXT)
        canvas.text(outcome.line, page.band(130, 40), 27, theme.DIM)
        shown = self._profile.result_figures(figures_of(self._match.state.result()))
        shown[0] = shown[0]._replace(colour=theme.GOLD)
        if outcome.beside:
            shown.insert(1, outcome.beside)
        stats(canvas, page.band(188, 106).middle(min(page.w, 330 * len(shown))), shown, size=62)
        self._review.view(canvas, page.band(314, 580))
        button_row(canvas, page.band(920, 86), self._buttons())
        canvas.text(self._code_line(), page.band(1020, 40), 24, theme.DIM)
        if self._to_celebrate:
            self._to_celebrate = False
            for delay, across in ((180, 0.5), (430, 0.25), (630, 0.75)):
                self._sparks.burst((page.x + page.w * across, 110), self.now + delay, 45, 460)
        self._sparks.view(canvas)

    def _announce(self) -> None:
        self._to_celebrate = self._outcome.celebrate
        self.shell.sound.play("best" if self._to_celebrate else "over")

    def _buttons(self) -> list[Button]:
        shell, match, profile = self.shell, self._match, self._profile
        back = self._looking_back
        row = []
        if profile.deals_afresh and not back:
            fresh = partial(shell.deal, match.mode, match.option)
            row.append(Button("again", _("Play again"), fresh, primary=True))
        replay = Button(
            "replay", profile.replay_label(match), lambda: shell.begin(match.again(), fresh=False)
        )
        copy = Button("copy", _("Copy deal code"), self._copy if match.code else None)
        leave = Button(
            "menu", _("Back") if back else _("Menu"), self.back, primary=not row, share=0.7
        )
        return [*row, replay, *self._review.buttons(), copy, leave]

    def _code_line(self) -> str:
        text = {
            None: _("Deal code {code}"),
            True: _("Deal code {code} is on the clipboard."),
            False: _("The clipboard is out of reach. The deal code is {code}."),
        }[self._copied]
        return text.format(code=self._match.code) if self._match.code else ""

    def _copy(self) -> None:
        self._copied = clipboard.copy(str(self._match.code))

"""Show me how: a lost Stars level, played out to a win."""

from game.art import theme
from game.art.lettering import Weight
from game.engine.search import Answer, Verdict
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.stars import solver
from game.stars.rules import Stars
from game.stars.view.table import DEAL_MS, PILE, Places, StarsTable
from game.ui.canvas import Canvas
from game.ui.widgets import Button, button
from game.words.language import _

_MOVE_MS = 750
_SLICES = 80


class StarsDemo(Scene):
    def __init__(self, shell: Shell, level: Stars) -> None:
        super().__init__(shell)
        self._table = StarsTable(level, self.now)
        self._moves: list[str] = []
        self._verdict: Verdict | None = None
        self._playing = True
        self.think(solver.solve(level, 0, _SLICES), self._begin)

    def view(self, canvas: Canvas) -> None:
        page, state = canvas.page, self._table.state
        if self._verdict not in (None, Verdict.WINNABLE):
            title = _("No way to win level {level} was found")
        elif state.cleared:
            title = _("Level {level} cleared, without the wildcard")
        else:
            title = _("One way to win level {level}")
        canvas.text(
            title.format(level=state.level), page.band(30, 90), 54, theme.GOLD, Weight.BLACK
        )
        self._table.view(canvas, Places.on(page), hinted=self._coming())
        row = page.band(984, 74)
        button(canvas, row.left_part(220), Button("back", _("Back"), self.back, primary=True))
        if self._moves:
            auto = Button("auto", _("Play on"), self._flip, on=self._playing)
            button(canvas, row.right_part(270).moved(-250, 0), auto)
            button(canvas, row.right_part(234), Button("step", _("Next move"), self._step))

    def _coming(self) -> int | None:
        if not self._moves:
            return None
        state = self._table.state
        cards = state.check(self._moves[0]).cards
        return state.cards.index(cards[0]) if cards else PILE

    def _begin(self, answer: Answer) -> None:
        self._verdict, self._moves = answer.verdict, list(answer.solution)
        self.after(DEAL_MS + _MOVE_MS, self._beat)

    def _beat(self) -> None:
        if self._moves and self._playing:
            self._make_move()
        if self._moves:
            self.after(_MOVE_MS, self._beat)

    def _flip(self) -> None:
        self._playing = not self._playing

    def _step(self) -> None:
        self._playing = False
        if self._moves:
            self._make_move()

    def _make_move(self) -> None:
        before = self._table.state
        state = before.play(before.check(self._moves.pop(0)), "")
        self._table.follow(state, self.now)
        if state.run:
            self.shell.sound.play_run(state.run)
        else:
            self.shell.sound.play("draw")

"""Screens that play a line of Stars move by move: "Show me how", and par's line."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Tone
from game.engine.help import Help
from game.engine.search import Par
from game.engine.state import Move
from game.i18n import formats
from game.i18n.language import _
from game.screens.scene import Scene
from game.screens.services import Services
from game.stars.coach import LosingMove, find_losing_move, in_practice
from game.stars.rules import Stars
from game.stars.texts import losing_move_text
from game.stars.view.areas import areas_on
from game.stars.view.draw_queue import view_draw_queue
from game.stars.view.tableau import PILE, Tableau
from game.store.game_rows import Game
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.motion import LONG_AGO
from game.ui.widgets import message

_MOVE_MS = 750
_CORNER = 300
_MOST_SEARCH_SLICES = 600


class LineDemo(Scene, ABC):
    """Plays some moves, one at a time or by itself, with every card face up."""

    def __init__(self, services: Services, state: Stars) -> None:
        super().__init__()
        self._services = services
        self._tableau = Tableau(state, LONG_AGO, all_face_up=True)
        self._moves: list[str] = []
        self._pile_size = len(state.pile)
        self._playing = False

    @property
    def scenery(self) -> Scenery:
        return Scenery("night", 0.74, seed=11)

    @abstractmethod
    def _title(self) -> str: ...

    def _marks(self) -> dict[int, Tone]:
        state = self._tableau.state
        return {self._place(state.check(self._moves[0])): Tone.GOOD} if self._moves else {}

    def _remark(self) -> str:
        return ""

    def _onward(self) -> Button | None:
        return None

    def view(self, canvas: Canvas) -> None:
        areas, state = areas_on(canvas.page, is_timed=False, is_open=True), self._tableau.state
        top = canvas.page.band(0, Height.BUTTON)
        left, title, right = top.split_columns(_CORNER, None, _CORNER, gap=Gap.M)
        canvas.display(self._title(), title, DisplaySize.SMALL)
        self._tableau.view(canvas, areas, marks=self._marks())
        if state.pile:
            view_draw_queue(canvas, areas.side, state.pile, at_the_start=self._pile_size)
        if remark := self._remark():
            message(canvas, areas.message, remark, Tone.GOLD)
        autoplay = self._toggle_autoplay if self._moves else None
        steps = [
            Button("step", _("Next move"), self._step if self._moves else None, "next"),
            Button("auto", _("Play it out"), autoplay, on=self._playing),
        ]
        space = areas.wild._replace(w=areas.reel.w)
        for cell, spec in zip(space.rows(len(steps), Gap.S), steps, strict=True):
            button(canvas, cell, spec)
        if onward := self._onward():
            button(canvas, right, onward)
        back = Button("back", _("Back"), self._services.stack.pop, "back", primary=True)
        button(canvas, left.left_part(200), back)

    def _show_line(self, state: Stars, moves: Sequence[str]) -> None:
        # Treating this as a new scene spreads the rendering of its cards over several frames.
        self.arrived_at, self._pile_size = self.time.now, len(state.pile)
        self._tableau, self._moves = Tableau(state, LONG_AGO, all_face_up=True), list(moves)

    def _place(self, move: Move | None) -> int:
        if move and move.verb == "play":
            return self._tableau.state.cards.index(move.cards[0])
        return PILE

    def _toggle_autoplay(self) -> None:
        self._playing = not self._playing
        self.time.cancel_timers()
        self._autoplay_step()

    def _autoplay_step(self) -> None:
        if self._moves and self._playing:
            self._make_move()
            self.time.after(_MOVE_MS, self._autoplay_step)

    def _step(self) -> None:
        self._playing = False
        self._make_move()

    def _make_move(self) -> None:
        before, sound = self._tableau.state, self._services.sound
        state = before.play(before.check(self._moves.pop(0)), "")
        self._tableau.follow(state, self.time.now)
        if state.run:
            sound.play_run(state.run)
        else:
            sound.play("draw")


class ParDemo(LineDemo):
    """Plays the line that scores par."""

    def __init__(self, services: Services, opening: Stars, par: Par) -> None:
        super().__init__(services, opening)
        self._par = par
        self._show_line(opening, par.solution)

    def _title(self) -> str:
        score, par = formats.number(self._tableau.state.score), formats.number(self._par.score)
        return _("Par’s line: {score} of {par}").format(score=score, par=par)


class StarsDemo(LineDemo):
    """Shows the last position that could be won, and plays a winning line from there."""

    def __init__(self, services: Services, game: Game[Stars]) -> None:
        super().__init__(services, game.match.state)
        self._match = game.match
        self._price = game.attempt.price_of_reopening(Help.SOLUTION)
        self._losing_move: LosingMove | None = None
        self._searching = True
        search = find_losing_move(game.match.history, _MOST_SEARCH_SLICES)
        self.time.start_job(search, self._show_losing_move)

    @property
    def _losing_move_on_show(self) -> LosingMove | None:
        losing_move = self._losing_move
        return losing_move if losing_move and self._tableau.state == losing_move.before else None

    def _title(self) -> str:
        if self._searching:
            return _("Looking back over the moves…")
        if self._losing_move is None:
            return _("No way to win this level was found")
        if self._tableau.state.cleared:
            return _("Cleared, without the wildcard")
        return _("From here it could still be won")

    def _marks(self) -> dict[int, Tone]:
        losing_move = self._losing_move_on_show
        if losing_move and (not losing_move.made or losing_move.made.verb in ("play", "draw")):
            return {self._place(losing_move.made): Tone.BAD} | super()._marks()
        return super()._marks()

    def _remark(self) -> str:
        return losing_move_text(self._losing_move_on_show) if self._losing_move_on_show else ""

    def _onward(self) -> Button:
        play_on = self._play_on if self._losing_move else None
        return Button("practise", _("Play on from here"), play_on, "play", note=self._price.label)

    def _show_losing_move(self, losing_move: LosingMove | None) -> None:
        self._losing_move, self._searching = losing_move, False
        if losing_move:
            self._show_line(losing_move.before, losing_move.solution)

    def _play_on(self) -> None:
        if self._losing_move:
            self._services.launcher.reopen(
                in_practice(self._match, self._losing_move), Help.SOLUTION
            )


def show_me_how_button(services: Services, game: Game[Stars]) -> Button:
    def show() -> None:
        services.stack.push(StarsDemo(services, game))

    return Button("demo", _("Show me how"), show, "bulb")

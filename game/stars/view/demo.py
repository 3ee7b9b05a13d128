"""The "Show me how" screen for a lost level of Stars."""

from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Tone
from game.engine.help import Help
from game.engine.state import Move
from game.i18n.language import _
from game.screens.scene import Scene
from game.screens.services import Services
from game.stars.coach import LosingMove, find_losing_move, in_practice
from game.stars.rules import Stars
from game.stars.texts import losing_move_text
from game.stars.view.areas import areas_on, playing_card
from game.stars.view.tableau import PILE, Tableau
from game.store.game_rows import Game
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.cards import shade
from game.ui.motion import LONG_AGO
from game.ui.widgets import message

_MOVE_MS = 750
_MOST_SEARCH_SLICES = 600


class StarsDemo(Scene):
    """Shows the last position that could be won, and plays a winning line from there."""

    def __init__(self, services: Services, game: Game[Stars]) -> None:
        super().__init__()
        match = game.match
        self._services, self._match = services, match
        self._price = game.attempt.price_of_reopening(Help.SOLUTION)
        self._tableau = Tableau(match.state, LONG_AGO, all_face_up=True)
        self._losing_move: LosingMove | None = None
        self._searching = True
        self._moves: list[str] = []
        self._playing = False
        self.time.start_job(
            find_losing_move(match.history, _MOST_SEARCH_SLICES), self._show_losing_move
        )

    @property
    def scenery(self) -> Scenery:
        return Scenery("night", 0.74, seed=11)

    def view(self, canvas: Canvas) -> None:
        areas, state, losing_move = areas_on(canvas.page), self._tableau.state, self._losing_move
        is_at_losing_move = losing_move and state == losing_move.before
        canvas.display(self._title(), canvas.page.band(0, Height.ROW), DisplaySize.SMALL)
        marks = {self._place(state.check(self._moves[0])): Tone.GOOD} if self._moves else {}
        if losing_move and is_at_losing_move:
            can_mark_move = not losing_move.made or losing_move.made.verb in ("play", "draw")
            marks = {self._place(losing_move.made): Tone.BAD} | marks if can_mark_move else marks
        self._tableau.view(canvas, areas, marks=marks)
        # The next card is shaded like the covered ones, to tell it from the discard.
        if state.pile:
            playing_card(canvas, areas.pile, state.pile[0])
            shade(canvas, areas.pile, 0.3)
        if losing_move and is_at_losing_move:
            message(canvas, areas.message, losing_move_text(losing_move), Tone.GOLD)
        left = areas.buttons._replace(w=areas.run.right - areas.buttons.x - Gap.M)
        right = areas.reel._replace(y=left.y, h=left.h)
        specs = [
            Button(
                "practise",
                _("Play on from here"),
                self._play_on if losing_move else None,
                "play",
                note=self._price.label,
            ),
            Button("back", _("Back"), self._services.stack.pop, "back", primary=True),
            Button("step", _("Next move"), self._step if self._moves else None, "next"),
            Button(
                "auto",
                _("Play it out"),
                self._toggle_autoplay if self._moves else None,
                on=self._playing,
            ),
        ]
        cells = [cell for side in (left, right) for cell in side.inset(0, Gap.M).rows(2, Gap.S)]
        for cell, spec in zip(cells, specs, strict=True):
            button(canvas, cell, spec)

    def _title(self) -> str:
        if self._searching:
            return _("Looking back over the moves…")
        if self._losing_move is None:
            return _("No way to win this level was found")
        if self._tableau.state.cleared:
            return _("Cleared, without the wildcard")
        return _("From here it could still be won")

    def _place(self, move: Move | None) -> int:
        if move and move.verb == "play":
            return self._tableau.state.cards.index(move.cards[0])
        return PILE

    def _show_losing_move(self, losing_move: LosingMove | None) -> None:
        self._losing_move, self._searching = losing_move, False
        # Treating this as a new scene spreads the rendering of its cards over several frames.
        self.arrived_at = self.time.now
        if losing_move:
            self._tableau, self._moves = (
                Tableau(losing_move.before, LONG_AGO, all_face_up=True),
                [*losing_move.solution],
            )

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

    def _play_on(self) -> None:
        if self._losing_move:
            self._services.launcher.reopen(
                in_practice(self._match, self._losing_move), Help.SOLUTION
            )

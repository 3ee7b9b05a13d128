"""Show me how: the last position of a lost level that could be won, and the way on from it."""

from game.art.skies import Scenery
from game.art.theme import Display, Gap, Height, Tone
from game.engine.match import Match
from game.engine.state import Move
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.stars.coach import Slip, in_practice, last_chance
from game.stars.rules import Stars
from game.stars.view.places import places_on, playing_card
from game.stars.view.tableau import PILE, Tableau
from game.stars.words import slip_text
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.cards import shade
from game.ui.motion import LONG_AGO
from game.ui.widgets import message
from game.words.language import _

_MOVE_MS = 750
_SLICES = 600


class StarsDemo(Scene):
    def __init__(self, shell: Shell, match: Match[Stars]) -> None:
        super().__init__()
        self._shell, self._match = shell, match
        self._tableau = Tableau(match.state, LONG_AGO, x_ray=True)
        self._slip: Slip | None = None
        self._searching = True
        self._moves: list[str] = []
        self._playing = False
        self.time.think(last_chance(match.story, _SLICES), self._begin)

    @property
    def scenery(self) -> Scenery:
        return Scenery("night", 0.74, seed=11)

    def view(self, canvas: Canvas) -> None:
        places, state, slip = places_on(canvas.page), self._tableau.state, self._slip
        at_the_slip = slip and state == slip.before
        canvas.display(self._title(), canvas.page.band(0, Height.ROW), Display.SMALL)
        marks = {self._place(state.check(self._moves[0])): Tone.GOOD} if self._moves else {}
        if slip and at_the_slip:
            made = not slip.made or slip.made.verb in ("play", "draw")
            marks = {self._place(slip.made): Tone.BAD} | marks if made else marks
        self._tableau.view(canvas, places, marks=marks)
        if state.pile:  # Veiled like the other hidden cards, to tell it from the discard.
            playing_card(canvas, places.pile, state.pile[0])
            shade(canvas, places.pile, 0.3)
        if slip and at_the_slip:
            message(canvas, places.message, slip_text(slip), Tone.GOLD)
        left = places.buttons._replace(w=places.run.right - places.buttons.x - Gap.M)
        right = places.reel._replace(y=left.y, h=left.h)
        specs = [
            Button("practise", _("Play on from here"), self._practise if slip else None, "play"),
            Button("back", _("Back"), self._shell.stack.pop, "back", primary=True),
            Button("step", _("Next move"), self._step if self._moves else None, "next"),
            Button("auto", _("Play it out"), self._flip if self._moves else None, on=self._playing),
        ]
        cells = [cell for side in (left, right) for cell in side.inset(0, Gap.M).rows(2, Gap.S)]
        for cell, spec in zip(cells, specs, strict=True):
            button(canvas, cell, spec)

    def _title(self) -> str:
        if self._searching:
            return _("Looking back over your moves…")
        if self._slip is None:
            return _("No way to win this level was found")
        if self._tableau.state.cleared:
            return _("Cleared, without the wildcard")
        return _("From here it could still be won")

    def _place(self, move: Move | None) -> int:
        if move and move.verb == "play":
            return self._tableau.state.cards.index(move.cards[0])
        return PILE

    def _begin(self, slip: Slip | None) -> None:
        self._slip, self._searching = slip, False
        self.arrived = self.time.now  # Its cards are all new, and take a few frames to draw.
        if slip:
            self._tableau, self._moves = (
                Tableau(slip.before, LONG_AGO, x_ray=True),
                [*slip.solution],
            )

    def _flip(self) -> None:
        self._playing = not self._playing
        self.time.cancel_timers()
        self._beat()

    def _beat(self) -> None:
        if self._moves and self._playing:
            self._make_move()
            self.time.after(_MOVE_MS, self._beat)

    def _step(self) -> None:
        self._playing = False
        self._make_move()

    def _make_move(self) -> None:
        before, sound = self._tableau.state, self._shell.sound
        state = before.play(before.check(self._moves.pop(0)), "")
        self._tableau.follow(state, self.time.now)
        if state.run:
            sound.play_run(state.run)
        else:
            sound.play("draw")

    def _practise(self) -> None:
        if self._slip:
            self._shell.launcher.begin(in_practice(self._match, self._slip), fresh=False)

"""Playing any game: its clock, saving, pause, New, and the way to game over."""

from abc import abstractmethod
from typing import Generic

from game.art import theme
from game.art.lettering import Weight
from game.engine.clock import PlayClock
from game.engine.mode import S
from game.screens.dialogs import ask_before_new
from game.screens.game_over import GameOver
from game.screens.pause import Pause
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.games import Game
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Action
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, button, stats
from game.words.language import _

LAST_LOOK_MS = 2_400
_SETTLED_MS = 400
_SAVE_CLOCK_MS = 3_000


class Play(Scene, Generic[S]):
    def __init__(self, shell: Shell, game: Game[S]) -> None:
        super().__init__(shell)
        self.game = game
        self.match = game.match
        self.profile = shell.profile(game.match.mode)
        self.clock = PlayClock(shell.world.clock, game.match.state.now)
        self.figure_boxes: list[Box] = []
        self._saved_at = self.clock.elapsed
        self._hold: object = None

    @abstractmethod
    def figures(self) -> list[Stat]: ...

    @abstractmethod
    def view_game(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def changed(self, before: S, verb: str | None) -> None:
        """A move, or without a verb the passing of time, has changed more than the clock."""

    def subtitle(self) -> tuple[str, str]:
        """A line under the title, and its colour."""
        return "", theme.DIM

    def time_matters(self, before: S) -> bool:
        """Whether time alone has just changed the game."""
        return False

    @property
    def state(self) -> S:
        return self.match.state

    def view(self, canvas: Canvas) -> None:
        bar = canvas.page.band(24, 100)
        figures = self.figures()
        room = bar.middle(min(260 * len(figures) + 60, 1200, bar.w - 440))
        corner = bar.left_part(room.x - bar.x + 10)
        subtitle, colour = self.subtitle()
        title, below = corner.inset(0, 6).rows((3, 2)) if subtitle else (corner, corner)
        canvas.text(self.profile.title(), title, 40, weight=Weight.BLACK, align=LEFT)
        canvas.text(subtitle, below, 23, colour, align=LEFT)
        self.figure_boxes = stats(canvas, room, figures)
        self.view_game(canvas)
        pause = Button("pause", _("Pause"), self.if_playing(self.pause))
        button(canvas, bar.right_part(170).middle(170, 72), pause)

    def if_playing(self, action: Action, allowed: object = True) -> Action | None:
        return action if allowed and not self.state.over else None

    def new_button(self) -> Button:
        return Button("new", _("New"), self.if_playing(self._ask_new))

    def move(self, text: str) -> None:
        """Makes a move that the scene knows to be allowed, and saves it before it is shown."""
        before = self.state
        self._hold = None
        self.clock.start()
        self.match.play(text, self.clock.elapsed)
        self._record(before, text.split()[0])

    def hold_clock(self, ms: float) -> None:
        """Stops play time while cards are laid out. A move starts it again early."""
        self.clock.stop()
        self._hold = hold = object()
        self.after(ms, lambda: self._release() if self._hold is hold else None)

    def lay_out(self, ms: float) -> None:
        self.shell.sound.play("deal")
        self.hold_clock(0 if self.shell.settings.reduced_motion else ms)

    def pause(self) -> None:
        if not self.state.over:
            self.shell.push(Pause(self.shell, self.match.mode))

    def enter(self) -> None:
        if self._hold is None:
            self._release()

    def leave(self) -> None:
        self.clock.stop()
        if not self.state.over and not self.game.abandoned:
            self._follow_clock()
            self._save()

    def tick(self) -> None:
        if self.clock.tick():
            self._follow_clock()
        else:
            self.pause()

    def back(self) -> None:
        if self.state.over:
            self._game_over()
        else:
            self.pause()

    def look_away(self) -> None:
        self.pause()

    def _release(self) -> None:
        self._hold = None
        if not self.state.over:
            self.clock.start()

    def _follow_clock(self) -> None:
        before = self.state
        self.match.wait(self.clock.elapsed)
        if self.time_matters(before):
            self._record(before, None)
        elif self.clock.elapsed - self._saved_at >= _SAVE_CLOCK_MS:
            self._save()

    def _record(self, before: S, verb: str | None) -> None:
        self._save()
        self.changed(before, verb)
        if self.state.over:
            self.clock.stop()
            self.after(_SETTLED_MS, self._prepare_game_over)
            self.after(LAST_LOOK_MS, self._game_over)

    def _save(self) -> None:
        self._saved_at = self.clock.elapsed
        self.shell.games.save(self.game)

    def _prepare_game_over(self) -> Scene:
        self.coming = self.coming or GameOver(self.shell, self.game)
        return self.coming

    def _game_over(self) -> None:
        self.shell.replace(self._prepare_game_over())

    def _ask_new(self) -> None:
        ask_before_new(self.shell, self.game, self._new)

    def _new(self) -> None:
        if not self.state.over:
            self.shell.games.abandon(self.game)
        self.shell.deal(self.match.mode, self.match.option)

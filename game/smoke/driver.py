"""The driver, which plays the real game as a player does, but on a clock of its own."""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from itertools import count
from typing import Any

import pygame

from game.app.launch import LaunchOptions, open_app
from game.engine.search import run_to_end
from game.engine.state import Cards, Move, State
from game.listen import Listen
from game.screens.dialogs import Question
from game.screens.environment import Environment
from game.screens.game_over import GameOver
from game.screens.how_to import HowTo
from game.screens.play_scene import PlayScene
from game.screens.session import GameSession
from game.smoke.hands import MouseHand, Stuck
from game.ui.controls import Control
from game.ui.geometry import Point

_NOON = datetime.fromisoformat("2027-01-31T12:00:00+00:00")
_PATIENCE_MS = 120_000
_MOST_SEARCH_SLICES = 5_000


class Driver:
    """Opens the game, and sends it events. Time passes only when the driver is told to wait."""

    def __init__(self, request: LaunchOptions, first_seed: int = 1, language: str = "en") -> None:
        self.now = 0.0
        self.slept = 0.0
        self.began = _NOON
        self.frame_ms = 100.0  # The time between frames while it waits.
        self.click_ms = 0.0  # The time that it waits after each click.
        environment = Environment(
            clock=lambda: self.now,
            asleep=lambda: self.slept,
            calendar=lambda: self.began + timedelta(milliseconds=self.now + self.slept),
            seed=count(first_seed).__next__,
            languages=[language],
            listen=request.listen or Listen("127.0.0.1", port=0),
        )
        self.app = open_app(request, environment)
        self.services = self.app.services
        self.hand = MouseHand(self)  # Replace it to play with another device.
        self.run_frame: Callable[[list[pygame.Event]], object] = self.app.frame
        self.send()

    @property
    def scene(self) -> Any:
        return self.services.stack.top

    @property
    def frame(self) -> PlayScene:
        return next(
            each for each in reversed(self.services.stack.scenes) if isinstance(each, PlayScene)
        )

    @property
    def session(self) -> GameSession[State]:
        return self.frame.session

    @property
    def state(self) -> Any:
        return self.session.state

    @property
    def texts(self) -> list[str]:
        return [drawn_text.text for drawn_text in self.app.canvas.texts]

    def close(self) -> None:
        self.services.close()
        self.app.window.close()

    def send(self, *events: pygame.Event, after: float = 0) -> None:
        """Runs one frame with these events."""
        self.now += after
        # The window's own events are drained, and only a resize is passed on.
        own = [event for event in pygame.event.get() if event.type == pygame.WINDOWSIZECHANGED]
        self.run_frame(self.app.input.sift([*own, *events]))

    def wait(self, ms: float, frame_ms: float | None = None) -> None:
        frame_ms = frame_ms or self.frame_ms
        while ms > 0:
            self.send(after=min(ms, frame_ms))
            ms -= frame_ms

    def think(self, ms: float) -> None:
        """Lets time pass, as while a player thinks. It runs few frames, to be quick."""
        self.wait(ms, frame_ms=4_000)

    def settle(self) -> None:
        """Waits until the scene's animations, timers and background jobs have ended."""
        deadline = self.now + _PATIENCE_MS
        while self.scene.time.busy or self.app.canvas.next_change_ms == 0:
            self.send(after=self.frame_ms)
            if self.now > deadline:
                raise Stuck(f"{type(self.scene).__name__} never comes to rest")

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.send()

    def control(self, name: Hashable) -> Control:
        control: Control | None = self.scene.controls.named(name)
        if control is None:
            raise Stuck(f"{type(self.scene).__name__} has no control {name!r}")
        return control

    def controls_of(self, series: str) -> list[Hashable]:
        """The values of the controls in a series, such as a row of tabs."""
        names = (control.name for control in self.scene.controls.all)
        values = [name[1] for name in names if isinstance(name, tuple) and name[0] == series]
        return [value for value in values if value not in ("back", "next")]

    def position(self, name: Hashable) -> Point:
        x, y = self.app.viewport.to_window(self.control(name).box.centre)
        density = self.app.window.to_pixels((1, 1))[0]
        return round(x / density), round(y / density)

    def hover(self, name: Hashable) -> None:
        self.hand.point_at(name)

    def click(self, *names: Hashable) -> None:
        for name in names:
            self.hand.use(name)

    def click_at(self, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(kind, pos=position, button=button) for kind in kinds))
        self.wait(self.click_ms)

    def right_click(self) -> None:
        self.click_at((5, 5), pygame.BUTTON_RIGHT)

    def deselect(self) -> None:
        self.hand.deselect()

    @property
    def has_keyboard(self) -> bool:
        return self.hand.has_keyboard

    def press(self, key: int, scancode: int = 0, mod: int = 0) -> None:
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        self.send(*(pygame.Event(kind, key=key, scancode=scancode, mod=mod) for kind in kinds))

    def type(self, text: str) -> None:
        self.hand.type(text)

    def start(self, *names: Hashable) -> None:
        """Clicks these controls to start a game, passes How to play, and waits for the deal."""
        self.click(*names)
        if isinstance(self.scene, HowTo):
            self.click("done")
        self.settle()

    def pick(self, cards: Cards) -> None:
        """Clicks these of the 81 cards."""
        self.click(*self.frame.table.clicks_for(Move("select", cards, "")))

    def move(self, text: str) -> None:
        """Makes a move of the bot protocol with the mouse, once the table offers it."""
        clicks = self.frame.table.clicks_for(self.state.check(text))
        if not self.scene.controls.named(clicks[0]):
            self.settle()
        if not self.scene.controls.named(clicks[0]):
            self.wait(min(_PATIENCE_MS, self.app.canvas.next_change_ms + self.frame_ms))
        self.click(*clicks)
        if isinstance(self.scene, Question):  # A costly move asks first.
            self.click("yes")

    def move_any(self) -> None:
        """Makes the first legal move, or waits a little if there is none."""
        if moves := self.state.moves():
            self.move(moves[0])
        else:
            self.wait(500)

    def solve(self, think_ms: float = 400) -> None:
        for text in run_to_end(self.session.match.solve(_MOST_SEARCH_SLICES)).solution:
            self.think(think_ms)
            self.move(text)

    def finish(self, think_ms: Callable[[], float] = lambda: 400) -> None:
        """Plays on until game over, and waits until that screen takes clicks."""
        while isinstance(self.scene, PlayScene) and not self.state.over:
            self.think(think_ms())
            if isinstance(self.scene, PlayScene) and not self.state.over:
                self.move_any()
        self.settle()
        if isinstance(self.scene, PlayScene) and self.session.game.awaits_undo:
            self.start("give-up")
        if not isinstance(self.scene, GameOver):
            raise Stuck("game over did not follow the end of the game")
        while not (self.scene.controls.all and self.scene.takes_input):
            self.wait(self.frame_ms)

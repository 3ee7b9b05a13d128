"""Plays the game as a player does, by mouse and key events, on a clock of its own.

The smoke run, the screenshots, the benchmark and the tests all go through this.
"""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from itertools import count
from typing import Any

import pygame

from game.app.launch import Request, open_app
from game.app.loop import FRAME_MS
from game.engine.state import Cards
from game.groups.rules import Groups
from game.screens.frame import LAST_LOOK_MS, Play
from game.screens.game_over import GameOver
from game.screens.shell import World
from game.stars.rules import Stars
from game.triples.hunt import Hunt
from game.ui.controls import Control
from game.ui.geometry import Point

_NOON = datetime.fromisoformat("2027-01-31T12:00:00+00:00")
_PATIENCE_MS = 60_000


class Stuck(Exception):
    """The screen does not offer what the driver was told to do."""


class Driver:
    def __init__(self, request: Request, first_seed: int = 1, language: str = "en") -> None:
        self.now = 0.0
        self.start = _NOON
        self.frame_ms = 100.0  # Between frames while it waits.
        self.click_ms = 0.0  # How long it rests after a click.
        world = World(
            lambda: self.now,
            lambda: self.start + timedelta(milliseconds=self.now),
            count(first_seed).__next__,
            [language],
        )
        self.app = open_app(request, world)
        self.shell = self.app.shell
        self.run_frame: Callable[[list[pygame.Event]], object] = self.app.frame
        self.send()

    @property
    def scene(self) -> Any:
        return self.shell.top

    @property
    def state(self) -> Any:
        return next(s for s in reversed(self.shell.stack) if isinstance(s, Play)).state

    @property
    def texts(self) -> list[str]:
        return [writing.text for writing in self.app.canvas.writings]

    def close(self) -> None:
        self.shell.close()
        self.app.window.close()

    def send(self, *events: pygame.Event, after: float = 0) -> None:
        """One frame, with these events."""
        self.now += after
        # A real window needs its own events taken, and a resize heard.
        own = [event for event in pygame.event.get() if event.type == pygame.WINDOWSIZECHANGED]
        self.run_frame([*own, *events])

    def wait(self, ms: float, frame_ms: float | None = None) -> None:
        frame_ms = frame_ms or self.frame_ms
        while ms > 0:
            self.send(after=min(ms, frame_ms))
            ms -= frame_ms

    def settle(self) -> None:
        """Waits for dealing, thought and the other things that a scene does by itself."""
        deadline = self.now + _PATIENCE_MS
        while self.scene.busy or self.app.canvas.stale_in == 0:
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

    def position(self, name: Hashable) -> Point:
        x, y = self.app.viewport.to_window(self.control(name).box.centre)
        density = self.app.window.to_pixels((1, 1))[0]
        return round(x / density), round(y / density)

    def hover(self, name: Hashable) -> None:
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.position(name)))

    def click(self, *names: Hashable) -> None:
        for name in names:
            self.click_at(self.position(name))

    def click_at(self, position: Point, button: int = pygame.BUTTON_LEFT) -> None:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(kind, pos=position, button=button) for kind in kinds))
        self.wait(self.click_ms)

    def right_click(self) -> None:
        self.click_at((5, 5), pygame.BUTTON_RIGHT)

    def press(self, key: int, scancode: int = 0, mod: int = 0) -> None:
        self.send(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))

    def type(self, text: str) -> None:
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=character) for character in text))

    def pick(self, cards: Cards) -> None:
        self.click(*[self.state.table.index(card) for card in cards])

    def take(self, cards: Cards) -> None:
        self.pick(cards)
        if self.scene.selected:
            self.pick(cards[:1])

    def play(self, text: str) -> None:
        """Makes a move of the bot protocol with the mouse."""
        move = self.state.check(text)
        if move.verb == "take":
            self.take(move.cards)
        elif move.verb == "play":
            self.click(self.state.cards.index(move.cards[0]))
        else:
            self.click(move.verb)

    def play_any(self) -> None:
        """Makes the first move that comes to hand."""
        if isinstance(self.state, Stars) and not self.scene.live:
            self.settle()
        state = self.state
        if isinstance(state, Hunt):
            self.take(state.wanted()[0])
        elif isinstance(state, Groups) and state.groups:
            self.take(state.groups[0])
        elif isinstance(state, Groups):
            self.click("discard")
        elif state.cleared:
            self.settle()
            self.click("next")
            self.settle()
        elif state.playable:
            self.click(state.cards.index(state.playable[0]))
        else:
            self.click("draw" if state.pile else "wild")

    def finish(self, think_ms: Callable[[], float] = lambda: 400) -> None:
        """Plays on to game over, and waits until that takes clicks."""
        self.wait(1_000 if self.scene.busy and not self.state.over else 0)
        while not self.state.over:
            self.wait(think_ms(), frame_ms=4_000)
            if not self.state.over:
                self.play_any()
        self.wait(LAST_LOOK_MS + FRAME_MS)
        if not isinstance(self.scene, GameOver):
            raise Stuck("game over did not follow the end of the game")
        self.settle()

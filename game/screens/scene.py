"""What every screen is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from game.engine.search import Thinking
from game.ui.canvas import Canvas
from game.ui.controls import Action, Controls
from game.ui.geometry import Point

if TYPE_CHECKING:
    from game.screens.shell import Shell

T = TypeVar("T")


class Scene(ABC):
    overlay = False  # The scene beneath shows through, dimmed.
    takes_text = False

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.controls = Controls()
        self.now = 0.0  # The animation clock. It runs only while this scene is on top.
        self.arrived = 0.0
        self.deaf = False  # Ignores clicks and keys.
        self.coming: Scene | None = None  # Soon to follow: the loop gets it ready, bit by bit.
        self._stepped = 0.0
        self._timers: list[tuple[float, Action]] = []
        self._thought: tuple[Thinking[Any], Callable[[Any], object]] | None = None

    @abstractmethod
    def view(self, canvas: Canvas) -> None:
        """Describes the picture and the controls, for the state as it is now."""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is being covered or closed."""

    def tick(self) -> None:
        """A frame begins, and its input is still to come."""

    def shown(self) -> None:
        """The last view is the one that goes to the screen."""

    def back(self) -> None:
        """Esc."""
        self.shell.pop()

    def look_away(self) -> None:
        """The player has left the window."""

    def right_click(self) -> None:
        """Anywhere, or Backspace."""

    def click_beside(self, point: Point) -> None:
        """A left click on no control."""

    def key(self, event: pygame.Event) -> bool:
        """True if this scene has its own use for a key."""
        return False

    def typed(self, text: str) -> None:
        """For a scene that takes text."""

    @property
    def busy(self) -> bool:
        return bool(self._timers or self._thought)

    def after(self, ms: float, action: Action) -> None:
        self._timers.append((self.now + ms, action))

    def be_deaf_for(self, ms: float) -> None:
        self.deaf = True
        self.after(ms, lambda: setattr(self, "deaf", False))

    def think(self, thinking: Thinking[T], done: Callable[[T], object]) -> None:
        """Runs long thought a slice a frame, in place of any that is under way."""
        self._thought = thinking, done

    def stop_thinking(self) -> None:
        self._thought = None

    def think_on(self) -> None:
        if self._thought:
            thinking, done = self._thought
            try:
                next(thinking)
            except StopIteration as stop:
                self._thought = None
                done(stop.value)

    def step(self, ms: float) -> None:
        """One fixed step of the animation clock."""
        self._stepped += ms
        self.interpolate(0)
        for timer in [timer for timer in self._timers if timer[0] <= self._stepped]:
            self._timers.remove(timer)
            timer[1]()

    def interpolate(self, ms: float) -> None:
        """Sets the moment to draw, this far between the last step and the next."""
        self.now = max(self.now, self._stepped + ms)

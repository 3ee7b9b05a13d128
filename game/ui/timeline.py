"""A scene's own time: its animation clock, what is due, and long thought."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.search import Thinking

T = TypeVar("T")


class Timeline:
    """It runs only while its scene is on top."""

    def __init__(self) -> None:
        self.now = 0.0
        self._stepped = 0.0
        self._timers: list[tuple[float, Callable[[], object]]] = []
        self._thought: tuple[Thinking[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._timers or self._thought)

    def after(self, ms: float, action: Callable[[], object]) -> None:
        self._timers.append((self.now + ms, action))

    def cancel_timers(self) -> None:
        self._timers = []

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
        while due := next((timer for timer in self._timers if timer[0] <= self._stepped), None):
            self._timers.remove(due)
            due[1]()

    def interpolate(self, ms: float) -> None:
        """Sets the moment to draw, this far between the last step and the next."""
        self.now = max(self.now, self._stepped + ms)

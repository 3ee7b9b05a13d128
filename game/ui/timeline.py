"""A scene's own time: its animation clock, what is due, and long thought."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.search import BackgroundJob

T = TypeVar("T")


class Timeline:
    """It runs only while its scene is on top."""

    def __init__(self) -> None:
        self.now = 0.0
        self._stepped = 0.0
        self._timers: list[tuple[float, Callable[[], object]]] = []
        self._job: tuple[BackgroundJob[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._timers or self._job)

    def after(self, ms: float, callback: Callable[[], object]) -> None:
        self._timers.append((self.now + ms, callback))

    def cancel_timers(self) -> None:
        self._timers = []

    def start_job(self, job: BackgroundJob[T], done: Callable[[T], object]) -> None:
        """Runs long thought a slice a frame, in place of any that is under way."""
        self._job = job, done

    def cancel_job(self) -> None:
        self._job = None

    def run_jobs(self) -> None:
        if self._job:
            job, done = self._job
            try:
                next(job)
            except StopIteration as stop:
                self._job = None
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

"""A scene's animation clock, with its timers and its background job."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.search import BackgroundJob

T = TypeVar("T")


class Timeline:
    """The time of one scene. It runs only while that scene is on top."""

    def __init__(self) -> None:
        self.now = 0.0
        self._stepped = 0.0
        self._timers: list[tuple[float, Callable[[], object]]] = []
        self._job: tuple[BackgroundJob[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._timers or self._job)

    @property
    def has_timers(self) -> bool:
        return bool(self._timers)

    def after(self, ms: float, callback: Callable[[], object]) -> None:
        self._timers.append((self.now + ms, callback))

    def cancel_timers(self) -> None:
        self._timers = []

    def start_job(self, job: BackgroundJob[T], done: Callable[[T], object]) -> None:
        """Starts a background job in place of any that is running. `done` gets its result."""
        self._job = job, done

    def cancel_job(self) -> None:
        self._job = None

    def run_jobs(self, budget_ms: float = 0) -> None:
        """Runs slices of the background job until the budget is used up, and at least one."""
        if not self._job:
            return
        (job, done), deadline = self._job, time.perf_counter() + budget_ms / 1000
        try:
            next(job)
            while time.perf_counter() < deadline:
                next(job)
        except StopIteration as stop:
            self._job = None
            done(stop.value)

    def step(self, ms: float) -> None:
        """Advances the clock by one fixed step, and fires the timers that are due."""
        self._stepped += ms
        self.interpolate(0)
        while due := next((timer for timer in self._timers if timer[0] <= self._stepped), None):
            self._timers.remove(due)
            due[1]()

    def interpolate(self, ms: float) -> None:
        """Sets `now` to a moment this far past the last step, for smooth drawing."""
        self.now = max(self.now, self._stepped + ms)

"""The clock of a game.

It counts real time whatever the frame rate, except while the machine sleeps.
"""

import sys
import time
from collections.abc import Callable

_SHORTEST_SLEEP_MS = (
    1_000  # A smaller gap is no sleep, since the two clocks are read one after the other.
)
# A longer gap between frames counts as sleep, because some kinds of standby stop no clock.
LONGEST_STALL_MS = 600_000


def awake_ms() -> float:
    """A time in milliseconds that ignores changes to the system clock, and stops during sleep."""
    if sys.platform == "win32":
        return time.perf_counter() * 1000 - _windows_sleep.total_ms()
    return time.monotonic() * 1000


def asleep_ms() -> float:
    """A time in milliseconds that rises only while the machine sleeps."""
    if sys.platform == "win32":
        return _windows_sleep.total_ms()
    if sys.platform == "linux":
        return (time.clock_gettime(time.CLOCK_BOOTTIME) - time.monotonic()) * 1000
    return (time.clock_gettime(time.CLOCK_MONOTONIC) - time.monotonic()) * 1000


if sys.platform == "win32":
    import ctypes

    class _WindowsSleep:
        """Adds up sleep on Windows, by comparing the precise clock with one that stops in sleep."""

        def __init__(self) -> None:
            self._total = 0.0
            self._lead = self._lead_now()

        def total_ms(self) -> float:
            before, self._lead = self._lead, self._lead_now()
            if self._lead - before > _SHORTEST_SLEEP_MS:
                self._total += self._lead - before
            return self._total

        @staticmethod
        def _lead_now() -> float:
            awake = ctypes.c_ulonglong()
            ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(awake))
            return time.perf_counter() * 1000 - awake.value / 10_000

    _windows_sleep = _WindowsSleep()


class PlayClock:
    """A stopwatch for one game. It stops by itself if the machine has slept."""

    def __init__(
        self, awake: Callable[[], float], asleep: Callable[[], float], elapsed: int
    ) -> None:
        self._awake, self._asleep = awake, asleep
        self._elapsed = float(elapsed)
        self._last_look: tuple[float, float] | None = None

    @property
    def elapsed(self) -> int:
        return int(self._elapsed)

    @property
    def running(self) -> bool:
        return self._last_look is not None

    def start(self, ago: float = 0) -> None:
        if not self.running:
            self._last_look = self._awake() - ago, self._asleep()

    def stop(self) -> None:
        self.tick()
        self._last_look = None

    def tick(self) -> bool:
        """Adds the time since the last call.

        If the machine has slept, the clock stops and this returns false.

        A short stall is counted, because the cards stay in view while a window is being dragged.
        """
        if self._last_look is None:
            return True
        (awake, asleep), self._last_look = self._last_look, (self._awake(), self._asleep())
        passed, slept = self._last_look[0] - awake, self._last_look[1] - asleep
        if passed <= LONGEST_STALL_MS:
            self._elapsed += max(0, passed)
        if passed > LONGEST_STALL_MS or slept > _SHORTEST_SLEEP_MS:
            self._last_look = None
        return self.running

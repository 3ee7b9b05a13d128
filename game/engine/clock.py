"""The play clock: real elapsed time, whatever the frame rate."""

import sys
import time
from collections.abc import Callable

# The loop looks at a running clock every second, so a gap this long is a machine that slept.
LONG_GAP_MS = 5_000


def real_time_ms() -> float:
    """Steady when the system clock is changed, and counting through sleep, so that it shows."""
    if sys.platform == "win32":
        return time.perf_counter() * 1000
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME) * 1000
    return time.clock_gettime(time.CLOCK_MONOTONIC) * 1000


class PlayClock:
    def __init__(self, source: Callable[[], float], elapsed: int) -> None:
        self._source = source
        self._elapsed = float(elapsed)
        self._last_look: float | None = None

    @property
    def elapsed(self) -> int:
        return int(self._elapsed)

    @property
    def running(self) -> bool:
        return self._last_look is not None

    def start(self) -> None:
        if not self.running:
            self._last_look = self._source()

    def stop(self) -> None:
        self.tick()
        self._last_look = None

    def tick(self) -> bool:
        """Counts the time since the last look. After a long gap it stops instead: False."""
        if self._last_look is None:
            return True
        now = self._source()
        if now - self._last_look > LONG_GAP_MS:
            self._last_look = None
            return False
        self._elapsed += now - self._last_look
        self._last_look = now
        return True

"""The limits that keep one device from spoiling the table. docs/live.md lists them."""

import threading
import time
from collections import OrderedDict

LARGEST_BODY = 1_024  # In bytes.
LARGEST_HEADER = 8_192
MOST_CONNECTIONS = 96
STALLED_AFTER_S = 10
MOST_WAITING_REQUESTS = 16  # From one seat, that the game's loop has yet to handle.

_MOST_REMEMBERED = 1_024


class RateLimit:
    """Lets each sender have a burst of requests, and then so many a second."""

    def __init__(self, *, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._lock = threading.Lock()
        # For each sender: how many requests they had left, and when.
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, sender: str) -> bool:
        """Counts one request, unless the sender has none left."""
        with self._lock:
            left = self._left_now(sender)
            self._remember(sender, left - 1 if left >= 1 else left)
            return left >= 1

    def give_back(self, sender: str) -> None:
        """Takes the last request off the count."""
        with self._lock:
            self._remember(sender, self._left_now(sender) + 1)

    def _left_now(self, sender: str) -> float:
        left, then = self._left.get(sender, (self._burst, time.monotonic()))
        return min(self._burst, left + (time.monotonic() - then) * self._per_second)

    def _remember(self, sender: str, left: float) -> None:
        self._left[sender] = left, time.monotonic()
        self._left.move_to_end(sender)
        if len(self._left) > _MOST_REMEMBERED:
            self._left.popitem(last=False)


class Limits:
    """The rates of one table."""

    def __init__(self) -> None:
        self.by_address = RateLimit(per_second=100, burst=600)  # For requests without a token.
        self.by_seat = RateLimit(per_second=40, burst=120)
        self.wrong_keys = RateLimit(per_second=0.5, burst=5)  # By address.

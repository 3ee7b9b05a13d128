"""The one place where the server's threads and the game's loop meet.

The threads put requests in and read snapshots. Only the loop takes requests out and publishes.
"""

import json
import queue
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.net.limits import MOST_WAITING_REQUESTS


class Reply(NamedTuple):
    """An answer with its HTTP status."""

    status: int
    fields: Mapping[str, Any] = {}


@dataclass(kw_only=True)
class Request:
    """Something that a phone asks of the game. Its key or token has been checked."""

    action: str
    fields: Mapping[str, Any]
    token: str
    language: str | None  # The first that the phone asks for and that we have.
    replies: "queue.SimpleQueue[Reply]" = field(default_factory=queue.SimpleQueue)


@dataclass
class _Seat:
    """The newest snapshot of one guest."""

    text: str = ""
    version: int = 0
    polls: int = 0  # How many have begun. A new poll releases the one before.


class Mailbox:
    """Holds the waiting requests, and the newest snapshot for each token."""

    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` is called from a server thread, to tell the loop that a request is waiting."""
        self._wake = wake
        self._requests: list[Request] = []
        self._requests_lock = threading.Lock()
        self._changed = threading.Condition()
        self._seats: dict[str, _Seat] = {}
        self._is_closed = False

    def put(self, request: Request) -> bool:
        """Returns false if its seat has too many waiting already.

        Each seat is counted by itself, so that none can crowd out another. All who have no seat
        are counted together.
        """
        with self._requests_lock:
            seat = self._seat_of(request)
            if sum(self._seat_of(each) == seat for each in self._requests) >= MOST_WAITING_REQUESTS:
                return False
            self._requests.append(request)
        self._wake()
        return True

    def take(self) -> list[Request]:
        """The requests that are waiting now, in the order in which they arrived."""
        with self._requests_lock:
            taken, self._requests = self._requests, []
        return taken

    def knows(self, token: str) -> bool:
        return token in self._seats

    def _seat_of(self, request: Request) -> str | None:
        return request.token if self.knows(request.token) else None

    def publish(self, snapshots: Mapping[str, Mapping[str, Any]]) -> None:
        """Replaces all snapshots. A token that has none is no longer known."""
        with self._changed:
            self._seats = {token: self._seats.get(token, _Seat()) for token in snapshots}
            for token, seat in self._seats.items():
                if (text := json.dumps(snapshots[token])) != seat.text:
                    seat.text, seat.version = text, seat.version + 1
            self._changed.notify_all()

    def snapshot_after(self, token: str, version: int, seconds: float) -> str | None:
        """Waits for a snapshot of another version, but no longer than this.

        Returns it as JSON, or None if the token is no longer known.
        """
        with self._changed:
            if (seat := self._seats.get(token)) is None:
                return None
            seat.polls = own_poll = seat.polls + 1
            self._changed.notify_all()

            def has_ended() -> bool:
                is_outdated = seat.version != version or seat.polls != own_poll
                return is_outdated or self._is_closed or token not in self._seats

            self._changed.wait_for(has_ended, seconds)
            if token not in self._seats:
                return None
            return f'{{"version": {seat.version}, "snapshot": {seat.text}}}'

    def close(self) -> None:
        """Releases every poll, and every request that waits for a reply."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for request in self.take():
            request.replies.put(Reply(503, {"error": "closed"}))

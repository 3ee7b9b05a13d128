"""A guest without a browser, for the smoke run, the tests and the benchmark."""

import json
import select
import socket
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs, urlsplit

_PATIENCE_S = 30


class ScriptedPhone:
    """Sends the requests that the page does."""

    def __init__(self, url: str, meanwhile: Callable[[], object] | None = None) -> None:
        """`meanwhile` is called while it waits, to run the game's loop if that has no thread."""
        parts = urlsplit(url)
        self._host, self._address = parts.netloc, (parts.hostname, parts.port)
        self._meanwhile = meanwhile
        self.key, self.token = parse_qs(parts.query)["key"][0], ""
        self.language = "en"
        self.version = 0

    def join(self, name: str, animal: str = "fox") -> dict[str, Any]:
        answer = self.send("join", key=self.key, name=name, animal=animal)
        self.token = answer.get("token", "")
        return answer

    def look(self, *, after: int = 0) -> dict[str, Any]:
        """The newest snapshot. With `after`, it waits for one of another version."""
        answer = self.send("poll", after=after)
        self.version = answer["version"]
        return dict(answer["snapshot"])

    def send(self, action: str, **fields: object) -> dict[str, Any]:
        body = json.dumps(fields)
        head = (
            f"POST /api/{action} HTTP/1.1\r\nHost: {self._host}\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            f"Accept-Language: {self.language}\r\nX-Token: {self.token}\r\n"
        )
        _head, _gap, answer = self.exchange(f"{head}\r\n{body}".encode()).partition(b"\r\n\r\n")
        return dict(json.loads(answer))

    def exchange(self, request: bytes) -> bytes:
        """Sends some bytes, and returns all that comes back until the connection is closed."""
        deadline, received = time.monotonic() + _PATIENCE_S, b""
        with socket.socket() as connection:
            connection.connect(self._address)
            connection.sendall(request)
            while time.monotonic() < deadline:
                if select.select([connection], [], [], 0.003 if self._meanwhile else 1)[0]:
                    if not (more := connection.recv(65_536)):
                        return received
                    received += more
                elif self._meanwhile:
                    self._meanwhile()
        raise TimeoutError("the table does not answer")

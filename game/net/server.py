"""Runs a site on one address, with waitress, until it is closed."""

import logging
import socket
import threading
import time
from collections import Counter
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from game.net import limits
from game.net.site import Site

_THREADS = 20  # One for each seat's poll, and as many again and more for everything else.
_LAST_WORDS_S = 0.5


class _Channel(HTTPChannel):
    """A connection that makes room for itself.

    At its own limit waitress only stops accepting, so stalled connections would shut guests out.
    """

    def __init__(self, server: Any, sock: Any, addr: Any, adj: Any, map: Any = None) -> None:
        others = list(server.active_channels.values())
        if len(others) >= limits.MOST_CONNECTIONS:
            by_address = Counter(channel.addr[0] for channel in others)
            idle = (channel for channel in others if not channel.requests)
            # The one to go is from the address that has most, and has been quiet for longest.
            victim = min(
                idle, key=lambda c: (-by_address[c.addr[0]], c.last_activity), default=None
            )
            if victim is None:
                self.will_close = True
            else:
                victim.handle_close()
        super().__init__(server, sock, addr, adj, map)


class Server:
    """Listens on one address and port. Raises OSError if it can't."""

    def __init__(self, site: Site, address: str, port: int) -> None:
        # Binding comes first, because a failure inside waitress would leave its threads running.
        listener = socket.create_server((address, port))
        self.port: int = listener.getsockname()[1]
        site.host = address if self.port == 80 else f"{address}:{self.port}"
        logging.getLogger("waitress").setLevel(logging.CRITICAL)  # A stranger can't fill the log.
        self._sockets: dict[int, Any] = {}
        server: Any = create_server(
            site,
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            ident="Threefold",
            max_request_body_size=limits.LARGEST_BODY,
            max_request_header_size=limits.LARGEST_HEADER,
            connection_limit=2 * limits.MOST_CONNECTIONS,  # `_Channel` keeps the real limit.
            channel_timeout=limits.STALLED_AFTER_S,
            cleanup_interval=1,
        )
        server.channel_class, self._server = _Channel, server
        self._thread = threading.Thread(target=self._server.run, name="live table", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Lets the last replies go out, and stops listening. Release the polls first."""
        server, deadline = self._server, time.monotonic() + _LAST_WORDS_S
        while time.monotonic() < deadline and any(
            channel.requests or channel.total_outbufs_len
            for channel in list(server.active_channels.values())
        ):
            time.sleep(0.002)
        server.task_dispatcher.shutdown(timeout=_LAST_WORDS_S)
        # The loop ends when it has no socket left. They must be closed on its own thread.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join(_LAST_WORDS_S)

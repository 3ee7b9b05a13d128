"""`Listen`, which says where a live table is to listen."""

from typing import NamedTuple


class Listen(NamedTuple):
    """The one place where a table is to listen, as the command line names it."""

    address: str
    port: int | None = None  # None is the usual one, and 0 is any that is free.

"""`OpenTable`, the base class of a table that other devices have joined."""

from abc import ABC, abstractmethod


class CannotHost(Exception):
    """A table can't be opened. The message says what to do, in the player's language."""


class OpenTable(ABC):
    """It lives above the scenes, so that its guests are answered on every screen."""

    @property
    @abstractmethod
    def url(self) -> str:
        """The address that its QR code holds."""

    @property
    @abstractmethod
    def next_change_ms(self) -> float:
        """The time until it has to tick again, even if nothing happens."""

    @abstractmethod
    def tick(self) -> None:
        """Called in each frame, after the input."""

    @abstractmethod
    def close(self) -> None: ...

"""The interface for tours.

A tour clicks through a game's screens, for the smoke run and the tests.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Protocol, TypeAlias

from game.engine.state import Cards, State
from game.screens.services import Services
from game.screens.session import GameSession


class TourDriver(Protocol):
    """What a tour can ask of the driver. `game.smoke.driver.Driver` documents each method."""

    services: Services

    @property
    def scene(self) -> Any: ...

    @property
    def session(self) -> GameSession[State]: ...

    @property
    def state(self) -> Any: ...

    def click(self, *names: Hashable) -> None: ...

    def deselect(self) -> None: ...

    @property
    def has_keyboard(self) -> bool: ...

    def press(self, key: int, scancode: int = 0, mod: int = 0) -> None: ...

    def send(self) -> None: ...

    def wait(self, ms: float, frame_ms: float | None = None) -> None: ...

    def think(self, ms: float) -> None: ...

    def settle(self) -> None: ...

    def start(self, *names: Hashable) -> None: ...

    def pick(self, cards: Cards) -> None: ...

    def move(self, text: str) -> None: ...

    def move_any(self) -> None: ...

    def solve(self, think_ms: float = 400) -> None: ...

    def finish(self, think_ms: Callable[[], float] = ...) -> None: ...


# A tour starts and ends at the menu. It yields the name of each screen while that is showing.
Tour: TypeAlias = Iterator[str]


class InMotion(str):
    """The name of a screen that is to be shown at once, in the middle of its animation.

    For a plain name, the driver first waits until everything has come to rest.
    """

"""The one list of games. A game is imported when it is first needed.

Each is a package with `modes.MODES`, and with `view.room.ROOM` and `view.tour.tour` for a window.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import Any

from game.engine.registry import ModeRegistry
from game.game_list import CARD_GAMES, COLLECTIONS


def _load(game: str, module: str, name: str) -> Any:
    return getattr(import_module(f"game.{game}.{module}"), name)


def loaders(module: str, name: str) -> Sequence[Callable[[], Any]]:
    """For each game, a function that fetches this name from this module of it."""
    return [partial(_load, game, module, name) for game in CARD_GAMES + COLLECTIONS]


def tours() -> Iterator[Any]:
    return (load() for load in loaders("view.tour", "tour"))


MODES = ModeRegistry(loaders("modes", "MODES"))

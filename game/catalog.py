"""Imports each game when it is first needed, and holds the registry of all modes.

A game is a package with `modes.MODES`. For the window it also has `view.plugin.PLUGIN` and
`view.tour.tour`.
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
    """For each game, a function that imports one name from one of that game's modules."""
    return [partial(_load, game, module, name) for game in CARD_GAMES + COLLECTIONS]


def tours() -> Iterator[Any]:
    return (load() for load in loaders("view.tour", "tour"))


MODES = ModeRegistry(loaders("modes", "MODES"))

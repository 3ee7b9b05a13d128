"""The one list of games. Shared code and the collections read it, and so need not name a game."""

from importlib import import_module
from typing import Any

CARD_GAMES = ("triples", "groups", "stars")
# These are made of the card games, and have a module named after each of them.
COLLECTIONS = ("daily", "journey")


def from_each_card_game(package: str, name: str) -> list[Any]:
    """Imports a name from each of a package's modules that is named after a card game."""
    return [getattr(import_module(f"{package}.{game}"), name) for game in CARD_GAMES]

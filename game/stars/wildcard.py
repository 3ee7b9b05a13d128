"""The wildcard's reel, which turns with the play clock."""

from dataclasses import replace

from game.engine.state import Card
from game.stars.pack import PACK
from game.stars.rules import Stars

CARDS_A_SECOND = 3


def on_reel(now: int, ahead: int = 0) -> Card:
    """The card on show, or one of those to come."""
    return (now * CARDS_A_SECOND // 1000 + ahead) % len(PACK.cards)


def ms_on_show(now: int) -> float:
    """How long ago the reel last turned."""
    return now * CARDS_A_SECOND % 1000 / CARDS_A_SECOND


def is_useful(state: Stars, card: Card) -> bool:
    return bool(replace(state, waste=card).playable)

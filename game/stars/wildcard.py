"""The wildcard's reel, which turns with the play clock."""

from game.engine.state import Card
from game.stars.pack import PACK, are_neighbours
from game.stars.rules import Stars

CARDS_A_SECOND = 3


def on_reel(now: int, ahead: int = 0) -> Card:
    """The card on show, or one of those to come."""
    return (now * CARDS_A_SECOND // 1000 + ahead) % len(PACK.cards)


def ms_on_show(now: int) -> float:
    """How long ago the reel last turned."""
    return now * CARDS_A_SECOND % 1000 / CARDS_A_SECOND


def is_useful(state: Stars, card: Card) -> bool:
    return any(are_neighbours(card, other) for other in state.in_reach)

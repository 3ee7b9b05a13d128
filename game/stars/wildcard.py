"""The wildcard's reel, which cycles through the cards as the game's clock runs."""

from game.engine.state import Card
from game.stars.pack import PACK, are_neighbours
from game.stars.rules import Stars

CARDS_PER_SECOND = 3


def on_reel(now: int, ahead: int = 0) -> Card:
    """The card that the reel shows at a time, or the one so many steps ahead."""
    return (now * CARDS_PER_SECOND // 1000 + ahead) % len(PACK.cards)


def ms_on_show(now: int) -> float:
    """How long the reel has been showing its present card."""
    return now * CARDS_PER_SECOND % 1000 / CARDS_PER_SECOND


def is_useful(state: Stars, card: Card) -> bool:
    return any(are_neighbours(card, other) for other in state.in_reach)

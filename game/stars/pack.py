"""The 52 cards of Stars. They are numbered from ace to king, one suit after another."""

from game.engine.state import Card, Pack

RANKS = "A23456789TJQK"
SUITS = "SHCD"

PACK = Pack(
    [rank + suit for suit in SUITS for rank in RANKS],
    aliases={f"10{suit}": f"T{suit}" for suit in SUITS},
)


def rank_of(card: Card) -> int:
    return card % len(RANKS)


def suit_of(card: Card) -> int:
    return card // len(RANKS)


def are_neighbours(a: Card, b: Card) -> bool:
    """Whether two cards are one rank apart. The ace is next to both the king and the two."""
    return rank_of(a - b) in (1, len(RANKS) - 1)

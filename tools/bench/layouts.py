"""How often a bot that sees only the face-up cards clears a Stars layout."""

from collections.abc import Sequence

from game.engine.state import Card, Cards, Move
from game.stars.dealer import deal_level
from game.stars.layouts import Layout
from game.stars.pack import PACK, are_neighbours
from game.stars.rules import Stars

_DRAW = Move("draw", (), "draw")


def clear_rate(layout: Layout, games: int) -> float:
    """The share of wins, from 0 to 1, on the levels that the game deals for the first seeds."""
    levels = (Stars.start("", deal_level([layout], seed, 1)) for seed in range(games))
    return sum(map(clears, levels)) / games


def clears(state: Stars) -> bool:
    """Plays without the wildcard, and plans anew after each card, since others may turn up."""
    while not state.cleared:
        if run := longest_run(state.waste, state.face_up):
            # Not through check(), which would double the time to learn what is known here.
            move = Move("play", run[:1], f"play {PACK.names[run[0]]}")
        elif state.pile:
            move = _DRAW
        else:
            return False
        state = state.play(move, "")
    return True


def longest_run(top: Card, cards: Sequence[Card]) -> Cards:
    """Of equally long runs, the one that starts with the earliest card."""
    runs = (
        (card, *longest_run(card, [other for other in cards if other != card]))
        for card in cards
        if are_neighbours(card, top)
    )
    return max(runs, key=len, default=())

"""The search with which the dealer proves that a level of Stars can be cleared.

Its order, and what it counts against the budget, decide what a code deals. So changing either needs
a new dealer version. All other callers use the quicker search in solver.py.
"""

from game.engine.search import Search, SearchBudget
from game.engine.state import Cards, mask_of
from game.stars.pack import PACK, RANKS, rank_of
from game.stars.rules import Stars

# Stands in for the top rank in a key of `_dead` when the next move is a draw.
JUST_DRAWN = len(RANKS)


class PeaksSearch(Search):
    """Searches for a way to clear a level. It sees every card, and never uses the wildcard."""

    SLICE = 2_000

    def __init__(self, state: Stars) -> None:
        self._state = state
        self._ranks = [rank_of(card) for card in state.cards]
        self._pile = [rank_of(card) for card in state.pile]
        self._fitting = places_fitting(state.cards)
        self._beneath = state.layout.beneath
        # For each table and top rank, the fewest draws with which it proved to be lost. With more
        # draws made it is lost as well, since fewer cards are left to draw.
        self._dead: dict[int, int] = {}

    def _solution(self, budget: SearchBudget) -> list[str] | None:
        state = self._state
        face_up = mask_of(state.layout.uncovered(state.remaining))
        return self._clear(budget, state.remaining, face_up, rank_of(state.waste), 0)

    def _clear(
        self, budget: SearchBudget, remaining: int, face_up: int, top: int, drawn: int
    ) -> list[str] | None:
        """The moves that clear the table, starting with either a play or some draws.

        None if there are none.
        """
        if not remaining:
            return []
        fitting, pile = self._fitting, self._pile
        if face_up & fitting[top] and (
            moves := self._play_on(budget, remaining, face_up, top, drawn)
        ):
            return moves
        key = remaining << 4 | JUST_DRAWN
        tried_from = self._dead.get(key, len(pile))
        for index in range(drawn, tried_from):
            rank = pile[index]
            if face_up & fitting[rank] and (
                moves := self._play_on(budget, remaining, face_up, rank, index + 1)
            ):
                return ["draw"] * (index + 1 - drawn) + moves
        self._dead[key] = min(drawn, tried_from)
        return None

    def _play_on(
        self, budget: SearchBudget, remaining: int, face_up: int, top: int, drawn: int
    ) -> list[str] | None:
        """The moves that clear the table, starting with a play."""
        key = remaining << 4 | top
        if drawn >= self._dead.get(key, len(self._pile) + 1):
            return None
        budget.spend()
        playable = face_up & self._fitting[top]
        while playable:
            place = playable.bit_length() - 1
            playable ^= 1 << place
            after, opened = remaining ^ 1 << place, face_up ^ 1 << place
            for bit, covers in self._beneath[place]:
                if not covers & after:
                    opened |= bit
            if (rest := self._clear(budget, after, opened, self._ranks[place], drawn)) is not None:
                return [f"play {PACK.names[self._state.cards[place]]}", *rest]
        self._dead[key] = drawn
        return None


def places_fitting(cards: Cards) -> list[int]:
    """For each top rank, a mask of the places whose card may be played on it."""
    fitting = [0] * len(RANKS)
    for place, card in enumerate(cards):
        fitting[rank_of(card - 1)] |= 1 << place
        fitting[rank_of(card + 1)] |= 1 << place
    return fitting

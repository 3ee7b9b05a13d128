"""Clearing a Stars level with every card known, and without the wildcard."""

from game.engine.search import LOST, Answer, Effort, Search, Thinking
from game.engine.state import mask_of
from game.stars.pack import PACK, RANKS, are_neighbours, rank_of
from game.stars.rules import Stars

_JUST_DRAWN = len(RANKS)


class PeaksSearch(Search):
    SLICE = 2_000

    def __init__(self, state: Stars) -> None:
        self._state = state
        cards, covers = state.cards, state.layout.covers
        places = range(len(cards))
        self._fitting = [
            mask_of(place for place in places if are_neighbours(cards[place], rank))
            for rank in range(len(RANKS))
        ]
        self._beneath = [
            [(1 << below, covers[below]) for below in places if covers[below] >> place & 1]
            for place in places
        ]
        # The fewest draws with which a table and top rank proved dead. With fewer cards left to
        # draw it is dead as well, since the same plays and further draws would have led there.
        self._dead: dict[int, int] = {}

    def _solution(self, effort: Effort) -> list[str] | None:
        state, fitting, beneath, dead = self._state, self._fitting, self._beneath, self._dead
        ranks = [rank_of(card) for card in state.cards]
        pile = [rank_of(card) for card in state.pile]
        never = len(pile) + 1

        def play_on(lying: int, face_up: int, top: int, drawn: int) -> list[str] | None:
            """Wins by playing a card now."""
            key = lying << 4 | top
            if drawn >= dead.get(key, never):
                return None
            effort.spend()
            playable = face_up & fitting[top]
            while playable:
                place = playable.bit_length() - 1
                playable ^= 1 << place
                after, opened = lying ^ 1 << place, face_up ^ 1 << place
                for bit, covers in beneath[place]:
                    if not covers & after:
                        opened |= bit
                if (rest := clear(after, opened, ranks[place], drawn)) is not None:
                    return [f"play {PACK.names[state.cards[place]]}", *rest]
            dead[key] = drawn
            return None

        def clear(lying: int, face_up: int, top: int, drawn: int) -> list[str] | None:
            """Wins by playing now, or after some draws."""
            if not lying:
                return []
            if face_up & fitting[top] and (moves := play_on(lying, face_up, top, drawn)):
                return moves
            key = lying << 4 | _JUST_DRAWN
            tried_from = dead.get(key, len(pile))
            for index in range(drawn, tried_from):
                rank = pile[index]
                if face_up & fitting[rank] and (moves := play_on(lying, face_up, rank, index + 1)):
                    return ["draw"] * (index + 1 - drawn) + moves
            dead[key] = min(drawn, tried_from)
            return None

        face_up = mask_of(state.layout.uncovered(state.lying))
        return clear(state.lying, face_up, rank_of(state.waste), 0)


def solve(state: Stars, seed: int, slices: int) -> Thinking[Answer]:
    return LOST if state.over else (yield from PeaksSearch(state).think(slices))

"""The solver for hints and bots.

It clears a level of Stars with every card known, and without the wildcard.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from game.engine.rng import SeededRandom
from game.engine.search import (
    LOST,
    BackgroundJob,
    OutOfBudget,
    Search,
    SearchBudget,
    SolverAnswer,
    TimeSlices,
)
from game.engine.state import mask_of
from game.stars.layouts import Layout
from game.stars.pack import PACK, RANKS, rank_of
from game.stars.planner import TwistedSearch
from game.stars.proof import JUST_DRAWN, places_fitting
from game.stars.rules import Stars

# It gives up after remembering this many lost positions, which take about 100 bytes each.
_MOST_REMEMBERED = 1_000_000
# Every fourth attempt searches in the dealer's order, so a freshly dealt level is always solved
# soon.
_DEALERS_TURN = 4
_NEVER = len(PACK.cards) + 1  # More draws than there are.


class RankCounts:
    """Tables for a quick proof that a position is lost, from how many cards of each rank are left.

    Each table card needs a card of its own to be played on, one rank away. So any set of ranks
    needs at least as many cards next to it, on the table or in the piles, as it has on the table.
    Only sets like 3, 5, 7 share neighbours, so only those need counting. A tally has a byte for
    each such set, all in one integer, so that one addition updates them all.
    """

    def __init__(self) -> None:
        ranks = range(len(RANKS))
        sets = [
            {rank_of(first + 2 * step) for step in range(size)}
            for size in range(1, len(RANKS) - 1)  # A larger set has every rank next to it.
            for first in ranks
        ]
        self.needs = [_tally(rank in each for each in sets) for rank in ranks]
        self.offers = [self.needs[rank - 1] | self.needs[rank_of(rank + 1)] for rank in ranks]
        # Each byte starts at 128, so a shortage clears its top bit.
        self.enough = _tally(0x80 for _ in sets)


class StarsSearch(Search):
    """Searches for a way to clear a level.

    Each attempt uses a new order, since a bad start rarely recovers.
    """

    SLICE = 600

    def __init__(self, state: Stars) -> None:
        self._state = state
        self._ranks = [rank_of(card) for card in state.cards]
        self._pile = [rank_of(card) for card in state.pile]
        self._fitting = places_fitting(state.cards)
        self._beneath = state.layout.beneath
        self._buried = _buried_counts(state.layout)
        counts = _rank_counts()
        self._enough, self._offers = counts.enough, counts.offers
        self._on_table = [counts.offers[rank] - counts.needs[rank] for rank in self._ranks]
        from_bottom = accumulate((counts.offers[rank] for rank in self._pile[::-1]), initial=0)
        # The tally of the draw pile after each number of draws.
        self._in_pile = [*from_bottom][::-1]
        # For each table and top rank, the fewest draws with which it proved to be lost.
        self._dead: dict[int, int] = {}
        self._attempts = 0
        self._order: list[int] = []
        # Caches the sorted places of each mask during one attempt.
        self._in_order: dict[int, list[int]] = {}

    def _solution(self, budget: SearchBudget) -> list[str] | None:
        if len(self._dead) > _MOST_REMEMBERED:
            raise OutOfBudget
        self._order, self._in_order = self._next_order(), {}
        state = self._state
        face_up = mask_of(state.layout.uncovered(state.remaining))
        tallies = (
            tally for place, tally in enumerate(self._on_table) if state.remaining >> place & 1
        )
        spare = self._enough + sum(tallies)
        return self._clear(
            budget, state.remaining, face_up=face_up, spare=spare, top=rank_of(state.waste), drawn=0
        )

    def _next_order(self) -> list[int]:
        """A random order of the places that favours those which cover the most cards."""
        attempt, self._attempts = self._attempts, self._attempts + 1
        places = range(len(self._ranks))
        if attempt % _DEALERS_TURN == 0:
            return [*reversed(places)]
        rng = SeededRandom(attempt)
        weights = [(1 + buried) * rng.next() for buried in self._buried]
        return sorted(places, key=weights.__getitem__, reverse=True)

    def _clear(
        self, budget: SearchBudget, remaining: int, face_up: int, spare: int, top: int, drawn: int
    ) -> list[str] | None:
        """The moves that clear the table, starting with a play or some draws.

        `spare` is the table's tally.
        """
        if not remaining:
            return []
        fitting, dead, pile, enough = self._fitting, self._dead, self._pile, self._enough
        table = remaining << 4
        if face_up & fitting[top] and drawn < dead.get(table | top, _NEVER):
            if (spare + self._in_pile[drawn] + self._offers[top]) & enough != enough:
                return None
            if moves := self._play_on(
                budget, remaining, face_up=face_up, spare=spare, top=top, drawn=drawn
            ):
                return moves
        tried_from = dead.get(table | JUST_DRAWN, len(pile))
        for index in range(drawn, tried_from):
            rank = pile[index]
            if face_up & fitting[rank] and index + 1 < dead.get(table | rank, _NEVER):
                if (spare + self._in_pile[index]) & enough != enough:
                    break  # Further draws only leave fewer cards to play on.
                if moves := self._play_on(
                    budget, remaining, face_up=face_up, spare=spare, top=rank, drawn=index + 1
                ):
                    return ["draw"] * (index + 1 - drawn) + moves
        if drawn < tried_from:
            dead[table | JUST_DRAWN] = drawn
        return None

    def _play_on(
        self, budget: SearchBudget, remaining: int, face_up: int, spare: int, top: int, drawn: int
    ) -> list[str] | None:
        """The moves that clear the table, starting with a play."""
        budget.spend()
        playable = face_up & self._fitting[top]
        if (places := self._in_order.get(playable)) is None:
            places = self._in_order[playable] = [p for p in self._order if playable >> p & 1]
        for place in places:
            after, opened = remaining ^ 1 << place, face_up ^ 1 << place
            for bit, covers in self._beneath[place]:
                if not covers & after:
                    opened |= bit
            left = spare - self._on_table[place]
            rest = self._clear(
                budget, after, face_up=opened, spare=left, top=self._ranks[place], drawn=drawn
            )
            if rest is not None:
                return [f"play {PACK.names[self._state.cards[place]]}", *rest]
        self._dead[remaining << 4 | top] = drawn
        return None


def solve(state: Stars, slices: TimeSlices) -> BackgroundJob[SolverAnswer]:
    """Finds whether a level can be cleared, and how. The answer depends only on the position."""
    if state.over and not state.cleared:
        return LOST
    has_twist = state.twist.locked or state.twist.frozen
    search = TwistedSearch(state) if has_twist else StarsSearch(state)
    return (yield from search.run(slices))


@cache
def _rank_counts() -> RankCounts:
    return RankCounts()


def _tally(counts: Iterable[int]) -> int:
    return int.from_bytes(bytes(counts), "big")


def _buried_counts(layout: Layout) -> list[int]:
    """For each place, how many cards cannot be played before its own."""
    buried: list[int] = []
    for place in range(len(layout.spots)):
        mask = 0
        for below in range(place):
            if layout.covers[below] >> place & 1:
                mask |= 1 << below | buried[below]
        buried.append(mask)
    return [mask.bit_count() for mask in buried]

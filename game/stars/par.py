"""Finds par, which is the best score of any line that clears an untimed level without the wildcard.

The search is exact. It goes in layers, one for each number of draws made. A draw ends the run, so
all that matters within a layer is which cards remain, and only the best score for those is kept.
"""

from collections import OrderedDict
from itertools import accumulate
from typing import NamedTuple

from game.engine.search import BackgroundJob, Par
from game.stars.pack import PACK, rank_of
from game.stars.playouts import QuickLevel, places_in
from game.stars.rules import BONUS_PER_CARD, FULL_TIMER, WILD_BONUS, Stars, points

_STEPS_PER_SLICE = 1_000
_REMEMBERED = 8
_known: OrderedDict[Stars, Par | None] = OrderedDict()


class _Way(NamedTuple):
    """The best known way to some remaining cards."""

    score: int
    uncovered: int
    earlier: "_Way | None" = None  # The way to where its last run began.
    draws: int = 0  # How many cards had been drawn by then.
    run: tuple[int, ...] = ()  # The places of that run.


def par_of(opening: Stars) -> BackgroundJob[Par | None]:
    """Par for a level as it is dealt, or None if it can't be cleared."""
    if opening not in _known:
        _known[opening] = yield from _search(opening)
        if len(_known) > _REMEMBERED:
            _known.popitem(last=False)
    return _known[opening]


def _search(opening: Stars) -> BackgroundJob[Par | None]:
    level = QuickLevel(opening)
    lengths = range(1, len(opening.cards) + 1)
    run_points = [0, *accumulate(points(FULL_TIMER, run) for run in lengths)]
    ways = {opening.remaining: _Way(score=0, uncovered=level.uncovered)}
    best: _Way | None = None
    steps = 0
    for draws, top in enumerate([rank_of(opening.waste), *level.pile]):
        for start, way in list(ways.items()):
            # Every run from here. Its points depend only on its length, and not on its order.
            runs: list[tuple[int, int, int, tuple[int, ...]]] = [(start, way.uncovered, top, ())]
            met = set()
            while runs:
                remaining, uncovered, rank, run = runs.pop()
                score = way.score + run_points[len(run)]
                if not remaining:
                    score += BONUS_PER_CARD * (len(level.pile) - draws) + WILD_BONUS
                    if best is None or score > best.score:
                        best = _Way(score, uncovered, way, draws, run)
                elif remaining not in ways or score > ways[remaining].score:
                    ways[remaining] = _Way(score, uncovered, way, draws, run)
                for place in places_in(level.playable(remaining, uncovered, rank, len(run))):
                    if (key := (remaining ^ 1 << place, level.ranks[place])) not in met:
                        met.add(key)
                        after = level.after(place, remaining, uncovered)
                        runs.append((*after, level.ranks[place], (*run, place)))
                steps += 1
                if steps % _STEPS_PER_SLICE == 0:
                    yield
    return Par(best.score, _moves_of(best, opening)) if best else None


def _moves_of(way: _Way, opening: Stars) -> tuple[str, ...]:
    if way.earlier is None:
        return ()
    draws = ["draw"] * (way.draws - way.earlier.draws)
    plays = [f"play {PACK.names[opening.cards[place]]}" for place in way.run]
    return (*_moves_of(way.earlier, opening), *draws, *plays)

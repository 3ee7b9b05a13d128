"""Solvers for levels with locks or ice, and for goals beyond clearing.

They are slow, and suit small levels.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from game.engine.search import LOST, UNKNOWN, BackgroundJob, SolverAnswer, TimeSlices, Verdict
from game.stars.pack import PACK, rank_of
from game.stars.rules import BONUS_PER_CARD, THAWING_RUN, Stars

_Line: TypeAlias = tuple[Stars, tuple[str, ...]]

_POSITIONS_PER_SLICE = 40
_WIDTHS = (30, 300)


def clear(state: Stars, slices: TimeSlices) -> BackgroundJob[SolverAnswer]:
    """Searches for a way to clear a level.

    It plays by the rules themselves, and so knows every twist.
    """
    lines: list[_Line] = [] if state.over and not state.cleared else [(state, ())]
    met: set[tuple[int, ...]] = set()
    for tried in range(slices * _POSITIONS_PER_SLICE):
        if not lines:
            return LOST
        here, moves = line = lines.pop()
        if here.cleared:
            return SolverAnswer(Verdict.WINNABLE, moves)
        if (key := _position_key(here, THAWING_RUN if here.twist.frozen else 0)) not in met:
            met.add(key)
            lines += _next_lines(line)
        if tried % _POSITIONS_PER_SLICE == 0:
            yield
    return UNKNOWN


def plan(state: Stars, is_enough: Callable[[Stars], bool]) -> BackgroundJob[SolverAnswer]:
    """Searches for a way to clear a level that also passes `is_enough`. This is a beam search."""
    for width in _WIDTHS:
        lines: list[_Line] = [(state, ())]
        while lines:
            best: dict[tuple[int, ...], _Line] = {}
            onward = [each for earlier in lines for each in _next_lines(earlier)]
            for line in sorted(onward, key=_promise):
                if line[0].cleared and is_enough(line[0]):
                    return SolverAnswer(Verdict.WINNABLE, line[1])
                best.setdefault(_position_key(line[0], line[0].run), line)
            lines = list(best.values())[:width]
            yield
    return UNKNOWN


def _next_lines(line: _Line) -> Iterator[_Line]:
    state, moves = line
    if not state.is_idle:
        plays = [f"play {PACK.names[card]}" for card in state.playable]
        for text in ["draw", *plays] if state.pile else plays:
            yield replace(state.play(state.check(text), ""), events=()), (*moves, text)


def _position_key(state: Stars, longest_run: int) -> tuple[int, ...]:
    return state.remaining, len(state.pile), rank_of(state.waste), min(state.run, longest_run)


def _promise(line: _Line) -> int:
    """A guess at how good a line is, for sorting. The best line has the lowest number."""
    state = line[0]
    open_run = state.run if state.playable else 0
    return -(state.score + 2 * BONUS_PER_CARD * len(state.pile) + 200 * open_run)

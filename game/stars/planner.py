"""Solvers for levels with locks or ice, and for goals beyond clearing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from game.engine.search import (
    UNKNOWN,
    BackgroundJob,
    Search,
    SearchBudget,
    SolverAnswer,
    Verdict,
)
from game.stars.pack import PACK, rank_of
from game.stars.playouts import QuickLevel, places_in
from game.stars.rules import BONUS_PER_CARD, THAWING_RUN, Stars

_Line: TypeAlias = tuple[Stars, tuple[str, ...]]

_WIDTHS = (30, 300)


class TwistedSearch(Search):
    """Searches for a way to clear a level that has locks or ice."""

    SLICE = 800

    def __init__(self, state: Stars) -> None:
        self._state, self._level = state, QuickLevel(state)
        # For each table, top rank and run, the fewest draws with which it proved to be lost.
        self._dead: dict[tuple[int, int, int], int] = {}

    def _solution(self, budget: SearchBudget) -> list[str] | None:
        state = self._state
        table = state.remaining, self._level.uncovered
        return self._clear(budget, table, top=rank_of(state.waste), run=state.run, drawn=0)

    def _clear(
        self, budget: SearchBudget, table: tuple[int, int], top: int, run: int, drawn: int
    ) -> list[str] | None:
        """The moves that clear the table, which is given by its remaining and uncovered places."""
        level, (remaining, uncovered) = self._level, table
        if not remaining:
            return []
        playable = level.playable(remaining, uncovered, top, run)
        key = (remaining, top, min(run, THAWING_RUN)) if playable else (remaining, -1, 0)
        if drawn >= self._dead.get(key, len(level.pile) + 1):
            return None
        budget.spend()
        for place in places_in(playable):
            after = level.after(place, remaining, uncovered)
            rest = self._clear(budget, after, top=level.ranks[place], run=run + 1, drawn=drawn)
            if rest is not None:
                return [f"play {PACK.names[self._state.cards[place]]}", *rest]
        if drawn < len(level.pile):
            rest = self._clear(budget, table, top=level.pile[drawn], run=0, drawn=drawn + 1)
            if rest is not None:
                return ["draw", *rest]
        self._dead[key] = drawn
        return None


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
                best.setdefault(_position_key(line[0]), line)
            lines = list(best.values())[:width]
            yield
    return UNKNOWN


def _next_lines(line: _Line) -> Iterator[_Line]:
    state, moves = line
    if not state.is_idle:
        plays = [f"play {PACK.names[card]}" for card in state.playable]
        for text in ["draw", *plays] if state.pile else plays:
            yield replace(state.play(state.check(text), ""), events=()), (*moves, text)


def _position_key(state: Stars) -> tuple[int, ...]:
    return state.remaining, len(state.pile), rank_of(state.waste), state.run


def _promise(line: _Line) -> int:
    """A guess at how good a line is, for sorting. The best line has the lowest number."""
    state = line[0]
    open_run = state.run if state.playable else 0
    return -(state.score + 2 * BONUS_PER_CARD * len(state.pile) + 200 * open_run)

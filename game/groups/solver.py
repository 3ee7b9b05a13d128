"""Finds whether a game of Groups can still be won, and how."""

from dataclasses import replace
from functools import lru_cache

from game.cards.pack import PACK, cards_on
from game.engine.mode import Outcomes
from game.engine.search import (
    LOST,
    UNKNOWN,
    BackgroundJob,
    SolverAnswer,
    TimeSlices,
    Verdict,
    run_to_end,
)
from game.groups.ordered import OrderedSearch
from game.groups.rules import Groups
from game.groups.safety import Safety

_SAFETY_BUDGET = 20_000
_QUICK_VERDICT_SLICES = 7


def solve(
    state: Groups, outcomes: Outcomes[Groups], slices: TimeSlices
) -> BackgroundJob[SolverAnswer]:
    """Finds all the moves of a win. On Easy and Medium it asks the dealer for each refill."""
    moves: list[str] = []
    while True:
        answer = yield from first_move_to_win(state, slices)
        if answer.verdict is not Verdict.WINNABLE:
            return UNKNOWN if moves else answer
        if state.dealt_in_order or state.over:
            return SolverAnswer(Verdict.WINNABLE, (*moves, *answer.solution))
        move = state.check(answer.solution[0])
        moves.append(move.text)
        state = state.play(move, outcomes(state, move))
        yield


def first_move_to_win(
    state: Groups, slices: TimeSlices, dead: set[int] | None = None
) -> BackgroundJob[SolverAnswer]:
    """Finds whether the game can be won. The solution has at least its first move."""
    if state.dealt_in_order and not state.discarded:
        return (yield from OrderedSearch(cards_on(state.table), state.deck, dead).run(slices))
    return safe_move(state)


def quick_verdict(state: Groups) -> Verdict:
    """Whether the game can be won, as far as a search of a few milliseconds can tell."""
    return _quick_verdict(replace(state, now=0, hint=None))


@lru_cache(maxsize=4)
def _quick_verdict(state: Groups) -> Verdict:
    return run_to_end(first_move_to_win(state, _QUICK_VERDICT_SLICES)).verdict


def safe_move(state: Groups) -> SolverAnswer:
    """Finds a winning move on Easy or Medium.

    Any safe group wins there, since the dealer follows it with another.
    """
    if state.discarded:
        return LOST
    if not state.cards_left:
        return SolverAnswer(Verdict.WINNABLE)
    safety = Safety(state.cards_left, _SAFETY_BUDGET)
    if group := next(filter(safety.of, state.groups), None):
        return SolverAnswer(Verdict.WINNABLE, (f"take {PACK.write(group)}",))
    return LOST if all(safety.of(group) is False for group in state.groups) else UNKNOWN

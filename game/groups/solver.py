"""Whether 27 groups can still be reached, and how."""

from dataclasses import replace
from functools import lru_cache

from game.cards.pack import PACK, cards_on
from game.engine.mode import Outcomes
from game.engine.search import LOST, UNKNOWN, BackgroundJob, SolverAnswer, Verdict, run_to_end
from game.groups.ordered import OrderedSearch
from game.groups.rules import Groups
from game.groups.safety import Safety

_SAFETY_EFFORT = 20_000
_QUICK_VERDICT_SLICES = 7


def solve(state: Groups, outcomes: Outcomes[Groups], slices: int) -> BackgroundJob[SolverAnswer]:
    """A whole solution. Where the dealer chooses the cards, it plays against that dealer."""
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
    state: Groups, slices: int, dead: set[int] | None = None
) -> BackgroundJob[SolverAnswer]:
    """The verdict, with at least the first move of a solution."""
    if state.dealt_in_order and not state.discarded:
        return (yield from OrderedSearch(cards_on(state.table), state.deck, dead).run(slices))
    return safe_move(state)


def quick_verdict(state: Groups) -> Verdict:
    """As far as a moment's search can tell."""
    return _quick_verdict(replace(state, now=0, hint=None))


@lru_cache(maxsize=4)
def _quick_verdict(state: Groups) -> Verdict:
    return run_to_end(first_move_to_win(state, _QUICK_VERDICT_SLICES)).verdict


def safe_move(state: Groups) -> SolverAnswer:
    """On Easy and Medium a safe group is all it takes: the dealer answers it with another."""
    if state.discarded:
        return LOST
    if not state.cards_left:
        return SolverAnswer(Verdict.WINNABLE)
    safety = Safety(state.cards_left, _SAFETY_EFFORT)
    if group := next(filter(safety.of, state.groups), None):
        return SolverAnswer(Verdict.WINNABLE, (f"take {PACK.write(group)}",))
    return LOST if all(safety.of(group) is False for group in state.groups) else UNKNOWN

"""Whether 27 groups can still be reached, and how."""

from dataclasses import replace
from functools import lru_cache

from game.cards.pack import PACK, cards_on
from game.engine.mode import Outcomes
from game.engine.search import LOST, UNKNOWN, Answer, Thinking, Verdict, finish
from game.groups.ordered import OrderedSearch
from game.groups.rules import Groups
from game.groups.safety import Safety

_SAFETY_EFFORT = 20_000
_PROSPECT_SLICES = 7


def solve(state: Groups, outcomes: Outcomes[Groups], slices: int) -> Thinking[Answer]:
    """A whole solution. Where the dealer chooses the cards, it plays against that dealer."""
    moves: list[str] = []
    while True:
        answer = yield from outlook(state, slices)
        if answer.verdict is not Verdict.WINNABLE:
            return UNKNOWN if moves else answer
        if state.dealt_in_order or state.over:
            return Answer(Verdict.WINNABLE, (*moves, *answer.solution))
        move = state.check(answer.solution[0])
        moves.append(move.text)
        state = state.play(move, outcomes(state, move))
        yield


def outlook(state: Groups, slices: int, dead: set[int] | None = None) -> Thinking[Answer]:
    """The verdict, with at least the first move of a solution."""
    if state.dealt_in_order and not state.discarded:
        return (yield from OrderedSearch(cards_on(state.table), state.deck, dead).think(slices))
    return safe_move(state)


def prospect(state: Groups) -> Verdict:
    """As far as a moment's search can tell."""
    return _prospect(replace(state, now=0, hint=None))


@lru_cache(maxsize=4)
def _prospect(state: Groups) -> Verdict:
    return finish(outlook(state, _PROSPECT_SLICES)).verdict


def safe_move(state: Groups) -> Answer:
    """On Easy and Medium a safe group is all it takes: the dealer answers it with another."""
    if state.discarded:
        return LOST
    if not state.cards_left:
        return Answer(Verdict.WINNABLE)
    safety = Safety(state.cards_left, _SAFETY_EFFORT)
    if group := next(filter(safety.of, state.groups), None):
        return Answer(Verdict.WINNABLE, (f"take {PACK.write(group)}",))
    return LOST if all(safety.of(group) is False for group in state.groups) else UNKNOWN

"""Finds the move with which a game of Groups became impossible to win."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.history import GameHistory, Step
from game.engine.search import BackgroundJob, TimeSlices, Verdict
from game.engine.state import Cards
from game.groups.reasoning import DeadEnd, Hand
from game.groups.rules import Groups
from game.groups.solver import first_move_to_win


class Diagnosis(Enum):
    """What looking back over a game has found."""

    NEVER_LOST = auto()
    LOST_BY_A_MOVE = auto()
    LOST_FROM_THE_DEAL = auto()
    UNKNOWN = auto()


class GroupsReview(NamedTuple):
    """The diagnosis of a game, with the losing move and a better group if there was one."""

    diagnosis: Diagnosis
    step: Step[Groups] | None = None
    better: Cards = ()

    @property
    def reason(self) -> DeadEnd | None:
        """Why the group that was taken lost the game, if forced steps alone show that."""
        taken = self.step and self.step.move.cards
        return Hand(self.step.after.cards_left).dead_end() if self.step and taken else None


def review_groups(history: GameHistory[Groups], slices: TimeSlices) -> BackgroundJob[GroupsReview]:
    """Finds the last position that could be won.

    It searches backwards, as late positions are quickest.
    """
    steps = [step for step in history.steps if step.move.verb != "hint"]
    dead: set[int] = set()
    for state, step in [(history.state, None), *((step.before, step) for step in reversed(steps))]:
        answer = yield from first_move_to_win(state, slices, dead)
        if answer.verdict is Verdict.UNKNOWN:
            return GroupsReview(Diagnosis.UNKNOWN)
        if answer.verdict is Verdict.WINNABLE:
            if step is None:
                return GroupsReview(Diagnosis.NEVER_LOST)
            return GroupsReview(
                Diagnosis.LOST_BY_A_MOVE, step, state.check(answer.solution[0]).cards
            )
        yield
    return GroupsReview(Diagnosis.LOST_FROM_THE_DEAL)

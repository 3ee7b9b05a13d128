"""The rules of Endgame, in which a few face-up cards split into groups in exactly one way."""

from dataclasses import dataclass, replace
from typing import Self

from game.cards.pack import PACK, Table, Took, cards_on, require_triple, triples_in
from game.engine.search import LOST, SolverAnswer, Verdict
from game.engine.state import Card, Cards, Event, Move, Rank, Result, RuleError, State
from game.groups.reasoning import Deduction, Hand, Technique

SIZES = range(9, 28, 3)

_GRAMMAR = {"take": (3,), "back": (3,), "hint": (0,), "undo": (0,)}


class PutBack(Event):
    """The event that a group has been put back on the table."""


class Advised(Event):
    """The event that a hint has been given."""


@dataclass(frozen=True, kw_only=True)
class Endgame(State):
    """The state of an Endgame."""

    dealt: Cards
    solution: tuple[Cards, ...]
    taken: tuple[Cards, ...] = ()
    hints: tuple[Deduction, ...] = ()  # The hints given since a group was last put back.
    step: Deduction | None = None  # What the last move said, if it was a hint.

    @classmethod
    def start(cls, dealt: str) -> Self:
        cards = PACK.distinct(dealt.split())
        return cls(dealt=cards, solution=tuple(s.group for s in Hand(cards).reason() if s.takes))

    @property
    def table(self) -> Table:
        gone = {card for group in self.taken for card in group}
        return tuple(None if card in gone else card for card in self.dealt)

    @property
    def found(self) -> int:
        return len(self.taken)

    @property
    def stranded(self) -> Card | None:
        """A card on the table that is in no group, if there is one."""
        return Hand(cards_on(self.table)).stranded()

    def moves(self) -> list[str]:
        groups = triples_in(sorted(cards_on(self.table)))
        moves = [("back", group) for group in self.taken if group not in self.solution]
        moves += [("take", group) for group in sorted(groups, key=lambda g: g not in self.solution)]
        return [f"{verb} {PACK.write(group)}" for verb, group in moves] + ["hint"]

    def check(self, text: str) -> Move:
        move = PACK.move(text, _GRAMMAR)
        if move.verb == "take":
            require_triple(self.table, move.cards)
        elif move.verb == "back" and tuple(sorted(move.cards)) not in self.taken:
            raise RuleError("that group has not been taken")
        return move

    def play(self, move: Move, outcome: str) -> Self:
        group = tuple(sorted(move.cards))
        if move.verb == "take":
            state = replace(self, taken=(*self.taken, group), step=None).with_events(Took(group))
            return replace(state, over=not cards_on(state.table))
        if move.verb == "back":
            taken = tuple(other for other in self.taken if other != group)
            return replace(self, taken=taken, hints=(), step=None).with_events(PutBack())
        step = self._next_step()
        is_new = step not in self.hints and step.group not in self.taken
        hints = (*self.hints, step) if is_new else self.hints
        return replace(self, hints=hints, step=step).with_events(Advised())

    def solved(self) -> SolverAnswer:
        if not set(self.taken) <= set(self.solution):
            return LOST
        left = (group for group in self.solution if group not in self.taken)
        return SolverAnswer(Verdict.WINNABLE, tuple(f"take {PACK.write(group)}" for group in left))

    def result(self) -> Result:
        return {"found": self.found, "time_ms": self.now}

    def rank(self) -> Rank:
        return -self.found, self.now

    def _next_step(self) -> Deduction:
        """The next hint.

        A group that was taken wrongly comes first, and then the step after the earlier hints.
        """
        for group in self.taken:
            if group not in self.solution:
                return Deduction(Technique.FOLLOW_THROUGH, group, group[0])
        advised = [hint for hint in self.hints if hint.takes and hint.group not in self.taken]
        settled = {card for hint in advised for card in hint.group}
        cards = set(cards_on(self.table)) - settled
        ruled_out = [hint.group for hint in self.hints if not hint.takes]
        return Hand(cards, ruled_out).next_step() or advised[0]

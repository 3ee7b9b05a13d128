"""A game being played, for any mode: its timed moves, undo and replay."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Self

from game.engine.codes import BadCode, Problem, read_code
from game.engine.mode import MODES, Mode, S
from game.engine.state import Move, RuleError

A_GOOD_LOOK_MS = 5_000


class Entry(NamedTuple):
    """A line of the move log. With its outcome, it replays without a dealer."""

    at: int
    move: str
    outcome: str


@dataclass(frozen=True)
class Step(Generic[S]):
    index: int  # In the log.
    before: S
    move: Move
    after: S


class Match(Generic[S]):
    def __init__(
        self, mode: Mode[S], option: str, dealt: str, seed: int = 0, code: str | None = None
    ) -> None:
        self.mode = mode
        self.option = option
        self.dealt = dealt
        self.seed = seed
        self.code = code
        self.opening = self.state = mode.start(option, dealt)
        self.log: list[Entry] = []
        self.steps: list[Step[S]] = []  # The moves that have not been undone.
        self._now = 0

    @classmethod
    def deal(cls, mode: Mode[S], option: str, seed: int) -> Self:
        return cls(mode, option, mode.opening(option, seed), seed, mode.code(option, seed))

    def again(self) -> Self:
        return type(self)(self.mode, self.option, self.dealt, self.seed, self.code)

    def reopened(self, index: int) -> Self:
        """A second game, which stands where this one did before a move of its log."""
        match = self.again()
        match.replay(self.log[:index], self.state.now)
        return match

    @property
    def can_undo(self) -> bool:
        return any(step.move.verb != "hint" for step in self.steps)

    @property
    def under_way(self) -> bool:
        """Whether the player would mind losing it."""
        return bool(self.log) or self.state.now >= A_GOOD_LOOK_MS

    def wait(self, at: int) -> None:
        self.state, self._now = self._state_at(at), at

    def play(self, text: str, at: int | None = None, outcome: str | None = None) -> None:
        """Makes a move, or raises RuleError and changes nothing, time included."""
        at = self._now if at is None else at
        before = self._state_at(at)
        if before.over:
            raise RuleError("the game is over")
        move = before.check(text)
        if move.verb == "undo":
            self.state = self._undo().at(at)
        else:
            if outcome is None:
                outcome = self.mode.outcome(before, move, self.seed)
            self.state = before.play(move, outcome)
            self.steps.append(Step(len(self.log), before, move, self.state))
        self.log.append(Entry(at, move.text, outcome or ""))
        self._now = at

    def replay(self, log: Iterable[Entry], clock_ms: int) -> None:
        for entry in log:
            self.play(entry.move, entry.at, entry.outcome)
        self.wait(max(clock_ms, self._now))

    def _state_at(self, at: int) -> S:
        if at < self._now:
            raise RuleError(f"time never goes back: 'at' is {at}, and it is {self._now} already")
        return self.state.at(at)

    def _undo(self) -> S:
        """Takes back the last real move, with the hints that were asked for around it."""
        if not self.can_undo:
            raise RuleError("there is nothing to undo")
        while (step := self.steps.pop()).move.verb == "hint":
            pass
        while self.steps and self.steps[-1].move.verb == "hint":
            step = self.steps.pop()
        return step.before


def match_for_code(text: str) -> Match[Any]:
    """The game that a code names; raises BadCode."""
    code = read_code(text)
    for mode in MODES.values():
        for option, letter in mode.letters.items():
            known = code.dealer == mode.dealer_version and code.seed in mode.seeds
            if letter == code.letter and known:
                return Match.deal(mode, option, code.seed)
    raise BadCode(Problem.UNKNOWN)

"""A game being played, for any mode: its timed moves, undo and replay."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, NamedTuple, Self

from game.engine.mode import Mode
from game.engine.search import UNKNOWN, BackgroundJob, SolverAnswer, run_to_end
from game.engine.state import Ended, Events, GameHistory, Move, RuleError, S, Step, Undone

UNDER_WAY_AFTER_MS = 5_000
_HELP = ("hint", "reveal", "undo", "back")


class LogEntry(NamedTuple):
    """A line of the move log. With its outcome, it replays without a dealer."""

    at: int
    move: str
    outcome: str


class Versions(NamedTuple):
    rules: int
    dealer: int


class Match(Generic[S]):
    def __init__(
        self,
        mode: Mode[S],
        option: str,
        dealt: str,
        seed: int = 0,
        code: str | None = None,
        versions: Versions | None = None,
    ) -> None:
        self.mode = mode
        self.option = option
        self.dealt = dealt
        self.seed = seed
        self.code = code
        self.versions = versions or Versions(mode.rules_version, mode.dealer_version)
        self._dealer = mode.dealers[self.versions.dealer]
        start = mode.rules[self.versions.rules]
        self.opening = self.state = replace(start(option, dealt), events=())
        self.log: list[LogEntry] = []
        self.steps: list[Step[S]] = []  # The moves that have not been undone.
        self._now = 0

    @classmethod
    def deal(cls, mode: Mode[S], option: str, seed: int, dealer: int | None = None) -> Self:
        """A new game under the newest rules: by the newest dealer, unless a code names another."""
        return run_to_end(cls.dealing(mode, option, seed, dealer))

    @classmethod
    def dealing(
        cls, mode: Mode[S], option: str, seed: int, dealer: int | None = None
    ) -> BackgroundJob[Self]:
        versions = Versions(mode.rules_version, dealer or mode.dealer_version)
        dealt = yield from _as_job(mode.dealers[versions.dealer].opening(option, seed))
        return cls(mode, option, dealt, seed, mode.code(option, seed, dealer), versions)

    def again(self, rules: int | None = None) -> Self:
        """The same deal from its start, under the newest rules or these."""
        versions = self.versions._replace(rules=rules or self.mode.rules_version)
        return type(self)(self.mode, self.option, self.dealt, self.seed, self.code, versions)

    def reopened(self, index: int) -> Self:
        """A second game, which stands where this one did before a move of its log."""
        match = self.again(self.versions.rules)
        match.replay(self.log[:index], self.state.now)
        return match

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ |= self.__dict__ | {"log": [*self.log], "steps": [*self.steps]}
        return twin

    @property
    def history(self) -> GameHistory[S]:
        verbs = frozenset(entry.move.split()[0] for entry in self.log)
        return GameHistory(self.option, self.dealt, self.opening, self.steps, self.state, verbs)

    @property
    def can_undo(self) -> bool:
        return any(step.move.verb != "hint" for step in self.steps)

    @property
    def under_way(self) -> bool:
        """Whether the player would mind losing it."""
        return bool(self.log) or self.state.now >= UNDER_WAY_AFTER_MS

    @property
    def helped(self) -> bool:
        return any(entry.move.startswith(_HELP) for entry in self.log)

    def wait(self, at: int) -> Events:
        """Lets time pass, and tells what that brought."""
        return self._arrive(self._state_at(at), at)

    def play(self, text: str, at: int | None = None, outcome: str | None = None) -> Events:
        """Makes a move, or raises RuleError and changes nothing, time included."""
        at = self._now if at is None else at
        before = self._state_at(at)
        if before.over:
            raise RuleError("the game is over")
        move = before.check(text)
        if move.verb == "undo":
            after = replace(self._undo().at(at), events=(Undone(),))
        else:
            if outcome is None:
                outcome = self._outcome(before, move)
            after = before.play(move, outcome)
            self.steps.append(Step(len(self.log), before, move, after))
        self.log.append(LogEntry(at, move.text, outcome or ""))
        return self._arrive(after, at)

    def replay(self, log: Iterable[LogEntry], clock_ms: int) -> None:
        for entry in log:
            self.play(entry.move, entry.at, entry.outcome)
        self.wait(max(clock_ms, self._now))

    def solve(self, slices: int) -> BackgroundJob[SolverAnswer]:
        """Whether the game can be won from here, and how."""
        if self.mode.plan:
            return (yield from self.mode.plan(self.history, self._outcome, slices))
        if self.mode.solve is None:
            return UNKNOWN
        return (yield from self.mode.solve(self.state, self._outcome, slices))

    def prepare_outcome(self, text: str) -> BackgroundJob[str]:
        """What chance would give a move, so that making it need not wait for the dealer."""
        return _as_job(self._dealer.outcome(self.state, self.state.check(text), self.seed))

    def _outcome(self, state: S, move: Move) -> str:
        return run_to_end(_as_job(self._dealer.outcome(state, move, self.seed)))

    def _state_at(self, at: int) -> S:
        if at < self._now:
            raise RuleError(f"time never goes back: 'at' is {at}, and it is {self._now} already")
        return self.state.at(at)

    def _arrive(self, state: S, at: int) -> Events:
        ended = (Ended(),) if state.over and not self.state.over else ()
        self.state, self._now = replace(state, events=()) if state.events else state, at
        return state.events + ended

    def _undo(self) -> S:
        """Takes back the last real move, with the hints that were asked for around it."""
        if not self.can_undo:
            raise RuleError("there is nothing to undo")
        while (step := self.steps.pop()).move.verb == "hint":
            pass
        while self.steps and self.steps[-1].move.verb == "hint":
            step = self.steps.pop()
        return step.before


def _as_job(dealt: str | BackgroundJob[str]) -> BackgroundJob[str]:
    return dealt if isinstance(dealt, str) else (yield from dealt)

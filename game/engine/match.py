"""`Match`, which plays one game of any mode, and keeps its log for undo and replay."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, NamedTuple, Self

from game.engine.help import Help, help_named
from game.engine.history import GameHistory, Step
from game.engine.mode import Mode, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, run_to_end
from game.engine.state import Ended, Events, RuleError, S_co, Undone

UNDER_WAY_AFTER_MS = 5_000


class LogEntry(NamedTuple):
    """One move in a game's log. It includes the dealer's outcome, so a replay needs no dealer."""

    at: int
    move: str
    outcome: str


class Versions(NamedTuple):
    """The versions of the rules and of the dealer that a game is played with."""

    rules: int
    dealer: int


class Match(Generic[S_co]):
    """One game of any mode: its present state, and the log of the moves that led there."""

    def __init__(
        self,
        mode: Mode[S_co],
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
        if self.versions.rules not in mode.rules_versions:
            raise RuleError(f"{mode.name} has no rules of version {self.versions.rules!r}")
        opening = mode.start(option, dealt, self.versions.rules)
        self.opening = self.state = replace(opening, events=())
        self.log: list[LogEntry] = []
        self.steps: list[Step[S_co]] = []  # The moves that have not been undone.
        self.help: frozenset[Help] = frozenset()  # That of its moves, and what `note_help` adds.
        self._now = 0

    @classmethod
    def deal(cls, mode: Mode[S_co], option: str, seed: int, dealer: int | None = None) -> Self:
        """Deals a new game under the newest rules.

        It uses the newest dealer unless another is named.
        """
        return run_to_end(cls.dealing(mode, option, seed, dealer))

    @classmethod
    def dealing(
        cls, mode: Mode[S_co], option: str, seed: int, dealer: int | None = None
    ) -> BackgroundJob[Self]:
        versions = Versions(mode.rules_version, dealer or mode.dealer_version)
        dealt = yield from _as_job(mode.dealers[versions.dealer].opening(option, seed))
        return cls(mode, option, dealt, seed, mode.code(option, seed, dealer), versions)

    def again(self, rules: int | None = None) -> Self:
        """A new game with the same cards, under the newest rules unless a version is named."""
        versions = self.versions._replace(rules=rules or self.mode.rules_version)
        return type(self)(self.mode, self.option, self.dealt, self.seed, self.code, versions)

    def reopened(self, index: int) -> Self:
        """A copy of this game as it stood just before the move with this index in the log.

        The clock does not go back, and all the help that the player has had still counts.
        """
        match = self.again(self.versions.rules)
        match.replay(self.log[:index], self.state.now)
        match.help = self.help
        return match

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ |= self.__dict__ | {"log": [*self.log], "steps": [*self.steps]}
        return twin

    @property
    def history(self) -> GameHistory[S_co]:
        return GameHistory(
            option=self.option,
            dealt=self.dealt,
            opening=self.opening,
            steps=self.steps,
            state=self.state,
            help=self.help,
        )

    @property
    def can_undo(self) -> bool:
        return any(step.move.verb != "hint" for step in self.steps)

    @property
    def under_way(self) -> bool:
        """Whether the game has come far enough that the player would mind losing it."""
        return bool(self.log) or self.state.now >= UNDER_WAY_AFTER_MS

    @property
    def scoring(self) -> Scoring:
        return self.mode.scoring_for(self.option)

    def note_help(self, *kinds: Help) -> None:
        """Records help that is no move, such as a switch that has been on."""
        self.help = self.help.union(kinds)

    def wait(self, at: int) -> Events:
        """Lets time pass until `at`, and returns the events that this brought."""
        was_over, self.state = self.state.over, self._state_at(at)
        return self._take_events(at, was_over=was_over)

    def play(self, text: str, at: int | None = None, outcome: str | None = None) -> Events:
        """Makes a move and returns its events. If it raises RuleError, nothing has changed."""
        at = self._now if at is None else at
        before = self._state_at(at)
        if before.over and not before.is_dead_end:
            raise RuleError("the game is over")
        move = before.check(text)
        if move.verb == "undo":
            after = replace(self._undo().at(at), events=(Undone(),))
        else:
            if outcome is None:
                outcome = self._outcomes(before, move)
            after = before.play(move, outcome)
            self.steps.append(Step(len(self.log), before, move, after))
        self.log.append(LogEntry(at, move.text, outcome or ""))
        self.state = after
        if move.verb != "undo" or before.is_undo_help:
            self.help |= help_named([move.verb])
        return self._take_events(at, was_over=False)

    def replay(self, log: Iterable[LogEntry], clock_ms: int) -> None:
        for entry in log:
            self.play(entry.move, entry.at, entry.outcome)
        self.wait(max(clock_ms, self._now))

    def solve(self, slices: TimeSlices) -> BackgroundJob[SolverAnswer]:
        """A background job that finds whether the game can be won from here, and how."""
        return self.mode.solve(self.history, self._outcomes, slices)

    def prepare_outcome(self, text: str) -> BackgroundJob[str]:
        """A background job that gets the dealer's outcome for a move ahead of time."""
        return _as_job(
            self._dealer.outcome(self.option, self.state, self.state.check(text), self.seed)
        )

    @property
    def _outcomes(self) -> Outcomes[S_co]:
        """The dealer of this game, as a function that answers at once."""
        return lambda state, move: run_to_end(
            _as_job(self._dealer.outcome(self.option, state, move, self.seed))
        )

    def _state_at(self, at: int) -> S_co:
        if at < self._now:
            raise RuleError(f"time never goes back: 'at' is {at}, and it is {self._now} already")
        return self.state.at(at)

    def _take_events(self, now: int, *, was_over: bool) -> Events:
        """Moves the time on, and takes the events off the new state."""
        events, self._now = self.state.events, now
        if events:
            self.state = replace(self.state, events=())
        return (*events, Ended()) if self.state.over and not was_over else events

    def _undo(self) -> S_co:
        """Takes back the last move that is no hint, and the hints just before and after it."""
        if not self.can_undo:
            raise RuleError("there is nothing to undo")
        while (step := self.steps.pop()).move.verb == "hint":
            pass
        while self.steps and self.steps[-1].move.verb == "hint":
            step = self.steps.pop()
        return step.before


def _as_job(dealt: str | BackgroundJob[str]) -> BackgroundJob[str]:
    return dealt if isinstance(dealt, str) else (yield from dealt)

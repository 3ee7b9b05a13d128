"""The kinds of goal that a level of Stars can have."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine.goals import Goal, GoalSet
from game.engine.history import GameHistory
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, Verdict
from game.i18n import formats
from game.i18n.formats import points_text
from game.i18n.language import _, ngettext
from game.stars import planner, solver
from game.stars.rules import FULL_TIMER, Stars, points


class RunGoal(Goal[Stars]):
    """Play a run of so many cards."""

    needs_win = False

    def text(self) -> str:
        return _("Make a run of {count}").format(count=self.figure)

    def progress(self, history: GameHistory[Stars]) -> str:
        text = _("Longest run: {count} of {goal}")
        return text.format(count=history.state.longest_run, goal=self.figure)

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.longest_run >= self.figure

    def is_within_reach(self, history: GameHistory[Stars]) -> bool:
        return history.state.run + history.state.remaining.bit_count() >= self.figure


class ScoreGoal(Goal[Stars]):
    """Score so many points."""

    needs_win = False

    def text(self) -> str:
        return points_text(self.figure)

    def progress(self, history: GameHistory[Stars]) -> str:
        score, goal = formats.number(history.state.score), formats.number(self.figure)
        return _("Points: {count} of {goal}").format(count=score, goal=goal)

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.score >= self.figure

    def is_within_reach(self, history: GameHistory[Stars]) -> bool:
        """Supposes that every card that is left joins the present run, with no time lost."""
        state = history.state
        runs = range(state.run + 1, state.run + state.remaining.bit_count() + 1)
        most_points = sum(points(FULL_TIMER, run) for run in runs)
        return state.score + most_points + state.pile_bonus + state.wild_bonus >= self.figure


class SpareCardsGoal(Goal[Stars]):
    """Clear the table with so many cards still to draw."""

    def text(self) -> str:
        text = ngettext("Keep {count} card undrawn", "Keep {count} cards undrawn", self.figure)
        return text.format(count=self.figure)

    def progress(self, history: GameHistory[Stars]) -> str:
        text = _("Keep {goal} undrawn (pile: {count})")
        return text.format(goal=self.figure, count=len(history.state.pile))

    def holds(self, history: GameHistory[Stars]) -> bool:
        return len(history.state.pile) >= self.figure


class KeepWildcardGoal(Goal[Stars]):
    """Clear the table without the wildcard."""

    def text(self) -> str:
        return _("Don’t use the wildcard")

    def holds(self, history: GameHistory[Stars]) -> bool:
        return history.state.wild


STARS_GOALS: Mapping[str, type[Goal[Stars]]] = {
    "run": RunGoal,
    "score": ScoreGoal,
    "spare": SpareCardsGoal,
    "wild": KeepWildcardGoal,
}


class LevelGoals(GoalSet[Stars]):
    """The goals of a single level, which is won by clearing it."""

    def win_text(self) -> str:
        return _("Clear the table")

    def win_progress(self, state: Stars) -> str:
        return _("Clear the table: {count} to go").format(count=state.remaining.bit_count())

    def is_won(self, state: Stars) -> bool:
        return state.cleared

    def solve_for_goals(
        self, history: GameHistory[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """If the other goals are out of reach, it still finds a way to clear the level."""

        def meets_every_goal(state: Stars) -> bool:
            return all(self.goals_met(replace(history, state=state)))

        if history.state.cleared:
            return SolverAnswer(Verdict.WINNABLE)
        answer = yield from planner.plan(history.state, meets_every_goal)
        if answer.verdict is Verdict.WINNABLE:
            return answer
        return (yield from solver.solve(history.state, slices))

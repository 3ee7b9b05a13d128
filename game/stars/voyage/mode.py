"""The Voyage as a mode: its goals, and which of its levels are open."""

from dataclasses import dataclass

from game.engine.goals import Achievements, Goal, GoalStatus, Star, read_goals
from game.engine.history import GameHistory
from game.engine.mode import Option, Outcomes
from game.engine.scoring import Figures
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, Verdict, finished_job
from game.i18n import formats
from game.i18n.language import N_, _
from game.stars.base_modes import OneLevelMode
from game.stars.goals import STARS_GOALS, LevelGoals
from game.stars.rules import Stars
from game.stars.scoring import OneLevelScoring
from game.stars.voyage.dealer import VoyageDealer, VoyageLevel

TRIES_BEFORE_SAILING_ON = 3


def star_of(level: int, goal: int) -> Star:
    return Star(mode="voyage", path="", level=level, goal=goal)


def may_leave(level: int, achievements: Achievements) -> bool:
    """Whether a player has cleared a level, or has tried it often enough to sail on."""
    is_cleared = star_of(level, goal=0) in achievements
    return is_cleared or achievements.tries_at(level) >= TRIES_BEFORE_SAILING_ON


@dataclass(frozen=True)
class VoyageGoals(LevelGoals):
    """The three goals of one level."""

    level: VoyageLevel

    def extra_goals(self) -> list[Goal[Stars]]:
        return read_goals(self.level.goals, STARS_GOALS)

    def star(self, goal: int) -> Star:
        return star_of(self.level.number, goal)


class VoyageScoring(OneLevelScoring):
    """Names the level too."""

    def detail(self, figures: Figures) -> str:
        level = _("Level {level}").format(level=formats.number(figures["level"]))
        return formats.joined(level, super().detail(figures))

    def so_far(self, figures: Figures) -> str:
        return _("Level {level}").format(level=formats.number(figures["level"]))


class VoyageMode(OneLevelMode):
    """An endless chain of levels, each of which is the same for everyone."""

    def start(self, option: str, dealt: str, rules_version: int) -> Stars:
        return VoyageLevel.read(dealt).start()

    def goals(self, history: GameHistory[Stars]) -> list[GoalStatus]:
        return VoyageGoals(VoyageLevel.read(history.dealt)).goal_statuses(history)

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """Follows the dealer's own line for as long as the player has kept to it."""
        level, made = VoyageLevel.read(history.dealt), [step.move.text for step in history.steps]
        if made == list(level.line[: len(made)]):
            return finished_job(SolverAnswer(Verdict.WINNABLE, tuple(level.line[len(made) :])))
        return VoyageGoals(level).solve_for_goals(history, slices)

    def has_fixed_deal(self, option: str) -> bool:
        return True

    def is_locked(self, option: str, seed: int, achievements: Achievements) -> bool:
        is_reached = seed <= achievements.furthest_level() + 1
        return not (is_reached or may_leave(seed - 1, achievements))


VOYAGE = VoyageMode(
    name="voyage",
    title=N_("Voyage"),
    scoring=VoyageScoring(),
    options=[Option("", "VYGE", ranked=False)],
    dealers={1: VoyageDealer()},
    is_numbered=True,
    closing_move="end",
    is_solvable=True,
    gives_stars=True,
)

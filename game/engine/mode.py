"""`Mode` and `Dealer`, the base classes with which a game defines a way to play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple, TypeAlias

from game.engine.codes import DealCode
from game.engine.goals import Achievements, GoalStatus
from game.engine.help import Help
from game.engine.history import GameHistory
from game.engine.rng import SEEDS
from game.engine.scoring import Scoring
from game.engine.search import UNKNOWN, BackgroundJob, Par, SolverAnswer, TimeSlices, finished_job
from game.engine.state import Move, Rank, RuleError, S
from game.i18n.language import _

Fields: TypeAlias = dict[str, Any]  # The fields of a JSON object.
# Gives the dealer's outcome for any move of one game.
Outcomes: TypeAlias = Callable[[S, Move], str]

_DAYS = range(date.min.toordinal(), date.max.toordinal() + 1)


class Option(NamedTuple):
    """A choice within a mode, such as a difficulty. A mode with no choice has one, with no name."""

    name: str
    tag: str  # Stands for the mode and option in a deal code. It has one character or four.
    label: str = ""  # English, translated where it is shown.
    fields: Mapping[str, str | int | bool] = {}  # How bots and the export name this option.
    ranked: bool = True  # Whether it has a score list.
    counts_losses: bool = False  # Whether the player's wins and losses are counted.
    medal_thresholds: Sequence[Rank] = ()  # The rank that earns each medal, the easiest first.
    # The same for earlier versions of the rules, where it differed.
    earlier_thresholds: Mapping[int, Sequence[Rank]] = {}


class Dealer(ABC, Generic[S]):
    """The source of everything random in a game.

    What it deals depends only on the seed and the position, so a deal code always gives the same
    game. A dealer that has to search returns a background job in place of its answer.
    """

    @abstractmethod
    def opening(self, option: str, seed: int) -> str | BackgroundJob[str]:
        """The cards with which a game starts, as text."""

    def outcome(self, option: str, state: S, move: Move, seed: int) -> str | BackgroundJob[str]:
        """The random part of a move's effect as text, such as the cards that refill the table."""
        return ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Mode(ABC, Generic[S]):
    """A way to play, such as Sprint or Endgame. Each game subclasses this for its own rules."""

    name: str
    title: str  # English, translated where it is shown.
    scoring: Scoring
    options: Sequence[Option]
    dealers: Mapping[int, Dealer[S]]  # By version. An old code keeps its old dealer.
    rules_version: int = 1  # The newest. A stored game keeps the version that it was played by.
    default: str | None = None  # The name of the default option, unless that is the first.
    is_daily: bool = False  # If so, the seed is a day's ordinal number.
    is_numbered: bool = False  # If so, the seed is the number of a level, from 1.
    ranks_unaided_first: bool = False  # Whether a game without help wins a tie on the main figure.
    closing_move: str | None = None  # The move that ends a game early and keeps its result.
    is_solvable: bool = False  # Whether `solve` is implemented.
    accepts_deck: bool = False  # Whether `deal_from_deck` is implemented.
    gives_stars: bool = False
    is_first_step: bool = False  # Whether its default option is where a newcomer should begin.
    help_without_result: frozenset[Help] = frozenset()  # After such help, a game has no result.

    @abstractmethod
    def start(self, option: str, dealt: str, rules_version: int) -> S:
        """The first state of a game, from the cards that a dealer has dealt."""

    @abstractmethod
    def bot_fields(self, option: str, state: S) -> Fields:
        """What a bot is told about a state. It is no more than a player could see."""

    def bot_review(
        self, current: GameHistory[S] | None, finished: Sequence[GameHistory[S]]
    ) -> Fields:
        """What this mode adds to a bot's review. `current` is None if it plays another mode."""
        return {}

    def explain(self, error: RuleError, option: str) -> str:
        """Says in words why a move was refused."""
        return str(error)

    def solve(
        self, history: GameHistory[S], outcomes: Outcomes[S], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """Searches for a way to win from the present state, for at most so many slices of time."""
        return finished_job(UNKNOWN)

    def par(self, opening: S) -> BackgroundJob[Par | None]:
        """The best score that a deal allows, if the mode measures its players by that."""
        return finished_job(None)

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        """Turns a bot's own deck into the option to play and the cards as dealt."""
        raise RuleError(f"{self.name} can't be played from a given deck")

    def goals(self, history: GameHistory[S]) -> Sequence[GoalStatus]:
        """The goals of this game, if it has any, and how each of them stands."""
        return ()

    def ended_without_win(self, history: GameHistory[S]) -> bool:
        """Whether a finished game was there to be won, and was lost or drawn."""
        return False

    def fair_help(self, option: str) -> frozenset[Help]:
        """The help that costs no medal, because it is paid for or belongs to the option."""
        return frozenset()

    def has_fixed_deal(self, option: str) -> bool:
        """Whether every try at a stage or a level has the same cards."""
        return False

    def is_locked(self, option: str, seed: int, achievements: Achievements) -> bool:
        """Whether a player has yet to reach a stage or a level."""
        return False

    def latest_level(self, achievements: Achievements) -> int:
        """In a numbered mode, the furthest level that a player has reached."""
        level = achievements.furthest_level() + 1
        while not self.is_locked(self.default_option, level + 1, achievements):
            level += 1
        return level

    def name_of_rules(self, version: int) -> str:
        """A few words that tell the score list of an earlier version of the rules from today's."""
        return _("rules {version}").format(version=version)

    def scoring_for(self, option: str) -> Scoring:
        """How an option's results are written. Most modes have one way for all."""
        return self.scoring

    def options_in_history(self, option: str) -> list[str]:
        """The options whose games Scores shows in the history of this one."""
        return [option]

    def same_contest(self, option: str) -> list[str]:
        """The options whose unfinished game a new game of this one takes the place of."""
        return [option]

    @property
    def rules_versions(self) -> range:
        return range(1, self.rules_version + 1)

    @property
    def dealer_version(self) -> int:
        return max(self.dealers)

    @property
    def seeds(self) -> range:
        return _DAYS if self.is_daily else range(1 if self.is_numbered else 0, SEEDS)

    @property
    def default_option(self) -> str:
        return self.default or self.options[0].name

    @property
    def ranked_options(self) -> list[str]:
        """The names of the options that have a score list."""
        return [option.name for option in self.options if option.ranked]

    def option(self, name: str) -> Option:
        return {option.name: option for option in self.options}[name]

    def label(self, option: str) -> str:
        return _(label) if (label := self.option(option).label) else ""

    def full_title(self, option: str) -> str:
        if label := self.label(option):
            return _("{game} ({option})").format(game=_(self.title), option=label)
        return _(self.title)

    def code(self, option: str, seed: int, dealer: int | None = None) -> str:
        return str(DealCode(self.option(option).tag, dealer or self.dealer_version, seed))

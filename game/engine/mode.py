"""A way to play, as a value: every version of its rules and its dealer, and what bots see of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple, TypeAlias

from game.engine.codes import DealCode
from game.engine.rng import SEEDS
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer
from game.engine.state import GameHistory, Move, Rank, RuleError, S
from game.i18n.language import _

Fields: TypeAlias = dict[str, Any]  # Of a JSON object.
Outcomes: TypeAlias = Callable[[S, Move], str]  # What chance gives each move of one game.

_DAYS = range(date.min.toordinal(), date.max.toordinal() + 1)


class Option(NamedTuple):
    """A difficulty, a size or the like. A mode without a choice has one, with no name."""

    name: str
    tag: str  # In a deal code: one character, or four for the long form.
    label: str = ""  # To be translated.
    fields: Mapping[str, str | int | bool] = {}  # How bots and the export name it.
    ranked: bool = True  # Whether it has a score list.
    medal_thresholds: Sequence[Rank] = ()  # The rank that earns each medal, the easiest first.


class GoalStatus(NamedTuple):
    text: str
    met: bool


class Star(NamedTuple):
    """A goal that a player has met for good, such as the third of stage 4 on the path "groups"."""

    mode: str
    path: str
    level: int
    goal: int  # From 0.


class Dealer(NamedTuple, Generic[S]):
    """All of a game's chance, given at once or after thought, from the seed and position alone."""

    # The cards as dealt, from an option and a seed.
    opening: Callable[[str, int], str | BackgroundJob[str]]
    outcome: Callable[[S, Move, int], str | BackgroundJob[str]] = lambda state, move, seed: ""


@dataclass(frozen=True, eq=False)
class Mode(Generic[S]):
    name: str
    title: str  # To be translated.
    scoring: Scoring
    options: Sequence[Option]
    rules: Mapping[int, Callable[[str, str], S]]  # By version: the start, from option and cards.
    dealers: Mapping[int, Dealer[S]]  # By version.
    fields: Callable[[S], Fields]  # What a player at the table could see.
    explain: Callable[[RuleError], str] = str
    solve: Callable[[S, Outcomes[S], int], BackgroundJob[SolverAnswer]] | None = (
        None  # In so many slices.
    )
    # From a bot's game, if it is of this mode, and those of this mode that it has finished.
    review: Callable[[GameHistory[S] | None, Sequence[GameHistory[S]]], Fields] | None = None
    # From an option and the names of cards: the option to play, and the cards as dealt.
    given_deck: Callable[[str, Sequence[str]], tuple[str, str]] | None = None
    # For a mode whose options are different games, each with goals of its own.
    explain_in: Callable[[RuleError, str], str] | None = None
    goals: Callable[[GameHistory[S]], Sequence[GoalStatus]] | None = None
    stars: Callable[[GameHistory[S]], Sequence[Star]] | None = None  # Those earned so far.
    plan: Callable[[GameHistory[S], Outcomes[S], int], BackgroundJob[SolverAnswer]] | None = None
    default: str | None = None  # Of its options, unless that is the first.
    is_daily: bool = False  # Its seed is a day's ordinal.
    unaided_first: bool = False  # Help ranks a game below others with the same leading figure.
    closing_move: str | None = None  # Ends a game early, and its result stands.

    @property
    def rules_version(self) -> int:
        return max(self.rules)

    @property
    def dealer_version(self) -> int:
        return max(self.dealers)

    @property
    def seeds(self) -> range:
        return _DAYS if self.is_daily else range(SEEDS)

    @property
    def default_option(self) -> str:
        return self.default or self.options[0].name

    @property
    def is_solvable(self) -> bool:
        return bool(self.solve or self.plan)

    @property
    def ranked_options(self) -> list[str]:
        """The options that have a score list."""
        return [option.name for option in self.options if option.ranked]

    def option(self, name: str) -> Option:
        return {option.name: option for option in self.options}[name]

    def label(self, option: str) -> str:
        return _(label) if (label := self.option(option).label) else ""

    def full_title(self, option: str) -> str:
        return f"{_(self.title)} ({label})" if (label := self.label(option)) else _(self.title)

    def code(self, option: str, seed: int, dealer: int | None = None) -> str:
        return str(DealCode(self.option(option).tag, dealer or self.dealer_version, seed))

"""The Journey's path of Triples, which deals each try afresh from a short deck."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.cards.pack import PACK, TABLE_SIZE, Property, cards_like
from game.engine.goals import Goal
from game.engine.history import GameHistory
from game.engine.mode import Fields, Outcomes
from game.engine.rng import SeededRandom
from game.engine.scoring import Figures, Scoring
from game.engine.search import LOST, UNKNOWN, BackgroundJob, SolverAnswer, TimeSlices, Verdict
from game.engine.standing import animal_name
from game.engine.state import Move, Rank, RuleError
from game.i18n import formats
from game.i18n.language import N_, _
from game.journey.goals import NoHintGoal, TimeGoal
from game.journey.stages import JourneyPath, Stage
from game.triples.dealer import return_depths
from game.triples.duel import Duel
from game.triples.hints import explain
from game.triples.kinds import KINDS, TripleKind
from game.triples.matching import Countdown, MatchingRules
from game.triples.matching_mode import matching_fields
from game.triples.patterns import LINK, TWO_PAIRS, Pattern, Triple
from game.triples.rules import Triples
from game.triples.scoring import CountScoring, RivalScoring

T = TypeVar("T", bound=Triples)
# The values that a row's `only` can have.
STAGE_KINDS = KINDS | {f"one {prop.name.lower()}": TripleKind(alike=prop) for prop in Property}
_PATTERNS: dict[str, Pattern] = {"chain": LINK, "ultra": TWO_PAIRS}


class NoMissGoal(Goal[T]):
    """Win without a wrong pick."""

    def text(self) -> str:
        return _("No wrong pick")

    def holds(self, history: GameHistory[T]) -> bool:
        return not history.state.misses


class StreakGoal(Goal[T]):
    """Find so many matches quickly, one after the other."""

    needs_win = False

    def text(self) -> str:
        return _("{count} quick ones in a row").format(count=self.figure)

    def holds(self, history: GameHistory[T]) -> bool:
        return any(step.after.streak >= self.figure for step in history.steps)

    def is_within_reach(self, history: GameHistory[T]) -> bool:
        state = history.state
        to_find = state.rules.target - state.found if state.rules.target else math.inf
        return state.streak + min(to_find, state.most_matches_left) >= self.figure


class LeadGoal(Goal[Duel]):
    """Beat the rival by so many triples."""

    def text(self) -> str:
        return _("Win by {count}").format(count=self.figure)

    def holds(self, history: GameHistory[Duel]) -> bool:
        return history.state.lead >= self.figure

    def is_within_reach(self, history: GameHistory[Duel]) -> bool:
        return history.state.best_possible_lead >= self.figure


class FindingScoring(CountScoring):
    """Goes by the time that it took to find a stage's matches."""

    name = N_("Time")

    def figure(self, figures: Figures) -> float:
        return figures["time_ms"]

    def write(self, figure: float) -> str:
        return formats.clock(figure)

    def detail(self, figures: Figures) -> str:
        return _("{count} found").format(count=int(figures["found"]))

    def race_rank(self, rank: Rank, *, time_ms: int, tally: int) -> Rank:
        return -tally, time_ms


@dataclass(frozen=True, eq=False, kw_only=True)
class TriplesStage(Stage[T]):
    """What both kinds of stage on this path have in common."""

    path = "triples"
    has_fixed_deal = False

    cards: str = "...."  # Which of the 81 cards are used. A dot stands for any digit.
    deck: int | None = None  # How many of them are dealt, unless that is all.
    table: int = TABLE_SIZE
    quick: int = 6  # A match that is found within so many seconds adds to a streak.

    def goal_kinds(self) -> Mapping[str, type[Goal[T]]]:
        return {
            "time": TimeGoal,
            "no-hint": NoHintGoal,
            "no-miss": NoMissGoal,
            "streak": StreakGoal,
        }

    def deal(self, seed: int) -> str:
        return PACK.write(SeededRandom(seed).shuffled(cards_like(self.cards))[: self.deck])

    def outcome(self, state: T, move: Move, seed: int) -> str:
        return return_depths(state, move, seed)

    def bot_fields(self, state: T) -> Fields:
        return matching_fields(state)

    def explain(self, error: RuleError) -> str:
        return explain(error)

    def solve(
        self, history: GameHistory[T], outcomes: Outcomes[T], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """Takes the first match again and again. That wins, because no time passes."""
        state, moves = history.state, []
        while not state.over and state.moves():
            move = state.check(state.moves()[0])
            moves.append(move.text)
            state = state.play(move, outcomes(state, move))
            yield
        if not state.over:
            return UNKNOWN
        return SolverAnswer(Verdict.WINNABLE, tuple(moves)) if self.is_won(state) else LOST

    def _basic_rules(self) -> MatchingRules:
        return MatchingRules(
            pack=cards_like(self.cards),
            table_size=self.table,
            logs_misses=True,
            quick_ms=1000 * self.quick,
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class FindStage(TriplesStage[Triples]):
    """A stage that is won by finding a number of matches."""

    find: int
    pattern: str | None = None  # "chain" or "ultra", in place of plain triples.
    only: str | None = None  # The one kind of triple that counts.
    seconds: int | None = None  # The start of a countdown, as in Sprint.
    loops: bool = False  # Taken cards go back into the deck.
    redeals: bool = False  # Every take brings a whole new table.
    shuffles: bool = False  # The table is shuffled after every take.
    veiled: bool = False  # The cards lie face down until they are pointed at.

    def start(self, dealt: str) -> Triples:
        triple = Triple(STAGE_KINDS[self.only] if self.only else None)
        rules = replace(
            self._basic_rules(),
            pattern=_PATTERNS[self.pattern] if self.pattern else triple,
            countdown=Countdown(start_ms=1000 * self.seconds) if self.seconds else None,
            target=self.find,
            returns_cards=self.loops,
            redeal_after_take=self.redeals,
            shuffle_after_take=self.shuffles,
            face_down=self.veiled,
            has_hints=not self.seconds,
        )
        return Triples.laid_out(rules, PACK.distinct(dealt.split()))

    def win_text(self) -> str:
        return _("Find {count}").format(count=self.find)

    def is_won(self, state: Triples) -> bool:
        return state.found >= self.find

    def can_be_won(self, state: Triples) -> bool:
        return state.found + state.most_matches_left >= self.find

    def scoring(self) -> Scoring:
        return FindingScoring()


@dataclass(frozen=True, eq=False, kw_only=True)
class RivalStage(TriplesStage[Duel]):
    """A stage that is won by beating a rival in a duel."""

    rival: str

    def goal_kinds(self) -> Mapping[str, type[Goal[Duel]]]:
        return {**super().goal_kinds(), "lead": LeadGoal}

    def start(self, dealt: str) -> Duel:
        rules = replace(self._basic_rules(), has_hints=False)
        return Duel.laid_out(rules, PACK.distinct(dealt.split())).against(self.rival, dealt)

    def win_text(self) -> str:
        return _("Beat {name}").format(name=animal_name(self.rival))

    def is_won(self, state: Duel) -> bool:
        return state.over and state.lead > 0

    def can_be_won(self, state: Duel) -> bool:
        return state.best_possible_lead > 0

    def scoring(self) -> Scoring:
        return RivalScoring(self.rival)


class TriplesPath(JourneyPath):
    """The path of Triples."""

    name = "triples"
    tag = "T"

    def stage_class(self, row: Mapping[str, object]) -> type[RivalStage | FindStage]:
        return RivalStage if "rival" in row else FindStage


PATH = TriplesPath()

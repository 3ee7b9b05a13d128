"""The day's puzzle of Stars: one open level, whose draw pile shrinks from Monday to Sunday."""

from datetime import date

from game.engine.history import GameHistory
from game.engine.mode import Dealer, Option, Outcomes
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, Par, SolverAnswer, TimeSlices, Verdict
from game.i18n.language import N_, _
from game.stars.base_modes import OneLevelMode
from game.stars.layouts import THREE_PEAKS
from game.stars.pack import PACK
from game.stars.par import par_of
from game.stars.proof import PeaksSearch
from game.stars.rules import Level, Stars, Twist
from game.stars.scoring import OneLevelScoring

# The size of the draw pile on each weekday. Changing either constant needs a new dealer version.
_DRAWS = (23, 21, 19, 17, 15, 14, 13)
_PROOF_BUDGET = 3_000


def _start(dealt: str, *, strict: bool = False) -> Stars:
    """The first state. The dealt text is the number of cards to draw, followed by a level."""
    draws, level = dealt.split("; ", 1)
    twist = Twist(one_level=True, open=True, untimed=True, strict=strict, draws=int(draws))
    return Stars.start("", level, twist)


class DailyStarsDealer(Dealer[Stars]):
    """Deals a winnable level for the day whose ordinal number is the seed."""

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        draws = _DRAWS[date.fromordinal(seed).weekday()]
        rng = SeededRandom(seed, draws)
        while True:
            dealt = f"{draws}; {Level(THREE_PEAKS, tuple(rng.shuffled(PACK.cards))).write()}"
            if PeaksSearch(_start(dealt)).attempt(_PROOF_BUDGET).verdict is Verdict.WINNABLE:
                return dealt
            yield


class DailyStarsMode(OneLevelMode):
    """One level with every card face up. Version 1 has no undo, and its wildcard spins."""

    def start(self, option: str, dealt: str, rules_version: int) -> Stars:
        return _start(dealt, strict=rules_version == 1)

    def name_of_rules(self, version: int) -> str:
        return _("without undo")

    def par(self, opening: Stars) -> BackgroundJob[Par | None]:
        return par_of(opening)

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        """Before the first move, the solution is the one that scores par."""
        if not history.steps and (par := (yield from self.par(history.opening))):
            return SolverAnswer(Verdict.WINNABLE, par.solution)
        return (yield from super().solve(history, outcomes, slices))


DAILY = DailyStarsMode(
    name="daily-stars",
    title=N_("Daily Stars"),
    scoring=OneLevelScoring(),
    options=[Option("", "DAYS")],
    dealers={1: DailyStarsDealer()},
    rules_version=2,
    is_daily=True,
    closing_move="end",
    is_solvable=True,
)

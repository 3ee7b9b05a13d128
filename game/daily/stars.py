"""The day's puzzle of Stars: one open level, whose draw pile shrinks from Monday to Sunday."""

from datetime import date

from game.engine.mode import Dealer, Fields, Option
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, Verdict
from game.i18n.language import N_
from game.stars.layouts import THREE_PEAKS
from game.stars.modes import StarsMode, stars_fields
from game.stars.pack import PACK
from game.stars.proof import PeaksSearch
from game.stars.rules import Level, Stars, Twist
from game.stars.scoring import OneLevelScoring

# The size of the draw pile on each weekday. Changing either constant needs a new dealer version.
_DRAWS = (23, 21, 19, 17, 15, 14, 13)
_PROOF_BUDGET = 3_000


def _start(dealt: str) -> Stars:
    """The first state. The dealt text is the number of cards to draw, followed by a level."""
    draws, level = dealt.split("; ", 1)
    return Stars.start("", level, Twist(one_level=True, open=True, untimed=True, draws=int(draws)))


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


class DailyStarsMode(StarsMode):
    """One untimed level, with every card face up."""

    def start(self, option: str, dealt: str, rules_version: int) -> Stars:
        return _start(dealt)

    def bot_fields(self, option: str, state: Stars) -> Fields:
        return {"practice": False, **stars_fields(state)}


DAILY = DailyStarsMode(
    name="daily-stars",
    title=N_("Daily Stars"),
    scoring=OneLevelScoring(),
    options=[Option("", "DAYS")],
    dealers={1: DailyStarsDealer()},
    is_daily=True,
    closing_move="end",
    is_solvable=True,
)

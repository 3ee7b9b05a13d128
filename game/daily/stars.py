"""The day's open level of Stars, whose draw pile shrinks from Monday to Sunday."""

from datetime import date

from game.engine.mode import Dealer, Mode, Option
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, Verdict
from game.i18n.language import N_
from game.stars import solver
from game.stars.layouts import THREE_PEAKS
from game.stars.modes import stars_fields
from game.stars.pack import PACK
from game.stars.proof import PeaksSearch
from game.stars.rules import Level, Stars, Twist
from game.stars.texts import BY_LEVEL_SCORE

# Changing these needs a new dealer version.
_DRAWS = (23, 21, 19, 17, 15, 14, 13)
_PROOF_EFFORT = 3_000


def _start(option: str, dealt: str) -> Stars:
    """What is dealt is the number of cards to draw, and then a level."""
    draws, level = dealt.split("; ", 1)
    return Stars.start("", level, Twist(one_level=True, open=True, untimed=True, draws=int(draws)))


def _opening(option: str, day: int) -> BackgroundJob[str]:
    draws = _DRAWS[date.fromordinal(day).weekday()]
    rng = SeededRandom(day, draws)
    while True:
        dealt = f"{draws}; {Level(THREE_PEAKS, tuple(rng.shuffled(PACK.cards))).write()}"
        if PeaksSearch(_start(option, dealt)).attempt(_PROOF_EFFORT).verdict is Verdict.WINNABLE:
            return dealt
        yield


DAILY: Mode[Stars] = Mode(
    "daily-stars",
    N_("Daily Stars"),
    BY_LEVEL_SCORE,
    [Option("", "DAYS")],
    {1: _start},
    {1: Dealer(_opening)},
    lambda state: {"practice": False, **stars_fields(state)},
    solve=lambda state, outcomes, slices: solver.solve(state, slices),
    is_daily=True,
    closing_move="end",
)

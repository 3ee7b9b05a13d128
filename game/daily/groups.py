"""The day's Endgame, which grows from Monday to Sunday."""

from datetime import date

from game.engine.mode import Dealer, Mode, Option
from game.engine.rng import SEEDS, SeededRandom
from game.engine.search import BackgroundJob
from game.groups.endgame import SIZES, Endgame
from game.groups.modes import endgame_fields, solve_endgame
from game.groups.puzzles import USUAL, puzzle
from game.groups.texts import BY_SPLIT_TIME, explain
from game.i18n.language import N_


def _opening(option: str, day: int) -> BackgroundJob[str]:
    size = SIZES[date.fromordinal(day).weekday()]
    return puzzle(USUAL[size], SeededRandom(day).below(SEEDS))


DAILY: Mode[Endgame] = Mode(
    "daily-groups",
    N_("Daily Endgame"),
    BY_SPLIT_TIME,
    [Option("", "DAYG")],
    {1: Endgame.start},
    {1: Dealer(_opening)},
    lambda state: {"cards": len(state.dealt), **endgame_fields(state)},
    explain,
    solve_endgame,
    is_daily=True,
    unaided_first=True,
)

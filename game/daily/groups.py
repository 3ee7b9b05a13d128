"""The day's Endgame, which grows from Monday to Sunday."""

from datetime import date

from game.engine.chance import SEEDS, Chance
from game.engine.mode import Dealer, Mode, Option
from game.engine.search import Thinking
from game.groups.endgame import SIZES, Endgame
from game.groups.modes import endgame_fields, solve_endgame
from game.groups.puzzles import USUAL, puzzle
from game.groups.words import BY_SPLIT_TIME, explain
from game.words.language import N_


def _opening(option: str, day: int) -> Thinking[str]:
    size = SIZES[date.fromordinal(day).weekday()]
    return puzzle(USUAL[size], Chance(day).below(SEEDS))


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
    dated=True,
    unaided_first=True,
)

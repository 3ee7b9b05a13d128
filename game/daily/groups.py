"""The day's Endgame, which grows from 9 cards on Monday to 27 on Sunday."""

from datetime import date

from game.engine.mode import Dealer, Fields, Option
from game.engine.rng import SEEDS, SeededRandom
from game.engine.scoring import Figures
from game.engine.search import BackgroundJob
from game.groups.endgame import SIZES, Endgame
from game.groups.modes import EndgameMode, endgame_fields
from game.groups.puzzles import USUAL, puzzle
from game.groups.scoring import EndgameScoring
from game.i18n import formats
from game.i18n.language import N_, _


def size_on(day: date) -> int:
    """How many cards a day's Endgame has."""
    return SIZES[day.weekday()]


class DailyEndgameDealer(Dealer[Endgame]):
    """Deals the Endgame of the day whose ordinal number is the seed."""

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        return puzzle(USUAL[size_on(date.fromordinal(seed))], SeededRandom(seed).below(SEEDS))


class DailyEndgameScoring(EndgameScoring):
    """Names the size with the time, because the puzzles of one list differ in size."""

    name = N_("Time for each group")
    order_note = N_("Larger puzzles come first, and then the quicker times.")

    def figure(self, figures: Figures) -> float:
        return figures["time_ms"] / max(1, figures["found"])

    def write(self, figure: float) -> str:
        return formats.seconds(figure)

    def headline(self, figures: Figures) -> str:
        time = formats.clock(figures["time_ms"])
        return _("{count} cards in {time}").format(count=3 * int(figures["found"]), time=time)

    def detail(self, figures: Figures) -> str:
        return ""


class DailyEndgameMode(EndgameMode):
    """An Endgame whose size is set by the day, and not by an option."""

    def bot_fields(self, option: str, state: Endgame) -> Fields:
        return {"cards": len(state.dealt), **endgame_fields(state)}


DAILY = DailyEndgameMode(
    name="daily-groups",
    title=N_("Daily Endgame"),
    scoring=DailyEndgameScoring(),
    options=[Option("", "DAYG")],
    dealers={1: DailyEndgameDealer()},
    is_daily=True,
    ranks_unaided_first=True,
    is_solvable=True,
)

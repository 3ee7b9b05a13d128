"""The day's puzzle of Triples: twelve cards that hold six triples."""

from game.engine.help import Help
from game.engine.mode import Option
from game.i18n.language import N_
from game.triples.dealer import SixTriplesDealer
from game.triples.drills import SixTriples
from game.triples.matching_mode import MatchingMode, paces
from game.triples.scoring import TotalTimeScoring


class SixTriplesMode(MatchingMode[SixTriples]):
    """The mode in which all six triples are to be found against the clock."""

    def start(self, option: str, dealt: str, rules_version: int) -> SixTriples:
        return SixTriples.start(dealt)


DAILY = SixTriplesMode(
    name="daily",
    title=N_("Daily Triples"),
    scoring=TotalTimeScoring(),
    options=[Option("", "D", medal_thresholds=paces(150, 80, 50, 30, 18, 11))],
    dealers={1: SixTriplesDealer()},
    is_daily=True,
    help_without_result=frozenset({Help.SHOWN}),
)

"""The day's six triples."""

from game.engine.mode import Dealer, Mode, Option
from game.i18n.language import N_
from game.triples.dealer import six_triple_table
from game.triples.drills import SixTriples
from game.triples.hints import explain
from game.triples.modes import matching_fields, paces
from game.triples.texts import BY_TIME

DAILY: Mode[SixTriples] = Mode(
    "daily",
    N_("Daily"),
    BY_TIME,
    [Option("", "D", medal_thresholds=paces(150, 80, 50, 30, 18, 11))],
    {1: SixTriples.start},
    {1: Dealer(six_triple_table)},
    matching_fields,
    explain,
    is_daily=True,
)

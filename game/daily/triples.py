"""The day's six triples."""

from game.engine.mode import Dealer, Mode, Option
from game.triples.dealer import six_triple_table
from game.triples.drills import SixTriples
from game.triples.hints import explain
from game.triples.modes import hunt_fields, paces
from game.triples.words import BY_TIME
from game.words.language import N_

DAILY: Mode[SixTriples] = Mode(
    "daily",
    N_("Daily"),
    BY_TIME,
    [Option("", "D", rungs=paces(150, 80, 50, 30, 18, 11))],
    {1: SixTriples.start},
    {1: Dealer(six_triple_table)},
    hunt_fields,
    explain,
    dated=True,
)

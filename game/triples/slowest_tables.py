"""Chooses the tables on which a player has lost most time, and disguises them for a drill."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Any, NamedTuple

from game.cards.pack import PACK, TABLE_SIZE, VALUES, cards_on
from game.engine.rng import SeededRandom
from game.engine.state import Cards
from game.triples.coach import Take, own_par
from game.triples.drills import ROUND_TABLES

NOTES_KEY = "tables"  # The note of a drill that says where its tables came from.
QUICK_SOLVES_TO_RETIRE = 2


class SlowTable(NamedTuple):
    """A table from one of the player's games."""

    cards: str  # As it lay then.
    then_ms: int
    par_ms: int  # What it should have taken at the player's pace. To match that is quick.

    @property
    def lost_ms(self) -> int:
        return self.then_ms - self.par_ms

    def is_quick(self, take: Take) -> bool:
        return not take.guided and take.ms <= self.par_ms


class Drill(NamedTuple):
    """An earlier drill: its tables, and how each was solved."""

    tables: Sequence[SlowTable]
    takes: Sequence[Take]


def tables_in(notes: Mapping[str, Any]) -> list[SlowTable]:
    """The tables that a drill was made from. A drill that was dealt from a code has none."""
    with suppress(KeyError, TypeError, ValueError):
        return [
            SlowTable(PACK.write(PACK.read(str(cards))), int(then), int(par))
            for cards, then, par in notes[NOTES_KEY]
        ]
    return []


def choose_tables(games: Iterable[Sequence[Take]], drills: Iterable[Drill]) -> list[SlowTable]:
    """The tables of the next drill, or none if there are too few.

    Those of earlier drills come first, until they have been solved quickly twice.
    """
    quick_solves: Counter[SlowTable] = Counter()
    for drill in drills:
        for table, take in zip(drill.tables, drill.takes, strict=False):
            quick_solves[table] += table.is_quick(take)
    from_games = [
        SlowTable(PACK.write(cards_on(take.table)), take.ms, round(par))
        for takes in games
        for take, par in zip(takes, own_par(takes), strict=True)
        if len(cards_on(take.table)) == TABLE_SIZE and not take.guided
    ]
    open_tables = [
        table
        for table in dict.fromkeys([*quick_solves, *from_games])
        if quick_solves[table] < QUICK_SOLVES_TO_RETIRE
    ]
    open_tables.sort(key=lambda table: (table not in quick_solves, -table.lost_ms))
    return open_tables[:ROUND_TABLES] if len(open_tables) >= ROUND_TABLES else []


def disguised(table: SlowTable, rng: SeededRandom) -> Cards:
    """The same puzzle in other places, colours and shapes, so that it has to be searched again."""
    others = list(permutations(range(3)))[1:]  # The first would change nothing.
    colours, shapes = rng.choice(others), rng.choice(others)
    values = (VALUES[card] for card in PACK.read(table.cards))
    cards = (
        VALUES.index((number, colours[colour], filling, shapes[form]))
        for number, colour, filling, form in values
    )
    return tuple(rng.shuffled(cards))

"""A hunt looked back on, one take at a time."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from game.cards.pack import Table
from game.engine.match import Match
from game.engine.state import Cards
from game.triples.hunt import Hunt

H = TypeVar("H", bound=Hunt)


class Take(NamedTuple):
    table: Table
    taken: Cards
    others: list[Cards]
    ms: int  # Since the take before, penalties included.
    shown: bool
    guided: bool  # A hint or a shown triple steered the choice.


def takes_of(match: Match[H]) -> list[Take]:
    takes, since = [], 0
    for step in match.steps:
        if step.move.verb == "take":
            before, cards = step.before, step.move.cards
            others = [triple for triple in before.wanted() if set(triple) != set(cards)]
            guided = bool(before.hint or before.shown)
            ms, since = before.time_ms - since, before.time_ms
            takes.append(Take(before.table, cards, others, ms, before.is_shown(cards), guided))
    return takes


class Ghost:
    """An earlier game of the same deal, to race against. Only counted triples move it on."""

    def __init__(self, takes: Sequence[Take]) -> None:
        self._splits = splits(takes)

    @property
    def total(self) -> int:
        return len(self._splits) - 1

    def found_by(self, time_ms: int) -> int:
        return sum(split <= time_ms for split in self._splits[1:])

    def lead_ms(self, own_splits: Sequence[int], time_ms: int) -> int:
        """The player's lead at the last count both reached. It wanes once the next is overdue."""
        found = min(len(own_splits) - 1, self.total)
        lead = self._splits[found] - own_splits[found]
        return min(lead, self._splits[found + 1] - time_ms) if found < self.total else lead


def splits(takes: Sequence[Take]) -> list[int]:
    """For each count from 0, the total time at which it was reached."""
    times = accumulate(take.ms for take in takes)
    return [0, *(time for time, take in zip(times, takes, strict=True) if not take.shown)]

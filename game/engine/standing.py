"""Works out a finished game's place on its score list, and its medal."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.mode import Mode
from game.engine.state import Rank, S
from game.i18n.language import N_, _

# The six animals are the medals, and also the rivals of Duel. The easiest is first.
ANIMAL_NAMES = {
    "mouse": N_("Mouse"),
    "hare": N_("Hare"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "stag": N_("Stag"),
    "wolf": N_("Wolf"),
}
LISTED = 10  # How many games a score list holds.


class Entrant(NamedTuple):
    """A finished game, as far as its place on a score list depends on it."""

    rank: Rank
    helped: bool


class Placing(Enum):
    """How a finished game has done on its score list."""

    NO_RANK = auto()  # The rules give this game no place in a list.
    NO_RECORD = auto()  # The attempt does not count for the list.
    FIRST = auto()
    BEST = auto()
    PLACED = auto()
    UNPLACED = auto()


class Standing(NamedTuple):
    """A finished game's placing, and its place if it has one."""

    claim: Placing
    place: int | None = None  # Counted from 1.

    @property
    def is_record(self) -> bool:
        return self.place == 1


def animal_name(animal: str) -> str:
    """The name of a medal, a rival or a player's animal, in the player's language."""
    return _(ANIMAL_NAMES[animal])


def standing(
    mode: Mode[S], own: Entrant | None, may_set_record: bool, others: Sequence[Entrant]
) -> Standing:
    """Places a game among the best earlier ones. Of two equal games, the earlier stays ahead."""
    if own is None:
        return Standing(Placing.NO_RANK)
    if not may_set_record:
        return Standing(Placing.NO_RECORD)
    own_key, *other_keys = (
        list_order(mode, each.rank, helped=each.helped) for each in (own, *others)
    )
    place = 1 + sum(key <= own_key for key in other_keys)
    if place == 1:
        return Standing(Placing.BEST if others else Placing.FIRST, place)
    return Standing(Placing.PLACED, place) if place <= LISTED else Standing(Placing.UNPLACED)


def medals_won(rank: Rank | None, medal_thresholds: Sequence[Rank]) -> int:
    return sum(rank <= threshold for threshold in medal_thresholds) if rank else 0


def medal_for(rank: Rank | None, medal_thresholds: Sequence[Rank]) -> str | None:
    return [None, *ANIMAL_NAMES][medals_won(rank, medal_thresholds)]


def medal_progress(rank: Rank | None, medal_thresholds: Sequence[Rank]) -> float:
    """The number of medals won, plus a fraction for the way towards the next."""
    won = medals_won(rank, medal_thresholds)
    if rank is None or won in (0, len(medal_thresholds)):
        return won
    below, above = medal_thresholds[won - 1], medal_thresholds[won]
    # The index of the figure in which the two thresholds differ.
    figure = int(below[0] == above[0])
    if math.isinf(below[figure]):
        return won
    way = (rank[figure] - below[figure]) / (above[figure] - below[figure])
    return won + min(0.75, max(0, way))


def list_order(mode: Mode[S], rank: Rank, *, helped: bool) -> tuple[float, bool, float]:
    """The key by which a score list is sorted. The best game has the lowest."""
    main_figure, tie_break = rank
    return main_figure, mode.ranks_unaided_first and helped, tie_break

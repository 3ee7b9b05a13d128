"""What each level of the Voyage is to be like: its layout, its difficulty and its twists.

A level is the same for everyone, so any change here needs a new version of the dealer.
"""

from typing import NamedTuple

from game.engine.rng import SeededRandom
from game.stars.layout_files import mega_layouts, puzzle_layouts
from game.stars.layouts import Layout

LIGHTHOUSE_EVERY = 10
HARDEST_BAND = 5


class LevelPlan(NamedTuple):
    """A level before its cards are dealt."""

    layout: Layout
    band: int  # Its difficulty, from 1 to 5.
    is_open: bool = False
    shown: int = 0  # How many covered cards start face up.
    locks: int = 0
    ice: int = 0


# The bands of the ten levels up to a lighthouse, each with the level from which it applies.
_WAVES = {
    11: (1, 2, 2, 3, 1, 2, 3, 1, 2, 4),
    31: (1, 2, 3, 4, 2, 3, 4, 2, 3, 5),
    61: (2, 3, 4, 2, 3, 5, 2, 3, 3, 5),
}
_MOST_OF_A_TWIST = {1: 0, 2: 2, 3: 2, 4: 3, 5: 3}  # By band.
_FEWEST_CARDS = {1: 10, 2: 16, 3: 19, 4: 19, 5: 19}


def is_lighthouse(number: int) -> bool:
    return number % LIGHTHOUSE_EVERY == 0


def plan_of(number: int) -> LevelPlan:
    """The plan of a level, counted from 1."""
    if number < min(_WAVES):
        return _first_levels()[number - 1]
    wave = _WAVES[max(start for start in _WAVES if start <= number)]
    band, rng = wave[(number - 1) % LIGHTHOUSE_EVERY], SeededRandom(number)
    is_open = is_lighthouse(number) or band == HARDEST_BAND or rng.below(6) == 0
    layouts = [
        layout
        for layout in (*puzzle_layouts().values(), *mega_layouts())
        if len(layout.spots) >= _FEWEST_CARDS[band]
        and (not is_open or len(layout.readable) == len(layout.spots))
    ]
    most = _MOST_OF_A_TWIST[band]
    return LevelPlan(
        layout=layouts[number // LIGHTHOUSE_EVERY % len(layouts)]
        if is_lighthouse(number)
        else rng.choice(layouts),
        band=band,
        is_open=is_open,
        shown=0 if is_open else rng.choice((0, 0, 3, 5)),
        locks=rng.choice((0, most)),
        ice=rng.choice((0, most)),
    )


def _first_levels() -> list[LevelPlan]:
    """These are gentle, and bring in one idea at a time."""
    layouts = puzzle_layouts()
    return [
        LevelPlan(layouts["Hill"], band=1),
        LevelPlan(layouts["Twin Hills"], band=1),
        LevelPlan(layouts["Boat"], band=1, shown=4),
        LevelPlan(layouts["Curtain"], band=1, is_open=True),
        LevelPlan(layouts["Shore"], band=1, locks=2),
        LevelPlan(layouts["Gate"], band=1, locks=3),
        LevelPlan(layouts["Lanterns"], band=1, ice=1),
        LevelPlan(layouts["Wings"], band=1, ice=2),
        LevelPlan(layouts["Mountain"], band=1, locks=2, ice=1),
        LevelPlan(layouts["Icicles"], band=4, is_open=True, locks=2, ice=1),
    ]

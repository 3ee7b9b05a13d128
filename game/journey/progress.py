"""How far a player's stars have brought them on the Journey."""

from collections.abc import Container, Sequence
from typing import TypeAlias

from game.engine.goals import GOALS, Star
from game.engine.state import State
from game.journey.paths import stages_of
from game.journey.stages import STAGES_PER_CONSTELLATION, Stage

EarnedStars: TypeAlias = Container[Star]

_OPEN_AHEAD = 2


def earned(stars: EarnedStars, stage: Stage[State]) -> list[bool]:
    """For each of a stage's three goals, whether its star has been earned."""
    return [stage.star(goal) in stars for goal in range(GOALS)]


def furthest_won(stars: EarnedStars, path: str) -> int:
    return max((s.number for s in stages_of(path) if earned(stars, s)[0]), default=0)


def open_up_to(stars: EarnedStars, path: str) -> int:
    """The last stage that can be played. It is two ahead, so that one hard stage blocks nobody."""
    return furthest_won(stars, path) + _OPEN_AHEAD


def is_open(stars: EarnedStars, stage: Stage[State]) -> bool:
    return stage.number <= open_up_to(stars, stage.path)


def next_up(stars: EarnedStars, path: str) -> Stage[State]:
    """The stage after the furthest that was won.

    At the path's end, it is the first with a star to earn.
    """
    stages = stages_of(path)
    unfinished = (stage for stage in stages if not all(earned(stars, stage)))
    return next(iter(stages[furthest_won(stars, path) :]), None) or next(unfinished, stages[-1])


def constellation(path: str, index: int) -> list[Stage[State]]:
    """The nine stages of one of a path's constellations."""
    return stages_of(path)[index * STAGES_PER_CONSTELLATION :][:STAGES_PER_CONSTELLATION]


def is_finished(stars: EarnedStars, path: str, index: int) -> bool:
    return all(earned(stars, stage)[0] for stage in constellation(path, index))


def stars_of(stars: EarnedStars, paths: Sequence[str]) -> tuple[int, int]:
    """The number of stars that have been earned on these paths, and the number that there are."""
    stages = [stage for path in paths for stage in stages_of(path)]
    return sum(sum(earned(stars, stage)) for stage in stages), GOALS * len(stages)

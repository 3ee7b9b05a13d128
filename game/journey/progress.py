"""A player's stars. They are kept by stage and place, so they outlast a change to the stage."""

from collections.abc import Sequence

from game.journey.stages import STAGES_A_CONSTELLATION, Stage, stages_of
from game.store.settings import Setting, Settings

STARS: Setting[frozenset[str]] = Setting("journey", frozenset())  # Such as "groups-4 2".
GOALS = 3

_OPEN_AHEAD = 2


def earned(settings: Settings, stage: Stage) -> list[bool]:
    return [f"{stage.id} {goal}" in settings[STARS] for goal in range(GOALS)]


def earn(settings: Settings, stage: Stage, met: Sequence[bool]) -> None:
    """Stars from different tries add up."""
    settings.add(STARS, *(f"{stage.id} {goal}" for goal in range(GOALS) if met[goal]))


def furthest_won(settings: Settings, path: str) -> int:
    return max((s.number for s in stages_of(path) if earned(settings, s)[0]), default=0)


def open_up_to(settings: Settings, path: str) -> int:
    """One hard stage blocks nobody."""
    return furthest_won(settings, path) + _OPEN_AHEAD


def next_up(settings: Settings, path: str) -> Stage:
    """The stage after the furthest that was won; at the end, the first with a star to earn."""
    stages = stages_of(path)
    unfinished = (stage for stage in stages if not all(earned(settings, stage)))
    return next(iter(stages[furthest_won(settings, path) :]), None) or next(unfinished, stages[-1])


def constellation(path: str, index: int) -> list[Stage]:
    return stages_of(path)[index * STAGES_A_CONSTELLATION :][:STAGES_A_CONSTELLATION]


def is_finished(settings: Settings, path: str, index: int) -> bool:
    return all(earned(settings, stage)[0] for stage in constellation(path, index))


def stars_of(settings: Settings, paths: Sequence[str]) -> tuple[int, int]:
    """How many have been earned, and how many there are."""
    stages = [stage for path in paths for stage in stages_of(path)]
    return sum(sum(earned(settings, stage)) for stage in stages), GOALS * len(stages)

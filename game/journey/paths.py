"""The Journey's paths, and ways to look a stage up."""

from functools import cache

from game.engine.history import GameHistory
from game.engine.state import State
from game.game_list import from_each_card_game
from game.journey.stages import JourneyPath, Stage

PATHS: dict[str, JourneyPath] = {
    path.name: path for path in from_each_card_game("game.journey", "PATH")
}


def stages_of(path: str) -> list[Stage[State]]:
    return PATHS[path].stages


@cache
def stage_of(stage_id: str, version: int | None = None) -> Stage[State]:
    """The stage with an id such as "groups-4", in today's version unless another is named."""
    path, number = stage_id.split("-")
    return PATHS[path].stage(int(number), version)


def stage_in(history: GameHistory[State]) -> Stage[State]:
    """The stage that a game is played on. Its dealt text begins with the Journey's version."""
    version, _cards = history.dealt.split("; ", 1)
    return stage_of(history.option, int(version))

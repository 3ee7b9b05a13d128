"""The Journey's curve: how often each simulated player earns each star of each stage."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

from game.engine.match import Match
from game.engine.state import State
from game.journey.modes import JOURNEY, goals_met
from game.journey.paths import PATHS, stages_of
from game.journey.stages import STAGES_PER_CONSTELLATION, Stage
from tools.bench.players import CAREFUL, CARELESS, SimulatedPlayer, play
from tools.bench.report import Figure

TRIES = 200
_STEEPEST = 30  # Points by which the careful player's wins may fall from one stage to the next.


class Rates(NamedTuple):
    """How often a player earns each star of a stage, in percent of the tries."""

    stars: tuple[float, ...]
    all_three: float
    minutes: float  # The length of the median try.

    @property
    def wins(self) -> float:
        return self.stars[0]

    def __str__(self) -> str:
        stars = "".join(f"{rate:4.0f}" for rate in self.stars)
        return f"{stars}, all{self.all_three:4.0f},{self.minutes:4.1f} min"


def rates(deal: Callable[[int], Match[Any]], player: SimulatedPlayer, tries: int = TRIES) -> Rates:
    """Plays a stage many times. The players learn nothing from one try to the next."""
    met, minutes = [], []
    for seed in range(tries):
        play(match := deal(seed), player, Random(seed))
        met.append(goals_met(match.history))
        minutes.append(match.state.now / 60_000)
    stars = tuple(100 * sum(goal) / tries for goal in zip(*met, strict=True))
    return Rates(stars, 100 * sum(map(all, met)) / tries, median(minutes))


def rates_of(stage: Stage[State], player: SimulatedPlayer, tries: int = TRIES) -> Rates:
    return rates(partial(Match.deal, JOURNEY, stage.id), player, tries)


def curve() -> Iterator[Figure]:
    for path in PATHS:
        print(f"{'Each star, in % of tries':<34}{CARELESS.name:<32}{CAREFUL.name}")
        careless, careful = [], []
        for stage in stages_of(path):
            careless.append(rates_of(stage, CARELESS))
            careful.append(rates_of(stage, CAREFUL))
            print(f"{stage.id:<11}{stage.name:<21}{careless[-1]}  {careful[-1]}", flush=True)
        yield from _summary(path.title(), careless, careful)


def _summary(path: str, careless: Sequence[Rates], careful: Sequence[Rates]) -> Iterator[Figure]:
    nine = STAGES_PER_CONSTELLATION
    first = min(each.wins for each in careless[:3])
    yield Figure(f"{path}: careless wins, worst of the first three", first, "%", at_least=80)
    last = max(each.all_three for each in careless[-nine:])
    yield Figure(f"{path}: careless has all stars, best of the last nine", last, "%", at_most=9.9)
    fall = max(one.wins - other.wins for one, other in pairwise(careful))
    yield Figure(f"{path}: careful wins, steepest fall", fall, "points", at_most=_STEEPEST)
    for player, each in ((CARELESS, careless), (CAREFUL, careful)):
        for start in range(0, len(each), nine):
            stars = mean(sum(stage.stars) / 100 for stage in each[start : start + nine])
            what = f"{path}: {player.name}, stages {start + 1} to {start + nine}"
            yield Figure(what, stars, "stars")

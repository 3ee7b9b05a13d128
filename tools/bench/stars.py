"""How hard the dealers of Stars make their levels, and how long par takes to find."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from statistics import mean, median

from game.daily.stars import DAILY
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import run_to_end
from game.stars.dealer import deal_level
from game.stars.layout_files import mega_layouts
from game.stars.layouts import THREE_PEAKS
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.voyage.chart import plan_of
from game.stars.voyage.mode import VOYAGE
from tools.bench.report import Figure, timed
from tools.bench.stars_bots import BOTS, greedy_choice, play_level

GAMES = 500
LEVELS = 200
_TRIES = {"random": 100, "greedy": 40, "sampling": 10}  # At each level of the Voyage.
_DAYS = 28


def timed_games() -> Iterator[Figure]:
    """The greedy bot plays the newest dealer of each game, without the wildcard."""
    waits: list[float] = []
    for mode in (TRIPLE_STARS, MEGA_STARS):
        reached = []
        for seed in range(GAMES):
            match, rng = timed(partial(Match.deal, mode, "", seed), waits), SeededRandom(seed, 0)
            while play_level(match, greedy_choice, rng):
                timed(partial(match.play, "next"), waits)
            reached.append(match.state.level)
        for level, least in ((2, 85), (3, None), (4, 50), (6, None), (8, None)):
            share = 100 * mean(each >= level for each in reached)
            yield Figure(f"{mode.title}: reaches level {level}", share, "%", at_least=least)
    yield Figure("Stars: slowest level to deal", max(waits), "ms", at_most=150)


def layouts() -> Iterator[Figure]:
    """The greedy bot plays each layout on shuffles that are merely winnable."""
    for layout in (THREE_PEAKS, *mega_layouts()):
        games = (Match(MEGA_STARS, "", deal_level([layout], seed, 1)) for seed in range(GAMES))
        rate = 100 * mean(play_level(game, greedy_choice, SeededRandom(1)) for game in games)
        yield Figure(f"{layout.name}, {len(layout.spots)} cards: cleared", rate, "%", at_least=30)


def voyage() -> Iterator[Figure]:
    wins = {number: _wins_at(number) for number in range(1, LEVELS + 1)}

    def rate(bot: str, numbers: Sequence[int]) -> float:
        return mean(wins[number][bot] for number in numbers)

    yield Figure("Voyage 1 to 10: random", rate("random", range(1, 11)), "%", at_least=65)
    yield Figure("Voyage 91 to 100: random", rate("random", range(91, 101)), "%", at_most=30)
    face_down = [number for number in wins if number > 30 and not plan_of(number).is_open]
    ratio = rate("sampling", face_down) / rate("random", face_down)
    yield Figure("Voyage, face down past 30: sampling beside random", ratio, "times", at_least=1.5)
    kinds = {number: (plan_of(number).band, plan_of(number).is_open) for number in wins}
    for band, is_open in sorted(set(kinds.values())):
        numbers = [number for number in wins if kinds[number] == (band, is_open)]
        name = f"Band {band}, {'open' if is_open else 'face down'}, {len(numbers)} levels"
        for bot in BOTS:
            yield Figure(f"{name}: {bot}", rate(bot, numbers), "%")


def _wins_at(number: int) -> dict[str, float]:
    """Each bot's wins in percent. Their luck is not that which the dealer has used."""
    match, rng = Match.deal(VOYAGE, "", number), SeededRandom(number, 2)
    return {
        bot: 100 * mean(play_level(match.again(), choose, rng) for _ in range(_TRIES[bot]))
        for bot, choose in BOTS.items()
    }


def par() -> Iterator[Figure]:
    first = date(2027, 1, 4).toordinal()
    waits: list[float] = []
    for day in range(first, first + _DAYS):
        opening = Match.deal(DAILY, "", day).opening
        timed(partial(run_to_end, DAILY.par(opening)), waits)
    yield Figure("Par of the Daily: median", median(waits), "ms")
    yield Figure("Par of the Daily: slowest", max(waits), "ms")

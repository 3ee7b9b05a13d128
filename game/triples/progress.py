"""Works out how a player's pace at classic Triples has changed, and tells that from luck."""

import math
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby, pairwise
from statistics import fmean, linear_regression
from typing import NamedTuple

from game.triples.coach import Take

FEWEST_GAMES = 10  # With fewer, nothing is said of a trend.
TREND_GAMES = 40
_MOST_PERIODS = 8
_QUICKEST_MS = 100
# A trend is named only if it is so many standard errors from none. Under one steady player in ten
# passes the first by luck. The second is stricter, because bad news had better be sure.
_FASTER_FROM, _SLOWER_FROM = 1.5, 2.5


class GamePace(NamedTuple):
    """The unaided tables of one game."""

    day: date
    tables: int
    total_ms: float


class Period(NamedTuple):
    """A day or a week in which the player has played."""

    first_day: date
    average_ms: float


class Trend(NamedTuple):
    """What the latest games say about getting faster."""

    games: int
    gain_ms: float = 0  # For each triple. It is negative if slower, and 0 if luck explains it.

    @property
    def games_needed(self) -> int:
        return max(0, FEWEST_GAMES - self.games)


def unaided(takes: Iterable[Take]) -> list[Take]:
    return [take for take in takes if not take.guided]


def periods_of(games: Sequence[GamePace]) -> tuple[list[Period], bool]:
    """The latest periods, the oldest first, and whether they are weeks rather than days."""
    games = [game for game in games if game.tables]
    days = sorted({game.day for game in games})
    by_week = len(days) > _MOST_PERIODS and (days[-1] - days[0]).days >= 14
    grouped: dict[date, list[GamePace]] = {}
    for game in games:
        grouped.setdefault(monday_of(game.day) if by_week else game.day, []).append(game)
    periods = [
        Period(day, sum(game.total_ms for game in each) / sum(game.tables for game in each))
        for day, each in sorted(grouped.items())
    ]
    return periods[-_MOST_PERIODS:], by_week


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def trend_of(all_games: Sequence[Sequence[Take]]) -> Trend:
    """Fits a line through the latest games, which are given oldest first."""
    games = [takes for takes in all_games if unaided(takes)][-TREND_GAMES:]
    if len(games) < FEWEST_GAMES:
        return Trend(len(games))
    paces = _paces_without_luck(games)
    first, last, errors = _fitted_line(paces)
    if -_FASTER_FROM < errors < _SLOWER_FROM:
        return Trend(len(games))
    average_ms = fmean(take.ms for takes in games for take in unaided(takes))
    middle = fmean(paces)
    return Trend(
        len(games), gain_ms=average_ms * (math.exp(first - middle) - math.exp(last - middle))
    )


def _paces_without_luck(games: Sequence[Sequence[Take]]) -> list[float]:
    """Each game's mean logarithm of the time for a table, less what the deal's luck explains.

    Logarithms keep one very long search from outweighing a whole game. Luck is a table's par, and
    whether one of its triples has lain on the table before, where it may have been seen.
    """
    numbers, times, pars, leftovers = [], [], [], []
    for number, takes in enumerate(games):
        for before, take in pairwise([None, *takes]):
            if take and not take.guided:
                numbers.append(number)
                times.append(math.log(max(_QUICKEST_MS, take.ms)))
                pars.append(math.log(take.par_ms))
                leftovers.append(float(before is not None and _has_leftover(before, take)))
    times = _unexplained_by(pars, times)
    times = _unexplained_by(_unexplained_by(pars, leftovers), times)
    by_game = groupby(zip(numbers, times, strict=True), key=lambda pair: pair[0])
    return [fmean(time for _number, time in pairs) for _game, pairs in by_game]


def _has_leftover(before: Take, take: Take) -> bool:
    return any(set(triple) <= set(before.table) for triple in (take.taken, *take.others))


def _unexplained_by(causes: Sequence[float], values: Sequence[float]) -> list[float]:
    """What is left of some values once their straight-line dependence on a cause is taken off."""
    if max(causes) - min(causes) < 1e-9:
        return list(values)
    slope, start = linear_regression(causes, values)
    return [value - start - slope * cause for cause, value in zip(causes, values, strict=True)]


def _fitted_line(values: Sequence[float]) -> tuple[float, float, float]:
    """The line's first and last value, and its slope in standard errors."""
    numbers = range(len(values))
    slope, first = linear_regression(numbers, values)
    scatter = sum((value - first - slope * number) ** 2 for number, value in enumerate(values))
    spread = sum((number - fmean(numbers)) ** 2 for number in numbers)
    # The least error keeps rounding from counting as a trend when all games are alike.
    error = max(1e-6, math.sqrt(scatter / (len(values) - 2) / spread))
    return first, first + slope * numbers[-1], slope / error

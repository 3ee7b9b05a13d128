"""The rivals, par and the rungs, measured with simulated players who search as the rivals do."""

import statistics
from collections.abc import Iterator
from itertools import pairwise
from math import comb
from typing import Any

from game.cards.pack import PACK, cards_on
from game.catalog import MODES
from game.engine.match import Match
from game.engine.mode import Mode
from game.triples.coach import takes_of
from game.triples.duel import RIVAL
from game.triples.modes import DUEL
from game.triples.rivals import READING_MS, RIVALS, Rival, RivalSearch
from game.triples.variants import TRIPLES
from tools.bench.report import Figure

GAMES = 200
_GAMES_TO_TUNE = 60
_FIRST_DAY = 740_000  # The seed of a daily puzzle is a date.
_ROUNDING = 0.15  # How far a medal's rounded threshold may lie from its median.

# How many picks there are to look through. An ultra is four cards, paired in one of three ways.
_USUAL_PICKS = comb(12, 3)
_PICKS = {
    "junior": comb(9, 3),
    "sprint": _USUAL_PICKS,
    "chain": 3 * comb(12, 2),
    "ultra": 3 * comb(12, 4),
    "train": _USUAL_PICKS,
    "daily": _USUAL_PICKS,
}


def rivals() -> Iterator[Figure]:
    for name, rival in RIVALS.items():
        mean = statistics.mean(_seconds_alone(name, seed) for seed in range(GAMES))
        what = f"{name.title()}, left alone: time for a triple"
        yield Figure(
            what=what,
            value=mean,
            unit="s",
            at_most=1.1 * rival.seconds,
            at_least=0.9 * rival.seconds,
        )
    for below, above in pairwise(RIVALS):
        duels = (_played(DUEL, above, number, RIVALS[below]) for number in range(GAMES))
        wins = sum(duel.state.lead < 0 for duel in duels)
        yield Figure(f"{above.title()} beats {below.title()}", 100 * wins / GAMES, "%", at_least=75)
    players = [_steady(rival) for rival in RIVALS.values()]
    yield from _par(players[len(players) // 2])
    for name in _PICKS:
        if name in MODES.names:
            yield from _thresholds(MODES[name], players)


def _seconds_alone(name: str, seed: int) -> float:
    state = Match.deal(DUEL, name, seed).state
    while (due := state.next_change) is not None:
        state = state.at(due)
    return state.now / state.scores[RIVAL] / 1000


def _played(mode: Mode[Any], option: str, number: int, player: Rival) -> Match[Any]:
    """A whole game by someone who searches like this, and never picks wrongly."""
    match, rival_search = Match.deal(mode, option, _FIRST_DAY + number), RivalSearch(player, number)
    while not (state := match.state).over:
        in_view = cards_on(state.table) + state.last
        rival_search = rival_search.looking_at(in_view, state.matches(), state.now)
        at, cards = rival_search.next_take
        if mode is DUEL and state.next_change <= at:
            match.wait(state.next_change)
        elif state.at(at).over:
            match.wait(at)
        else:
            match.play(f"take {PACK.write(cards)}", at)
    return match


def _steady(rival: Rival) -> Rival:
    """A player at this rival's pace, but with no weak kind of triple."""
    player = rival._replace(slow_on=None)
    for _ in range(2):
        games = (_played(TRIPLES, "", number, player) for number in range(_GAMES_TO_TUNE))
        mean = statistics.mean(game.state.average_ms for game in games)
        share = (1000 * rival.seconds - READING_MS) / (mean - READING_MS)
        player = player._replace(patience_ms=round(player.patience_ms * share))
    return player


def _par(player: Rival) -> Iterator[Figure]:
    """The player searches by par's own model, so people would gain less."""
    games = [_played(TRIPLES, "", number, player) for number in range(GAMES)]
    plain = _spread([game.state.average_ms for game in games])
    by_par = _spread(
        [game.state.time_ms / sum(take.par_ms for take in takes_of(game.history)) for game in games]
    )
    yield Figure("A steady player: spread of the average time", plain, "%")
    yield Figure("A steady player: spread of the time against par", by_par, "%")
    yield Figure("Par narrows that spread by", 100 * (1 - by_par / plain), "%", at_least=0)


def _spread(values: list[float]) -> float:
    """One standard deviation, as a percentage of the mean."""
    return 100 * statistics.stdev(values) / statistics.mean(values)


def _thresholds(mode: Mode[Any], players: list[Rival]) -> Iterator[Figure]:
    """Each median beside the medal's threshold that was rounded from it."""
    options, unit = mode.options, mode.scoring.chart_unit
    for player, threshold in zip(players, options[0].medal_thresholds, strict=True):
        patience_ms = player.patience_ms * _PICKS[mode.name] // _USUAL_PICKS
        here = player._replace(patience_ms=patience_ms)
        games = (_played(mode, options[n % len(options)].name, n, here) for n in range(GAMES))
        median = statistics.median(abs((game.state.rank() or (0, 0))[0]) for game in games) / unit
        goal, measure = abs(threshold[0]) / unit, "found" if unit == 1 else "s"
        slack = max(_ROUNDING * goal, unit == 1)
        what = f"{mode.title} at {player.name.title()}'s pace: median, for a rung of {goal:g}"
        yield Figure(
            what=what, value=median, unit=measure, at_most=goal + slack, at_least=goal - slack
        )

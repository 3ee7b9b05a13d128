"""Finds a player's blind spot: a kind of triple that they pass over when they have a choice."""

from collections.abc import Iterable
from math import log, sqrt
from statistics import fmean
from typing import NamedTuple

from game.cards.pack import differing
from game.engine.search import BackgroundJob
from game.engine.state import Cards
from game.triples.coach import Take
from game.triples.kinds import KINDS, TripleKind

RECENT_GAMES = 20

# A player with a blind spot is taken to pick that kind a quarter as readily as any other.
_READINESS = 0.25
_FEWEST_CHOICES = 40
_AMPLE_CHOICES = 160  # Ten games usually hold more.
_SHRINKING_FROM = 1.5  # In standard errors.
_LOG_ODDS_AT_FIRST = 5.0
_LOG_ODDS_WHEN_AMPLE = 0.7
# Most people prefer similar cards. Each property that differs makes a triple this much as likely
# to be picked, for one of these numbers.
_LIKINGS = (0.1, 0.15, 0.25, 0.4, 0.65, 1, 1.5)
_EXTRA_LOG_ODDS_FOR_A_PROPERTY = 2.0  # These make up for choosing the liking that fits best.


class Explanation(NamedTuple):
    """One way in which a player might choose among the triples on a table."""

    blind_to: str | None  # The name of a kind.
    liking: float = 1


_BY_DIFFERENCES = [name for name, kind in KINDS.items() if kind.differ]
_BY_PROPERTY = [name for name, kind in KINDS.items() if not kind.differ]
_EXPLANATIONS = [
    *(Explanation(name) for name in _BY_DIFFERENCES),
    *(Explanation(name, liking) for name in (None, *_BY_PROPERTY) for liking in _LIKINGS),
]


def blind_spot(games: Iterable[list[Take]]) -> BackgroundJob[str | None]:
    """The name of the kind that best explains the choices in these games, if luck does not.

    A player who likes similar cards passes over differences in every property. So a property is
    named only if it explains more than such a liking does.
    """
    fit = dict.fromkeys(_EXPLANATIONS, 0.0)  # The logarithm of how likely each makes the choices.
    choices = 0
    for takes in games:
        for take in takes:
            if take.others and not take.guided:
                choices += 1
                offer = [_kinds_of(triple) for triple in (take.taken, *take.others)]
                for explanation in fit:
                    weights = [_weight(explanation, *triple) for triple in offer]
                    fit[explanation] += log(weights[0] / sum(weights))
        yield
    if choices < _FEWEST_CHOICES:
        return None

    def best_fit(*names: str | None) -> tuple[float, str | None]:
        best = max((each for each in fit if each.blind_to in names), key=fit.__getitem__)
        return fit[best], best.blind_to

    needed = _log_odds_needed(choices)
    property_fit, property_name = best_fit(*_BY_PROPERTY)
    if property_fit - best_fit(None, *_BY_DIFFERENCES)[0] > needed + _EXTRA_LOG_ODDS_FOR_A_PROPERTY:
        return property_name
    differences_fit, differences_name = best_fit(*_BY_DIFFERENCES)
    return differences_name if differences_fit - fit[Explanation(None)] > needed else None


def _kinds_of(triple: Cards) -> tuple[set[str], int]:
    """The names of a triple's kinds, and how many of its properties differ."""
    return {name for name, kind in KINDS.items() if kind.holds(triple)}, len(differing(triple))


def _weight(explanation: Explanation, kinds: set[str], differences: int) -> float:
    """How readily a triple is picked."""
    readiness = _READINESS if explanation.blind_to in kinds else 1
    return readiness * explanation.liking**differences


def _log_odds_needed(choices: int) -> float:
    """The evidence that is needed.

    It is higher with few choices, which can fit a blind spot by luck.
    """
    missing = max(0, _AMPLE_CHOICES - choices) / (_AMPLE_CHOICES - _FEWEST_CHOICES)
    return _LOG_ODDS_WHEN_AMPLE + (_LOG_ODDS_AT_FIRST - _LOG_ODDS_WHEN_AMPLE) * missing


class Evidence(NamedTuple):
    """The tables that offered a kind of triple beside another kind, and how the player chose."""

    offered: int
    taken: int
    expected: float  # How often an even-handed player would have taken it.

    @property
    def readiness(self) -> float:
        return self.taken / self.expected if self.expected else 0


def evidence_for(kind: TripleKind, games: Iterable[list[Take]]) -> Evidence:
    offered, taken, expected = 0, 0, 0.0
    for take in (take for takes in games for take in takes if not take.guided):
        share = fmean(kind.holds(triple) for triple in (take.taken, *take.others))
        if 0 < share < 1:
            offered, taken, expected = offered + 1, taken + kind.holds(take.taken), expected + share
    return Evidence(offered, taken, expected)


def is_shrinking(earlier: Evidence, later: Evidence) -> bool:
    """Whether a kind is now taken more readily than before, by more than luck would explain."""
    taken, expected = earlier.taken + later.taken, earlier.expected + later.expected
    if not (taken and earlier.expected and later.expected):
        return False
    share = later.expected / expected  # The later games' share of the takes, if nothing changed.
    return later.taken - taken * share > _SHRINKING_FROM * sqrt(taken * share * (1 - share))

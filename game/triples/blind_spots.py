"""Finds a player's blind spot: a kind of triple that they pass over when they have a choice."""

from collections.abc import Iterable
from math import log

from game.engine.search import BackgroundJob
from game.triples.coach import Take
from game.triples.kinds import KINDS, TripleKind

RECENT_GAMES = 20

# A player with a blind spot is taken to pick that kind a quarter as readily as any other.
_READINESS = 0.25
_FEWEST_CHOICES = 40
_AMPLE_CHOICES = 160  # Ten games usually hold more.
_LOG_ODDS_AT_FIRST = 5.0
_LOG_ODDS_WHEN_AMPLE = 0.7


def blind_spot(games: Iterable[list[Take]]) -> BackgroundJob[str | None]:
    """The name of the kind that best explains the choices in these games, or None if luck explains
    them.
    """
    evidence = dict.fromkeys(KINDS, 0.0)
    choices = 0
    for takes in games:
        for take in takes:
            if take.others and not take.guided:
                choices += 1
                for name, kind in KINDS.items():
                    evidence[name] += _log_odds(kind, take)
        yield
    likeliest = max(evidence, key=evidence.__getitem__)
    convincing = choices >= _FEWEST_CHOICES and evidence[likeliest] > _log_odds_needed(choices)
    return likeliest if convincing else None


def _log_odds(kind: TripleKind, take: Take) -> float:
    """The logarithm of how much likelier this pick is with the blind spot than without."""
    weights = [_READINESS if kind.holds(triple) else 1 for triple in (take.taken, *take.others)]
    return log(weights[0] * len(weights) / sum(weights))


def _log_odds_needed(choices: int) -> float:
    """The evidence that is needed.

    It is higher with few choices, which can fit a blind spot by luck.
    """
    missing = max(0, _AMPLE_CHOICES - choices) / (_AMPLE_CHOICES - _FEWEST_CHOICES)
    return _LOG_ODDS_WHEN_AMPLE + (_LOG_ODDS_AT_FIRST - _LOG_ODDS_WHEN_AMPLE) * missing

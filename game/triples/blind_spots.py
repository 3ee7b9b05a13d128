"""Which kind of triple a player passes over, judged against what was on offer."""

from collections.abc import Iterable
from math import log

from game.engine.search import BackgroundJob
from game.triples.coach import Take
from game.triples.kinds import KINDS, TripleKind

RECENT_GAMES = 20

_READINESS = 0.25  # A blind spot is a kind picked this readily, beside any other.
_FEWEST_CHOICES = 40
_AMPLE_CHOICES = 160  # Ten games usually hold more.
_LOG_ODDS_AT_FIRST = 5.0
_LOG_ODDS_WHEN_AMPLE = 0.7


def blind_spot(games: Iterable[list[Take]]) -> BackgroundJob[str | None]:
    """The key in KINDS of the blind spot that best explains these games, if it beats chance."""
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
    """How much likelier this pick is from a player blind to the kind than from an even one."""
    weights = [_READINESS if kind.holds(triple) else 1 for triple in (take.taken, *take.others)]
    return log(weights[0] * len(weights) / sum(weights))


def _log_odds_needed(choices: int) -> float:
    """A few games fit some blind spot by luck, so they must fit it far better."""
    missing = max(0, _AMPLE_CHOICES - choices) / (_AMPLE_CHOICES - _FEWEST_CHOICES)
    return _LOG_ODDS_WHEN_AMPLE + (_LOG_ODDS_AT_FIRST - _LOG_ODDS_WHEN_AMPLE) * missing

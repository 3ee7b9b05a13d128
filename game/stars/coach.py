"""A game of Stars looked back on, level by level."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.match import Match
from game.stars.rules import Stars


class StarsReview(NamedTuple):
    points: list[int]  # For each level.
    longest_run: int
    last_level: Stars  # As it was dealt, without its timer.


def review_stars(match: Match[Stars]) -> StarsReview:
    starts = [match.opening, *(step.after for step in match.steps if step.move.verb == "next")]
    ends = [*starts[1:], match.state]
    return StarsReview(
        [end.score - start.score for start, end in zip(starts, ends, strict=True)],
        max((step.after.run for step in match.steps), default=0),
        replace(starts[-1], practice=True),
    )

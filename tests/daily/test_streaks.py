"""Streaks of days."""

from datetime import date, datetime, timedelta

import pytest

from game.daily.days import streak_length
from game.daily.modes import MODES
from game.engine.attempt import Origin
from game.engine.match import Match

NEW_YEAR = date(2028, 1, 1)


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ((), 0),
        ((0,), 1),
        ((0, 1, 2), 3),
        ((1, 2), 2),
        ((2, 3), 0),
        ((0, 2, 3), 1),
        ((-1, 0), 1),
        (range(85), 85),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(launch, days_ago, streak):
    game = launch()
    for ago in days_ago:
        game.began = datetime.fromisoformat(f"{NEW_YEAR}T12:00+00:00") - timedelta(ago)
        match = Match.deal(MODES[0], "", game.began.toordinal())
        while not match.state.over:
            match.play(match.state.moves()[0])
        game.services.games.begin(match, Origin.NEW)
    assert streak_length(game.services.records, MODES, NEW_YEAR) == streak

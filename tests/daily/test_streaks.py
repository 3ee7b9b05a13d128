"""Streaks of days."""

from datetime import date

import pytest
from game.daily.streaks import days_running

NEW_YEAR = date(2028, 1, 1)


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [((), 0), ((0,), 1), ((0, 1, 2), 3), ((1, 2), 2), ((2, 3), 0), ((0, 2, 3), 1), ((-1, 0), 1)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert days_running({NEW_YEAR.toordinal() - ago for ago in days_ago}, NEW_YEAR) == streak

"""Streaks of days."""

from datetime import date, datetime, timedelta

import pytest

from game.daily.days import DayResult, NextStep, next_step, result_text, streak_length
from game.daily.modes import MODES
from game.engine.attempt import Origin
from game.engine.match import Match
from tests.support.store import TODAY, Store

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


@pytest.mark.parametrize(("is_today", "step"), [(True, NextStep.BEGIN), (False, NextStep.RESULT)])
def test_a_puzzle_that_was_solved_but_not_on_time_can_be_tried_again_only_today(is_today, step):
    assert next_step(DayResult(solved=True), None, is_today) is step


@pytest.mark.parametrize(("solved", "text"), [(True, "Solved"), (False, "Not cleared")])
def test_a_replay_has_no_figure_to_show(tmp_path, solved, text):
    with Store(tmp_path) as store:
        store.clear(TODAY, 100, MODES[0], Origin.REPLAY)
        [record] = store.records.latest(MODES[0], [""], 1)
    assert result_text(MODES[0], DayResult(record, solved, on_time=solved)) == text

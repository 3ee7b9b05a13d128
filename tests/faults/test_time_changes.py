"""The system clock is changed, or the machine sleeps. Both clocks are the driver's own here."""

from datetime import timedelta

import pytest

from game.daily.days import results
from game.daily.triples import DAILY
from game.groups.modes import GROUPS
from game.screens.pause import Pause
from tests.support.actions import GAMES
from tests.support.store import exported

HOUR_MS = 3_600_000


@pytest.mark.parametrize("days", [-20_000, -1 / 24, 1 / 24, 20_000])
def test_a_changed_clock_changes_neither_play_time_nor_the_order_of_games(tmp_path, launch, days):
    driver = launch("triples")
    driver.move_any()
    before = driver.state.now
    driver.began += timedelta(days)
    driver.wait(1_000)
    driver.move_any()
    driver.services.launcher.deal(GROUPS, "classic")
    first, second = exported(tmp_path)
    assert [move["at"] for move in first["moves"]] == [before, before + 1_000]
    assert second["mode"] == "groups"


@pytest.mark.parametrize(("later", "on_time"), [(1, True), (3, False)])
def test_a_daily_puzzle_keeps_its_day_when_the_date_changes(launch, later, on_time):
    driver = launch("daily")
    day = driver.services.environment.today.toordinal()
    driver.began += timedelta(later)
    driver.finish()
    days = results(driver.services.records, DAILY, range(day - 9, day + 9))
    assert [(each, outcome.on_time) for each, outcome in days.items()] == [(day, on_time)]
    driver.began -= timedelta(30)
    driver.click("menu")
    driver.start("daily", DAILY.name)
    assert driver.session.match.seed == day + later - 30


@pytest.mark.parametrize("mode", GAMES)
def test_an_hour_asleep_is_a_pause(tmp_path, launch, mode):
    driver = launch(mode)
    driver.move_any()
    driver.wait(500)
    before = driver.state
    driver.slept += HOUR_MS
    driver.send()
    assert isinstance(driver.scene, Pause) and driver.state == before
    assert exported(tmp_path)[0]["time_ms"] == before.now
    driver.click("resume")
    driver.wait(driver.session.held_ms)  # Stars counts in.
    assert driver.state.now == before.now
    driver.wait(300)
    assert driver.state.now == before.now + 300

"""The system clock is changed, or the machine sleeps. Both clocks are the driver's own here."""

from datetime import timedelta

import pygame
import pytest

from game.engine.mode import GAMES
from game.screens.pause import Pause
from tests.store.keeping import exported

HOUR_MS = 3_600_000


@pytest.mark.parametrize("days", [-20_000, -1 / 24, 1 / 24, 20_000])
def test_a_changed_clock_changes_neither_play_time_nor_the_order_of_games(tmp_path, launch, days):
    driver = launch("triples")
    driver.play_any()
    before = driver.state.now
    driver.start += timedelta(days)
    driver.wait(1_000)
    driver.play_any()
    driver.shell.deal(GAMES[1], "classic")
    first, second = exported(tmp_path)
    assert [move["at"] for move in first["moves"]] == [before, before + 1_000]
    assert second["mode"] == "groups"


def test_a_daily_puzzle_keeps_its_day_when_the_date_changes(launch):
    driver = launch()
    day = driver.shell.today.toordinal()
    driver.click("daily")
    driver.start += timedelta(3)
    driver.finish()
    assert driver.shell.records.daily_days() == {day}
    driver.start -= timedelta(30)
    driver.press(pygame.K_ESCAPE)
    driver.click("daily")
    assert driver.scene.match.seed == day - 27


@pytest.mark.parametrize("mode", [mode.name for mode in GAMES])
def test_an_hour_asleep_is_a_pause(tmp_path, launch, mode):
    driver = launch(mode)
    driver.play_any()
    driver.wait(500)
    before = driver.state
    driver.send(after=HOUR_MS)
    assert isinstance(driver.scene, Pause) and driver.state == before
    assert exported(tmp_path)[0]["time_ms"] == before.now
    driver.click("resume")
    driver.wait(300)
    assert driver.state.now == before.now + 300

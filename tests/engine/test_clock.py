from types import SimpleNamespace

import pytest

from game.engine.clock import LONGEST_STALL_MS, PlayClock, asleep_ms, awake_ms


@pytest.fixture
def wall():
    return SimpleNamespace(ms=1_000_000.0, slept=5_000.0)


@pytest.fixture
def clock(wall):
    clock = PlayClock(lambda: wall.ms, lambda: wall.slept, 700)
    clock.start()
    return clock


def test_a_slow_frame_gives_no_free_time(wall, clock):
    wall.ms += 2_500
    assert clock.tick()
    assert clock.elapsed == 3_200


def test_fractions_of_a_millisecond_add_up(wall, clock):
    for _ in range(400):
        wall.ms += 0.25
        clock.tick()
    assert clock.elapsed == 800


def test_a_pause_counts_the_time_before_it_and_none_within(wall, clock):
    wall.ms += 100
    clock.stop()
    wall.ms += 60_000
    assert clock.tick()
    clock.start()
    wall.ms += 10
    clock.tick()
    assert clock.elapsed == 810


def test_starting_a_running_clock_loses_no_time(wall, clock):
    wall.ms += 100
    clock.start()
    clock.tick()
    assert clock.elapsed == 800


@pytest.mark.parametrize("stall", [5_001, 60_000, LONGEST_STALL_MS])
def test_a_stall_with_the_table_in_view_is_charged(wall, clock, stall):
    wall.ms += stall
    assert clock.tick()
    assert (clock.elapsed, clock.running) == (700 + stall, True)


@pytest.mark.parametrize("sleep", [2_000, 60_000, 10**9])
def test_a_machine_that_slept_pauses_the_clock_and_only_time_awake_counts(wall, clock, sleep):
    wall.ms += 16
    wall.slept += sleep
    assert not clock.tick()
    assert (clock.elapsed, clock.running) == (716, False)


def test_a_sleep_during_a_pause_does_not_pause_again(wall, clock):
    clock.stop()
    wall.slept += 60_000
    clock.start()
    assert clock.tick()


def test_a_standby_that_stops_no_clock_is_sleep_too(wall, clock):
    wall.ms += LONGEST_STALL_MS + 1
    assert not clock.tick()
    assert clock.elapsed == 700


def test_jitter_between_the_two_clocks_is_no_sleep(wall, clock):
    for jitter in (20, -20):
        wall.slept += jitter
        assert clock.tick()


def test_this_machine_s_own_clocks_show_no_sleep():
    clock = PlayClock(awake_ms, asleep_ms, 0)
    clock.start()
    assert all(clock.tick() for _ in range(100))

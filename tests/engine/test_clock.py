from types import SimpleNamespace

import pytest

from game.engine.clock import PlayClock


@pytest.fixture
def wall():
    return SimpleNamespace(ms=1_000_000.0)


@pytest.fixture
def clock(wall):
    clock = PlayClock(lambda: wall.ms, 700)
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


def test_a_machine_that_slept_pauses_the_clock(wall, clock):
    wall.ms += 60_000
    assert not clock.tick()
    assert (clock.elapsed, clock.running) == (700, False)

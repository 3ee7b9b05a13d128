"""The window is resized, minimised or switched to fullscreen while cards are in flight."""

import pygame
import pytest

from game.screens.pause import Pause
from tests.support.actions import GAMES
from tests.support.store import exported


@pytest.fixture(params=GAMES)
def in_flight(request, launch):
    """A game a few milliseconds after its first move, with every frame from now on painted."""
    driver = launch(request.param)
    driver.move_any()
    driver.run_frame = driver.app.frame
    driver.send(after=30)
    assert driver.app.canvas.next_change_ms == 0
    return driver


def assert_the_next_click_lands(driver, folder):
    driver.run_frame = driver.app.advance
    driver.move_any()
    assert len(exported(folder)[0]["moves"]) == 2


def test_resized(in_flight, tmp_path):
    in_flight.resize((1001, 777))
    in_flight.send(after=30)
    assert in_flight.app.viewport.size == in_flight.app.window.surface.size == (1001, 777)
    assert_the_next_click_lands(in_flight, tmp_path)


def test_fullscreen_and_back(in_flight, tmp_path):
    app, sizes = in_flight.app, []
    for _ in range(2):
        in_flight.press(pygame.K_F11)
        in_flight.send(after=30)
        assert app.viewport.size == app.window.surface.size
        sizes.append(app.viewport.size)
    assert sizes == [pygame.display.get_desktop_sizes()[0], (960, 540)]
    assert_the_next_click_lands(in_flight, tmp_path)


def test_minimised(in_flight, tmp_path):
    in_flight.run_frame = in_flight.app.advance
    in_flight.send(pygame.Event(pygame.WINDOWMINIMIZED))
    before = in_flight.state
    in_flight.wait(20_000, frame_ms=4_000)
    in_flight.app.frame([pygame.Event(pygame.WINDOWRESTORED)])
    assert isinstance(in_flight.scene, Pause) and in_flight.state == before
    in_flight.click("resume")
    assert_the_next_click_lands(in_flight, tmp_path)

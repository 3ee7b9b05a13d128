"""What SDL does on Windows and macOS, acted out on its dummy driver."""

import pygame
import pytest

from game.app import desktop, window
from game.store.settings import FULLSCREEN


class FakeWindow:
    """SDL's window, whose area the test sets as a desktop would."""

    borderless = False

    def __init__(self, real):
        self._real = real
        self.position, self.size = (100, 100), (960, 540)
        self.refuses = False

    def __getattr__(self, name):
        return getattr(self._real, name)

    def set_fullscreen(self, desktop):
        self.set_windowed()

    def set_windowed(self):
        if self.refuses:
            raise pygame.error("Couldn't switch")


@pytest.fixture
def mac(launch):
    game = launch()
    shown = game.app.window
    shown._window, shown._driver = FakeWindow(shown._window), "cocoa"
    shown._screens = [pygame.Rect(0, 0, 1512, 982)]
    settle(game)
    return game


def settle(game):
    game.send(pygame.Event(window._SETTLED))


def move_to(game, *area):
    game.app.window._window.position, game.app.window._window.size = area[:2], area[2:]
    game.send(pygame.Event(pygame.WINDOWMAXIMIZED))
    settle(game)
    return game.services.settings[FULLSCREEN]


@pytest.mark.parametrize("notch", [0, 37])
def test_the_green_button_is_followed_in_and_out(mac, notch):
    assert move_to(mac, 0, notch, 1512, 982 - notch)
    assert not move_to(mac, 100, 100, 960, 540)


def test_a_zoomed_window_is_not_fullscreen(mac):
    assert not move_to(mac, 0, 52, 1512, 930)


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_switch_that_is_refused_changes_nothing(mac, fullscreen):
    if fullscreen:
        mac.press(pygame.K_F11)
    mac.app.window._window.refuses = True
    mac.press(pygame.K_F11)
    assert mac.services.settings[FULLSCREEN] == mac.app.window.fullscreen == fullscreen


def test_ctrl_click_is_a_right_click_on_a_mac():
    assert desktop.hints("darwin")["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize(("reported", "used"), [(0, 60), (1, 60), (30, 30), (144, 144)])
def test_a_refresh_rate_that_means_the_default_is_taken_for_sixty(
    launch, monkeypatch, reported, used
):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [reported])
    assert launch().app.window.refresh_rate == used


def test_on_windows_a_maximised_window_is_restored_before_it_is_maximised_again(launch):
    """After fullscreen SDL still takes it for maximised, and so would ignore `maximize`."""
    game, calls = launch(), []
    shown = game.app.window
    shown._window, shown._driver = FakeWindow(shown._window), "windows"
    shown._window.restore = lambda: calls.append("restore")
    shown._window.maximize = lambda: calls.append("maximize")
    game.send(pygame.Event(pygame.WINDOWMAXIMIZED))
    game.press(pygame.K_F11)
    game.press(pygame.K_F11)
    assert calls == ["restore", "maximize"]

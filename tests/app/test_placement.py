"""A stored placement is read without trust, and always ends up in view."""

import random

import pytest
from pygame import Rect

from game.app import desktop
from game.app.launch import LaunchOptions
from game.app.placement import Placement, smallest_size
from game.smoke.driver import Driver
from game.store.settings import PLACEMENT

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize("placement", [Placement(-1200, 30, 960, 540), Placement(0, 0, 1, 1, True)])
def test_text_is_read_back(placement):
    assert Placement.from_text(placement.to_text()) == placement


@pytest.mark.parametrize(
    "text", ["", "junk", "0x0 at 0,0", "-5x9 at 0,0", "9x9 at 0,0 big", f"9x9 at {'9' * 5000},0"]
)
def test_junk_is_no_placement(text):
    assert Placement.from_text(text) is None


@pytest.mark.parametrize("x", [-1280, -500, 960], ids=["left", "across both", "right"])
def test_a_window_in_view_stays_put(x):
    placement = Placement(x, 20, 960, 540, True)
    assert placement.fitted([MAIN, LEFT]) == placement


def test_a_window_whose_monitor_is_gone_comes_to_the_middle():
    assert Placement(-1200, 30, 1000, 600).fitted([MAIN]).area == Rect(460, 240, 1000, 600)


def test_a_mirrored_screen_is_no_second_screen():
    assert MAIN.contains(Placement(1420, 100, 1000, 600).fitted([MAIN, MAIN]).area)


def test_any_placement_is_brought_into_view_on_any_screen():
    rng = random.Random(1)
    for _ in range(500):
        screen = Rect(0, 0, rng.randint(320, 4000), rng.randint(240, 4000))
        corner = (rng.randint(-3000, 3000) for _ in "xy")
        stored = Placement(*corner, rng.randint(1, 5000), rng.randint(1, 5000))
        width, height = smallest_size([screen])
        for fitted in (stored.fitted([screen]), Placement.usual(screen).fitted([screen])):
            assert screen.contains(fitted.area) and fitted.fitted([screen]) == fitted
            assert fitted.width >= width and fitted.height >= height


@pytest.mark.parametrize(
    ("stored", "size"),
    [("1000x600 at 5,50", (1000, 600)), ("9999x600 at -99999,0", (1008, 600)), ("?", (960, 540))],
)
def test_a_launch_fits_what_is_stored_to_the_screen(launch, tmp_path, stored, size):
    launch().services.settings.set(PLACEMENT, stored)
    driver = Driver(LaunchOptions(tmp_path, windowed=True))  # The dummy screen is 1024x768.
    assert driver.app.viewport.size == size
    driver.close()


def test_only_a_mac_pays_for_a_dock_icon_and_waits_for_vsync():
    systems = ("darwin", "linux", "win32")
    assert [desktop.icon_size(system) for system in systems] == [512, 64, 64]
    assert [desktop.hints(system).get("SDL_RENDER_VSYNC") for system in systems] == [
        "1",
        None,
        None,
    ]

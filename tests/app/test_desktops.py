"""The real game on real X servers, with and without a window manager, and on Wayland."""

import json
import sys

import pytest
from pygame import Rect

from game.app.placement import Placement
from tests.app.desktops import VirtualDesktop, eventually
from tests.faults.processes import run

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(sys.platform != "linux", reason="X11 and Wayland"),
]

MAXIMISED = "maximized_vert,maximized_horz"
LEFT, RIGHT = Rect(0, 0, 1600, 900), Rect(1600, 0, 1280, 1024)

# Prints 1 while the X server's own screensaver is on.
SAVER_STATE = """
from ctypes import CDLL, c_long, c_void_p
x, saver, info = CDLL("libX11.so.6"), CDLL("libXss.so.1"), (c_long * 8)()
x.XOpenDisplay.restype = c_void_p
display = c_void_p(x.XOpenDisplay(None))
saver.XScreenSaverQueryInfo(display, c_long(x.XDefaultRootWindow(display)), info)
print(info[1] & 255)
"""


@pytest.fixture
def desk():
    with VirtualDesktop() as desk:
        yield desk


@pytest.fixture
def managed(desk):
    desk.xvfb("1600x900x24")
    desk.openbox()
    return desk


def in_a_window(desk):
    """The game, after the player has chosen a window."""
    game = desk.play()
    game.comes_to(fullscreen=True)
    game.press("F11")
    game.comes_to(fullscreen=False)
    return game


def drag(desk, game, area):
    """Moves and resizes the window, and gives its area once the game has taken that in."""
    desk.window_manager("-e", "10,{},{},{},{}".format(*area))
    eventually(desk.area, lambda now: now == area)
    game.comes_to(placement=Placement(*area).to_text())
    return area


def assert_all_in_view(desk, game, screen, fullscreen):
    believed = game.comes_to(fullscreen=fullscreen, setting=fullscreen)
    area = desk.area()
    assert screen.contains(area) and (area == screen) == fullscreen
    assert believed["size"] == list(area.size)
    assert believed["reach"][0] <= area.w and believed["reach"][1] <= area.h


def test_the_desktop_keeps_its_screensaver_and_its_compositor_and_knows_the_game(desk):
    desk.xvfb("1024x768x24")
    desk.play().comes_to(fullscreen=True, focused=True, refresh_rate=60)
    assert '"threefold", "threefold"' in desk.window_property("WM_CLASS")
    assert "= 1" not in desk.window_property("_NET_WM_BYPASS_COMPOSITOR")
    desk.run("xset", "s", "1")
    eventually(lambda: run("-c", SAVER_STATE, environment=desk.environment)[1] == "1\n")


def test_the_player_s_own_window_class_stands(desk):
    desk.xvfb("1024x768x24")
    desk.play(SDL_VIDEO_X11_WMCLASS="cards").comes_to()
    assert '"cards"' in desk.window_property("WM_CLASS")


@pytest.mark.parametrize("window_manager", [True, False], ids=["openbox", "bare"])
@pytest.mark.parametrize("size", [(800, 600), (720, 1280), (1600, 900)], ids=str)
def test_f11_keeps_everything_in_view(desk, size, window_manager):
    desk.xvfb("{}x{}x24".format(*size))
    if window_manager:
        desk.openbox()
    game = desk.play()
    for fullscreen in (True, False, True, False):
        assert_all_in_view(desk, game, Rect((0, 0), size), fullscreen)
        game.press("F11")


@pytest.mark.parametrize("depth", [16, 30])
def test_other_colour_depths(desk, depth):
    desk.xvfb(f"1024x768x{depth}")
    game = desk.play("--mode", "triples")
    for fullscreen in (True, False):
        assert_all_in_view(desk, game, Rect(0, 0, 1024, 768), fullscreen)
        game.press("F11")
    game.quit()


def test_size_and_place_outlast_fullscreen_and_restarts_without_creeping(managed):
    game = in_a_window(managed)
    area = drag(managed, game, Rect(70, 110, 1000, 640))
    game.quit()
    game = managed.play()
    game.comes_to(fullscreen=False)
    assert managed.area() == area
    game.press("F11")
    game.comes_to(fullscreen=True)
    game.quit()
    game = managed.play()
    game.comes_to(fullscreen=True)
    game.press("F11")
    game.comes_to(fullscreen=False)
    assert managed.area() == area


def test_a_size_on_the_command_line_is_for_that_run_only(managed):
    game = in_a_window(managed)
    area = drag(managed, game, Rect(70, 110, 1000, 640))
    game.quit()
    game = managed.play("--size", "1200x700")
    game.comes_to(size=[1200, 700])
    drag(managed, game, Rect(30, 50, 1100, 600))
    game.quit()
    managed.play().comes_to()
    assert managed.area() == area


def test_maximising_outlasts_minimising_fullscreen_and_a_restart(managed):
    game = in_a_window(managed)
    area = drag(managed, game, Rect(70, 110, 1000, 640))
    kept = Placement(*area, maximised=True).to_text()
    managed.window_manager("-b", f"add,{MAXIMISED}")
    size = game.comes_to(placement=kept)["size"]
    managed.run("xdotool", "windowminimize", managed.window_id())
    game.comes_to(focused=False)
    managed.run("wmctrl", "-a", "Threefold")
    game.comes_to(focused=True)
    for fullscreen in (True, False):
        game.press("F11")
        game.comes_to(fullscreen=fullscreen, placement=kept)
    game.comes_to(size=size)
    game.quit()
    game = managed.play()
    game.comes_to(size=size, placement=kept)
    managed.window_manager("-b", f"remove,{MAXIMISED}")
    game.comes_to(placement=Placement(*area).to_text())
    assert managed.area() == area


def test_the_setting_follows_the_window_manager_and_f11_goes_on_from_there(managed):
    game = managed.play()
    usual = game.comes_to(fullscreen=True)["placement"]
    for fullscreen, by_key in ((False, 0), (True, 1), (False, 0), (True, 0), (False, 1)):
        if by_key:
            game.press("F11")
        else:
            managed.window_manager("-b", f"{'add' if fullscreen else 'remove'},fullscreen")
        assert_all_in_view(managed, game, LEFT, fullscreen)
        assert ("FULLSCREEN" in managed.window_property("_NET_WM_STATE")) == fullscreen
        game.comes_to(placement=usual)


@pytest.fixture
def on_the_second_monitor(desk):
    desk.two_monitors()
    desk.openbox()
    game = in_a_window(desk)
    drag(desk, game, Rect(1700, 60, 1100, 940))
    game.comes_to(refresh_rate=75)
    return game


def test_the_monitor_is_kept_while_it_is_there(desk, on_the_second_monitor):
    on_the_second_monitor.press("F11")
    assert_all_in_view(desk, on_the_second_monitor, RIGHT, True)
    on_the_second_monitor.quit()
    game = desk.play()
    assert_all_in_view(desk, game, RIGHT, True)
    game.press("F11")
    assert_all_in_view(desk, game, RIGHT, False)
    game.quit()
    desk.unplug_the_second_monitor()
    assert_all_in_view(desk, desk.play(), LEFT, False)


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_monitor_goes_during_play(desk, on_the_second_monitor, fullscreen):
    game = on_the_second_monitor
    if fullscreen:
        game.press("F11")
        game.comes_to(fullscreen=True)
    desk.unplug_the_second_monitor()
    eventually(desk.area, LEFT.contains)
    game.comes_to(refresh_rate=60, size=list(desk.area().size))
    for now in (fullscreen, not fullscreen):
        assert_all_in_view(desk, game, LEFT, now)
        game.press("F11")


def test_wayland_starts_fullscreen_and_the_setting_follows_the_compositor(desk):
    desk.sway("1280x720")
    game = desk.play()
    game.comes_to(fullscreen=True, size=[1280, 720])
    assert '"app_id": "threefold"' in desk.run("swaymsg", "-t", "get_tree")
    for fullscreen, by_key in ((False, 0), (True, 1), (False, 0), (True, 0), (False, 1)):
        if by_key:
            game.press("F11")
        else:
            desk.run("swaymsg", "fullscreen", "enable" if fullscreen else "disable")
        size = game.comes_to(fullscreen=fullscreen, setting=fullscreen)["size"]
        assert (size == [1280, 720]) == fullscreen


def test_a_wayland_tile_under_the_smallest_size_is_not_overflowed(desk):
    desk.sway("1280x720")
    game = desk.play("--windowed")
    game.comes_to()
    desk.play("--windowed", data="another").comes_to()
    believed = eventually(game.comes_to, lambda now: now["size"][0] <= 640)
    assert believed["reach"][0] <= 640 and not believed["fullscreen"]


KEY_LABELS = """
import json, pygame
from game.ui import keys
pygame.display.init()
print(json.dumps([keys.key_label(place) for row in keys.LETTER_ROWS for place in row]))
"""


def test_no_two_card_keys_have_one_label_on_any_of_these_layouts(desk):
    desk.xvfb("640x480x24")
    layouts = (
        "us",
        "de",
        "fr",
        "fr bepo",
        "tr",
        "tr f",
        "us dvorak",
        "de neo",
        "ru",
        "gr",
        "il",
        "lv",
    )
    labels = {}
    for layout in layouts:
        desk.run("setxkbmap", *[*layout.split(), ""][:2])
        labels[layout] = json.loads(run("-c", KEY_LABELS, environment=desk.environment)[1])
        assert len(set(labels[layout])) == len(labels[layout]), labels[layout]
    assert labels["fr bepo"][:7] == [*"BÉPOÈ", "È›", "V"] and {"I", "İ"} <= {*labels["tr f"]}

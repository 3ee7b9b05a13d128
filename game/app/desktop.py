"""Starts SDL's video with defaults that suit a quiet card game, and asks it about the desktop."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Rect

T = TypeVar("T")

APP_ID = "threefold"

_INVISIBLE_DRIVERS = ("dummy", "offscreen")
_ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
_X11_CLASS = "SDL_VIDEO_X11_WMCLASS"
_PROBE = 2  # The width and height of the hidden window that finds where a screen is, in pixels.


class NoDisplay(Exception):
    """There is nowhere to show a window."""


def hints(platform: str) -> dict[str, str]:
    """The SDL settings that differ from SDL's defaults. Environment variables override them."""
    chosen = {
        "SDL_APP_NAME": "Threefold",
        "SDL_ENABLE_SCREEN_KEYBOARD": "0",
        "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_TOUCH_MOUSE_EVENTS": "0",
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_VIDEO_WAYLAND_WMCLASS": APP_ID,
        "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
        _X11_CLASS: APP_ID,
    }
    if platform == "darwin":
        # Without this, macOS presents frames without waiting for the screen.
        chosen["SDL_RENDER_VSYNC"] = "1"
        chosen["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] = "1"
    return chosen


def icon_size(platform: str) -> int:
    """The size of the window's icon. On macOS it is large, because the Dock shows it."""
    return 512 if platform == "darwin" else 64


def with_video(open_window: Callable[[], T]) -> T:
    """Starts SDL's video and opens a window, without hardware acceleration if that works."""
    if os.environ.get(_X11_CLASS) == Path(sys.argv[0]).name:
        del os.environ[_X11_CLASS]  # Importing pygame set this, not the player.
    for name, value in hints(sys.platform).items():
        os.environ.setdefault(name, value)
    try:
        _start()
        if pygame.display.get_driver() == "x11" and _ACCELERATION not in os.environ:
            # Otherwise SDL loads OpenGL just to present, at twice the launch time and four times
            # the memory. Other drivers may have no other way to present.
            os.environ[_ACCELERATION] = "0"
            try:
                return open_window()
            except pygame.error:  # This happens on a screen with 30-bit colour.
                os.environ[_ACCELERATION] = "1"
                pygame.display.quit()  # SDL chooses how to present only once for each start.
                _start()
        return open_window()
    except pygame.error as error:
        raise NoDisplay(error) from None


def screens() -> list[Rect]:
    """The rectangle of each screen in desktop coordinates, with the main screen first."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    return [_bounds(index, size) for index, size in enumerate(sizes)]


def _start() -> None:
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("neither X11 nor Wayland answers" if sys.platform == "linux" else driver)
    pygame.font.init()


def _bounds(index: int, size: tuple[int, int]) -> Rect:
    """Finds where a screen is, by centring a hidden window on it. pygame has no call for this."""
    centre = pygame.WINDOWPOS_CENTERED | index
    probe = pygame.Window("", (_PROBE, _PROBE), (centre, centre), hidden=True, borderless=True)
    x, y = probe.position
    probe.destroy()
    return Rect((x - (size[0] - _PROBE) // 2, y - (size[1] - _PROBE) // 2), size)

"""The `--smoke` run, which proves that a build is complete by drawing every screen and loading
every asset.
"""

import os
import sqlite3
import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.app.desktop import NoDisplay
from game.app.gamepads import start_controllers
from game.app.launch import LaunchOptions
from game.catalog import MODES
from game.i18n.language import LOCALES, SOURCE_LANGUAGE, languages, own_name
from game.smoke.driver import Driver
from game.smoke.tour import tour
from game.ui.sound import sound_files


def smoke(request: LaunchOptions) -> int:
    try:
        names, sounds = _read_every_catalogue(), _decode_every_sound()
        with tempfile.TemporaryDirectory(prefix="threefold-") as folder:
            scratch = LaunchOptions(Path(folder), windowed=request.windowed, size=request.size)
            with closing(Driver(scratch)) as driver:
                screens = _draw_every_screen(driver)
                start_controllers()  # This raises if the build lacks the support for gamepads.
                pads = controller.get_count()
    except NoDisplay:
        raise
    except Exception:
        print(f"The smoke run failed.\n{traceback.format_exc()}", file=sys.stderr)
        return 1
    counts = f"{screens} screens, {len(MODES.names)} modes, {sounds} sounds, {pads} gamepads"
    print(f"Smoke run passed: {counts}; SQLite {sqlite3.sqlite_version}; {names}.")
    return 0


def _draw_every_screen(driver: Driver) -> int:
    """Runs the tour, and returns how many screens it has. Only those are painted, to save time."""
    driver.run_frame = driver.app.advance
    screens = 0
    for _ in tour(driver):
        driver.app.frame([])
        screens += 1
    return screens


def _read_every_catalogue() -> str:
    if languages() == [SOURCE_LANGUAGE]:
        raise FileNotFoundError(f"there is no compiled catalogue in {LOCALES}")
    return ", ".join(map(own_name, languages()))


def _decode_every_sound() -> int:
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # Decoding needs a mixer, but no device.
    pygame.mixer.init()
    paths = sound_files()
    for path in paths:
        if not pygame.mixer.Sound(path).get_length():
            raise ValueError(f"{path} holds no sound")
    pygame.mixer.quit()
    return len(paths)

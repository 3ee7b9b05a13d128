"""What the tests share. No test needs a display or a sound device."""

import gc
import os
from functools import lru_cache

from game.triples.view.settings import SHORT_DUEL
from game.ui.devices import Device, use_device
from game.ui.keys import forget_layout

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# Otherwise each process that a test starts would compile everything again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

import pygame
import pytest

from game.app.launch import LaunchOptions
from game.art.cache import clear_cache
from game.catalog import MODES, loaders
from game.i18n.language import current_language, use_language
from game.smoke.driver import Driver
from game.store.settings import SMALLEST_WINDOW
from game.ui.sound import Sound


def pytest_collection_finish():
    """Keeps the thousands of collected tests out of every later garbage collection."""
    gc.freeze()


def every_rule():
    plugins = [load() for load in loaders("view.plugin", "PLUGIN")]
    return {
        rule.name for plugin in plugins for mode_view in plugin.modes for rule in mode_view.rules
    }


@pytest.fixture(autouse=True)
def english():
    use_language(["en"])
    forget_layout()
    use_device(Device.MOUSE)


@lru_cache(maxsize=1)
def start_afresh_once(size, language):
    clear_cache(pygame.Surface(size))


@pytest.fixture(autouse=True)
def pictures_outlast_a_launch(request, monkeypatch):
    """Keeps the picture cache between launches of the same size and language, which saves a fifth
    of a test's time.
    """
    if "launch" in request.fixturenames:
        monkeypatch.setattr(
            "game.art.cache.clear_cache",
            lambda screen: start_afresh_once(screen.size, current_language()),
        )
    else:
        start_afresh_once.cache_clear()


@pytest.fixture
def launch(tmp_path):
    """Starts the game in this test's data folder, after quitting the one started before.

    `deal` is a code or a challenge. Frames are composed but not painted;
    `driver.app.paint()` paints one.
    """
    running = []

    def start(mode=None, *, deal=None, seed=1, size=SMALLEST_WINDOW, language="en", new=False):
        while running:
            running.pop().close()
        shared_deal = deal and MODES.shared_deal(deal)
        driver = Driver(LaunchOptions(tmp_path, mode, shared_deal, True, size), seed, language)
        driver.run_frame = driver.app.advance
        running.append(driver)
        if not new:
            driver.services.seen.add("lesson", *every_rule(), "fourth click", "familiar cards")
            driver.services.settings.set_for_this_run(SHORT_DUEL, False)
            if driver.scene.overlay:
                driver.click("close")
        driver.settle()
        return driver

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def heard(monkeypatch):
    """The names of the effects that are played, in order."""
    names = []
    monkeypatch.setattr(Sound, "play", lambda self, name: names.append(name))
    return names


@pytest.fixture
def clipboard(monkeypatch):
    """A clipboard of the test's own. Its last item is its text."""
    texts = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: texts[-1])
    return texts

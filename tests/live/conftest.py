"""An open table on 127.0.0.1, with scripted phones or with pages in Chromium."""

import queue
import shutil
import threading
import time
from concurrent.futures import Future
from contextlib import closing, contextmanager

import pytest

from game.app.launch import LaunchOptions
from game.smoke.driver import Driver
from game.store.settings import SMALLEST_WINDOW
from tests.live.tables import open_table

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def host(launch):
    """The driver of a game whose lobby is open."""
    return open_table(launch())


class RunningGame:
    """The game in real time on a thread of its own, so that a test can wait for a browser."""

    def __init__(self, folder):
        self._calls = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, args=[folder], daemon=True)
        self._thread.start()
        self.url = self.do(lambda driver: open_table(driver).services.open_table.url)

    def do(self, action):
        """Calls a function with the driver, between two frames, and returns its result."""
        self._calls.put((action, result := Future()))
        return result.result(timeout=30)

    @contextmanager
    def held(self):
        """Keeps the game's loop from running, while its server goes on."""
        is_holding, release = threading.Event(), threading.Event()
        self._calls.put((lambda driver: (is_holding.set(), release.wait(30)), Future()))
        is_holding.wait(30)
        try:
            yield
        finally:
            release.set()

    def stop(self):
        self._calls.put((None, None))
        self._thread.join(30)

    def _run(self, folder):
        with closing(Driver(LaunchOptions(folder, windowed=True, size=SMALLEST_WINDOW))) as driver:
            driver.run_frame = driver.app.advance
            driver.click("no")
            while True:
                began = time.monotonic()
                try:
                    action, result = self._calls.get(timeout=0.02)
                except queue.Empty:
                    driver.send(after=1000 * (time.monotonic() - began))
                    continue
                if action is None:
                    return
                try:
                    result.set_result(action(driver))
                except Exception as error:
                    result.set_exception(error)


@pytest.fixture
def game(tmp_path):
    yield (running := RunningGame(tmp_path))
    running.stop()


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium was not found, so the guest's page is not tested.")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as started:
        # One name leads to this computer, and every other leads nowhere.
        names = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with closing(
            started.chromium.launch(executable_path=CHROMIUM, args=[*_OFFLINE, names])
        ) as it:
            yield it


@pytest.fixture
def new_phone(browser):
    """Opens a page as on a phone. The test fails if a page has an error or breaks its policy."""
    contexts, errors = [], []

    def open_page(url, size=(360, 640), locale="en-GB"):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, locale=locale
        )
        contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors

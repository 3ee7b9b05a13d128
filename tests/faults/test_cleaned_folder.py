"""The folder that a one-file build was unpacked to is cleaned away during play."""

import shutil

import pytest

from tests.faults.processes import ROOT, json_lines, run

# The executable keeps Python's extension modules and codecs in that folder too.
PLAY = """
import json, shutil, sys
from pathlib import Path
from game.app.launch import LaunchOptions
from game.catalog import tours
from game.smoke.driver import Driver
from game.smoke.tour import tour
from game.store.settings import LANGUAGE

driver = Driver(LaunchOptions(Path("data"), windowed=True, size=(960, 540)))
driver.run_frame = driver.app.advance
list(tours())  # No player needs these.
# A live table loads its modules late on purpose, and has a message for when they are gone.
import encodings.idna, game.net.scripted_phone, game.triples.view.live.host
shutil.rmtree("assets", ignore_errors=True)  # Windows keeps the fonts that are held open.
modules = set(sys.modules)
screens = list(tour(driver))
driver.services.settings.set(LANGUAGE, "de")
driver.services.stack.home()
driver.resize((1001, 777))
driver.app.paint()
driver.close()
print(json.dumps([screens, driver.texts, sorted(set(sys.modules) - modules)]))
"""


@pytest.mark.sweep
def test_every_screen_and_language_needs_no_more_files(tmp_path):
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    status, output, errors = run("-c", PLAY, cwd=tmp_path)
    assert (status, errors) == (0, "")
    [(screens, texts, imported_late)] = json_lines(output)
    assert "settings" in screens and "Fortsetzen" in texts
    assert imported_late == []

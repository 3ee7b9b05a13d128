"""A stage that is changed becomes a new version. Codes, stored games and stars outlast that."""

import json
import shutil
import subprocess
import sys

from game.paths import ASSETS

CHANGE = """
[[stage]]
number = 1
version = 3
name = "Three New Threes"
line = "Other cards."
cards = "0000 1111 2222 0010 0121 0202 1000 1001 1002"
goals = ["no-back", "time 30"]
"""
# A run of the game with the stages in one folder, and what is stored in another.
RUN = """
import json, sys
from pathlib import Path
from game.journey import stages
stages.ASSETS = Path(sys.argv[1])
from game.app.launch import LaunchOptions
from game.catalog import MODES
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_in, stage_of
from game.smoke.driver import Driver

driver = Driver(LaunchOptions(Path(sys.argv[2]), None, None, True, (960, 540)))
driver.run_frame = driver.app.advance
if driver.scene.overlay:
    driver.click("no")

def open_it():
    driver.click("journey", ("path", "groups"), "groups-1")
    driver.start("play")
    match = driver.session.match
    return [match.code, match.dealt, stage_in(match.history).goal_texts(), match.state.found]

def win():
    driver.solve()
    driver.finish()
    driver.click("map", "back")
"""
BEFORE = """
open_it()
driver.think(200_000)
win()
told = open_it()
driver.move_any()
"""
AFTER = """
stars = progress.earned(driver.services.games.stars(JOURNEY), stage_of("groups-1"))
resumed = open_it()
win()
by_code = MODES.match_for(resumed[0]).dealt
told = [stars, resumed, by_code, open_it()]
"""


def run(steps, assets, folder):
    program = f"{RUN}{steps}driver.close()\nprint(json.dumps(told))"
    command = [sys.executable, "-c", program, assets, folder]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ASSETS.parent, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_changed_stage_keeps_old_codes_stored_games_and_progress(tmp_path):
    shutil.copytree(ASSETS / "journey", tmp_path / "journey")
    code, dealt, goals, _ = run(BEFORE, tmp_path, tmp_path / "data")
    with (tmp_path / "journey" / "groups.toml").open("a") as file:
        file.write(CHANGE)
    stars, resumed, by_code, new = run(AFTER, tmp_path, tmp_path / "data")
    assert stars == [True, True, False]
    assert resumed == [code, dealt, goals, 1]
    assert by_code == dealt
    assert new[0] != code
    assert new[1].endswith("0000 1111 2222 0010 0121 0202 1000 1001 1002")
    assert new[2][1:] == ["No group put back", "Within 0:30"]

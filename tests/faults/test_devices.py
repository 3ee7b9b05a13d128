"""No sound device, no display, no standard streams."""

import os
import sys
from pathlib import Path

import pytest

from tests.faults.processes import json_lines, run, scripted, threefold
from tests.support.store import exported


def without_streams():
    if sys.platform == "win32":
        pythonw = Path(sys.executable).with_name("pythonw.exe")  # As the executable is built.
        return {"python": pythonw, "stdin": None, "stdout": None, "stderr": None}
    return {"preexec_fn": lambda: os.closerange(0, 3)}


@pytest.mark.parametrize(("driver", "sound"), [("dummy", True), ("no-such-device", False)])
def test_play_goes_on_with_or_without_a_sound_device(tmp_path, driver, sound):
    game = scripted("one_take", tmp_path, "--mode", "triples")
    status, output, errors = run(*game, environment={"SDL_AUDIODRIVER": driver})
    assert (status, errors) == (0, "")
    assert json_lines(output)[0]["sound"] is sound
    assert exported(tmp_path)[0]["found"] == 1


def assert_plain_refusal(folder, environment, *arguments):
    status, output, errors = threefold("--data-dir", folder, *arguments, environment=environment)
    assert (status, output) == (1, "")
    assert "needs a display" in errors and "Traceback" not in errors
    assert exported(folder) == []


@pytest.mark.parametrize("arguments", [("--mode", "triples"), ("--smoke",)])
def test_a_video_driver_that_does_not_start(tmp_path, arguments):
    assert_plain_refusal(tmp_path, {"SDL_VIDEODRIVER": "no-such-display"}, *arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_neither_x11_nor_wayland(tmp_path):
    unset = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"))
    assert_plain_refusal(tmp_path, unset | {"XDG_RUNTIME_DIR": tmp_path})


def test_a_game_without_streams(tmp_path):
    assert run(*scripted("one_take", tmp_path, "--mode", "triples"), **without_streams())[0] == 0
    assert exported(tmp_path)[0]["found"] == 1


@pytest.mark.parametrize(("argument", "status"), [("--version", 0), ("export", 0), ("--what", 2)])
def test_a_command_without_streams(tmp_path, argument, status):
    assert threefold(argument, "--data-dir", tmp_path, **without_streams())[0] == status

"""Real display servers of a test's own, and the real game on them."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from pygame import Rect

from tests.faults.processes import started
from tools.processes import running

PATIENCE = 30  # Seconds. Only a failure takes this long.
_NOBODY = 65534
_OUTSIDE = ("DISPLAY", "WAYLAND_", "SWAYSOCK", "SDL_", "XDG_", "XAUTHORITY", "SESSION_MANAGER")
_XORG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
EndSection
"""


def eventually(look, wanted=bool):
    """Calls `look` until it gives the wanted value, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not wanted(seen := look()):
        assert time.monotonic() < deadline, f"it stayed at {seen}"
        time.sleep(0.03)
    return seen


class GameProcess:
    def __init__(self, process):
        self._process, self.said = process, [{}]
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self):
        for line in self._process.stdout:
            self.said.append(json.loads(line))

    def comes_to(self, **facts):
        """Waits until the game believes these, and awaits no answer from the desktop."""

        def latest():
            assert self._process.poll() is None, self._process.stderr.read().decode()
            return self.said[-1]

        wanted = facts | {"waiting": False}
        return eventually(latest, lambda now: now | wanted == now)

    def press(self, key):
        self._process.stdin.write(f"{key}\n".encode())
        self._process.stdin.flush()

    def quit(self):
        self._process.stdin.close()
        assert self._process.wait(PATIENCE) == 0, self._process.stderr.read().decode()
        self._listener.join()


class VirtualDesktop(ExitStack):
    """A private desktop for one test.

    Nothing started on it sees the real desktop, or outlives the block.
    """

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.environment = {name: None for name in os.environ if name.startswith(_OUTSIDE)} | {
            "HOME": self.folder,
            "XDG_RUNTIME_DIR": self.folder,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SDL_AUDIODRIVER": "dummy",
        }

    def xvfb(self, screen):
        self._x_server("Xvfb", "-screen", "0", screen)

    def two_monitors(self):
        """1600x900 at 60 Hz, and to its right 1280x1024 at 75 Hz."""
        if not list(Path("/usr/lib").glob("xorg/modules/drivers/dummy_drv.so")) or os.getuid():
            pytest.skip("this needs Xorg's dummy driver, and root")
        (config := self.folder / "xorg.conf").write_text(_XORG)
        log = self.folder / "xorg.log"
        self._x_server("Xorg", "-config", config, "-logfile", log, "-novtswitch", "-sharevts")
        for output, w, h, rate, x in (
            ("DUMMY0", 1600, 900, 60, 0),
            ("DUMMY1", 1280, 1024, 75, 1600),
        ):
            name = f"mode{w}"
            self.run("xrandr", "--newmode", name, w * h * rate / 1e6, *[w] * 4, *[h] * 4)
            self.run("xrandr", "--addmode", output, name)
            self.run("xrandr", "--output", output, "--mode", name, "--pos", f"{x}x0")
        self.run("xrandr", "--query")  # Only now does the server see what is connected.

    def unplug_the_second_monitor(self):
        """The dummy driver has no plug, but an output that is no desktop counts as disconnected."""
        self.run("xrandr", "--output", "DUMMY1", "--set", "non-desktop", "1")
        self.run("xrandr", "--output", "DUMMY1", "--off")
        self.run("xrandr", "--query")

    def openbox(self):
        ready = self.folder / "openbox-ready"
        self.serve("openbox", "--sm-disable", "--startup", f"touch {ready}")
        eventually(ready.exists)

    def sway(self, screen):
        (config := self.folder / "sway.conf").write_text(
            f"xwayland disable\nswaybg_command -\noutput * resolution {screen}\n"
        )
        self.environment |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        user = {} if os.getuid() else {"user": _NOBODY, "group": _NOBODY}  # It refuses root.
        if user:
            os.chown(self.folder, _NOBODY, _NOBODY)
        self.serve("sway", "--config", config, **user)
        for name, pattern in (("WAYLAND_DISPLAY", "wayland-?"), ("SWAYSOCK", "sway-ipc.*")):
            self.environment[name] = eventually(lambda p=pattern: next(self.folder.glob(p), None))
        self.environment["SDL_VIDEODRIVER"] = "wayland"
        self.run("swaymsg", "nop")

    def play(self, *arguments, data="data", **environment):
        command = ("-m", "tests.app.watched", "--data-dir", self.folder / data, *arguments)
        return GameProcess(
            self.enter_context(started(*command, environment=self.environment | environment))
        )

    def serve(self, *command, **options):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self.enter_context(running(**self._call(command), **quiet | options))

    def run(self, *command):
        done = subprocess.run(
            **self._call(command), capture_output=True, text=True, timeout=PATIENCE, check=True
        )
        return done.stdout

    def window_manager(self, *order):
        self.run("wmctrl", "-r", "Threefold", *order)

    def window_property(self, name):
        return self.run("xprop", "-id", self.window_id(), name)

    def window_id(self):
        return re.search(r"id: (\w+)", self.run("xwininfo", "-name", "Threefold"))[1]

    def area(self):
        """The window's inside, as the X server has it."""
        with_events = self.run("xwininfo", "-name", "Threefold")
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Rect([int(re.search(rf"{name}: +(-?\d+)", with_events)[1]) for name in names])

    def _x_server(self, *command):
        options = ("-displayfd", "1", "-noreset", "-nolisten", "tcp")
        server = self.serve(*command, *options, stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.environment["SDL_VIDEODRIVER"] = "x11"

    def _call(self, command):
        if not shutil.which(command[0]):
            pytest.skip(f"this needs {command[0]}")
        changed = os.environ | self.environment
        environment = {name: str(value) for name, value in changed.items() if value is not None}
        return {"args": list(map(str, command)), "env": environment}

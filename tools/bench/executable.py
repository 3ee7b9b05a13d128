"""The Linux executable's launch as a player sees it: by the pixels on a screen of its own."""

import mmap
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from game.catalog import MODES
from game.store.database import Database
from game.store.seen import Seen
from game.store.settings import Settings
from tools.bench.report import Figure
from tools.build import BuildError
from tools.build.executable import build
from tools.processes import running

LAUNCHES = 11
AISLERIOT = ("/usr/games/sol", "--variation", "triple-peaks")

_WIDTH, _HEIGHT = 1920, 1080
_PATIENCE = 30  # Seconds.
# Looking at every pixel would take the processor from the launch that is being timed.
_EVERY_ROW, _EVERY_COLUMN = 24, 4
# Paper is brighter than a toolbar or any text, and a card is narrower than a blank window.
_PAPER = re.compile(rb"(?<![\xfa-\xff])[\xfa-\xff]{10,100}(?![\xfa-\xff])")

Launch = Sequence[str | Path]  # A command.
Rows = list[bytes]  # A coarse view of the screen: the green of each pixel.


def shows_faces(rows: Rows) -> bool:
    """Whether any card lies face up."""
    return any(map(_PAPER.search, rows))


def shows_a_picture(rows: Rows) -> bool:
    """Whether there is more to see than the flat colours of an empty window."""
    return len(set().union(*rows)) > 16


def executable() -> Iterator[Figure]:
    """Builds the one file, and times it beside GNOME's Aisleriot, which is written in C."""
    if sys.platform != "linux":
        print("The executable is timed on Linux only.")
        return
    if not all(map(shutil.which, (AISLERIOT[0], "openbox", "Xvfb"))):
        raise SystemExit("Timing the executable needs: sudo apt install aisleriot openbox xvfb")
    try:
        program = build("linux").program
    except BuildError as error:
        raise SystemExit(str(error)) from None
    theirs, card, menu = launch_times(
        AISLERIOT,
        [program, "--data-dir", "table", "--mode", "triples"],
        [program, "--data-dir", "menu"],
    )
    yield Figure("Aisleriot, to a card's face", theirs, "ms")
    for what, ours in (("a card's face", card), ("a card on the menu", menu)):
        yield Figure(f"The executable, to {what}", ours, "ms")
        yield Figure("The same, beside Aisleriot", ours / theirs, "times", at_most=1.6)


def launch_times(*launches: Launch) -> list[float]:
    """The median milliseconds of each launch.

    They take turns, so that a busy machine slows them alike.
    """
    with tempfile.TemporaryDirectory() as home, _desktop(Path(home)) as desktop:
        with closing(Database(Path(home, "menu"), MODES)) as database:
            # Otherwise the lesson's offer would dim the menu's cards.
            Seen(database, Settings(database)).add("lesson")
        rounds = [[desktop.time(launch) for launch in launches] for _ in range(1 + LAUNCHES)]
    return [median(times[1:]) for times in zip(*rounds, strict=True)]  # The first warms caches.


class _Desktop(NamedTuple):
    """A private X11 screen whose pixels can be read."""

    home: Path
    environment: Mapping[str, str]
    screen: mmap.mmap  # In the XWD format.

    def rows(self) -> Rows:
        header, colours = struct.unpack_from(">I72xI", self.screen)
        first_green, line = header + 12 * colours + 1, 4 * _WIDTH
        starts = range(first_green, first_green + line * _HEIGHT, line * _EVERY_ROW)
        return [self.screen[start : start + line : 4 * _EVERY_COLUMN] for start in starts]

    def time(self, launch: Launch) -> float:
        self._wait_for(lambda rows: not shows_a_picture(rows), "The last window did not close.")
        time.sleep(0.2)  # For the window manager to finish with it.
        began = time.perf_counter()
        with _running(launch, cwd=self.home, env=self.environment):
            self._wait_for(shows_faces, f"{launch[0]} showed no card.")
            return (time.perf_counter() - began) * 1000

    def _wait_for(self, seen: Callable[[Rows], bool], complaint: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not seen(self.rows()):
            if time.monotonic() > deadline:
                raise SystemExit(complaint)
            time.sleep(0.004)


@contextmanager
def _desktop(home: Path) -> Iterator[_Desktop]:
    """An Xvfb screen with a window manager, which shares nothing with the user's own desktop."""
    size = f"{_WIDTH}x{_HEIGHT}x24"
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", str(home), "-noreset"]
    with ExitStack() as stack:
        server = stack.enter_context(_running(xvfb, stdout=subprocess.PIPE))
        if not (display := server.stdout and server.stdout.readline().strip()):
            raise SystemExit("Xvfb did not start.")
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{display}",
            "SDL_AUDIODRIVER": "dummy",
            # Or Aisleriot would be timed while it looks for services that are not there.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
        }
        stack.enter_context(_running(["openbox"], env=environment))
        file = stack.enter_context((home / "Xvfb_screen0").open("rb"))
        screen = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        yield _Desktop(home, environment, screen)


def _running(command: Launch, **options: Any) -> AbstractContextManager["subprocess.Popen[str]"]:
    return running(args=command, stderr=subprocess.DEVNULL, text=True, **options)

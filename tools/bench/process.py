"""The game as a process in a real window: launch time, idle load and memory."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from game.store.database import Database
from game.store.settings import MUTED, SEEN, Settings
from tools.bench.report import Figure

ROOT = Path(__file__).resolve().parents[2]
LAUNCHES = 21

# With the same hint as the game sets: without it an empty window takes twice as long on X11.
_EMPTY_WINDOW = """
import os, pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
window = pygame.Window(size=pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
window.get_surface().fill("black")
window.flip()
print(flush=True)
"""
_FIRST_FRAME = """
import sys
from game.cli import main
from game.app.loop import App
def run(app):
    app.frame([])
    print(flush=True)
App.run = run
main(sys.argv[1:])
"""
_IDLE = """
import sys, threading, time, pygame
from game.cli import main
from game.app.loop import App
away = sys.argv.pop(1) == "away"
def watch(app):
    time.sleep(3)
    if away:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    began, since = time.process_time(), time.monotonic()
    time.sleep(15)
    print(time.process_time() - began, time.monotonic() - since)
    pygame.event.post(pygame.Event(pygame.QUIT))
run = App.run
App.run = lambda app: (threading.Thread(target=watch, args=[app]).start(), run(app))
main(sys.argv[1:])
"""


def launch_times(*folders: Path) -> list[float]:
    """Median milliseconds to the first frame: of an empty window, then with each data folder."""
    commands = [
        ["-c", _EMPTY_WINDOW],
        *(["-c", _FIRST_FRAME, "--mode", "triples", "--data-dir", str(f)] for f in folders),
    ]
    rounds = [[_time_to_a_line(command) for command in commands] for _ in range(1 + LAUNCHES)]
    return [median(times[1:]) for times in zip(*rounds, strict=True)]  # The first warms caches.


def idle() -> Iterator[Figure]:
    for what, where, flags, target in (
        ("A still table with the clock running", "here", ["--mode", "triples"], 2),
        ("The living menu", "here", [], 10),
        ("The menu when it is not in front", "away", [], 1),
    ):
        with tempfile.TemporaryDirectory() as folder:
            with closing(Database(Path(folder))) as database:
                (settings := Settings(database)).set(MUTED, True)
                settings.add(SEEN, "lesson")
            busy, passed = _numbers(["-c", _IDLE, where, *flags, "--data-dir", folder])
        yield Figure(what, 100 * busy / passed, "% core", at_most=target)


def memory() -> Iterator[Figure]:
    peak, over_games, over_resizes = _numbers(["-m", "tools.bench.memory"])
    yield Figure("Peak memory at 1080p", peak, "MB", at_most=100)
    # The allocator keeps and returns about this much as it pleases.
    yield Figure("Growth over 200 games", over_games, "MB", at_most=1)
    yield Figure("Growth over 200 resizes", over_resizes, "MB", at_most=1)


def _start(arguments: list[str]) -> "subprocess.Popen[str]":
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)


def _time_to_a_line(arguments: list[str]) -> float:
    began = time.perf_counter()
    with _start(arguments) as child:
        if not (child.stdout and child.stdout.readline()):
            raise SystemExit("The game did not start.")
        return (time.perf_counter() - began) * 1000


def _numbers(arguments: list[str]) -> list[float]:
    with _start(arguments) as child:
        return [float(word) for word in child.communicate()[0].split()]

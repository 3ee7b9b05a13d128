"""The game as a process in a real window: idle load and memory."""

import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.catalog import MODES
from game.store.database import Database
from game.store.seen import Seen
from game.store.settings import MUTED, Settings
from tools.bench.report import Figure
from tools.build.contents import HIDE_UNUSED_MODULES

ROOT = Path(__file__).resolve().parents[2]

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
# From source, the live table's libraries would also load OpenSSL and Pillow, which no player has.
_MEMORY = HIDE_UNUSED_MODULES + "from tools.bench.memory import main; main()"


@contextmanager
def collecting_as_in_play() -> Iterator[None]:
    """Sets the garbage collector as a launch does."""
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def idle() -> Iterator[Figure]:
    for what, where, flags, target in (
        ("A still table with the clock running", "here", ["--mode", "triples"], 2),
        ("The living menu", "here", [], 10),
        ("The menu when it is not in front", "away", [], 1),
    ):
        with tempfile.TemporaryDirectory() as folder:
            with closing(Database(Path(folder), MODES)) as database:
                (settings := Settings(database)).set(MUTED, True)
                Seen(database, settings).add("lesson")
            busy, passed = _numbers(["-c", _IDLE, where, *flags, "--data-dir", folder])
        yield Figure(what, 100 * busy / passed, "% core", at_most=target)


def memory() -> Iterator[Figure]:
    peak, over_games, over_resizes = _numbers(["-O", "-c", _MEMORY])
    yield Figure("Peak memory at 1080p", peak, "MB", at_most=130)
    # The allocator keeps and returns about this much as it pleases.
    yield Figure("Growth over 200 games", over_games, "MB", at_most=1)
    yield Figure("Growth over 200 resizes", over_resizes, "MB", at_most=1)


def _start(arguments: list[str]) -> "subprocess.Popen[str]":
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)


def _numbers(arguments: list[str]) -> list[float]:
    with _start(arguments) as child:
        return [float(word) for word in child.communicate()[0].split()]

"""A live table with eight scripted phones, against the game as a process in a real window."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

from game.cards.pack import PACK, triples_in
from game.net.scripted_phone import ScriptedPhone
from tools.bench.process import ROOT
from tools.bench.report import Figure, percentile

Snapshot = dict[str, Any]

_GUESTS = 8
_IDLE_S = 15
_TIMED_ROUNDS = 5  # Of Triples. The rest are of Junior, which is shorter.
_WARM_UP, _MEASURED = 10, 50  # Rounds.
_BETWEEN_TIMED_PICKS_S = 0.25  # The big screen is then still moving the last take's cards.


class Watcher:
    """A guest who polls as the page does, and notes when each snapshot arrives."""

    def __init__(self, url: str, name: str) -> None:
        self.phone = ScriptedPhone(url)
        self.phone.join(name)
        self.snapshot, self._arrived = self.phone.look(), time.perf_counter()
        self._changed = threading.Condition()
        threading.Thread(target=self._poll, daemon=True).start()

    def wait_for(self, is_wanted: Callable[[Snapshot], bool]) -> float:
        """Returns when the wanted snapshot arrived."""
        with self._changed:
            if not self._changed.wait_for(lambda: is_wanted(self.snapshot), timeout=30):
                raise TimeoutError("the table has stopped")
            return self._arrived

    def _poll(self) -> None:
        with suppress(OSError, ValueError, KeyError):  # These come when the table has closed.
            while True:
                snapshot = self.phone.look(after=self.phone.version)
                with self._changed:
                    self.snapshot, self._arrived = snapshot, time.perf_counter()
                    self._changed.notify_all()


def live() -> Iterator[Figure]:
    with _hosting() as (process, url):
        guests = [Watcher(url, f"Guest {number}") for number in range(_GUESTS)]
        time.sleep(3)
        before = _processor_seconds(process)
        time.sleep(_IDLE_S)
        share = 100 * (_processor_seconds(process) - before) / _IDLE_S
        yield Figure("A lobby with eight waiting guests", share, "% core", at_most=10)

        delays = [
            delay
            for _ in range(_TIMED_ROUNDS)
            for delay in _play_round(guests, "triples", _BETWEEN_TIMED_PICKS_S)
        ]
        what = "A pick reaches the last of the other guests"
        yield Figure(f"{what}, median", median(delays), "ms", at_most=50)
        yield Figure(f"{what}, 99th percentile", percentile(delays, 0.99), "ms", at_most=150)

        readings = []
        for _ in range(_WARM_UP + _MEASURED):
            _play_round(guests, "junior", pause_s=0.03)
            time.sleep(0.3)
            readings.append(_megabytes(process))
        growth = max(readings[-_WARM_UP:]) - max(readings[:_WARM_UP])
        yield Figure(f"Growth over {_MEASURED} live rounds", growth, "MB", at_most=1)


@contextmanager
def _hosting() -> Iterator[tuple[Path, str]]:
    """Starts the game. Gives the folder of its process in /proc, and the table's address."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--host", "--listen", "127.0.0.1:0", "--data-dir", folder]
        command = [sys.executable, "main.py", *flags]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout is not None
            try:
                yield Path("/proc", str(game.pid)), game.stdout.readline().strip()
            finally:
                game.terminate()


def _play_round(guests: Sequence[Watcher], variant: str, pause_s: float) -> list[float]:
    """The guests take turns. Returns how long each pick took to reach all the others, in ms."""
    first, pickers, delays = guests[0], cycle(guests), []
    first.phone.send("choose", variant=variant)
    first.phone.send("start")
    for guest in guests:
        guest.wait_for(lambda snapshot: snapshot["phase"] == "playing")
    while first.snapshot["phase"] == "playing":
        time.sleep(pause_s)
        delays.append(_take_a_triple(next(pickers), guests))
    return delays


def _take_a_triple(picker: Watcher, guests: Sequence[Watcher]) -> float:
    cards = [PACK.card(place["card"]) for place in picker.snapshot["table"] if place]
    triple = triples_in(cards)[0]
    taken_before, sent = _taken(picker.snapshot), time.perf_counter()
    picker.phone.send("pick", cards=PACK.write(triple).split())
    arrivals = {
        guest: guest.wait_for(lambda snapshot: _taken(snapshot) > taken_before) for guest in guests
    }
    del arrivals[picker]
    return 1000 * (max(arrivals.values()) - sent)


def _taken(snapshot: Snapshot) -> int:
    return sum(player["score"] for player in snapshot["players"])


def _processor_seconds(process: Path) -> float:
    fields = (process / "stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    user_ticks, system_ticks = map(int, fields[11:13])
    return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")


def _megabytes(process: Path) -> float:
    status = (process / "status").read_text(encoding="utf-8")
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6

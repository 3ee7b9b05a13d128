"""Opens the sound device, and opens it again if a sound server starts late or restarts.

pygame holds the interpreter's lock while it opens a device, and failing takes a tenth of a second.
A thread would stall the frames too, so another process finds out when there is a device again.
"""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import pygame

RATE = 44100
BUFFER = 512
FRAME_BYTES = 4  # Two channels of 16 bits.
_CHANNELS = 32  # The notes of a fast run ring on for a second each.
_FIRST_WAIT_MS = 1_000
_LONGEST_WAIT_MS = 30_000
_PROBE_SECONDS = 8


def probe() -> int:
    """Tries to open the sound device. Returns the exit status 0 if that worked."""
    return 0 if _open_mixer() else 1


def _open_mixer() -> bool:
    try:
        # In the files' own format, so that loading never has to resample.
        pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNELS)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _close_mixer() -> None:
    if pygame.mixer.get_init():
        # Otherwise an effect could end in the mixer's thread while the mixer is closing.
        pygame.mixer.stop()
        pygame.mixer.quit()


class SoundDevice:
    """The connection to the speakers. The mixer may be used only while `open` is true."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.open = False
        self._clock = clock
        self._found = True  # The first try needs no probe: it nearly always works.
        self._wait = _FIRST_WAIT_MS
        self._due = 0.0
        self._closing: Thread | None = None
        self._probing: Thread | None = None

    def seek(self) -> None:
        """Takes one step towards opening the device. Call it between frames."""
        if any(thread and thread.is_alive() for thread in (self._closing, self._probing)):
            return
        if self._found:
            self._found = False
            self.open = _open_mixer()
            if self.open:
                self._wait = _FIRST_WAIT_MS
                pygame.register_quit(self._finish)
            self._due = self._clock() + self._wait
        elif self._clock() >= self._due:
            self._wait = min(2 * self._wait, _LONGEST_WAIT_MS)
            self._due = self._clock() + self._wait
            self._probing = Thread(target=self._probe, name="sound probe")
            self._probing.start()

    def lose(self) -> None:
        """Closes a device that has gone. That takes longer than a frame, so a thread does it."""
        self.open = False
        self._due = self._clock() + self._wait
        self._closing = Thread(target=_close_mixer, name="sound closing")
        self._closing.start()

    def _probe(self) -> None:
        frozen = getattr(sys, "frozen", False)
        how = ["--probe-sound"] if frozen else ["-P", "-c", "import pygame; pygame.mixer.init()"]
        nowhere = subprocess.DEVNULL
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                [sys.executable, *how],
                stdin=nowhere,
                stdout=nowhere,
                stderr=nowhere,
                timeout=_PROBE_SECONDS,
                check=True,
            )
            self._found = True

    def _finish(self) -> None:
        if self._closing:
            self._closing.join()
        self.open = False
        _close_mixer()

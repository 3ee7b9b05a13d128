"""Servers and programs that a benchmark or a test starts, and that must not outlive it."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any


@contextmanager
def running(**call: Any) -> Iterator["subprocess.Popen[Any]"]:
    """Takes the arguments of `Popen`."""
    with subprocess.Popen(**call) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):  # Openbox can sleep through the signal.
                process.wait(3)
            process.kill()

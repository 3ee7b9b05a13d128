"""Starting real processes. Their streams are always pipes, which is all that Wine can give them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 300  # Seconds. Only a hang takes this long.


@contextmanager
def started(*arguments, python=sys.executable, environment=None, **options):
    """Starts a Python process that does not outlive the block.

    None in `environment` unsets a variable.
    """
    changed = os.environ | (environment or {})
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [python, *map(str, arguments)],
        env={name: str(value) for name, value in changed.items() if value is not None},
        **{"cwd": ROOT} | pipes | options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def run(*arguments, given=b"", **options):
    """Runs a process, and returns its exit status, its output and its errors."""
    with started(*arguments, **options) as process:
        streams = process.communicate(given, PATIENCE)
    return process.returncode, *((data or b"").decode(errors="replace") for data in streams)


def threefold(*arguments, **options):
    return run(ROOT / "main.py", *arguments, **options)


def scripted(script, folder, *arguments):
    """The arguments that start the real game, played by one of the scripts in scripted.py."""
    window = ("--data-dir", folder, "--size", "960x540")
    return "-m", "tests.faults.scripted", script, *window, *arguments


def json_lines(output):
    """Parses each whole line of some output as JSON."""
    return [json.loads(line) for line in output.split("\n")[:-1]]

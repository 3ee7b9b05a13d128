"""The peak memory of `export` for long histories, on Linux."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.bench.history import fill
from tools.bench.process import ROOT
from tools.bench.report import Figure

_EXPORT = """
import pathlib, sys
from game.cli import main
status = main(sys.argv[1:])
print(pathlib.Path("/proc/self/status").read_text(), file=sys.stderr)
sys.exit(status)
"""


def memory() -> Iterator[Figure]:
    for games in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), games)
            command = [sys.executable, "-c", _EXPORT, "export", "--data-dir", folder]
            status = subprocess.run(
                command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            ).stderr
        peak = int(re.findall(rb"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
        yield Figure(f"{games:,} games: peak memory of export", peak, "MB", at_most=60)

"""Runs a task in .venv, which it first makes or brings up to date. Standard library only."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells the user of an older Python)
    sys.exit("Threefold needs Python 3.11 or later: https://www.python.org/downloads/")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.json"
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


class Task(NamedTuple):
    """One of the tasks that this script can run."""

    about: str
    module: str
    groups: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # They go before the caller's flags, which can so override them.


# Elsewhere, PyInstaller goes into the Python that the build fetches for itself.
_FREEZER = ("build",) if sys.platform == "win32" else ()
# One more than there are cores, since the tests on real desktops mostly wait.
_EVERY_CORE = (f"--numprocesses={(os.cpu_count() or 1) + 1}", "--dist=worksteal")
TASKS = {
    "play": Task("run the game", "main"),
    "test": Task("run the tests, on every core", "pytest", ("test", "browser"), _EVERY_CORE),
    "test-wine": Task("run the tests that touch the system, under Wine", "tools.build.wine_tests"),
    "check": Task(
        "check style, types and imports", "tools.check", ("check", "test", "sound", "pictures")
    ),
    "bench": Task("measure speed and memory", "tools.bench"),
    "screenshots": Task("render every screen to PNG", "tools.screenshots"),
    "strips": Task("render stretches of play as strips of frames", "tools.strips"),
    "monkey": Task("send random input through every scene", "tools.monkey"),
    "sounds": Task("synthesise the effects and music", "tools.sounds", ("sound",)),
    "translations": Task("update and compile the catalogues", "tools.translations", ("test",)),
    "fonts": Task("make the Japanese and Chinese fonts", "tools.fonts", ("test", "fonts")),
    "build": Task("make an executable: linux, windows or macos", "tools.build", _FREEZER),
    "release": Task("make all that goes to itch.io", "tools.release", ("pictures", *_FREEZER)),
}


def requirements(*groups: str) -> list[str]:
    """What the game needs, and then what these dependency groups add."""
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    own = [name for line in lines if (name := line.partition("#")[0].strip())]
    return own + [name for group in groups for name in declared[group]]


def prepare(groups: tuple[str, ...]) -> None:
    needed = requirements(*groups)
    wanted = {re.split(r"[^\w.-]", line)[0]: f"{line} on {PYTHON_VERSION}" for line in needed}
    try:
        installed = dict(json.loads(INSTALLED.read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        installed = {}
    if PYTHON.exists() and wanted.items() <= installed.items():
        return
    # The record is absent while pip works, so that an interrupted run is done again.
    INSTALLED.unlink(missing_ok=True)
    if not _succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        print(f"Making {VENV}", file=sys.stderr)
        installed = {}
        if not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"Can't make {VENV}. On Debian and Ubuntu: sudo apt install python3-venv")
    print("Installing", *needed, file=sys.stderr)
    if not _succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *needed):
        sys.exit("Can't install those. Check the network connection, then run this again.")
    INSTALLED.write_text(json.dumps(installed | wanted), "utf-8")


def _succeeds(*command: str | Path, quietly: bool = False) -> bool:
    """Runs a command without touching standard input or output, which may belong to a bot."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def main(arguments: list[str]) -> int:
    name, *flags = arguments or [""]
    if name not in TASKS:
        asked = name in ("-h", "--help")
        lines = [f"  {key:14}{task.about}" for key, task in TASKS.items()]
        usage = "\n".join(["usage: task.py TASK [ARGUMENTS]", "", *lines])
        print(usage, file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    task = TASKS[name]
    prepare(task.groups)
    if name == "play":  # Stays in the caller's folder, which a relative --data-dir starts from.
        command = [str(PYTHON), str(ROOT / f"{task.module}.py"), *flags]
    else:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", task.module, *task.flags, *flags]
    if os.name != "nt":  # Signals then reach the task itself. Windows has no real exec.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

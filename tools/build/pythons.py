"""The Python that each executable is made from.

Linux fetches two from conda-forge: one that runs on old glibc, and one for Windows, which runs
under Wine. macOS fetches one too, because python.org's has an old SQLite built in. Windows uses the
Python that runs this, whose C runtime may be passed on.
"""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.build import BuildError
from tools.build.limits import NEWEST_GLIBC, OLDEST_SQLITE, dotted
from tools.task import ROOT, requirements

BUILD = ROOT / "build"
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

_VERSION = "3.11"  # Later ones call functions that Wine 8 lacks.
_CONDA_PACKAGES = (f"python={_VERSION}", f"libsqlite>={dotted(OLDEST_SQLITE)}")
_TOOLS_FOR = {
    "linux": ("micromamba", "objdump", "strip"),
    "windows": ("micromamba", "wine"),
    "macos": ("micromamba",),
}
_BINUTILS = "sudo apt install binutils"
_HOW_TO_GET = {
    "micromamba": "see https://mamba.readthedocs.io/en/latest/installation/"
    "micromamba-installation.html",
    "objdump": _BINUTILS,
    "strip": _BINUTILS,
    "wine": "sudo apt install wine wine64",
}


class Python(NamedTuple):
    """The Python that a build for one system runs in."""

    command: Sequence[str | Path]
    environment: Mapping[str, str]

    def run(self, *arguments: str | Path, environment: Mapping[str, str] = {}) -> None:
        _run([*self.command, *arguments], {**self.environment, **environment})


def python_for(system: str) -> Python:
    check_host(system)
    if HOST == "windows":
        return Python([sys.executable], {})
    if HOST == "macos":
        return _for_macos()
    return _for_linux() if system == "linux" else _under_wine()


def check_host(system: str) -> None:
    """Says at once all that this machine lacks to build for a system."""
    if system != HOST and (HOST, system) != ("linux", "windows"):
        hosts = {"linux": "Linux", "windows": "Windows or Linux", "macos": "a Mac"}
        raise BuildError(f"The {system} build can only be made on {hosts[system]}.")
    if HOST == "windows":
        return
    if system == "windows" and platform.machine() != "x86_64":
        raise BuildError("Wine needs an x86-64 machine to run the Windows build's Python.")
    tools = _TOOLS_FOR[system]
    if missing := [f"  {tool}: {_HOW_TO_GET[tool]}" for tool in tools if not shutil.which(tool)]:
        raise BuildError("\n".join([f"The {system} build needs, and can't find:", *missing]))


def _for_linux() -> Python:
    prefix = BUILD / "linux-python"
    python = Python([prefix / "bin" / "python"], {"PYTHONNOUSERSITE": "1"})
    packages = requirements("build")

    def make() -> None:
        _fetch_python(prefix)
        # pip would otherwise prefer a wheel for this machine's newer glibc.
        old_glibc = f"manylinux2014_{platform.machine()}"
        _install(packages, old_glibc, prefix / "lib" / f"python{_VERSION}" / "site-packages")

    _keep_current(prefix, packages, make)
    return python


def _for_macos() -> Python:
    prefix = BUILD / "macos-python"
    python = Python([prefix / "bin" / "python"], {"PYTHONNOUSERSITE": "1"})
    packages = requirements("build")

    def make() -> None:
        _fetch_python(prefix, "pip")
        python.run("-m", "pip", "install", "-q", "--disable-pip-version-check", *packages)

    _keep_current(prefix, packages, make)
    return python


def _under_wine() -> Python:
    prefix = BUILD / "windows-python"
    packages = requirements("build", "test", "wine")

    def make() -> None:
        _fetch_python(prefix, "--platform", "win-64")
        _install(packages, "win_amd64", prefix / "Lib" / "site-packages")

    _keep_current(prefix, packages, make)
    environment = {
        "WINEPREFIX": str(BUILD / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # No dialogs or menu entries.
        "WINEPATH": f"Z:{prefix / 'Library' / 'bin'}",  # Or sqlite3.dll is silently left out.
    }
    return Python(["wine", prefix / "python.exe"], environment)


def _keep_current(prefix: Path, packages: list[str], make: Callable[[], None]) -> None:
    record, wanted = prefix / "installed.txt", "\n".join([str(prefix), *_CONDA_PACKAGES, *packages])
    if not record.exists() or record.read_text("utf-8") != wanted:
        print(f"Making {prefix}", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        make()
        record.write_text(wanted, "utf-8")


def _fetch_python(prefix: Path, *more: str) -> None:
    create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge"]
    # Told that this machine's glibc is old, it picks only packages that run on that.
    old_glibc = {"CONDA_OVERRIDE_GLIBC": dotted(NEWEST_GLIBC)}
    _run([*create, "-p", prefix, *_CONDA_PACKAGES, *more], old_glibc)


def _install(packages: list[str], wheel_tag: str, target: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--upgrade"]
    wheels = ["--only-binary", ":all:", "--platform", wheel_tag, "--python-version", _VERSION]
    _run([*pip, *wheels, "--no-compile", "--target", target, *packages], {})


def _run(command: Sequence[str | Path], environment: Mapping[str, str]) -> None:
    # Through a pipe, because under Wine Python can't start with a file as its output.
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if process.returncode:
        raise BuildError(f"Exit status {process.returncode} from: {' '.join(map(str, command))}")

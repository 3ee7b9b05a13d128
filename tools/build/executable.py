"""Runs PyInstaller on build.spec, and checks what comes out."""

import shutil
from pathlib import Path
from typing import NamedTuple

from tools.build import BuildError, contents, icon, limits, notices
from tools.build.pythons import BUILD, python_for
from tools.task import ROOT

DIST = ROOT / "dist"
PROGRAMS = {"linux": "threefold", "windows": "Threefold.exe", "macos": "Threefold.app"}
# Otherwise every launch would inflate each module that it imports. The download is zipped anyway.
_UNCOMPRESSED = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}


class Built(NamedTuple):
    """The result of a build."""

    program: Path  # A file, or a folder.
    notices: Path


def build(system: str, *, as_folder: bool = False) -> Built:
    """Makes the one file, or a folder that unpacks nothing when it starts. An .app is a folder."""
    if as_folder and system == "macos":
        raise BuildError("The macos build is a folder already.")
    python = python_for(system)
    name = f"{system}-folder" if as_folder else system
    work, staged, dist = BUILD / name, BUILD / name / "staged", DIST / name
    for stale in (work, dist):
        shutil.rmtree(stale, ignore_errors=True)
    work.mkdir(parents=True)
    if system == "windows":
        (work / "icon.ico").write_bytes(icon.ico())
    elif system == "macos":
        (work / "icon.icns").write_bytes(icon.icns())

    print(f"Building {name}", flush=True)
    # Relative paths mean the same under Wine.
    places = ["--workpath", work.relative_to(ROOT), "--distpath", staged.relative_to(ROOT)]
    options = ["--", "--for-players", *(["--folder"] if as_folder else [])]
    arguments = ["--log-level", "WARN", *map(str, places), "build.spec", *options]
    python.run("-m", "PyInstaller", *arguments, environment=_UNCOMPRESSED)

    file = Path(PROGRAMS[system])
    program = staged / (file.stem if as_folder else file)
    facts = [] if system == "macos" else [limits.check_download(program, work / notices.NAME)]
    if system == "linux":
        bundled = (work / contents.LISTING).read_text("utf-8").splitlines()
        starter = program / file if as_folder else program
        facts.append(limits.check_glibc([starter, *map(Path, bundled)]))
    # Only a program that has passed its checks reaches dist/.
    dist.mkdir(parents=True, exist_ok=True)
    program = Path(shutil.move(program, dist))
    print(", ".join([f"Made {program.relative_to(ROOT)}", *facts]), flush=True)
    return Built(program, work / notices.NAME)

"""Turns finished builds into folders for `butler push`, zips and checksums."""

import hashlib
import shutil
import zipfile
from pathlib import Path

from game import __version__
from tools.build.executable import PROGRAMS, Built

CHECKSUMS = "SHA256SUMS"


def channel(system: str, built: Built, release: Path) -> None:
    folder = release / system
    folder.mkdir(parents=True)
    if built.program.is_dir():  # An .app's signature depends on its links staying links.
        shutil.copytree(built.program, folder / built.program.name, symlinks=True)
    else:
        shutil.copy(built.program, folder)
    shutil.copy(built.notices, folder)
    (folder / ".itch.toml").write_text(_manifest(built.program.name), "utf-8")


def zipped(system: str, built: Built, release: Path) -> None:
    """Zips the game as a folder, for when a virus scanner or the temp folder stops the one file."""
    path, name = release / f"Threefold-{__version__}-{system}-folder.zip", built.program.name
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(built.program.rglob("*")):
            archive.write(file, file.relative_to(built.program.parent))
        archive.write(built.notices, f"{name}/{built.notices.name}")
        archive.writestr(".itch.toml", _manifest(f"{name}/{PROGRAMS[system]}"))


def checksums(release: Path) -> None:
    """Writes the checksums in the form that `sha256sum --check` reads."""
    lines = [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(release).as_posix()}\n"
        for path in sorted(release.rglob("*"))
        if path.is_file() and path.name != CHECKSUMS
    ]
    (release / CHECKSUMS).write_text("".join(lines), "utf-8", newline="\n")


def _manifest(program: str) -> str:
    return f'[[actions]]\nname = "play"\npath = "{program}"\n'

"""The promises that a finished executable is held to."""

import io
import re
import subprocess
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.build import BuildError

LARGEST_DOWNLOAD = 18_000_000  # Bytes, zipped.
NEWEST_GLIBC = (2, 17)
# Earlier versions can corrupt a write-ahead log when two connections write at once.
OLDEST_SQLITE = (3, 51, 3)


def check_download(program: Path, notices: Path) -> str:
    """Zips a program, which is a file or a folder, with its notices, to see how large that is."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in (program, *program.rglob("*")):
            archive.write(path, path.relative_to(program.parent))
        archive.write(notices, notices.name)
    if (size := zipped.tell()) > LARGEST_DOWNLOAD:
        raise BuildError(
            f"Zipped, {program.name} is {size:,} bytes, and the limit is {LARGEST_DOWNLOAD:,}."
        )
    return f"{size / 1e6:.1f} MB zipped"


def check_sqlite(version: tuple[int, ...]) -> None:
    """build.spec calls this in the Python whose SQLite is being bundled."""
    if version < OLDEST_SQLITE:
        raise BuildError(
            f"This Python has SQLite {dotted(version)}, which can corrupt saved games. "
            f"A download needs {dotted(OLDEST_SQLITE)} or later: see docs/releasing.md."
        )


def check_glibc(binaries: Iterable[Path]) -> str:
    needs = {path.name: glibc_needed(_headers(path)) for path in binaries}
    if late := [f"{name} ({dotted(need)})" for name, need in needs.items() if need > NEWEST_GLIBC]:
        raise BuildError(f"These need a glibc newer than {dotted(NEWEST_GLIBC)}: {', '.join(late)}")
    if not any(needs.values()):
        raise BuildError("objdump shows no glibc version at all, so nothing has been checked.")
    return f"glibc {dotted(max(needs.values()))} or newer"


def glibc_needed(headers: str) -> tuple[int, ...]:
    versions = re.findall(r"\bGLIBC_(\d+(?:\.\d+)+)", headers)
    return max((tuple(map(int, version.split("."))) for version in versions), default=())


def _headers(binary: Path) -> str:
    return subprocess.check_output(["objdump", "-p", binary], text=True)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))

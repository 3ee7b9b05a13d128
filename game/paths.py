"""Finds the bundled assets and the folder of the player's data."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets inside the package; a checkout and an executable have them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

# Sounds are left out, because play can go on without them.
_PRELOADED = ("fonts/*.ttf", "locale/*/*/*.mo", "live/*", "*.toml", "*/*.toml", "fonts/*/*.txt")
_HELD_OPEN = "fonts/*/*.ttf"  # These are large, and most players never need them.
_held: dict[Path, BinaryIO] = {}


@cache
def asset_bytes(path: Path) -> bytes:
    """The contents of a bundled file. It is read from the disk only once."""
    with _held.pop(path, None) or path.open("rb") as file:
        return file.read()


def preload_assets() -> None:
    """Reads every file that play needs, or holds it open for later.

    An executable's files are in a temporary folder, which may be cleaned while it runs.
    """
    for pattern in _PRELOADED:
        for path in ASSETS.glob(pattern):
            with suppress(OSError):  # Whatever needs the file will report it.
                asset_bytes(path)
    for path in set(ASSETS.glob(_HELD_OPEN)) - set(_held):
        with suppress(OSError):
            _held[path] = path.open("rb")


def default_data_dir() -> Path:
    """The platform's place for a user's application data. It may not exist yet."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is no home)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming") / "Threefold"
    if sys.platform == "darwin":
        return home / "Library" / "Application Support" / "Threefold"
    data_home = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data_home.is_absolute():  # The XDG specification says to ignore a relative path.
        data_home = home / ".local" / "share"
    return data_home / "threefold"

"""What an executable holds and what it leaves out. build.spec reads this."""

import sys
from pathlib import Path, PureWindowsPath

LISTING = "binaries.txt"  # Where build.spec lists the source of each binary that it bundles.

# tests/tools/test_contents.py runs the game without these.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "http.client", "email", "ftplib", "urllib.request"),
    *("bz2", "_bz2", "lzma", "_lzma", "compression.zstd", "_zstd", "tarfile", "gzip"),
    *("_pydecimal", "_pickle", "tracemalloc"),
    *("xml", "xmlrpc", "pyexpat", "asyncio", "multiprocessing", "tkinter", "readline", "_pyrepl"),
    *("unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources", "numpy"),
    # An executable runs in UTF-8 mode, whatever the system's own encoding is.
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    "_multibytecodec",
    *("importlib.metadata", "pygame._debug"),
    *("pygame.midi", "pygame.pypm", "pygame.camera", "pygame._camera"),
    *("pygame._sdl2.controller_old", "pygame._sdl2.mixer", "pygame._sdl2.touch"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont"),
    # The QR code is drawn by the game, and not by one of these.
    *("PIL", "png", "lxml", "colorama"),
    # pygame would load these at every launch, and does without them.
    "pygame.pixelarray",
    *(("importlib.resources",) if sys.version_info < (3, 15) else ()),  # `traceback` needs it then.
)

# A line of Python that hides those modules, so that the source runs as an executable does.
HIDE_UNUSED_MODULES = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))\n"

# The player's system has these. A bundled libstdc++ would also be used by its graphics drivers.
_SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-")
_UNUSED_FILES = ("portmidi", "freetype.dll", "freesansbold.ttf")


def modules_in(package: Path) -> list[str]:
    """Every module of a package. PyInstaller can't see those that are imported by name."""
    paths = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def is_needed(place: str) -> bool:
    """Whether to keep the file that PyInstaller would put at this place in the bundle."""
    path = PureWindowsPath(place.lower())  # This kind of path takes either separator.
    second_copy = path.parts[0] == "pygame" and path.suffix == ".dll"
    for_translators = path.suffix in (".po", ".pot")
    unwanted = path.name.startswith(_SYSTEM_LIBRARIES + _UNUSED_FILES)
    return not (second_copy or for_translators or unwanted)

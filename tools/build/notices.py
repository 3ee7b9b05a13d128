"""The licence notices of what an executable bundles. build.spec runs this in the target's Python.

Texts come from the installed packages. pygame-ce's wheels have none for the libraries in them, so
those are kept in licences/, whose README says where each is from.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game import __version__
from game.paths import ASSETS
from tools.build import BuildError

NAME = "THIRD-PARTY-NOTICES.txt"
STORED = Path(__file__).with_name("licences")
_OFFER = Path(__file__).with_name("lgpl-offer.txt")


class Library(NamedTuple):
    """A bundled library, with its licence."""

    title: str
    files: str  # A pattern for the start of its files' names, in lower case and without "lib".
    texts: tuple[str, ...] = ()
    note: str = ""


def _lgpl(source: str) -> str:
    return f"GNU LGPL 2.1 or later, whose text is under pygame-ce. Source: {source}"


_FREETYPE = "Portions of this software are copyright The FreeType Project (www.freetype.org)."
_JPEG = "This software is based in part on the work of the Independent JPEG Group."

# On Windows, FreeType and HarfBuzz are inside SDL_ttf. Python always has SQLite and zlib.
LIBRARIES = (
    Library("SQLite", r"sqlite3|python", note="SQLite is in the public domain: https://sqlite.org"),
    Library("zlib", r"z\.|zlib|python", ("zlib",)),
    Library("libffi", r"ffi[-.]", ("libffi",)),
    Library("SDL", r"sdl2[-.]", ("sdl2",)),
    Library("SDL_image, with NanoSVG", r"sdl2_image", ("sdl2-image", "sdl2-image-parts")),
    Library("SDL_mixer", r"sdl2_mixer", ("sdl2-mixer", "sdl2-mixer-parts")),
    Library("SDL_ttf", r"sdl2_ttf", ("sdl2-ttf",)),
    Library("SDL_gfx and sse2neon, parts of pygame-ce", r"sdl2[-.]", ("sdl-gfx", "sse2neon-h")),
    Library("FreeType", r"freetype|sdl2_ttf", ("freetype",), _FREETYPE),
    Library("HarfBuzz", r"harfbuzz|sdl2_ttf", ("harfbuzz",)),
    Library("Brotli", r"brotli", ("brotli",)),
    Library("libjpeg", r"jpeg", ("jpeg",), _JPEG),
    Library("libpng", r"png", ("png",)),
    Library("LibTIFF", r"tiff", ("tiff",)),
    Library("libwebp", r"webp|sharpyuv", ("webp",)),
    Library("Ogg and Vorbis", r"ogg|vorbis", ("ogg-vorbis",)),
    Library("Opus", r"opus[-.]", ("opus",)),
    Library("opusfile", r"opusfile", ("opusfile",)),
    Library("FLAC", r"flac", ("flac",)),
    Library("WavPack", r"wavpack", ("wavpack",)),
    Library("libxmp", r"xmp", ("xmp",)),
    Library("mpg123", r"mpg123", ("mpg123",), "Source: https://www.mpg123.de"),
    Library("FluidSynth", r"fluidsynth", note=_lgpl("https://www.fluidsynth.org")),
    Library("libsndfile", r"sndfile", note=_lgpl("https://github.com/libsndfile/libsndfile")),
    Library("Microsoft Visual C++ runtime", r"vcruntime|msvcp", ("vcruntime",)),
)
# The packages of pure Python that the game needs, each with the name of its licence's file.
PACKAGES = {"waitress": "LICENSE.txt", "qrcode": "LICENSE", "ifaddr": "LICENSE.txt"}
_EXTENSION_MODULE = re.compile(r"\.pyd$|\.cpython-.*\.so$")  # Of Python or of pygame-ce.


def libraries_in(binaries: Iterable[str]) -> list[Library]:
    """Refuses a binary that it has no notice for, so that none is shipped without one."""
    found: set[Library] = set()
    unknown = []
    for binary in binaries:
        name = PureWindowsPath(binary).name.lower().removeprefix("lib")
        owners = {library for library in LIBRARIES if re.match(library.files, name)}
        if not owners and not _EXTENSION_MODULE.search(name):
            unknown.append(binary)
        found |= owners
    if unknown:
        raise BuildError(f"tools/build/notices.py has no notice for: {', '.join(unknown)}")
    return [library for library in LIBRARIES if library in found]


def check_packages(modules: Iterable[str]) -> None:
    """Refuses a bundled package of Python that has no notice."""
    packages = {module.partition(".")[0] for module in modules}
    known = {*sys.stdlib_module_names, "game", "pygame", *PACKAGES}
    if unknown := [name for name in sorted(packages - known) if "sysconfigdata" not in name]:
        raise BuildError(f"tools/build/notices.py has no notice for: {', '.join(unknown)}")


def compose(binaries: Iterable[str]) -> str:
    pygame, freezer = distribution("pygame-ce"), distribution("pyinstaller")
    sections = {
        f"Python {sys.version.split()[0]}": [_python_licence()],
        f"pygame-ce {pygame.version}": [
            "GNU LGPL 2.1 or later. It is used unchanged, as are the libraries that come with it.\n"
            "Source: https://github.com/pygame-community/pygame-ce",
            _installed("pygame-ce", "LGPL.txt"),
        ],
        f"PyInstaller {freezer.version}, bootloader": [_installed("pyinstaller", "COPYING.txt")],
        "Nunito": [(ASSETS / "fonts" / "OFL.txt").read_text("utf-8")],
        "M PLUS Rounded 1c": [(ASSETS / "fonts" / "ja" / "OFL.txt").read_text("utf-8")],
        "Noto Sans SC": [(ASSETS / "fonts" / "zh_CN" / "OFL.txt").read_text("utf-8")],
    }
    for package, file in PACKAGES.items():
        sections[f"{package} {distribution(package).version}"] = [_installed(package, file)]
    for library in libraries_in(binaries):
        texts = [(STORED / f"{name}.txt").read_text("utf-8") for name in library.texts]
        sections[library.title] = [library.note, *texts]
    rule = "=" * 79
    parts = [
        f"Threefold {__version__} includes the following work of others, each under its own terms.",
        "\n".join(f"  {title}" for title in sections),
    ]
    offer = {"Your rights under the LGPL": [_OFFER.read_text("utf-8")]}
    for title, texts in (offer | sections).items():
        parts += [f"{rule}\n{title}\n{rule}", *(text.strip("\n") for text in texts if text)]
    return "\n\n".join(parts) + "\n"


def _installed(package: str, name: str) -> str:
    for file in distribution(package).files or ():
        if file.name == name:
            return file.read_text("utf-8")
    raise BuildError(f"{package} no longer ships its licence as {name}.")


def _python_licence() -> str:
    # The places of Linux and macOS, of python.org's Windows installer, and of conda's.
    base, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    for path in (library / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"):
        if path.exists():
            return path.read_text("utf-8")
    raise BuildError(f"The Python in {base} has no licence file.")

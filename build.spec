# For PyInstaller, on all three systems. `tools/task.py build SYSTEM` draws the icon and runs this.
# `python -m PyInstaller build.spec` also works, with whatever Python and pygame-ce are at hand.
import sqlite3
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from tools.build import contents, limits, notices

ROOT, WORK = Path(SPECPATH), Path(workpath).parent
WINDOWS, MAC, LINUX = (sys.platform == name for name in ("win32", "darwin", "linux"))
NAME = "threefold" if LINUX else "Threefold"
AS_FOLDER = MAC or "--folder" in sys.argv
FOR_PLAYERS = "--for-players" in sys.argv  # Adds the icon, and checks SQLite and the notices.


def version_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "ProductName": NAME,
        "FileDescription": NAME,  # Task Manager shows this as the program's name.
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    # 0409 and 04B0 are US English and Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def icon(name):
    return str(WORK / name) if FOR_PLAYERS else None


def needed(entries):
    # On Linux, pygame finds its libraries without PyInstaller's links, which a zip can't be
    # trusted to keep.
    return [
        (place, source, kind)
        for place, source, kind in entries
        if contents.is_needed(place) and not (LINUX and kind == "SYMLINK" and ".libs/" in source)
    ]


if FOR_PLAYERS:
    limits.check_sqlite(sqlite3.sqlite_version_info)

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "assets"), "assets")],
    hiddenimports=contents.modules_in(ROOT / "game"),
    excludes=list(contents.UNUSED_MODULES),
    optimize=1,  # Not 2: without a docstring, each dataclass would build one at launch.
)
binaries, datas = needed(found.binaries), needed(found.datas)
if FOR_PLAYERS:
    notices.check_packages(name for name, _, _ in found.pure)
    (WORK / contents.LISTING).write_text("\n".join(source for _, source, _ in binaries), "utf-8")
    (WORK / notices.NAME).write_text(notices.compose(name for name, _, _ in binaries), "utf-8")

# This hook reads an archive at every launch, only so that `inspect` can find source files.
scripts = [script for script in found.scripts if script[0] != "pyi_rth_inspect"]
code = PYZ(found.pure), scripts, [("X utf8", None, "OPTION")]
# UPX is off because virus scanners distrust it.
options = {"name": NAME, "console": False, "upx": False, "strip": LINUX}
if WINDOWS:
    options |= {"icon": icon("icon.ico"), "version": version_details()}

if AS_FOLDER:
    program = EXE(*code, exclude_binaries=True, **options)
    folder = COLLECT(program, binaries, datas, name=NAME, upx=False, strip=LINUX)
else:
    # The empty cdict leaves the libraries uncompressed, or every launch would have to inflate them.
    EXE(*code, binaries, datas, cdict={}, **options)

if MAC:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon("icon.icns"),
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )

import io
import random
import struct

import pygame
import pytest

from tools.build import BuildError, icon, limits, notices, pythons, wine_tests
from tools.task import ROOT


@pytest.fixture
def bare_linux(monkeypatch):
    monkeypatch.setattr(pythons, "HOST", "linux")
    monkeypatch.setattr(pythons.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(pythons.shutil, "which", lambda tool: None)


@pytest.mark.parametrize(
    ("system", "advice"),
    [("linux", "objdump: sudo apt install binutils"), ("windows", "wine: sudo apt install wine")],
)
def test_every_missing_tool_is_named_with_how_to_get_it(bare_linux, system, advice):
    with pytest.raises(BuildError, match=advice) as refusal:
        pythons.python_for(system)
    assert "micromamba: see https://" in str(refusal.value)


def test_a_mac_build_is_refused_elsewhere(bare_linux):
    with pytest.raises(BuildError, match="only be made on a Mac"):
        pythons.python_for("macos")


def test_windows_builds_its_own_with_no_tools(bare_linux, monkeypatch):
    monkeypatch.setattr(pythons, "HOST", "windows")
    assert pythons.python_for("windows").command == [pythons.sys.executable]


def test_a_mac_needs_micromamba(bare_linux, monkeypatch):
    monkeypatch.setattr(pythons, "HOST", "macos")
    with pytest.raises(BuildError, match="micromamba"):
        pythons.python_for("macos")


@pytest.mark.parametrize("place", ["threefold", "threefold/_internal/library"])
def test_a_program_is_refused_by_its_size_when_zipped(tmp_path, monkeypatch, place):
    monkeypatch.setattr(limits, "LARGEST_DOWNLOAD", 200_000)
    file, texts = tmp_path / place, tmp_path / notices.NAME
    file.parent.mkdir(parents=True, exist_ok=True)
    noise = random.Random(1).randbytes(110_000)
    file.write_bytes(noise + bytes(1_000_000))
    texts.touch()
    assert limits.check_download(tmp_path / "threefold", texts) == "0.1 MB zipped"
    texts.write_bytes(noise)
    with pytest.raises(BuildError, match=r"is 22\d,\d+ bytes, and the limit is 200,000"):
        limits.check_download(tmp_path / "threefold", texts)


def test_a_library_that_needs_a_newer_glibc_is_refused_by_name(monkeypatch, tmp_path):
    headers = {
        "old.so": "GLIBC_2.2.5 GLIBC_2.17 GLIBC_2.9 GLIBCXX_3.4.19",
        "new.so": "GLIBC_2.3 GLIBC_2.28",
        "blank.so": "",
    }
    monkeypatch.setattr(limits, "_headers", lambda path: headers[path.name])
    old, new, blank = (tmp_path / name for name in headers)
    assert limits.check_glibc([old, blank]) == "glibc 2.17 or newer"
    with pytest.raises(BuildError, match=r"newer than 2\.17: new\.so \(2\.28\)$"):
        limits.check_glibc([old, new])
    with pytest.raises(BuildError, match="nothing has been checked"):
        limits.check_glibc([blank])


def test_a_binary_without_a_notice_is_refused():
    with pytest.raises(BuildError, match=r"no notice for: libssl\.so\.3, libzstd\.dll$"):
        notices.libraries_in(["SDL2.dll", "libssl.so.3", "_sqlite3.pyd", "libzstd.dll"])


@pytest.mark.parametrize(
    "binary",
    [
        "pygame_ce.libs/libSDL2_ttf-2-e69aa315.0.so.0.2400.0",
        "pygame\\SDL2_ttf.dll",
        "pygame/.dylibs/libSDL2_ttf-2.0.0.2400.0.dylib",
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(binary):
    titles = [library.title for library in notices.libraries_in([binary])]
    assert titles == ["SDL_ttf", "FreeType", "HarfBuzz"]


def test_the_stored_licences_are_those_that_the_notices_use():
    used = {name for library in notices.LIBRARIES for name in library.texts}
    assert {path.stem for path in notices.STORED.glob("*.txt")} == used
    sources = (notices.STORED / "README.md").read_text("utf-8")
    assert [name for name in used if f"`{name}`" not in sources] == []


def test_the_notices_make_the_lgpl_offer_and_say_how_to_rebuild(monkeypatch):
    # PyInstaller is not among the tests' packages.
    pygame_ce = notices.distribution("pygame-ce")
    monkeypatch.setattr(notices, "distribution", lambda name: pygame_ce)
    monkeypatch.setattr(notices, "_installed", lambda package, name: name)
    monkeypatch.setattr(notices, "_python_licence", lambda: "")
    text = notices.compose(["SDL2.dll"])
    assert "For at least three years" in text
    assert "-m PyInstaller build.spec" in text


def test_the_tests_that_wine_runs_are_there():
    """pytest would pass over one that has been moved, without a word."""
    assert [path for path in wine_tests.TOUCHING_THE_SYSTEM if not (ROOT / path).exists()] == []


def test_the_mac_icon_has_pictures_for_a_retina_dock():
    icns, start, sizes = icon.icns(), 8, set()
    while start < len(icns):
        (length,) = struct.unpack_from(">I", icns, start + 4)
        sizes.add(pygame.image.load(io.BytesIO(icns[start + 8 : start + length])).size)
        start += length
    assert {(512, 512), (1024, 1024)} <= sizes


def test_each_entry_of_the_windows_icon_points_at_a_picture_of_its_size(tmp_path):
    ico, sizes = icon.ico(), []
    for number in range(struct.unpack_from("<H", ico, 4)[0]):
        side, length, start = struct.unpack_from("<B7x2I", ico, 6 + 16 * number)
        (tmp_path / "entry.png").write_bytes(ico[start : start + length])
        sizes.append(side or 256)
        assert pygame.image.load(tmp_path / "entry.png").size == (sizes[-1], sizes[-1])
    assert {16, 32, 48, 256} <= set(sizes)


def test_a_sqlite_that_can_corrupt_its_log_is_refused():
    limits.check_sqlite((3, 51, 3))
    with pytest.raises(BuildError, match=r"SQLite 3\.51\.2"):
        limits.check_sqlite((3, 51, 2))

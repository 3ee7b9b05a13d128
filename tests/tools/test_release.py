import hashlib
import os
import re
import tomllib
import zipfile

import pytest

from game import __version__
from tools.build import notices
from tools.build.executable import Built
from tools.release import packing
from tools.task import ROOT


@pytest.fixture
def built(tmp_path):
    """A stand-in for the folder build, whose .exe also stands in for the one file."""
    folder = tmp_path / "Threefold"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "SDL2.dll").write_bytes(b"library")
    (folder / "Threefold.exe").write_bytes(b"program")
    (folder / "Threefold.exe").chmod(0o755)
    (tmp_path / notices.NAME).write_bytes(b"notices")
    return Built(folder, tmp_path / notices.NAME)


@pytest.fixture
def release(tmp_path, built):
    folder = tmp_path / "release"
    packing.channel("windows", built._replace(program=built.program / "Threefold.exe"), folder)
    packing.zipped("windows", built, folder)
    return folder


def played(manifest):
    (action,) = tomllib.loads(manifest.decode())["actions"]
    assert action["name"] == "play"
    return action["path"]


def test_a_channel_holds_the_program_its_notices_and_a_manifest_that_starts_it(release):
    folder = release / "windows"
    assert {path.name for path in folder.iterdir()} == {"Threefold.exe", notices.NAME, ".itch.toml"}
    program = folder / played((folder / ".itch.toml").read_bytes())
    assert program.read_bytes() == b"program"
    assert os.access(program, os.X_OK)


def test_the_zip_holds_the_folder_its_notices_and_a_manifest_that_starts_it(release):
    with zipfile.ZipFile(release / f"Threefold-{__version__}-windows-folder.zip") as archive:
        assert archive.read(played(archive.read(".itch.toml"))) == b"program"
        assert archive.read("Threefold/_internal/SDL2.dll") == b"library"
        assert archive.read(f"Threefold/{notices.NAME}") == b"notices"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no executable bit")
def test_the_linux_zip_keeps_its_program_executable(built, tmp_path):
    (built.program / "Threefold.exe").rename(built.program / "threefold")
    packing.zipped("linux", built, tmp_path)
    with zipfile.ZipFile(tmp_path / f"Threefold-{__version__}-linux-folder.zip") as archive:
        program = archive.getinfo(played(archive.read(".itch.toml")))
    assert program.external_attr >> 16 & 0o777 == 0o755


def test_the_checksums_cover_every_other_file(release):
    packing.checksums(release)
    packing.checksums(release)
    lines = (release / packing.CHECKSUMS).read_bytes().decode().removesuffix("\n").split("\n")
    assert len(lines) == 4
    for digest, name in (line.split("  ") for line in lines):
        assert "\\" not in name
        assert hashlib.sha256((release / name).read_bytes()).hexdigest() == digest


def test_the_version_is_stated_in_one_place():
    assert re.fullmatch(r"\d+\.\d+\.\d+", __version__), "Windows takes only numbers"
    patterns = ("*.toml", "*.spec", ".ci/*", ".github/*/*.yml", "game/**/*.py", "tools/**/*.py")
    version = re.compile(rf"(?<![\d.=]){re.escape(__version__)}(?![\d.])")
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    stating = [path for path in files if version.search(path.read_text("utf-8"))]
    assert stating == [ROOT / "game" / "__init__.py"]

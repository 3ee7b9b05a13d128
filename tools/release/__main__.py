import argparse
import shutil
import sys

from tools.build import BuildError
from tools.build.executable import DIST, PROGRAMS, build
from tools.build.pythons import HOST, check_host
from tools.release import packing, pictures

RELEASE = DIST / "release"


def release(systems: list[str]) -> None:
    for system in systems:
        check_host(system)
    shutil.rmtree(RELEASE, ignore_errors=True)
    for system in systems:
        packing.channel(system, build(system), RELEASE)
        if system != "macos":
            packing.zipped(system, build(system, as_folder=True), RELEASE)
    packing.checksums(RELEASE)
    pictures.draw(RELEASE / "store")
    print(f"The release is in {RELEASE}")


def main() -> None:
    parser = argparse.ArgumentParser("task.py release", description="Fills dist/release.")
    parser.add_argument(
        "--only", choices=PROGRAMS, help="default: every system that this machine can build for"
    )
    only = parser.parse_args().only
    possible = ["linux", "windows"] if HOST == "linux" else [HOST]
    try:
        release([only] if only else possible)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

import argparse
import sys

from tools.build import BuildError
from tools.build.executable import PROGRAMS, build


def main() -> None:
    parser = argparse.ArgumentParser("task.py build", description="Makes an executable in dist/.")
    parser.add_argument("system", choices=PROGRAMS)
    parser.add_argument("--folder", action="store_true", help="a folder of files, not the one file")
    options = parser.parse_args()
    try:
        build(options.system, as_folder=options.folder)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

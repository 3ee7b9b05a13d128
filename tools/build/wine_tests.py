"""Runs pytest on the Python that the Windows executable is made from."""

import sys

from tools.build import BuildError
from tools.build.pythons import python_for

# All tests that touch files, sound, processes or the window. Wine is slow, and the rules and the
# scenes don't depend on the system. Name a path to run others.
TOUCHING_THE_SYSTEM = (
    *("tests/app", "tests/art", "tests/faults", "tests/store", "tests/tools", "tests/ui"),
    *("tests/i18n", "tests/screens/test_sound.py", "tests/journey/test_versions.py"),
    *("tests/test_bot.py", "tests/test_bot_lines.py", "tests/test_cli.py"),
    *("tests/test_pinned_deals.py", "tests/test_sounds.py"),
    *("tests/live/test_evening.py", "tests/live/test_safety.py"),
)

if __name__ == "__main__":
    options = ["-p", "no:cacheprovider", "-o", f"testpaths={' '.join(TOUCHING_THE_SYSTEM)}"]
    try:
        python_for("windows").run("-m", "pytest", *options, *sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))

"""The game must do without what an executable leaves out, on whichever Python runs these tests."""

import ast
import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tools.build import contents
from tools.task import ROOT

PLAY = "from game.cli import main; sys.exit(main())"


def as_if_frozen(script, *arguments, lines=""):
    script = contents.HIDE_UNUSED_MODULES + script
    command = [sys.executable, "-X", "utf8", "-c", script, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, input=lines, capture_output=True, encoding="utf-8", timeout=300
    )


def imports_in(source):
    """A script that makes each import of the source on this system, even one inside a function."""
    lines, tree = [], ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "sys.platform == 'win32'":
            (node.orelse if sys.platform == "win32" else node.body).clear()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
            if package != "__future__" and find_spec(package):  # Or it is another system's.
                lines.append(ast.unparse(node) + "\n")
    return "".join(lines)


def test_nothing_that_the_game_can_import_needs_a_module_that_is_left_out():
    script = "".join(imports_in(path.read_bytes()) for path in ROOT.glob("game/**/*.py"))
    assert "import sqlite3" in script
    done = as_if_frozen("exec(sys.stdin.read())", lines=script)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("late", ["import ssl", "from urllib.request import urlopen"])
def test_a_late_or_indirect_import_of_one_would_be_noticed(late):
    done = as_if_frozen(imports_in(f"def rarely_called():\n    {late}"))
    assert "ModuleNotFoundError" in done.stderr


@pytest.mark.sweep
def test_the_standard_library_asks_for_none_of_them_while_the_game_runs(tmp_path):
    """It imports late too: from Python 3.14, `Path.as_uri` imports `urllib.request`."""
    smoke = as_if_frozen(PLAY, "--smoke", "--size", "960x540")
    assert (smoke.returncode, smoke.stderr) == (0, "")
    assert "Smoke run passed" in smoke.stdout

    bot = as_if_frozen(PLAY, "bot", lines='{"new": "triples", "seed": 1}\n')
    assert (bot.returncode, bot.stderr) == (0, "")
    assert '"table"' in bot.stdout

    sample = ROOT / "tests" / "store" / "samples" / "version-1.sqlite3"
    (tmp_path / "threefold.sqlite3").write_bytes(sample.read_bytes())
    export = as_if_frozen(PLAY, "export", "--data-dir", tmp_path)
    assert (export.returncode, export.stderr) == (0, "")
    assert json.loads(export.stdout)["games"]

    assert "--smoke" in as_if_frozen(PLAY, "--help").stdout
    assert "unrecognized arguments" in as_if_frozen(PLAY, "--smok").stderr


@pytest.mark.parametrize("fault", ["import nowhere", "sys.exi", "prnt", "int('é') + 1"])
def test_a_crash_can_be_written_up_without_them(fault):
    """To word its suggestions, `traceback` imports more in each version of Python."""
    script = f"import traceback\ntry: {fault}\nexcept Exception: print(traceback.format_exc())"
    done = as_if_frozen(script)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Error: " in done.stdout


def test_every_module_is_bundled_though_nothing_imports_it(tmp_path):
    for name in ("__init__.py", "new/__init__.py", "new/modes.py", "new/notes.txt"):
        (tmp_path / "game" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "game" / name).touch()
    assert contents.modules_in(tmp_path / "game") == ["game", "game.new", "game.new.modes"]


def test_the_bundle_has_one_copy_of_each_dll_and_only_compiled_catalogues():
    kept = ["SDL2.dll", "pygame\\base.cp311-win_amd64.pyd", "assets/locale/threefold.mo"]
    dropped = ["pygame\\SDL2.dll", "libstdc++.so.6", "assets/locale/threefold.po"]
    assert list(filter(contents.is_needed, kept + dropped)) == kept

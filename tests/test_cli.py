"""The command line, as docs/interfaces.md gives it."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.app import launch as launching
from game.app.loop import App
from game.bot import Bot
from game.catalog import MODES
from game.screens.play_scene import PlayScene
from game.store.files import FILE_NAME
from game.store.settings import FULLSCREEN
from game.triples.variants import TRIPLES
from tests.faults.processes import PATIENCE, ROOT, json_lines, run, scripted, started, threefold
from tests.store.sample import copy_sample
from tests.support.store import Store, contents, exported, moves_of


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Runs a command line as far as its first frame, and gives the app as it was then."""
    apps = []

    def first_frame(app):
        app.advance([])
        apps.append(app)

    def start(*arguments):
        assert cli.main(["--data-dir", str(tmp_path), *arguments]) == 0
        apps[-1].window.close()
        return apps[-1]

    monkeypatch.setattr(App, "run", first_frame)
    monkeypatch.setattr(launching.pygame, "quit", lambda: None)  # Other tests' fonts outlive this.
    return start


def test_no_arguments_open_the_menu_in_the_usual_folder(tmp_path):
    homes = dict.fromkeys(("HOME", "APPDATA"), tmp_path) | {"XDG_DATA_HOME": None}
    usual = {"win32": "Threefold", "darwin": "Library/Application Support/Threefold"}
    folder = tmp_path / usual.get(sys.platform, ".local/share/threefold")
    with Store(folder) as store:
        store.seen.add("lesson")
    status, output, errors = run("-m", "tests.faults.scripted", "look", environment=homes)
    [screen] = json_lines(output)
    assert (status, errors, screen["scene"], screen["fullscreen"]) == (0, "", "Menu", True)


def test_the_player_s_choice_of_a_window_stands(opened, tmp_path):
    with Store(tmp_path) as store:
        store.settings.set(FULLSCREEN, False)
    assert not opened().window.fullscreen


@pytest.mark.parametrize("flags", [["--windowed"], ["--size", "1000x600"], ["--size=1000 X 600"]])
def test_a_window_is_for_this_run_only(opened, tmp_path, flags):
    app = opened(*flags)
    assert not app.window.fullscreen
    assert "--windowed" in flags or app.viewport.size == (1000, 600)
    with Store(tmp_path) as store:
        assert store.settings[FULLSCREEN]


@pytest.mark.parametrize(
    "mode", [mode for mode in MODES if not mode.is_daily], ids=lambda mode: mode.name
)
def test_mode_starts_afresh_at_once_and_the_unfinished_game_stays(opened, tmp_path, mode):
    with Store(tmp_path) as store:
        earlier = store.begin(mode, mode.default_option, moves=2)
    scene = opened("--mode", mode.name).services.stack.top
    assert (
        isinstance(scene, PlayScene)
        and scene.session.match.mode is mode
        and not scene.session.match.log
    )
    assert [game["moves"] for game in exported(tmp_path)] == [moves_of(earlier), []]
    with Store(tmp_path) as store:
        assert store.games.unfinished(mode).id == earlier.id


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("h1ooo\u2013ooo43", "H1000-00043"),
        ("DL000\xa0PJNCY", "D1000-PJNCY"),
        ("P10000006B", "P1000-0006B"),
        ("Try zdvr1 10000 0015a, today", "ZDVR1-10000-0015A"),
        ("Ada: beat it!\n> [3FAGqqecPpLVVRgSS6\n> cLKiZFDbJUp]", "T1000-0001C"),
    ],
)
def test_deal_starts_its_game_at_once_and_unranked(opened, tmp_path, given, code):
    assert opened("--deal", given).services.stack.top.session.match.code == code
    assert [(game["deal"], game["ranked"]) for game in exported(tmp_path)] == [(code, False)]


@pytest.mark.parametrize(
    "mode", [mode for mode in MODES if mode.is_daily], ids=lambda mode: mode.name
)
def test_mode_starts_today_s_puzzle(opened, mode):
    services = opened("--mode", mode.name).services
    match = services.stack.top.session.match
    assert (match.mode, match.seed) == (mode, services.environment.today.toordinal())


def test_a_process_plays_a_deal_in_a_window_of_the_size_asked_for(tmp_path):
    status, output, _ = run(*scripted("look", tmp_path, "--deal", "t1000\u20140001c"))
    [screen] = json_lines(output)
    assert (status, screen["deal"], screen["size"]) == (0, "T1000-0001C", [960, 540])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--what"], "--what"),
        (["--window"], "--window"),
        (["dance"], "dance"),
        (["bot", "export"], "export"),
        (["--mode"], "--mode"),
        (["--mode", "chess"], "chess"),
        (["--mode", "groups", "--deal", "T1000-0001C"], "--deal"),
        *((["--deal", code], code) for code in ("T1000-0001D", "T1000", "T1000-0001!")),
        (["--deal", ""], "--deal"),
        (["--deal", "[3FAGqqecPpLVVRgSS6"], "cut short"),
        *((["--size", size], size) for size in ("big", "1280", "0x0", "959x540", "99999x720")),
        (["--data-dir", " "], "--data-dir"),
        (["export", "--smoke"], "--smoke"),
        (["bot", "--mode", "triples"], "--mode"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, named):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    output, errors = capsys.readouterr()
    assert (stop.value.code, output) == (2, "") and named in errors.splitlines()[-1]


def test_a_bad_argument_that_the_console_can_t_show():
    status, _, errors = threefold("--mode", "遊", environment={"PYTHONIOENCODING": "ascii"})
    assert status == 2 and "\\u904a" in errors


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--version", f"Threefold {__version__}"),
        ("--help", "--mode --deal --windowed --size --data-dir --smoke --version export bot"),
    ],
)
def test_version_and_help(capsys, flag, words):
    with pytest.raises(SystemExit) as stop:
        cli.main([flag])
    output = capsys.readouterr().out
    assert stop.value.code == 0 and all(word in output for word in words.split())


@pytest.mark.parametrize("first", [True, False])
def test_export_takes_the_folder_on_either_side(tmp_path, capsys, first):
    with Store(tmp_path) as store:
        finished = store.finish(store.begin())
        game = store.begin(TRIPLES, seed=2)
        game.match.play("hint", 4_200)
        store.games.save(game)
        folder = ["--data-dir", str(tmp_path)]
        assert cli.main(["export", *folder] if first else [*folder, "export"]) == 0
    one, other = json.loads(capsys.readouterr().out)["games"]
    assert (one["over"], one["moves"]) == (True, moves_of(finished))
    assert other == {
        "mode": "triples",
        "deal": "T1000-0002A",
        "over": False,
        "started": "2027-01-31T12:00:00+00:00",
        "rules": 1,
        "ranked": True,
        "player": "Player 1",
        "clock_ms": 4_200,
        "with_help": True,
        "found": 0,
        "time_ms": 19_200,
        "average_ms": None,
        "moves": [{"at": 4_200, "move": "hint"}],
    }


def test_an_exported_game_replays_in_the_bot(tmp_path):
    with Store(tmp_path) as store:
        for mode in MODES:
            game = store.begin(mode, mode.default_option, moves=8)
            game.match.wait(game.match.state.now + 100_000)
            store.games.save(game)
    only_stored = {"started", "rules", "ranked", "moves", "player", "clock_ms", "with_help"}
    for game in exported(tmp_path):
        bot, requests = Bot(), [{"deal": game["deal"]}, *game["moves"], {"at": game["clock_ms"]}]
        *_, state = (bot.answer(json.dumps(request).encode()) for request in requests)
        assert game.keys() - state.keys() == only_stored
        assert all(state[name] == game[name] for name in game.keys() & state.keys())


def test_export_of_nothing_makes_nothing(tmp_path):
    assert exported(tmp_path / "none") == [] and not contents(tmp_path)


@pytest.mark.parametrize("command", ["bot", "export"])
def test_a_command_prints_only_its_json_and_imports_no_pygame(tmp_path, command):
    copy_sample(tmp_path)
    before = contents(tmp_path)[FILE_NAME]
    arguments = "-X", "importtime", "main.py", command, "--data-dir", tmp_path
    status, output, imports = run(*arguments, given=b'{"new": "megastars"}')
    assert status == 0 and json.loads(output).keys() & {"games", "table"}
    assert "game.engine" in imports and "pygame" not in imports
    assert contents(tmp_path)[FILE_NAME] == before


def test_a_reader_that_goes_away_is_no_error():
    with started("main.py", "bot") as bot:
        bot.stdout.close()
        bot.stdin.write(b'{"new": "triples"}\n')
        bot.stdin.close()
        assert (bot.stderr.read(), bot.wait(PATIENCE)) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_an_export_that_can_t_be_written_fails_plainly(tmp_path):
    with Path("/dev/full").open("wb") as full:
        status, _, errors = threefold("export", "--data-dir", tmp_path, stdout=full)
    assert status == 1 and "No space" in errors and "Traceback" not in errors


@pytest.mark.sweep
def test_smoke_passes_from_any_folder_and_keeps_nothing(tmp_path):
    places = dict.fromkeys(("HOME", "APPDATA", "XDG_DATA_HOME", "TMPDIR"), tmp_path)
    status, output, errors = threefold(
        "--smoke", "--size", "960x540", cwd=tmp_path, environment=places
    )
    assert (status, errors) == (0, "") and "passed" in output
    assert not list(tmp_path.rglob("*hreefold*"))


@pytest.mark.parametrize("asset", ["Nunito_900Black.ttf", "run14.ogg", "threefold.mo"])
def test_smoke_fails_with_the_asset_that_is_missing(tmp_path, asset):
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns(asset))
    main = shutil.copy(ROOT / "main.py", tmp_path)
    status, _, errors = run(main, "--smoke", "--size", "960x540", cwd=tmp_path)
    assert status == 1 and asset.replace("threefold.mo", "catalogue") in errors

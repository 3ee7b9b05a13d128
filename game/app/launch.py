"""From a command line to a running game, and back to an exit status."""

import math
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game import __version__
from game.app.desktop import NoDisplay
from game.app.loop import App
from game.app.placement import Placement
from game.app.window import Window
from game.catalog import DRILL_PROFILES, GAME_PROFILES
from game.engine.match import Match
from game.engine.mode import MODES
from game.paths import hold_assets
from game.screens.crash import Crash, apology
from game.screens.menu import Menu
from game.screens.shell import Shell, World
from game.words.language import system_languages

LOG_NAME = "threefold-crash.log"


class Request(NamedTuple):
    folder: Path
    mode: str | None = None
    deal: Match[Any] | None = None
    windowed: bool = False
    size: tuple[int, int] | None = None
    smoke: bool = False


def launch(request: Request) -> int:
    try:
        if request.smoke:
            from game.smoke.run import smoke

            return smoke(request)
        return _run(open_app(request, World(languages=_system_languages())), request.folder)
    except NoDisplay as error:
        _complain(f"Threefold needs a display, and can't open one: {error}.")
        return 1
    except Exception:  # There is no window to apologise in.
        log = _write_log(request.folder)
        with suppress(pygame.error):
            if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
                pygame.display.message_box("Threefold", f"{apology(log)}\n{log or ''}", "error")
        return 1
    finally:
        pygame.quit()


def open_app(request: Request, world: World) -> App:
    hold_assets()
    shell = Shell(request.folder, world, GAME_PROFILES, DRILL_PROFILES)
    if request.windowed:  # For this run only, so it is not saved.
        shell.settings = shell.settings._replace(fullscreen=False)
    try:
        placement = Placement.from_text(shell.settings.placement)
        window = Window(shell.settings.fullscreen, request.size, placement)
    except NoDisplay:
        shell.close()
        raise
    shell.stack = [menu := Menu(shell)]
    if request.deal:
        shell.begin_by_code(request.deal)
    elif request.mode:
        mode = MODES[request.mode]
        shell.deal(mode, shell.profile(mode).option(shell.settings._replace(practice=frozenset())))
    else:
        menu.enter()
        menu.offer_lesson()
    shell.top.arrived = -math.inf
    return App(shell, window, keep_placement=request.size is None)


def _run(app: App, folder: Path) -> int:
    shell = app.shell
    try:
        app.run()
    except Exception:
        log = _write_log(folder)
        with suppress(Exception):  # Saves the clock, unless this is where it went wrong.
            shell.top.leave()
        shell.stack = [Crash(shell, log)]
        app.run()
        return 1
    finally:
        shell.close()
    pygame.quit()  # The window goes first, so nobody waits for the backup.
    shell.database.back_up()
    return 0


def _write_log(folder: Path) -> Path | None:
    """Records the exception in hand: in the data folder, or failing that among temporary files."""
    about = f"Threefold {__version__}, pygame-ce {pygame.version.ver}, Python {sys.version}"
    report = f"{World().calendar().isoformat()} {about}, {sys.platform}\n{traceback.format_exc()}\n"
    _complain(report)
    for place in (lambda: folder, tempfile.gettempdir):
        with suppress(OSError):
            path = Path(place(), LOG_NAME).absolute()
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(report)
            _complain(f"This is also in {path}")
            return path
    return None


def _complain(text: str) -> None:
    with suppress(OSError):  # The terminal may have been closed.
        print(text, file=sys.stderr)


def _system_languages() -> list[str]:
    return system_languages(lambda: [each["language"] for each in pygame.system.get_pref_locales()])

"""From a command line to a running game, and back to an exit status."""

import gc
import math
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from game import __version__
from game.app.desktop import NoDisplay
from game.app.loop import App
from game.app.placement import Placement
from game.app.window import Window
from game.catalog import MODES, loaders
from game.engine.shelf import Invitation
from game.paths import hold_assets
from game.screens.crash import Crash, apology
from game.screens.frame import Frame
from game.screens.menu import Menu
from game.screens.presentation import Lineup
from game.screens.shell import Shell
from game.screens.world import World
from game.store.settings import FULLSCREEN, LANGUAGE, PLACEMENT
from game.words.language import system_languages, use_language

LOG_NAME = "threefold-crash.log"

_DEALING_MS = 800


class Request(NamedTuple):
    folder: Path
    mode: str | None = None
    deal: Invitation | None = None
    windowed: bool = False
    size: tuple[int, int] | None = None


def play(request: Request) -> int:
    app = open_app(request, World(languages=_system_languages()))
    gc.freeze()  # No later collection has to go through the modules.
    return _run(app, request.folder)


def launch(request: Request, run: Callable[[Request], int] = play) -> int:
    try:
        return run(request)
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
    lineup = Lineup(loaders("view.room", "ROOM"))
    shell: Shell = Shell(request.folder, world, MODES, lambda game: Frame(shell, lineup, game))
    settings = shell.settings
    use_language([settings[LANGUAGE], *world.languages])
    if request.windowed:
        settings.set_for_this_run(FULLSCREEN, False)
    try:
        window = Window(
            settings[FULLSCREEN], request.size, Placement.from_text(settings[PLACEMENT])
        )
    except NoDisplay:
        shell.close()
        raise
    shell.stack.scenes = [Menu(shell, lineup)]
    if request.deal:
        shell.launcher.accept(request.deal)
    elif request.mode:
        mode = MODES[request.mode]
        shell.launcher.deal(mode, lineup.of(mode).option_for(settings))
        while isinstance(shell.stack.top, Menu):
            shell.stack.top.time.think_on()
    else:
        shell.stack.top.enter()
        for welcome in filter(None, (room.welcome(shell) for room in lineup.rooms)):
            shell.stack.push(welcome)
    shell.stack.top.arrived = -math.inf
    if isinstance(shell.stack.top, Frame):
        shell.stack.top.time.step(_DEALING_MS)  # The player has waited long enough for the cards.
    return App(shell, window, keep_placement=request.size is None)


def _run(app: App, folder: Path) -> int:
    shell = app.shell
    try:
        app.run()
    except Exception:
        log = _write_log(folder)
        with suppress(Exception):  # Saves the clock, unless this is where it went wrong.
            shell.stack.top.leave()
        shell.stack.scenes = [Crash(shell.stack, log)]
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

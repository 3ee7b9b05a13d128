"""Starts the game in a window, and reports a crash to the player and in a log."""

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
from game.engine.registry import SharedDeal
from game.i18n.language import system_languages, use_language
from game.listen import Listen
from game.paths import preload_assets
from game.screens.code_preview import open_without_asking
from game.screens.crash import Crash, apology
from game.screens.environment import Environment
from game.screens.menu import Menu
from game.screens.news import News
from game.screens.open_table import CannotHost
from game.screens.play_scene import PlayScene
from game.screens.plugin import PluginRegistry
from game.screens.services import Services
from game.store.settings import FULLSCREEN, HAS_NEWS, LANGUAGE, PLACEMENT

LOG_NAME = "threefold-crash.log"

_DEALING_MS = 800


class LaunchOptions(NamedTuple):
    """What the command line has asked for."""

    folder: Path
    mode: str | None = None
    deal: SharedDeal | None = None
    windowed: bool = False
    size: tuple[int, int] | None = None
    host: bool = False
    listen: Listen | None = None
    language: str | None = None


def play(request: LaunchOptions) -> int:
    gc.disable()  # Nearly all that a launch makes is kept, so there is nothing to collect.
    app = open_app(request, Environment(languages=_system_languages(), listen=request.listen))
    # Otherwise a full garbage collection goes through every module, which takes 15 ms and so
    # drops a frame. With this the longest takes 4 ms.
    gc.freeze()
    gc.enable()
    return _run(app, request.folder)


def launch(request: LaunchOptions, run: Callable[[LaunchOptions], int] = play) -> int:
    try:
        return run(request)
    except CannotHost as error:
        _complain(f"threefold: {error}")
        return 1
    except NoDisplay as error:
        _complain(f"Threefold needs a display, and can't open one: {error}.")
        return 1
    except Exception:  # The window has not opened, so a system message box has to tell the player.
        log = _write_log(request.folder)
        with suppress(pygame.error):
            if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
                pygame.display.message_box("Threefold", f"{apology(log)}\n{log or ''}", "error")
        return 1
    finally:
        pygame.quit()


def open_app(request: LaunchOptions, environment: Environment) -> App:
    preload_assets()
    plugins = PluginRegistry(loaders("view.plugin", "PLUGIN"))
    services: Services = Services(
        request.folder, environment, MODES, lambda game: PlayScene(services, plugins, game)
    )
    settings = services.settings
    if request.language:
        settings.set_for_this_run(LANGUAGE, request.language)
    use_language([settings[LANGUAGE], *environment.languages])
    if request.windowed:
        settings.set_for_this_run(FULLSCREEN, False)
    try:
        window = Window(
            settings[FULLSCREEN], request.size, Placement.from_text(settings[PLACEMENT])
        )
    except NoDisplay:
        services.close()
        raise
    services.stack.scenes = [Menu(services, plugins)]
    if request.deal:
        open_without_asking(services, request.deal)
    elif request.host:
        _open_lobby(services, plugins)
    elif request.mode:
        mode = MODES[request.mode]
        services.launcher.deal(mode, plugins.view_of(mode).usual_option(settings))
        while isinstance(services.stack.top, Menu):
            services.stack.top.time.run_jobs()
    else:
        services.stack.top.enter()
        _welcome(services, plugins)
    services.stack.top.arrived_at = -math.inf
    if isinstance(services.stack.top, PlayScene):
        # The player has waited long enough, so the dealing animation is skipped.
        services.stack.top.time.step(_DEALING_MS)
    return App(services, window, keep_placement=request.size is None)


def _welcome(services: Services, plugins: PluginRegistry) -> None:
    if services.settings[HAS_NEWS]:
        services.stack.push(News(services, plugins))
        return
    for welcome in filter(None, (plugin.welcome(services) for plugin in plugins.all)):
        services.stack.push(welcome)


def _open_lobby(services: Services, plugins: PluginRegistry) -> None:
    try:
        lobby = next(filter(None, (plugin.host(services) for plugin in plugins.all)))
    except CannotHost:
        services.close()
        raise
    services.stack.push(lobby)
    if services.open_table:
        print(services.open_table.url, flush=True)


def _run(app: App, folder: Path) -> int:
    services = app.services
    try:
        app.run()
    except Exception:
        log = _write_log(folder)
        # This saves the game's clock, but may fail in the same way again.
        with suppress(Exception):
            services.stack.top.leave()
        with suppress(Exception):
            if services.open_table:
                services.open_table.close()
        services.open_table = None
        services.stack.scenes = [Crash(services.stack, log)]
        app.run()
        return 1
    finally:
        services.close()
    pygame.quit()  # The window closes first, so that the player does not wait for the backup.
    services.database.back_up()
    return 0


def _write_log(folder: Path) -> Path | None:
    """Writes the current exception to a log in the data folder, or else in the temporary folder."""
    about = f"Threefold {__version__}, pygame-ce {pygame.version.ver}, Python {sys.version}"
    now = Environment().calendar().isoformat()
    report = f"{now} {about}, {sys.platform}\n{traceback.format_exc()}\n"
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

"""Ways into any game, and looks at it, for the tests of the shared screens."""

from dataclasses import replace

import pygame

from game.catalog import MODES, loaders
from game.engine.match import Match
from game.engine.registry import ModeRegistry
from game.screens.plugin import GamePlugin
from game.triples.view.mode_views import VARIANT_VIEWS
from game.triples.view.plugin import PLUGIN
from tests.support.games import solved
from tests.support.screen import bordered, screen


def selected(driver):
    return tuple(bordered(driver, "red"))


def take_up(driver, mode):
    """From the menu, as a Continue button does, wherever the mode has its own."""
    driver.services.launcher.play(driver.services.games.unfinished(MODES[mode]))
    driver.send()
    return driver


def await_game_over(driver):
    for _ in range(500):
        driver.wait(20)
        if screen(driver) == "GameOver":
            return
    raise AssertionError("game over never came")


def double_click(driver, name, position=None, times=2):
    position = position or driver.position(name)
    for clicks in range(1, times + 1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.send(pygame.Event(kind, pos=position, button=1, clicks=clicks), after=40)


def played(mode, seed, ms_a_move):
    """A whole game of the solver's moves, and then of the plainest."""
    match = Match.deal(mode, mode.default_option, seed)
    if mode.is_solvable:
        for move in solved(match).solution:
            match.play(move, match.state.now + ms_a_move // 10)
    while not match.state.over:
        match.wait(match.state.now + ms_a_move)
        if not match.state.over and (moves := match.state.moves()):
            match.play(moves[0])
    return match


def add_game(monkeypatch, modes=(), **more):
    """Puts one more game in the catalog, whose modes are shown as Triples is."""
    views = [replace(VARIANT_VIEWS["triples"], mode=mode) for mode in modes]
    tiles = [replace(PLUGIN.tiles[0], name="extra", title="Extra", modes=views)]
    plugin = GamePlugin(modes=views, tiles=tiles if views else [], **more)
    monkeypatch.setattr("game.app.launch.MODES", ModeRegistry([lambda: [*MODES, *modes]]))
    monkeypatch.setattr("game.app.launch.loaders", lambda *part: [*loaders(*part), lambda: plugin])

"""The whole tour: the shared screens, and each game's own tour."""

import pygame

from game.catalog import loaders, tours
from game.screens.crash import Crash
from game.screens.news import News
from game.screens.plugin import PluginRegistry
from game.screens.tour_driver import InMotion, Tour
from game.smoke.driver import Driver


def tour(driver: Driver) -> Tour:
    """Yields each screen's name while it is showing. The driver must be at a first launch."""
    for part in (_first_launch, *tours(), _the_rest):
        for name in part(driver):
            if not isinstance(name, InMotion):
                driver.settle()
            yield name


def _first_launch(driver: Driver) -> Tour:
    if driver.scene.overlay:
        yield "offer"
        driver.click("no")
    yield "menu-first"
    driver.click("scores")
    yield "scores-empty"
    driver.click("back")


def _the_rest(driver: Driver) -> Tour:
    driver.hover(driver.scene.controls.all[0].name)
    yield "menu"
    driver.click("scores")
    for name in driver.controls_of("page"):
        driver.click(("page", name))
        yield f"scores-{name}"
    driver.click(("page", driver.controls_of("page")[0]), ("list", "history"), ("game", 0))
    yield "scores-review"
    driver.click("back", "reset")
    yield "scores-reset"
    driver.click("no", "back", "code")
    driver.type("t1000-0000q")
    driver.click("play")
    yield "code"
    driver.click("close", "player", "add")
    driver.type("Robin")
    yield "player-name"
    driver.click("done")
    yield "players"
    driver.click(("player", 1), "settings")
    if driver.has_keyboard:
        driver.press(pygame.K_TAB)
    yield "settings"
    driver.click(("page", ("cards", 0)), ("back", "ember"))
    driver.click(("sky", driver.controls_of("sky")[-1]))
    yield "settings-cards"
    driver.click(("sky", ""), "back")
    plugins = PluginRegistry(loaders("view.plugin", "PLUGIN"))
    driver.services.stack.push(News(driver.services, plugins))
    driver.send()
    yield "news"
    driver.click("done")
    driver.services.stack.push(
        Crash(driver.services.stack, driver.services.database.path.with_suffix(".log"))
    )
    driver.send()
    yield "crash"

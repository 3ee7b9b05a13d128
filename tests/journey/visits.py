"""Ways into the Journey's stages, and a look at what they have earned."""

from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_of, stages_of
from tests.support.actions import give_stars
from tests.support.screen import screen_text


def choose(driver, stage_id):
    driver.click(("path", stage_of(stage_id).path), stage_id)


def reach(driver, stage_id):
    """From the menu, as a player who has won every stage before it."""
    stage = stage_of(stage_id)
    give_stars(driver, [earlier.star(0) for earlier in stages_of(stage.path)[: stage.number - 1]])
    driver.click("journey")
    choose(driver, stage_id)
    driver.start("play")
    return driver


def win(driver):
    driver.solve(think_ms=100)
    driver.finish()


def earned(driver, stage_id):
    return progress.earned(driver.services.games.stars(JOURNEY), stage_of(stage_id))


def is_open(driver, stage_id):
    choose(driver, stage_id)
    return "not yet" not in screen_text(driver)

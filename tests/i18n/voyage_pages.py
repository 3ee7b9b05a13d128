"""What the Voyage and the untimed tables of Stars can say beyond the tour."""

from game.stars.view.voyage.map import VoyageMap, play_level
from game.stars.view.voyage.mode_view import VOYAGE_VIEW
from game.stars.voyage.chart import plan_of
from game.stars.voyage.mode import star_of
from tests.support.actions import give_stars, give_up_level, win


def _sail_to(driver, number):
    give_stars(driver, [star_of(number - 1, goal=0)])
    play_level(driver.services, number)
    driver.settle()


def maps(driver, patch):
    give_stars(driver, [star_of(88_887, goal=0)])
    for number in (3, 9, 10, 12, 14, 34, 66, 67, 4_444, 88_888):
        driver.services.stack.home(VoyageMap(driver.services, VOYAGE_VIEW, number))
        driver.settle()
        yield f"the map at {number}"


def rare_layouts(driver, patch):
    for name in ("Curtain", "Gate", "Twin Hills", "Wings"):
        number = next(each for each in range(1, 500) if plan_of(each).layout.name == name)
        give_stars(driver, [star_of(number, goal=0)])
        driver.services.stack.home(VoyageMap(driver.services, VOYAGE_VIEW, number))
        driver.settle()
        yield f"the island {name}"


def twists(driver, patch):
    for number in (3, 9, 10):
        _sail_to(driver, number)
        yield f"level {number}"
        state, table = driver.state, driver.frame.table._table
        for place, card in enumerate(state.cards):
            if card not in state.playable:
                table._pick(place)
                yield "a refused card"
    driver.click("pause", "how")
    yield "the rules of the Voyage"


def endings(driver, patch):
    for number in (10, 20):
        _sail_to(driver, number)
        win(driver)
        driver.finish()
        yield "a lighthouse's gift"
    for _ in range(3):
        _sail_to(driver, 21)
        give_up_level(driver)
    yield "sailing on"


ROUTES = (maps, rare_layouts, twists, endings)

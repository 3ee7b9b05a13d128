"""The tour of every screen of Stars."""

from game.engine.search import run_to_end
from game.screens.tour_driver import InMotion, Tour, TourDriver
from game.stars.layout_files import mega_layouts
from game.stars.rules import PRACTICE

_MOST_SEARCH_SLICES = 5_000
_LEVELS_SAILED = 4  # The next is the first with a lock.


def tour(driver: TourDriver) -> Tour:
    yield from _triple_stars(driver)
    yield from _mega_stars(driver)
    yield from _voyage(driver)


def _triple_stars(driver: TourDriver) -> Tour:
    driver.click("triplestars", "new")
    yield "stars-how"
    driver.click("done")
    yield "stars"
    shown = False
    for move in run_to_end(driver.session.match.solve(_MOST_SEARCH_SLICES)).solution:
        driver.wait(450)
        driver.move(move)
        if driver.state.run == 4 and not shown:
            shown = True
            driver.wait(600)
            yield InMotion("stars-run")
    yield "stars-cleared"
    driver.move("next")
    driver.wait(8_500)
    yield InMotion("stars-warning")
    driver.click("pause")
    yield "stars-pause"
    driver.click("resume")
    driver.wait(400)
    yield InMotion("stars-count-in")
    while not driver.state.over:
        driver.move("draw" if driver.state.pile else driver.state.moves()[0])
    driver.wait(900)
    yield InMotion("stars-end")
    driver.finish()
    yield "stars-over"
    driver.click("review")
    yield "stars-review"
    driver.click("demo")
    yield "stars-demo"
    driver.click("step", "back", "back", "menu")


def _mega_stars(driver: TourDriver) -> Tour:
    driver.click("megastars", "gallery")
    yield "mega-panel"
    driver.start("new")
    yield "mega-gallery"
    driver.start(mega_layouts()[7].name)
    driver.move_any()
    driver.click("hint")
    yield "mega-practice"
    driver.click("pause", "menu", "megastars", PRACTICE)
    driver.start("timed", "new")
    yield "mega"
    driver.finish()
    driver.click("menu")


def _voyage(driver: TourDriver) -> Tour:
    driver.click("triplestars", "voyage")
    yield "voyage-panel"
    driver.start("sail")
    yield "voyage-map-first"
    driver.start("play")
    yield "voyage-first"
    for number in range(1, _LEVELS_SAILED + 1):
        driver.solve()
        driver.finish()
        if number == _LEVELS_SAILED:
            yield "voyage-won"
        driver.start("next")
    driver.click("wild")
    yield "voyage-wildcard"
    driver.click("wild")
    while driver.state.pile:
        driver.move("draw")
    while not driver.state.is_stuck:
        driver.move_any()
    yield "voyage-stuck"
    driver.click("give-up")
    driver.finish()
    yield "voyage-lost"
    driver.click("map")
    yield "voyage-map"
    driver.click("back", "triplestars", "timed", "close")

"""The tour of the map, and of the first stage of each path."""

from game.journey.paths import PATHS
from game.screens.tour_driver import Tour, TourDriver


def tour(driver: TourDriver) -> Tour:
    driver.click("journey")
    for path in PATHS:
        driver.click(("path", path))
        driver.start("play")
        yield f"journey-{path}"
        driver.solve(2_500)
        driver.finish()
        yield f"journey-{path}-over"
        driver.click("map")
    yield "journey-map"
    driver.click("back")

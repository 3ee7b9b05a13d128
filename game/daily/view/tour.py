"""The tour of the calendar and of each of the day's puzzles."""

from game.daily.modes import MODES
from game.engine.search import run_to_end
from game.screens.tour_driver import Tour, TourDriver


def tour(driver: TourDriver) -> Tour:
    driver.click("daily")
    yield "calendar-empty"
    for mode in MODES:
        driver.start(mode.name)
        match = driver.session.match
        if mode.is_solvable:
            yield mode.name
            driver.solve(3_000)
        else:
            driver.think(11_000)
            driver.move_any()
            yield mode.name
        driver.finish(lambda: 14_000)
        yield f"{mode.name}-over"
        if run_to_end(mode.par(match.opening)):
            driver.start("review")
            driver.click("par", "step")
            yield "daily-par"
            driver.click("back", "back")
        driver.click("calendar")
    driver.click(("day", 1))
    driver.start(MODES[0].name)
    driver.finish()
    driver.click("review")
    yield "daily-review"
    driver.click("back", "calendar")
    yield "calendar"
    driver.click("back")

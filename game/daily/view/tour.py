"""A visit to the calendar and to each of the day's puzzles."""

from game.daily.modes import MODES
from game.screens.visitor import Tour, Visitor


def tour(visitor: Visitor) -> Tour:
    visitor.click("daily")
    yield "calendar-empty"
    for mode in MODES:
        visitor.start(mode.name)
        if mode.solve:
            yield mode.name
            visitor.solve(3_000)
        else:
            visitor.think(11_000)
            visitor.move_any()
            yield mode.name
        visitor.finish(lambda: 14_000)
        yield f"{mode.name}-over"
        visitor.click("calendar")
    visitor.click(("day", 1))
    visitor.start(MODES[0].name)
    visitor.finish()
    visitor.click("review")
    yield "daily-review"
    visitor.click("back", "calendar")
    yield "calendar"
    visitor.click("back")

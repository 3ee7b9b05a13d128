"""A visit to the map, and to the first stage of each path."""

from game.journey.modes import PATHS
from game.screens.visitor import Tour, Visitor


def tour(visitor: Visitor) -> Tour:
    visitor.click("journey")
    for path in PATHS:
        visitor.click(("path", path))
        visitor.start("play")
        yield f"journey-{path}"
        visitor.solve(2_500)
        visitor.finish()
        yield f"journey-{path}-over"
        visitor.click("map")
    yield "journey-map"
    visitor.click("back")

"""A visit to every screen of Stars."""

from game.engine.search import finish
from game.screens.visitor import Tour, Visitor
from game.stars.mega import mega_layouts
from game.stars.rules import PRACTICE

_SLICES = 5_000


def tour(visitor: Visitor) -> Tour:
    yield from _triple_stars(visitor)
    yield from _mega_stars(visitor)


def _triple_stars(visitor: Visitor) -> Tour:
    visitor.click("triplestars", "new")
    yield "stars-how"
    visitor.click("done")
    yield "stars"
    shown = False
    for move in finish(visitor.play.match.solve(_SLICES)).solution:
        visitor.wait(450)
        visitor.move(move)
        if visitor.state.run == 4 and not shown:
            shown = True
            visitor.wait(600)
            yield "stars-run!"
    yield "stars-cleared"
    visitor.move("next")
    visitor.wait(8_500)
    yield "stars-warning!"
    visitor.click("pause")
    yield "stars-pause"
    visitor.click("resume")
    visitor.wait(400)
    yield "stars-count-in!"
    while not visitor.state.over:
        visitor.move("draw" if visitor.state.pile else visitor.state.moves()[0])
    visitor.wait(900)
    yield "stars-end!"
    visitor.finish()
    yield "stars-over"
    visitor.click("review")
    yield "stars-review"
    visitor.click("demo")
    yield "stars-demo"
    visitor.click("step", "back", "back", "menu")


def _mega_stars(visitor: Visitor) -> Tour:
    visitor.click("megastars", "gallery")
    yield "mega-panel"
    visitor.click("new")
    yield "mega-gallery"
    visitor.start(mega_layouts()[7].name)
    visitor.move_any()
    visitor.click("hint")
    yield "mega-practice"
    visitor.click("pause", "menu", "megastars", PRACTICE)
    visitor.start("timed", "new")
    yield "mega"
    visitor.finish()
    visitor.click("menu")

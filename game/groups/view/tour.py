"""A visit to every screen of Groups."""

from game.cards.pack import cards_on
from game.groups.lesson import Task
from game.groups.reasoning import Hand
from game.groups.rules import HARD, MEDIUM
from game.screens.visitor import Tour, Visitor


def tour(visitor: Visitor) -> Tour:
    for part in (_easy, _medium, _hard, _lesson, _endgame):
        yield from part(visitor)


def _easy(visitor: Visitor) -> Tour:
    visitor.click("groups")
    yield "groups-panel"
    visitor.click("new")
    yield "groups-how"
    visitor.click("done")
    for _ in range(8):
        visitor.think(9_000)
        visitor.move_any()
    visitor.pick(visitor.state.groups[0][:2])
    yield "groups"
    visitor.click("all")
    yield "groups-all-cards"
    visitor.click("all", "discard")
    yield "groups-discard"
    visitor.click("yes")
    yield "groups-lost"
    visitor.finish()
    yield "groups-over"
    visitor.click("menu")


def _medium(visitor: Visitor) -> Tour:
    visitor.start("groups", MEDIUM, "new")
    while not visitor.state.planning:
        visitor.think(400)  # Or every group would be in the air at once.
        visitor.move_any()
    visitor.click("counts", ("coming", visitor.state.deck[0]))
    yield "groups-planning"
    visitor.right_click()
    visitor.click("counts")
    visitor.finish()
    visitor.click("review")
    yield "groups-review"
    visitor.click("back", "menu")


def _hard(visitor: Visitor) -> Tour:
    visitor.start("groups", HARD, "shades", "new")
    yield "groups-hard"
    visitor.click("all")
    yield "groups-order"
    visitor.click("all")
    visitor.solve(12_000)
    visitor.wait(500)
    yield "groups-end!"
    visitor.finish()
    yield "groups-27"
    visitor.click("review")
    yield "groups-27-review"
    visitor.click("back", "menu")


def _lesson(visitor: Visitor) -> Tour:
    visitor.click("groups", "endgame", ("size", "18"))
    yield "endgame-panel"
    visitor.click("steps")
    for task in Task:
        yield f"steps-{task.name.lower()}"
        exercise = visitor.scene.exercise
        visitor.click(*map(exercise.cards.index, exercise.answers[0]))
        if task is Task.STRANDED:
            yield "steps-right"
        visitor.click("next")


def _endgame(visitor: Visitor) -> Tour:
    visitor.start("new")
    visitor.move_any()
    visitor.click("hint")
    yield "endgame"
    visitor.finish(lambda: 15_000)
    yield "endgame-over"
    visitor.click("menu")
    visitor.start("groups", ("size", "27"), "new")
    groups = Hand(cards_on(visitor.state.table)).groups
    visitor.click("counts", "pencil")
    visitor.pick(groups[0])
    visitor.click("cross")
    visitor.pick(groups[-1])
    visitor.click("take", "hint")
    yield "endgame-workbench"
    visitor.click("counts", "pause", "menu")

"""The tour of every screen of Groups."""

from game.cards.pack import cards_on
from game.groups.lesson import ExerciseKind
from game.groups.reasoning import Hand
from game.groups.rules import HARD, MEDIUM
from game.screens.tour_driver import InMotion, Tour, TourDriver


def tour(driver: TourDriver) -> Tour:
    for part in (_easy, _medium, _hard, _lesson, _endgame):
        yield from part(driver)


def _easy(driver: TourDriver) -> Tour:
    driver.click("groups")
    yield "groups-panel"
    driver.click("new")
    yield "groups-how"
    driver.click("done")
    for _ in range(8):
        driver.think(9_000)
        driver.move_any()
    driver.pick(driver.state.groups[0][:2])
    yield "groups"
    driver.click("all")
    yield "groups-all-cards"
    driver.click("all", "discard")
    yield "groups-discard"
    driver.click("yes")
    yield "groups-lost"
    driver.finish()
    yield "groups-over"
    driver.click("menu")


def _medium(driver: TourDriver) -> Tour:
    driver.start("groups", MEDIUM, "new")
    while not driver.state.planning:
        driver.think(400)  # Without a pause, all the groups would be flying at once.
        driver.move_any()
    driver.click("counts", ("coming", driver.state.deck[0]))
    yield "groups-planning"
    driver.deselect()
    driver.click("counts")
    driver.finish()
    driver.click("review")
    yield "groups-review"
    driver.click("back", "menu")


def _hard(driver: TourDriver) -> Tour:
    driver.start("groups", HARD, "shades", "new")
    yield "groups-hard"
    driver.click("all")
    yield "groups-order"
    driver.click("all")
    driver.solve(12_000)
    driver.wait(500)
    yield InMotion("groups-end")
    driver.finish()
    yield "groups-27"
    driver.click("review")
    yield "groups-27-review"
    driver.click("back", "menu")


def _lesson(driver: TourDriver) -> Tour:
    driver.click("groups", "endgame", ("size", "18"))
    yield "endgame-panel"
    driver.click("steps")
    for task in ExerciseKind:
        yield f"steps-{task.name.lower()}"
        exercise = driver.scene.exercise
        driver.click(*map(exercise.cards.index, exercise.answers[0]))
        if task is ExerciseKind.STRANDED:
            yield "steps-right"
        driver.click("next")


def _endgame(driver: TourDriver) -> Tour:
    driver.start("new")
    driver.move_any()
    driver.click("hint")
    yield "endgame"
    driver.finish(lambda: 15_000)
    yield "endgame-over"
    driver.click("menu")
    driver.start("groups", ("size", "27"), "new")
    groups = Hand(cards_on(driver.state.table)).groups
    driver.click("counts", "pencil")
    driver.pick(groups[0])
    driver.click("cross")
    driver.pick(groups[-1])
    driver.click("take", "hint")
    yield "endgame-workbench"
    driver.click("pause", "menu")

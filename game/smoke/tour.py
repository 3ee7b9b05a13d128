"""A visit to every screen, by mouse. Each stop yields its name, with that screen on show."""

from collections.abc import Iterator
from itertools import cycle

import pygame

from game.cards.pack import Property, faults, cards_on
from game.engine.match import Match
from game.engine.mode import MEGA_STARS, TRIPLES
from game.engine.search import finish
from game.groups.rules import HARD
from game.screens.crash import Crash
from game.smoke.driver import Driver
from game.stars import solver as stars_solver
from game.triples.lesson import STEPS, Task

_FIFTEEN_AT_ONCE = 21  # A seed whose first twelve cards hold no triple.


def tour(driver: Driver) -> Iterator[str]:
    """The driver must be at a first launch, with nothing stored."""
    for part in (_first_launch, _lesson, _triples, _groups, _stars, _drills, _the_rest):
        for name in part(driver):
            if name != "stars-run" and not name.endswith(("-demo", "-end")):
                driver.settle()
            yield name


def _first_launch(driver: Driver) -> Iterator[str]:
    yield "offer"
    driver.click("no", "scores")
    yield "scores-empty"
    driver.click("back")


def _lesson(driver: Driver) -> Iterator[str]:
    driver.click("learn")
    for number, step in enumerate(STEPS, start=1):
        yield f"lesson-{number}"
        if number in (1, 6, 7):
            answer_lesson(driver, step.task, rightly=False)
            yield f"lesson-{number}-mistake"
            driver.click("next")
        answer_lesson(driver, step.task, rightly=True)
        if number in (3, len(STEPS)):
            yield f"lesson-{number}-right"
        driver.click("next")


def answer_lesson(driver: Driver, task: Task, *, rightly: bool) -> None:
    example = driver.scene.example
    cards = example.given + example.offered
    if task is Task.WHY:
        named = [prop for prop in Property if driver.scene.controls.named(prop.name)]
        driver.click(next(prop.name for prop in named if example.fails_in(prop) == rightly))
    elif task is Task.COMPLETE:
        fits = [not faults((*example.given, card)) for card in example.offered]
        driver.click(len(example.given) + fits.index(rightly))
    else:
        *pair, last = example.triple
        last = last if rightly else next(card for card in cards if card not in example.triple)
        driver.click(*(cards.index(card) for card in (*pair, last)))


def _triples(driver: Driver) -> Iterator[str]:
    thinking = cycle((6_100, 3_900, 9_200, 4_800, 14_500, 7_300, 5_200, 22_000, 3_100))
    yield "triples-panel"
    driver.click("new")
    yield "triples-how"
    driver.click("done")
    driver.settle()
    for _ in range(7):
        driver.wait(next(thinking), frame_ms=4_000)
        driver.play_any()
    cards = cards_on(driver.state.table)
    driver.pick(max(((*cards[:2], card) for card in cards[2:]), key=lambda c: len(faults(c))))
    yield "triples-wrong"
    driver.right_click()
    driver.pick(driver.state.wanted()[0])
    yield "triples"
    driver.click("hint", "hint", "hint")
    yield "triples-hint"
    driver.click("reveal")
    yield "triples-shown"
    driver.click("new")
    yield "question"
    driver.click("no", "pause")
    yield "pause"
    driver.click("menu", "triples")
    yield "triples-continue"
    driver.click("continue")
    driver.finish(lambda: next(thinking))
    yield "triples-over"
    driver.click("replay")
    for _ in range(6):
        driver.wait(5_500, frame_ms=4_000)
        driver.play_any()
    yield "triples-race"
    driver.shell.begin(Match.deal(TRIPLES, "", _FIFTEEN_AT_ONCE), fresh=True)
    driver.press(pygame.K_F1)
    yield "triples-fifteen"
    driver.press(pygame.K_F1)
    driver.finish(lambda: next(thinking) * 0.8)
    yield "triples-best"
    driver.click("menu")


def _groups(driver: Driver) -> Iterator[str]:
    driver.click("groups")
    yield "groups-panel"
    driver.click("new")
    yield "groups-how"
    driver.click("done")
    for _ in range(8):
        driver.wait(9_000, frame_ms=4_000)
        driver.play_any()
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
    driver.click("menu", "groups", HARD, "shades", "new")
    driver.click("show")
    yield "groups-hard"
    driver.click("all")
    yield "groups-order"
    driver.click("all")
    match = driver.scene.match
    for move in finish(match.mode.solve(match.state, match.seed, 100)).solution:
        driver.wait(12_000, frame_ms=4_000)
        driver.play(move)
    driver.wait(500)
    yield "groups-end"
    yield "groups-27"
    driver.click("menu")


def _stars(driver: Driver) -> Iterator[str]:
    driver.click("triplestars", "new")
    yield "stars-how"
    driver.click("done")
    yield "stars"
    shown = False
    for move in finish(stars_solver.solve(driver.state, 0, 100)).solution:
        driver.wait(450)
        driver.play(move)
        if driver.state.run == 5 and not shown:
            shown = True
            driver.wait(240)
            yield "stars-run"
    yield "stars-cleared"
    driver.click("next")
    driver.settle()
    driver.wait(8_000)
    yield "stars-warning"
    while not driver.state.over:
        if driver.state.pile:
            driver.click("draw")
        else:
            driver.play_any()
    driver.wait(500)
    yield "stars-end"
    yield "stars-over"
    driver.click("demo")
    driver.wait(5_000)
    yield "stars-demo"
    driver.click("back", "menu", MEGA_STARS.name, "practice")
    yield "mega-panel"
    driver.click("new", "done")
    driver.play_any()
    driver.click("hint")
    yield "mega-practice"
    driver.click("pause", "menu", MEGA_STARS.name, "practice", "new", "yes")
    yield "mega"
    driver.finish()
    driver.click("menu")


def _drills(driver: Driver) -> Iterator[str]:
    driver.click("daily", "done")
    driver.settle()
    for _ in range(3):
        driver.wait(11_000, frame_ms=4_000)
        driver.play_any()
    driver.pick(driver.state.taken[1])
    yield "daily"
    driver.click("pause", "how")
    yield "daily-how"
    driver.click("done", "resume")
    driver.finish(lambda: 14_000)
    yield "daily-over"
    driver.click("menu", "train")
    yield "train-panel"
    driver.click("new")
    yield "train-how"
    driver.click("done")
    yield "train"
    driver.finish(cycle((9_000, 15_000, 6_000)).__next__)
    driver.click("again")
    driver.finish(cycle((7_000, 4_000, 12_000)).__next__)
    yield "train-over"
    driver.click("menu")


def _the_rest(driver: Driver) -> Iterator[str]:
    driver.hover("triples")
    yield "menu"
    driver.click("scores")
    yield "scores"
    driver.click(("game", 0))
    yield "scores-review"
    driver.click("menu", ("tab", "groups"), ("tab", True))
    yield "scores-groups"
    driver.click(("tab", "triplestars"), "reset")
    yield "scores-reset"
    driver.click("no")
    yield "scores-stars"
    driver.click("back", "code")
    driver.type("t1000-0000q")
    driver.click("play")
    yield "code"
    driver.click("close", "settings", "colour_cue", "four_colours")
    driver.press(pygame.K_TAB)
    yield "settings"
    driver.click("back", "triples", "continue")
    yield "colour-letters"
    driver.shell.push(Crash(driver.shell, driver.shell.database.path.with_suffix(".log")))
    yield "crash"

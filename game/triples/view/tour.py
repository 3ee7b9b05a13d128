"""The tour of every screen of Triples."""

from itertools import combinations, cycle

import pygame

from game.cards.pack import Property, cards_on, mismatches
from game.cards.palettes import FAMILIAR
from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.state import Cards
from game.screens.tour_driver import InMotion, Tour, TourDriver
from game.triples.lesson import STEPS, Lesson, LessonTask
from game.triples.variants import TRIPLES, VARIANTS
from game.triples.view.live.tour import live_tour

_FIFTEEN_AT_ONCE = 21  # A seed whose first twelve cards hold no triple.
_THINKING = (6_100, 3_900, 9_200, 4_800, 14_500, 7_300, 5_200, 22_000, 3_100)


def tour(driver: TourDriver) -> Tour:
    for part in (_lesson, _triples, _variants, _duel, _party, live_tour, _train, _progress):
        yield from part(driver)


def answer_lesson(driver: TourDriver, *, rightly: bool) -> None:
    lesson: Lesson = driver.scene.lesson
    example = lesson.example
    if lesson.step.task is LessonTask.WHY:
        answers: tuple[Property, ...] = lesson.step.in_play
        driver.click(next(prop.name for prop in answers if example.fails_in(prop) == rightly))
        return
    *cards, last = example.answer
    last = last if rightly else next(card for card in example.offered if card not in example.answer)
    driver.click(*(example.offered.index(card) for card in (*cards, last)))


def wrong_pick(driver: TourDriver) -> Cards:
    """The wrong pick on the table that fails in the most properties."""
    state = driver.state
    picks = combinations(cards_on(state.table), state.rules.pattern.size)
    return max(filter(state.pick_error, picks), key=lambda cards: len(mismatches(cards[:3])))


def _lesson(driver: TourDriver) -> Tour:
    driver.click("triples")
    yield "first-game"
    driver.click("back", "close")
    driver.click("learn")
    for number in range(1, len(STEPS) + 1):
        yield f"lesson-{number}"
        if number in (1, 6, 7):
            answer_lesson(driver, rightly=False)
            yield f"lesson-{number}-mistake"
            driver.click("next")
        answer_lesson(driver, rightly=True)
        if number == 3:
            yield f"lesson-{number}-right"
        if number < len(STEPS):
            driver.click("next")
    yield "lesson-done"
    driver.click("menu", "triples")


def _triples(driver: TourDriver) -> Tour:
    thinking = cycle(_THINKING)
    yield "triples-panel"
    driver.click("how")
    yield "triples-how"
    driver.click("done", "new")
    for ms in (*_THINKING[:5], 3_000, 2_500, 3_100):
        driver.think(ms)
        driver.move_any()
    driver.wait(500)
    yield InMotion("triples-streak")
    driver.pick(wrong_pick(driver))
    yield "triples-wrong"
    driver.deselect()
    driver.pick(driver.state.matches()[0])
    yield "triples"
    driver.click("hint", "hint", "hint")
    yield "triples-hint"
    driver.click("reveal", "new")
    yield "question"
    driver.click("no", "pause")
    yield "pause"
    driver.click("menu", "triples")
    yield "triples-continue"
    driver.click("continue")
    driver.finish(lambda: next(thinking))
    yield "triples-over"
    driver.click("offer", ("shapes", FAMILIAR), ("palette", FAMILIAR))
    yield "triples-offer"
    driver.click(("shapes", "own"), ("palette", "classic"), "done", "review")
    yield "triples-review"
    driver.click("answer")
    yield "triples-answer"
    driver.click("replay")
    for _ in range(6):
        driver.think(5_500)
        driver.move_any()
    yield "triples-race"
    driver.services.launcher.begin(Match.deal(TRIPLES, "", _FIFTEEN_AT_ONCE), Origin.NEW)
    if driver.has_keyboard:
        driver.press(pygame.K_F1)
    yield "triples-fifteen"
    if driver.has_keyboard:
        driver.press(pygame.K_F1)
    driver.finish(lambda: next(thinking) * 0.8)
    yield "triples-best"
    driver.click("menu")


def _variants(driver: TourDriver) -> Tour:
    for name in (mode.name for mode in VARIANTS if mode is not TRIPLES):
        driver.click("triples", name, "new")
        yield f"{name}-how"
        driver.click("done")
        for _ in range(2):
            driver.think(4_000)
            driver.move_any()
        driver.wait(500)
        yield InMotion(f"{name}")
        driver.pick(wrong_pick(driver))
        yield f"{name}-wrong"
        driver.deselect()
        driver.finish(lambda: 9_000)
        yield f"{name}-over"
        driver.click("review", "answer")
        yield f"{name}-review"
        driver.click("back", "menu")
    driver.click("triples", "triples", "close")


def _duel(driver: TourDriver) -> Tour:
    driver.click("duel", "owl", ("short", False))
    yield "duel-panel"
    driver.click("new")
    yield "duel-how"
    driver.click("done")
    driver.move_any()
    yield "duel"
    driver.think(25_000)
    driver.wait(600)
    driver.pick(wrong_pick(driver))
    yield InMotion("duel-locked")
    while not (driver.state.is_decided or driver.state.over):
        driver.think(2_500)
        driver.move_any()
    yield "duel-decided"
    driver.finish(lambda: 2_500)
    yield "duel-over"
    driver.click("menu")


def _party(driver: TourDriver) -> Tour:
    driver.click("duel", "3", ("short", True), "new")
    if driver.has_keyboard:
        driver.press(pygame.K_1, pygame.KSCAN_1)
    yield "party-seating"
    if driver.has_keyboard:
        driver.press(pygame.K_SPACE, pygame.KSCAN_SPACE)
        driver.press(pygame.K_RETURN, pygame.KSCAN_RETURN)
    driver.click("play")
    for seat in (2, 3, 2):
        driver.move(f"claim {seat}")
        driver.move_any()
    driver.move("claim 1")
    driver.wait(1_500)
    yield InMotion("party")
    driver.finish()
    yield "party-over"
    driver.click("menu")


def _train(driver: TourDriver) -> Tour:
    driver.click("train")
    yield "train-panel"
    driver.start("new")
    yield "train"
    driver.finish(cycle((9_000, 15_000, 6_000)).__next__)
    yield "train-over"
    driver.click("menu")


def _progress(driver: TourDriver) -> Tour:
    driver.click("train", "progress")
    yield "progress"
    driver.start("slowest")
    yield "slowest-tables"
    driver.finish(cycle((4_000, 9_000, 6_000)).__next__)
    yield "slowest-tables-over"
    driver.start("progress")
    driver.click("third-card")
    yield "third-card-how"
    driver.start("done")
    driver.move_any()
    driver.move(driver.state.moves()[-1])
    yield "third-card"
    driver.finish(lambda: 4_000)
    yield "third-card-over"
    driver.click("review")
    yield "third-card-review"
    driver.click("answer")
    yield "third-card-answers"
    driver.click("back", "menu")

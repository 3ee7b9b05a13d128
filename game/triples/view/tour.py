"""A visit to every screen of Triples."""

from itertools import combinations, cycle

import pygame

from game.cards.pack import Property, cards_on, faults
from game.engine.match import Match
from game.engine.state import Cards
from game.screens.visitor import Tour, Visitor
from game.triples.lesson import STEPS, Lesson, Task
from game.triples.modes import TRIPLES, VARIANTS

_FIFTEEN_AT_ONCE = 21  # A seed whose first twelve cards hold no triple.
_THINKING = (6_100, 3_900, 9_200, 4_800, 14_500, 7_300, 5_200, 22_000, 3_100)


def tour(visitor: Visitor) -> Tour:
    for part in (_lesson, _triples, _variants, _duel, _party, _train):
        yield from part(visitor)


def answer_lesson(visitor: Visitor, *, rightly: bool) -> None:
    lesson: Lesson = visitor.scene.lesson
    example = lesson.example
    if lesson.step.task is Task.WHY:
        answers: tuple[Property, ...] = lesson.step.in_play
        visitor.click(next(prop.name for prop in answers if example.fails_in(prop) == rightly))
        return
    *cards, last = example.answer
    last = last if rightly else next(card for card in example.offered if card not in example.answer)
    visitor.click(*(example.offered.index(card) for card in (*cards, last)))


def wrong_pick(visitor: Visitor) -> Cards:
    """With as much wrong with it as can be found."""
    state = visitor.state
    picks = combinations(cards_on(state.table), state.rules.pattern.size)
    return max(filter(state.flaw, picks), key=lambda cards: len(faults(cards[:3])))


def _lesson(visitor: Visitor) -> Tour:
    visitor.click("learn")
    for number in range(1, len(STEPS) + 1):
        yield f"lesson-{number}"
        if number in (1, 6, 7):
            answer_lesson(visitor, rightly=False)
            yield f"lesson-{number}-mistake"
            visitor.click("next")
        answer_lesson(visitor, rightly=True)
        if number in (3, len(STEPS)):
            yield f"lesson-{number}-right"
        visitor.click(0 if number == len(STEPS) else "next")
    yield "lesson-done"
    visitor.click("menu", "triples")


def _triples(visitor: Visitor) -> Tour:
    thinking = cycle(_THINKING)
    yield "triples-panel"
    visitor.click("how")
    yield "triples-how"
    visitor.click("done", "new")
    for ms in (*_THINKING[:5], 3_000, 2_500, 3_100):
        visitor.think(ms)
        visitor.move_any()
    visitor.wait(500)
    yield "triples-streak!"
    visitor.pick(wrong_pick(visitor))
    yield "triples-wrong"
    visitor.right_click()
    visitor.pick(visitor.state.wanted()[0])
    yield "triples"
    visitor.click("hint", "hint", "hint")
    yield "triples-hint"
    visitor.click("reveal", "new")
    yield "question"
    visitor.click("no", "pause")
    yield "pause"
    visitor.click("menu", "triples")
    yield "triples-continue"
    visitor.click("continue")
    visitor.finish(lambda: next(thinking))
    yield "triples-over"
    visitor.click("review")
    yield "triples-review"
    visitor.click("replay")
    for _ in range(6):
        visitor.think(5_500)
        visitor.move_any()
    yield "triples-race"
    visitor.shell.launcher.begin(Match.deal(TRIPLES, "", _FIFTEEN_AT_ONCE), fresh=True)
    visitor.press(pygame.K_F1)
    yield "triples-fifteen"
    visitor.press(pygame.K_F1)
    visitor.finish(lambda: next(thinking) * 0.8)
    yield "triples-best"
    visitor.click("menu")


def _variants(visitor: Visitor) -> Tour:
    for name in (mode.name for mode in VARIANTS if mode is not TRIPLES):
        visitor.click("triples", name, "new")
        yield f"{name}-how"
        visitor.click("done")
        for _ in range(2):
            visitor.think(4_000)
            visitor.move_any()
        visitor.wait(500)
        yield f"{name}!"
        visitor.pick(wrong_pick(visitor))
        yield f"{name}-wrong"
        visitor.right_click()
        visitor.finish(lambda: 9_000)
        yield f"{name}-over"
        visitor.click("review")
        yield f"{name}-review"
        visitor.click("back", "menu")
    visitor.click("triples", "triples", "close")


def _duel(visitor: Visitor) -> Tour:
    visitor.click("duel", "owl")
    yield "duel-panel"
    visitor.click("new")
    yield "duel-how"
    visitor.click("done")
    visitor.move_any()
    yield "duel"
    visitor.think(25_000)
    visitor.wait(600)
    visitor.pick(wrong_pick(visitor))
    yield "duel-locked!"
    visitor.finish(lambda: 2_500)
    yield "duel-over"
    visitor.click("menu")


def _party(visitor: Visitor) -> Tour:
    visitor.click("duel", "3", "new")
    visitor.press(pygame.K_1, pygame.KSCAN_1)
    yield "party-seating"
    visitor.press(pygame.K_SPACE, pygame.KSCAN_SPACE)
    visitor.press(pygame.K_RETURN, pygame.KSCAN_RETURN)
    visitor.click("play")
    for seat in (2, 3, 2):
        visitor.move(f"claim {seat}")
        visitor.move_any()
    visitor.move("claim 1")
    visitor.wait(1_500)
    yield "party!"
    visitor.finish()
    yield "party-over"
    visitor.click("menu")


def _train(visitor: Visitor) -> Tour:
    visitor.click("train")
    yield "train-panel"
    visitor.start("new")
    yield "train"
    visitor.finish(cycle((9_000, 15_000, 6_000)).__next__)
    yield "train-over"
    visitor.click("menu")

"""The lesson's steps, and the examples that it makes up for them."""

import pytest

from game.cards.pack import PACK, Property
from game.engine.rng import SeededRandom
from game.triples.lesson import STEPS, Lesson, LessonTask, example
from tests.support.games import third, triples


def steps(task):
    return pytest.mark.parametrize("step", [step for step in STEPS if step.task is task])


def examples(step):
    rng = SeededRandom(1)
    return [example(step, rng) for _ in range(40)]


def values(cards, prop):
    return {PACK.names[card][prop] for card in cards}


def test_it_goes_from_one_property_to_all_four_and_then_to_6_9_and_12_cards():
    in_play = [len(step.in_play) for step in STEPS]
    assert (in_play, set(in_play)) == (sorted(in_play), {1, 2, 3, 4})
    assert list(dict.fromkeys(step.task for step in STEPS)) == [
        LessonTask.COMPLETE,
        LessonTask.WHY,
        LessonTask.FIND,
    ]
    assert [len(examples(step)[0].offered) for step in STEPS[-3:]] == [6, 9, 12]


@steps(LessonTask.COMPLETE)
def test_exactly_one_card_completes_the_pair(step):
    for pair, offered in examples(step):
        assert len(set(offered)) == len(offered) > 1
        assert third(*pair) in offered


@steps(LessonTask.WHY)
def test_exactly_one_property_spoils_the_three(step):
    for each in examples(step):
        (spoilt,) = (prop for prop in Property if len(values(each.given, prop)) == 2)
        assert len(set(each.given)) == 3
        assert [prop for prop in step.in_play if each.fails_in(prop)] == [spoilt]


@steps(LessonTask.FIND)
def test_a_table_holds_exactly_one_triple(step):
    for each in examples(step):
        assert triples(each.offered) == [tuple(sorted(each.answer))]


@pytest.mark.parametrize("step", STEPS)
def test_examples_are_fresh_and_vary_only_in_what_has_been_taught(step):
    assert len(set(examples(step))) > 30
    for given, offered in examples(step):
        assert {p for p in Property if len(values(given + offered, p)) > 1} <= set(step.in_play)


@pytest.mark.parametrize(("number", "prop"), [(2, Property.FORM), (4, Property.FILLING)])
def test_the_answers_differ_in_the_property_that_the_step_brings_in_and_no_other(number, prop):
    step = STEPS[number - 1]
    assert set(step.in_play) - set(STEPS[number - 2].in_play) == {prop}
    for _, offered in examples(step):
        assert [len(values(offered, p)) for p in Property] == [
            1 + 2 * (p is prop) for p in Property
        ]


def test_step_3_brings_in_the_number_and_its_answer_varies():
    assert set(STEPS[2].in_play) - set(STEPS[1].in_play) == {Property.NUMBER}
    answers = {prop for each in examples(STEPS[2]) for prop in Property if each.fails_in(prop)}
    assert answers == set(STEPS[2].in_play)


def answer_rightly(lesson):
    if lesson.step.task is LessonTask.WHY:
        lesson.blame(next(p for p in Property if len(values(lesson.example.given, p)) == 2))
    else:
        for card in lesson.example.answer:
            lesson.pick(card)


def test_the_lesson_ends_with_the_third_card_of_its_last_triple():
    lesson = Lesson(SeededRandom(1))
    for _ in STEPS[:-1]:
        answer_rightly(lesson)
        assert lesson.right and not lesson.finished
        lesson.go_on()
    answer_rightly(lesson)
    assert lesson.finished and not lesson.struggled


def test_a_mistake_repeats_the_step_and_three_are_a_struggle():
    lesson = Lesson(SeededRandom(1))
    for mistakes in (1, 2, 3):
        lesson.pick(next(c for c in lesson.example.offered if c not in lesson.example.answer))
        assert lesson.right is False
        lesson.go_on()
        assert (lesson.number, lesson.struggled) == (0, mistakes == 3)

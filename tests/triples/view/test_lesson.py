"""Learn, and each game's How to play."""

import pytest

from game.cards.pack import VALUES, faults
from game.cards.words import Style, value_name
from game.engine.match import Match
from game.groups.modes import GROUPS
from game.smoke.tour import answer_lesson
from game.triples.lesson import STEPS, Task
from tests.doing import EVERY_MODE, GAMES, key
from tests.looking import bordered, cards, in_pixels, offered, places, said, screen


@pytest.fixture
def lesson(launch):
    game = launch()
    game.click("learn")
    return game


def labels_on(game, card):
    box = in_pixels(game, places(game)[card])
    rects = [(w.text, w.layer[0].get_rect(topleft=w.layer[1:3])) for w in game.app.canvas.writings]
    return [text for text, rect in rects if box.colliderect(rect)]


@pytest.mark.parametrize(("answer", "then"), [("yes", "Lesson"), ("no", "Menu")])
def test_the_lesson_is_offered_once_and_always_on_the_menu(launch, answer, then):
    game = launch(new=True)
    game.click(answer)
    assert screen(game) == then
    game = launch(new=True)
    game.click("learn")
    assert screen(game) == "Lesson"


def test_the_lesson_to_its_end_by_mouse_with_a_mistake_in_every_step(lesson):
    searched = []
    for number, step in enumerate(STEPS):
        first = lesson.scene.example
        answer_lesson(lesson, step.task, rightly=False)
        assert "not a triple" in said(lesson)
        lesson.click("next")
        lesson.settle()
        assert lesson.scene.step_number == number
        assert lesson.scene.example != first
        searched += [len(cards(lesson))] * (step.task is Task.FIND)
        answer_lesson(lesson, step.task, rightly=True)
        ending = said(lesson)
        lesson.click("next")
    assert searched == [6, 9, 12]
    assert "ready to play" in ending
    lesson.click("new")
    assert screen(lesson) == "TriplesPlay"


@pytest.mark.parametrize("number", [1, 2, 5], ids=lambda number: STEPS[number].task.name)
def test_a_mistake_is_explained_on_the_cards_themselves(lesson, number):
    for step in STEPS[:number]:
        answer_lesson(lesson, step.task, rightly=True)
        lesson.click("next")
    answer_lesson(lesson, STEPS[number].task, rightly=False)
    lesson.settle()
    three = list(bordered(lesson, "red"))
    prop = faults(three)[0].property
    for card in three:
        assert value_name(prop, VALUES[card][prop], Style()) in labels_on(lesson, card)


def test_no_step_says_more_than_two_short_sentences(lesson):
    for step in STEPS:
        words = max(lesson.texts, key=len)
        assert 1 <= sum(map(words.count, ".?!")) <= 2
        assert len(words.split()) <= 20
        answer_lesson(lesson, step.task, rightly=True)
        lesson.click("next")


def test_the_lesson_can_be_left(lesson):
    lesson.click("menu")
    assert screen(lesson) == "Menu"


@pytest.mark.parametrize("mode", GAMES)
def test_how_to_play_comes_before_the_first_game_only(launch, mode):
    game = launch(new=True)
    game.click("no", mode, "new")
    assert screen(game) == "HowTo"
    game.click("done")
    assert game.scene.match.mode.name == mode
    game = launch(new=True, seed=9)
    game.click(mode, "new")
    assert game.scene.match.mode.name == mode


def test_how_to_play_comes_before_a_first_game_from_a_code_too(launch):
    game = launch(new=True)
    game.click("no", "code")
    game.type(Match.deal(GROUPS, "classic", 5).code)
    game.click("play")
    assert "how to play groups" in said(game)
    game.click("done")
    assert game.scene.match.seed == 5


def test_a_game_from_the_command_line_starts_without_it(launch):
    assert screen(launch("groups", new=True)) == "GroupsPlay"


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_how_to_play_is_pictured_and_opens_from_the_panel_and_from_pause(launch, mode):
    game = launch()
    game.click(mode)
    if mode != "daily":
        game.click("how")
        assert screen(game) == "HowTo"
        game.click("done", "new")
    game.click("pause", "how")
    assert "how to play" in said(game)
    assert cards(game)
    game.click("done")
    assert "resume" in offered(game)


def test_how_to_play_is_shown_again_if_no_game_followed_it(launch):
    game = launch(new=True)
    game.click("no", "triples", "new")
    key(game, "ESCAPE")
    game.click("new")
    assert screen(game) == "HowTo"

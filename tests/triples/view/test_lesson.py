"""Learn, and each game's How to play."""

import pytest

from game.cards.pack import VALUES, mismatches
from game.cards.texts import CardStyle, value_name
from game.engine.match import Match
from game.groups.modes import GROUPS
from game.triples.lesson import STEPS, LessonTask
from game.triples.view.tour import answer_lesson
from tests.support.actions import EVERY_MODE, GAMES, key
from tests.support.screen import (
    bordered,
    cards,
    control_names,
    in_pixels,
    places,
    screen,
    screen_text,
)


@pytest.fixture
def lesson(launch):
    game = launch()
    game.click("learn")
    return game


def labels_on(game, card):
    box = in_pixels(game, places(game)[card])
    rects = [(w.text, w.layer[0].get_rect(topleft=w.layer[1:3])) for w in game.app.canvas.texts]
    return [text for text, rect in rects if box.colliderect(rect)]


@pytest.mark.parametrize(("answer", "then"), [("yes", "LessonScene"), ("no", "Menu")])
def test_the_lesson_is_offered_once_and_always_on_the_menu(launch, answer, then):
    game = launch(new=True)
    game.click(answer)
    assert screen(game) == then
    game = launch(new=True)
    game.click("learn")
    assert screen(game) == "LessonScene"


def test_the_lesson_to_its_end_by_mouse_with_a_mistake_in_every_step(lesson):
    searched = []
    for number, step in enumerate(STEPS):
        first = lesson.scene.lesson.example
        answer_lesson(lesson, rightly=False)
        assert "not a triple" in screen_text(lesson)
        lesson.click("next")
        lesson.settle()
        assert lesson.scene.lesson.number == number
        assert lesson.scene.lesson.example != first
        searched += [len(cards(lesson))] * (step.task is LessonTask.FIND)
        answer_lesson(lesson, rightly=True)
        if step is not STEPS[-1]:
            lesson.click("next")
    assert searched == [6, 9, 12]
    assert "ready to play" in screen_text(lesson)
    assert "play junior" in screen_text(lesson)
    lesson.start("other")
    assert lesson.session.match.mode.name == "junior"


def test_the_lesson_teaches_quick_picking_and_ends_at_the_journeys_first_stage(lesson):
    reminders = 0
    for _ in STEPS[:-1]:
        reminders += "a right click lets go" in screen_text(lesson)
        answer_lesson(lesson, rightly=True)
        lesson.click("next")
    assert reminders == 1
    lesson.click(0)
    assert len(bordered(lesson, "blue")) == 1
    lesson.right_click()
    answer_lesson(lesson, rightly=True)
    assert "ready to play" in screen_text(lesson)
    assert "junior" not in screen_text(lesson)
    lesson.start("next")
    assert (screen(lesson), lesson.session.match.option) == ("PlayScene", "triples-1")


def test_the_lesson_does_not_deal_over_a_game_under_way(launch):
    game = launch("triples")
    game.move_any()
    game.click("pause", "menu", "learn")
    for step in STEPS:
        answer_lesson(game, rightly=True)
        if step is not STEPS[-1]:
            game.click("next")
    game.start("other", "continue")
    assert game.state.found == 1


def test_the_way_out_of_the_lesson_never_moves_under_the_pointer(lesson):
    place = lesson.position("menu")
    answer_lesson(lesson, rightly=True)
    assert lesson.position("menu") == place
    key(lesson, "RETURN")
    lesson.wait(500)
    key(lesson, "RETURN")
    assert (screen(lesson), lesson.scene.lesson.number) == ("LessonScene", 1)


@pytest.mark.parametrize("number", [1, 2, 5], ids=lambda number: STEPS[number].task.name)
def test_a_mistake_is_explained_on_the_cards_themselves(lesson, number):
    for _ in STEPS[:number]:
        answer_lesson(lesson, rightly=True)
        lesson.click("next")
    answer_lesson(lesson, rightly=False)
    lesson.settle()
    three = list(bordered(lesson, "red"))
    prop = mismatches(three)[0].property
    for card in three:
        assert value_name(prop, VALUES[card][prop], CardStyle()) in labels_on(lesson, card)


def test_no_step_says_more_than_two_short_sentences(lesson):
    for step in STEPS:
        words = lesson.texts[0]
        assert 1 <= sum(map(words.count, ".?!")) <= 2
        assert len(words.split()) <= 20
        answer_lesson(lesson, rightly=True)
        if step is not STEPS[-1]:
            lesson.click("next")


def test_the_lesson_can_be_left(lesson):
    lesson.click("menu")
    assert screen(lesson) == "Menu"


@pytest.mark.parametrize("mode", GAMES)
def test_how_to_play_comes_before_the_first_game_only(launch, mode):
    game = launch(new=True)
    game.click("no", mode)
    assert screen(game) == "HowTo"
    game.start("done")
    assert game.session.match.mode.name == mode
    game = launch(new=True, seed=9)
    game.click(mode, "new")
    game.settle()
    assert game.session.match.mode.name == mode


def test_how_to_play_comes_before_a_first_game_from_a_code_too(launch):
    game = launch(new=True)
    game.click("no", "code")
    game.type(Match.deal(GROUPS, "classic", 5).code)
    game.click("play")
    assert "how to play groups" in screen_text(game)
    game.click("done")
    assert game.session.match.seed == 5


def test_a_game_from_the_command_line_starts_without_it(launch):
    assert screen(launch("groups", new=True)) == "PlayScene"


@pytest.mark.parametrize("mode", [*GAMES, "duel", "train"])
def test_how_to_play_opens_from_the_panel(launch, mode):
    game = launch()
    game.click(mode, "how")
    assert screen(game) == "HowTo"
    game.click("done")
    assert "new" in control_names(game)


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_how_to_play_is_pictured_and_opens_from_pause(launch, mode):
    game = launch(mode)
    game.click("pause", "how")
    assert "how to play" in screen_text(game)
    assert cards(game)
    game.click("done")
    assert "resume" in control_names(game)


def test_how_to_play_shows_only_what_is_new(launch):
    game = launch(new=True)
    game.click("no", "triples")
    assert "all the same or all different" in screen_text(game)
    game.start("done")
    game.click("pause", "menu", "triples", "chain", "new")
    assert "link by link" in screen_text(game)
    assert "all the same or all different" not in screen_text(game)
    game.click("all")
    assert "all the same or all different" in screen_text(game)


def test_how_to_play_is_shown_again_if_no_game_followed_it(launch):
    game = launch(new=True)
    game.click("no", "triples")
    key(game, "ESCAPE")
    game.click("new")
    assert screen(game) == "HowTo"

"""Playing Groups: picks, discards, undo and the end."""

import pytest

from game.cards.pack import PACK, cards_on
from game.groups.rules import DIFFICULTIES
from game.groups.texts import DIFFICULTY_LINES
from tests.support.actions import groups_starting, launch_at, play_to_the_end, start, think, win
from tests.support.games import NO_TRIPLE, triples
from tests.support.screen import (
    bordered,
    cards,
    control_names,
    crossed,
    faces,
    figure,
    screen,
    screen_text,
    sparks,
)

FIGURES = ("Found", "Time", "Groups in view")


def test_the_third_card_takes_a_group_at_once_and_the_figures_follow(launch):
    game = launch("groups")
    think(game, 7_000)
    game.pick(game.state.groups[0])
    lying_now = str(len(triples(game.state.table)))
    assert [figure(game, label) for label in FIGURES] == ["1/27", "0:07", lying_now]
    assert "66" in screen_text(game)


def test_a_wrong_third_card_is_explained_and_clears_the_selection(launch):
    game = launch_at(launch, groups_starting(()))
    game.pick(PACK.read("0000 0010 0022"))
    assert "two have circles, one has squares" in screen_text(game)
    game.wait(600)
    assert (bordered(game, "red"), crossed(game)) == (set(), set(PACK.read("0000 0010 0022")))
    game.pick(PACK.read("0000 0010 0020"))
    assert figure(game, "Found") == "1/27"


@pytest.mark.parametrize(
    ("shades", "words"), [(False, "solid, one is striped"), (True, "dark, one is light")]
)
def test_the_words_follow_the_fillings_that_are_drawn(launch, shades, words):
    launch().click("groups", *["shades"] * shades)
    game = launch_at(launch, groups_starting(()))
    game.pick(PACK.read("0000 0001 0012"))
    assert words in screen_text(game)
    assert {(face.details[1].compact, face.details[1].shades) for face in faces(game)} == {
        (True, shades)
    }


def test_only_the_first_discard_asks(launch):
    game = launch("groups")
    before = set(game.state.table)
    game.click("discard")
    assert "left over" in screen_text(game)
    game.click("no")
    assert "discarded" not in screen_text(game)
    game.click("discard", "yes")
    game.settle()
    assert (len(cards(game)), len(before - set(cards(game)))) == (12, 3)
    game.click("discard")
    assert "6 discarded" in screen_text(game)
    assert "63" in screen_text(game)


def test_a_dead_table_stays_at_twelve_and_points_to_a_discard_that_does_not_ask(launch):
    game = launch_at(launch, groups_starting(NO_TRIPLE[:12]))
    assert (len(cards(game)), figure(game, "Groups in view")) == (12, "0")
    assert "no group" in screen_text(game)
    assert game.control("discard").default
    game.click("discard")
    assert "3 discarded" in screen_text(game)


def test_discard_is_offered_as_long_as_the_deck_has_cards(launch):
    game = launch_at(launch, groups_starting(()))
    game.click("discard", "yes", *["discard"] * 22)
    assert game.state.deck == ()
    assert "discard" not in control_names(game)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_what_each_difficulty_gives(launch, difficulty):
    game = start(launch(), "groups", difficulty)
    assert difficulty in screen_text(game)
    assert ("27 possible" in game.texts) == (difficulty == "easy")
    in_view = set(cards(game)) - set(game.state.table)
    assert in_view == set(game.state.deck[:21] if difficulty in ("hard", "short") else ())
    game.move_any()
    assert ("undo" in control_names(game)) == (difficulty in ("easy", "hard"))


def test_the_chooser_explains_each_difficulty_and_remembers_the_choice(launch):
    game = launch()
    game.click("groups")
    for name in DIFFICULTIES:
        game.click(name)
        assert [line for line in DIFFICULTY_LINES.values() if line in game.texts] == [
            DIFFICULTY_LINES[name]
        ]
    game.click("medium")
    assert start(launch(), "groups").state.difficulty == "medium"


def test_undo_on_hard_goes_back_as_far_as_wanted(launch):
    game = start(launch(), "groups", "hard")
    tables = []
    for _ in range(8):
        tables.append(game.state.table)
        game.move_any()
    while tables:
        game.click("undo")
        assert game.state.table == tables.pop()
    assert figure(game, "Found") == "0/27"
    assert "undo" not in control_names(game)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_all_27_can_be_won_by_mouse_and_are_celebrated(launch, difficulty):
    game = start(launch(), "groups", difficulty)
    win(game)
    assert "not a card is left" in screen_text(game)
    while screen(game) != "GameOver":
        game.wait(200, frame_ms=200)
    game.wait(1_400)
    assert sparks(game)
    assert "all 27" in screen_text(game)


def test_game_over_shows_the_count_and_the_cards_left_over(launch):
    game = start(launch(), "groups", "medium")
    game.click("discard", "yes")
    play_to_the_end(game)
    found, left = game.state.found, cards_on(game.state.table)
    assert "no group" in screen_text(game)
    game.settle()
    assert f"{found} of 27" in screen_text(game)
    game.click("review")
    game.settle()
    assert f"{len(left)} cards left over" in screen_text(game)
    assert set(left) <= set(cards(game))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_undo_on_game_over_goes_on_unranked_from_where_the_27_was_lost(launch, difficulty):
    game = start(launch(), "groups", difficulty)
    before_the_discard = game.state.table
    game.click("discard", "yes")
    play_to_the_end(game)
    game.settle()
    game.click("review")
    game.settle()
    assert ("undo" in control_names(game)) == (difficulty in ("easy", "hard"))
    if "undo" in control_names(game):
        game.click("undo")
        assert (game.state.table, game.state.over) == (before_the_discard, False)
        assert "sets no record" in screen_text(game)
        assert (figure(game, "Found"), game.state.discarded) == ("0/27", 0)


def test_short_is_planned_from_the_first_move_and_won_with_eleven(launch):
    driver = launch()
    driver.start("groups", "short", "new")
    assert len(driver.state.cards_left) == 33 and "pencil" in control_names(driver)
    win(driver)
    driver.finish()
    assert "all 11!" in screen_text(driver) and "11 of 11" in screen_text(driver)


def test_the_ending_offers_undo_where_it_is_allowed(launch):
    for difficulty, is_offered in (("medium", False), ("easy", True)):
        driver = launch()
        driver.start("groups", difficulty, "new")
        driver.move("discard")
        driver.finish()
        assert ("undo" in control_names(driver)) == is_offered
    driver.start("undo")
    assert driver.state.groups and not driver.state.over

"""The timer of Stars, as the window runs it."""

import pytest

from tests.support.actions import launch_at, think, win
from tests.support.games import staircase
from tests.support.screen import cards, screen, screen_text


@pytest.fixture
def game(launch):
    """A level whose timer has just been set to 200 by a first card."""
    game = launch_at(launch, staircase()[0])
    game.click(27)
    return game


def test_the_timer_waits_for_the_deal_to_land(launch):
    game = launch()
    game.click("triplestars", "new")
    game.wait(500)
    assert "Timer 200" in game.texts
    while not cards(game):
        game.wait(20)
    game.wait(500)
    assert 185 <= game.state.timer <= 190


def test_it_loses_one_with_each_full_50_ms(game):
    for ms, shown in ((49, "200"), (1, "199"), (2_949, "141"), (1, "140")):
        think(game, ms)
        assert f"Timer {shown}" in game.texts


def test_it_is_quicker_on_the_next_level(launch):
    game = launch("triplestars")
    win(game)
    game.settle()
    game.click("next")
    game.settle()
    game.click("draw")
    think(game, 46 * 50)
    assert "Timer 150" in game.texts


@pytest.mark.parametrize("control", [26, "draw", "wild"], ids=["play", "draw", "wildcard"])
def test_a_move_sets_it_back(game, control):
    think(game, 3_000)
    assert "Timer 200" not in game.texts
    game.click(control)
    assert "Timer 200" in game.texts


def test_at_zero_a_card_is_drawn_and_the_run_ends(game):
    think(game, 9_999)
    assert (len(game.state.pile), "IN A ROW" in game.texts) == (23, True)
    think(game, 1)
    assert (len(game.state.pile), "IN A ROW" in game.texts) == (22, False)
    assert "Timer 200" in game.texts


@pytest.mark.parametrize(("late_ms", "left"), [(0, 22), (299, 22), (300, 21)])
@pytest.mark.parametrize(
    "draw",
    [lambda game: game.click("draw"), lambda game: game.right_click()],
    ids=["pile", "right"],
)
def test_a_draw_just_too_late_does_not_cost_two_cards(game, draw, late_ms, left):
    think(game, 9_900)
    game.now += 100 + late_ms  # The click comes in the very frame that finds the timer run out.
    draw(game)
    assert len(game.state.pile) == left


def test_the_guard_lets_other_clicks_through(game):
    think(game, 10_000)
    game.click("wild")
    assert not game.state.wild


def test_it_warns_before_it_runs_out(game, heard):
    think(game, 5_000)
    assert heard == []
    game.wait(4_500, frame_ms=250)
    assert set(heard) == {"warning"}


def test_with_no_card_to_draw_it_ends_the_game(game):
    game.click(*["draw"] * 23)
    think(game, 9_999)
    assert "time ran out" not in screen_text(game)
    think(game, 1)
    assert "time ran out" in screen_text(game)
    game.settle()
    assert screen(game) == "GameOver"

"""Whole games by mouse, how they end, and what sets a record."""

import pygame
import pytest

from game.cards.pack import PACK, cards_on
from game.engine.match import Match
from game.triples.modes import TRIPLES
from tests.doing import (
    GAMES,
    finished_triples,
    key,
    play_to_the_end,
    remember,
    start,
    think,
    triples_at,
)
from tests.looking import cards, figure, numbered, offered, pictures, said, screen
from tests.playing import NO_TRIPLE

LAST = PACK.read("2220 2221 2222")


def one_from_the_end():
    return triples_at(LAST + NO_TRIPLE[:9])


def await_game_over(game):
    for _ in range(500):
        game.wait(20)
        if screen(game) == "GameOver":
            return
    pytest.fail("game over never came")


@pytest.mark.parametrize("mode", GAMES)
def test_a_whole_game_sets_a_highscore_that_is_there_after_a_relaunch(launch, mode):
    game = start(launch(), mode)
    game.finish()
    assert "new best" in said(game)
    assert {"again", "replay", "menu"} <= offered(game)
    result = figure(game, {"triples": "Average", "groups": "Groups"}.get(mode, "Score"))
    game = launch()
    assert result in said(game)
    assert said(game).count("no highscore") == len(GAMES) - 1
    game.click(mode)
    assert "continue" not in offered(game)
    game.click("close", "scores", ("tab", mode))
    assert result in game.texts


@pytest.mark.parametrize(
    ("ms", "verdict", "best"), [(2_000, "beaten", "2.0 s"), (4_000, "still stands", "3.0 s")]
)
def test_game_over_says_whether_the_highscore_was_beaten(launch, ms, verdict, best):
    game = launch()
    remember(game, finished_triples(99, 3_000))
    start(game, "triples")
    assert figure(game, "To beat") == "3.0 s"
    game.finish(lambda: ms)
    assert verdict in said(game)
    game.click("again")
    assert figure(game, "To beat") == best


def test_a_replay_is_stored_but_sets_no_record(launch):
    game = launch()
    remember(game, first := finished_triples(99, 3_000))
    game.click("scores", ("game", 0), "replay")
    assert game.state.table == first.opening.table
    game.finish(lambda: 1_000)
    assert "new best" not in said(game)
    assert "won the race" in said(game)
    assert figure(game, "Best of this deal") == "3.0 s"
    game.click("menu", "scores")
    assert numbered(game, "game") == 1
    game.click(("tab", True))
    assert (numbered(game, "game"), said(game).count("unranked")) == (2, 1)


def test_a_game_from_a_code_is_stored_but_sets_no_record(launch):
    game = launch()
    game.click("code")
    game.type(Match.deal(TRIPLES, "", 77).code)
    game.click("play")
    game.finish()
    assert "only a fresh deal" in said(game)
    game.click("menu", "scores")
    assert numbered(game, "game") == 0
    game.click(("tab", True))
    assert numbered(game, "game") == 1


def test_a_game_of_shown_triples_sets_no_highscore(launch):
    game = launch("triples")
    while not game.state.over:
        game.click("reveal")
        game.take(game.state.shown)
    game.settle()
    assert figure(game, "Average") == "–"
    game.click("menu")
    assert said(game).count("no highscore") == len(GAMES)


def test_the_last_table_stays_for_a_moment_with_the_reason(launch):
    game = launch(deal=one_from_the_end())
    game.take(LAST)
    time = figure(game, "Time")
    game.wait(1_200)
    game.click_at((480, 250))
    assert cards(game) == sorted(cards_on(game.state.table))
    assert "no triple" in said(game)
    assert figure(game, "Time") == time
    game.settle()
    assert screen(game) == "GameOver"


def test_game_over_is_deaf_for_its_first_half_second(launch):
    game = launch(deal=one_from_the_end())
    game.take(LAST)
    await_game_over(game)
    for _ in range(5):
        game.click("menu")
        key(game, "RETURN")
        assert screen(game) == "GameOver"
        game.wait(115)
    game.click("menu")
    assert screen(game) == "Menu"


def test_a_press_in_that_half_second_does_not_count_on_its_release(launch):
    game = launch(deal=one_from_the_end())
    game.take(LAST)
    await_game_over(game)
    where = {"pos": game.position("menu"), "button": 1}
    game.send(pygame.Event(pygame.MOUSEBUTTONDOWN, where))
    game.wait(700)
    game.send(pygame.Event(pygame.MOUSEBUTTONUP, where))
    assert screen(game) == "GameOver"


@pytest.mark.parametrize("mode", ["groups", "triplestars"])
def test_this_deal_again_repeats_the_deal_and_play_again_does_not(launch, mode):
    game = launch(mode)
    opening = cards(game)
    play_to_the_end(game)
    game.settle()
    game.click("replay")
    game.settle()
    assert cards(game) == opening
    play_to_the_end(game)
    game.settle()
    assert "only a fresh deal" in said(game)
    game.click("again")
    game.settle()
    assert cards(game) != opening


def test_a_new_best_is_celebrated_with_sparks_and_its_sound(launch, heard):
    game = launch("triples")
    think(game, 1_000)
    play_to_the_end(game)
    await_game_over(game)
    game.wait(300)
    assert pictures(game, "star")
    assert heard[-1] == "best"


def test_any_other_game_over_is_not(launch, heard):
    game = launch(deal=one_from_the_end())
    game.take(LAST)
    await_game_over(game)
    game.wait(300)
    assert not pictures(game, "star")
    assert "best" not in heard

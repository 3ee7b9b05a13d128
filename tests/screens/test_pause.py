"""Pausing, quitting, continuing and starting anew, which are the same in every mode."""

from datetime import timedelta

import pygame
import pytest

from game.catalog import MODES
from game.engine.attempt import Reward
from game.engine.match import Match
from game.triples.modes import DUEL
from game.triples.variants import TRIPLES
from game.ui.geometry import Box
from tests.screens.routes import take_up
from tests.support.actions import (
    EVERY_MODE,
    GAMES,
    SHAPES,
    continue_game,
    key,
    leave_window,
    open_match,
    start,
    think,
)
from tests.support.games import triples_starting
from tests.support.screen import cards, control_names, in_pixels, overlaps, pixels, same, screen


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_pause_hides_the_cards_and_stops_the_clock(launch, mode):
    game = launch(mode)
    game.move_any()
    think(game, 2_000)
    before = game.state
    game.click("pause")
    assert cards(game) == []
    think(game, 30_000)
    game.click("resume")
    assert game.state == before
    assert cards(game)
    game.wait(game.session.held_ms + 300)
    assert game.state.now == pytest.approx(before.now + 300, abs=1)


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_a_paused_game_looks_the_same_whatever_its_cards_are(launch, mode):
    """The line below the title is left out. It names the day, the layout or the best score."""
    screens = []
    for seed in (3, 4):
        game = open_match(
            launch(), Match.deal(MODES[mode], MODES[mode].default_option, 740_000 + seed)
        )
        game.click("pause")
        game.settle()
        picture = pixels(game)
        picture.fill("black", in_pixels(game, Box(0, 70, 700, 70)))
        screens.append(picture)
    assert same(*screens)


def sleep(game):
    game.slept += 20_000
    game.send()


@pytest.mark.parametrize(
    "pause",
    [
        lambda game: key(game, "ESCAPE"),
        leave_window,
        lambda game: game.send(pygame.Event(pygame.WINDOWMINIMIZED)),
        sleep,
        lambda game: game.send(after=3_600_000),
    ],
    ids=["Esc", "leaving the window", "minimising", "a machine that slept", "standby"],
)
def test_the_other_ways_to_pause(launch, pause):
    game = launch("triples")
    before = game.state
    pause(game)
    assert (screen(game), game.state) == ("Pause", before)
    key(game, "ESCAPE")
    assert screen(game) == "PlayScene"


def test_coming_back_to_the_window_does_not_start_the_clock(launch):
    game = launch("triples")
    leave_window(game)
    leave_window(game)
    game.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    game.click_at((5, 5))
    assert screen(game) == "Pause"
    game.click("resume")
    assert screen(game) == "PlayScene"


@pytest.mark.parametrize("opened", [(), ("all",)])
def test_pause_hides_the_cards_to_come_in_groups_too(launch, opened):
    game = start(launch(), "groups", "hard")
    game.click(*opened, "pause")
    assert cards(game) == []


def test_the_question_before_a_new_game_gives_no_free_look(launch):
    game = launch("triples")
    game.move_any()
    before = game.state
    game.click("new")
    think(game, 8_000)
    assert (cards(game), game.state) == ([], before)


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_after_a_quit_the_game_continues_at_the_same_move_and_time(launch, mode):
    game = launch(mode)
    for _ in range(2):
        game.move_any()
        think(game, 1_234)
    before = game.state
    game.send(pygame.Event(pygame.QUIT))
    assert not game.services.stack.running
    game = take_up(launch(seed=50), mode)
    assert game.state == before
    game.settle()
    game.move_any()
    assert len(game.session.match.log) == 3


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_after_a_crash_no_move_is_lost(launch, mode):
    game = launch(mode)
    for _ in range(2):
        think(game, 700)
        game.move_any()
    before = game.state
    game.services.stack.scenes.clear()  # No scene gets to save on its way out.
    assert take_up(launch(seed=50), mode).state == before


def test_a_continued_game_still_sets_a_record(launch):
    launch("triples").move_any()
    game = continue_game(launch(seed=50), "triples")
    game.finish()
    assert "New best!" in game.texts


def test_each_game_keeps_its_own_place(launch):
    game, left = launch(), {}
    for mode in GAMES:
        start(game, mode).move_any()
        left[mode] = game.state
        game.click("pause", "menu")
    for mode in GAMES:
        assert continue_game(game, mode).state == left[mode]
        game.click("pause", "menu")


@pytest.mark.parametrize("clicks", [("quit",), ("triples", "new", "pause", "quit")])
def test_quit_is_on_the_menu_and_the_pause_screen(launch, clicks):
    game = launch()
    game.click(*clicks)
    assert not game.services.stack.running


@pytest.mark.parametrize("mode", [*GAMES, "train"])
def test_new_asks_first_only_if_a_game_is_under_way(launch, mode):
    game = start(launch(), mode)
    first = game.session.match
    game.start("new")
    second = game.session.match
    assert second.dealt != first.dealt
    game.move_any()
    game.click("new", "no")
    assert game.session.match is second
    game.start("new", "yes")
    assert game.session.match.dealt != second.dealt
    assert game.session.match.log == []


def test_new_on_the_menu_asks_too_and_the_old_game_is_then_gone(launch):
    game = launch("triples")
    game.move_any()
    game.click("pause", "menu", "triples", "new", "no")
    assert "continue" in control_names(game)
    game.click("new", "yes")
    dealt = game.state.table
    assert continue_game(launch(seed=50), "triples").state.table == dealt


@pytest.mark.parametrize("mode", GAMES)
def test_new_stands_apart_from_all_else(launch, mode):
    game = launch(mode, size=SHAPES["4:3"])
    game.move_any()
    room = game.control("new").box.inset(-50)
    others = control_names(game) - {"new", "pause"}
    assert [name for name in others if overlaps([room, game.control(name).box])] == []


def test_a_game_from_a_code_does_not_hide_the_one_that_was_under_way(launch):
    game = launch("triples")
    game.move_any()
    table = game.state.table
    open_match(launch(seed=2), triples_starting(())).move_any()
    game = launch()
    assert game.texts.count("Continue") == 1
    game.click("triples", "continue")
    assert (game.state.table, game.session.game.attempt.earns(Reward.RECORD)) == (table, True)


def test_every_unfinished_game_can_be_continued_and_a_ranked_one_comes_first(launch):
    game = launch("triples")
    game.move_any()
    codes = [game.session.match.code]
    for seed in range(20, 27):
        open_match(game, Match.deal(TRIPLES, "", seed)).move_any()
        codes.insert(1, game.session.match.code)
    game.click("pause", "menu", "triples", "continue")
    assert game.session.match.code == codes[0]
    for index, code in enumerate(codes):
        game.click(
            "pause", "menu", "triples", "unfinished", *["more"] * (index // 5), ("game", index % 5)
        )
        assert game.session.match.code == code


@pytest.mark.parametrize("from_the", ["panel", "table"])
def test_leaving_while_a_new_game_is_dealt_keeps_the_old_one(launch, from_the):
    game = launch()
    game.start("groups", "endgame", ("size", "27"), "new")
    game.move_any()
    code = game.session.match.code
    if from_the == "panel":
        game.click("pause", "menu", "groups")
    game.click("new", "yes")
    game.press(pygame.K_ESCAPE)
    game = launch()
    game.click("groups", "continue")
    assert game.session.match.code == code


def test_closing_the_seating_keeps_the_party_that_was_under_way(launch):
    game = open_match(launch(), Match.deal(DUEL, "2", 1))
    game.move_any()
    game.click("pause", "menu", "duel", "2", "new", "yes", "close", "continue")
    assert game.state.claim == 0


def test_f2_asks_once_a_game_of_triples_has_gone_on_for_a_minute(launch):
    game = launch("triples")
    game.think(60_000)
    game.press(pygame.K_F2)
    assert screen(game) == "Question"


def test_yesterday_s_unfinished_puzzle_has_a_badge(launch):
    game = launch("daily")
    game.move_any()
    game.click("pause", "menu")
    game.began += timedelta(days=1)
    game.send()
    assert "Continue" in game.texts


@pytest.mark.parametrize(
    "clicks", [("duel", "new"), ("journey", "play"), ("daily", "daily")], ids=lambda way: way[0]
)
def test_the_menu_shows_where_a_game_can_be_continued(launch, clicks):
    game = launch()
    assert "Continue" not in game.texts
    game.start(*clicks)
    game.move_any()
    game.click("pause", "menu")
    assert game.texts.count("Continue") == 1

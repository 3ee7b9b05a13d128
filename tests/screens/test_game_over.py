"""Whole games by mouse, how they end, and what sets a record."""

import re
from functools import partial

import pygame
import pytest

from game.art.ornaments import medal
from game.cards.pack import PACK, cards_on
from game.catalog import MODES
from game.engine.match import Match
from game.engine.scoring import figures_of
from game.triples.variants import TRIPLES
from tests.screens.routes import await_game_over, double_click, played
from tests.support.actions import (
    GAMES,
    finished_triples,
    key,
    open_match,
    play_to_the_end,
    start,
    store_games,
    think,
    triples_at,
)
from tests.support.games import NO_TRIPLE, take
from tests.support.screen import (
    cards,
    control_names,
    figure,
    numbered,
    pictures,
    screen,
    screen_text,
    sparks,
)

LAST = PACK.read("2220 2221 2222")


def one_from_the_end():
    return triples_at(LAST + NO_TRIPLE[:9])


def highscores(game):
    """The lines of the menu's tiles that hold a figure."""
    return [text for text in game.texts if re.fullmatch(r"(Best|\w+:) [\d.,]+.*", text)]


@pytest.mark.parametrize("mode", GAMES)
def test_a_whole_game_sets_a_highscore_that_is_there_after_a_relaunch(launch, mode):
    game = start(launch(), mode)
    match = game.session.match
    game.finish()
    assert "highscore to beat" in screen_text(game)
    assert {"again", "review", "challenge", "menu"} <= control_names(game)
    result = match.mode.scoring.headline(figures_of(match.state.result()))
    assert result in game.texts
    game = launch()
    assert [result in line for line in highscores(game)] == [True]
    game.click(mode)
    assert "continue" not in control_names(game)
    game.click("close", "scores")
    assert result in game.texts


@pytest.mark.parametrize(
    ("ms", "headline", "line", "best"),
    [
        (4_210, "New best!", "It beats your 4.24 s by 0.03 s.", "4.21 s"),
        (4_240, "2nd best", "It equals your best.", "4.24 s"),
        (4_270, "2nd best", "It misses your best, 4.24 s, by 0.03 s.", "4.24 s"),
        (6_000, "3rd best", "It misses your best, 4.24 s, by 1.76 s.", "4.24 s"),
    ],
)
def test_game_over_gives_the_place_and_the_margin_in_hundredths(launch, ms, headline, line, best):
    game = launch()
    store_games(game, finished_triples(98, 4_240), finished_triples(99, 5_000))
    start(game, "triples")
    assert "Best 4.24 s" in game.texts
    game.finish(lambda: ms * (game.state.found + 1) - game.state.now)
    assert {headline, line, f"{ms / 1000:.2f} s"} <= set(game.texts)
    game.click("again")
    assert f"Best {best}" in game.texts


def test_the_eleventh_best_has_no_place(launch):
    game = launch()
    store_games(game, *(played(MODES["junior"], seed, 1_000) for seed in range(90, 100)))
    start(game, "triples", "junior").finish(lambda: 2_000)
    assert "Game over" in game.texts


@pytest.mark.parametrize("stall", [False, True])
def test_a_game_that_ends_by_the_clock_leads_to_game_over_and_a_list(launch, stall):
    game = launch("sprint")
    game.move_any()
    game.wait(70_000, frame_ms=70_000 if stall else 4_000)
    assert "time is up" in screen_text(game)
    game.finish()
    assert {"New best!", "1 triple"} <= set(game.texts)
    game.click("menu", "scores")
    assert numbered(game, "game") == 1


def test_a_negative_figure_enters_its_list_and_can_be_beaten(launch):
    game = launch()
    store_games(game, *(lost_duel(seed) for seed in (1, 2)))
    game.click("scores")
    assert numbered(game, "game") == 2
    leads = [record.figures["lead"] for record in game.services.records.best(MODES["duel"], "wolf")]
    assert 0 > leads[0] >= leads[1]
    game.click(("game", 0), "replay")
    think(game, 200_000)
    game.finish()
    assert "Wolf wins" in game.texts


def lost_duel(seed):
    match = Match.deal(MODES["duel"], "wolf", seed)
    match.wait(1_000_000)
    return match


def test_a_replay_is_stored_but_sets_no_record(launch):
    game = launch()
    store_games(game, first := finished_triples(99, 3_000))
    game.click("scores", ("game", 0), "replay")
    assert game.state.table == first.opening.table
    game.finish(lambda: 1_000)
    assert "new best" not in screen_text(game)
    assert "won the race" in screen_text(game)
    assert re.search(r"[12]\.\d\d s ahead of your best", screen_text(game))
    game.click("menu", "scores")
    assert numbered(game, "game") == 1
    game.click(("list", "history"))
    assert (numbered(game, "game"), screen_text(game).count("unranked")) == (2, 1)


def test_a_game_from_a_code_is_stored_but_sets_no_record(launch):
    game = launch()
    game.click("code")
    game.type(Match.deal(TRIPLES, "", 77).code)
    game.click("play")
    game.finish()
    assert "this deal comes from a code. this game sets no record" in screen_text(game)
    game.click("menu", "scores")
    assert (numbered(game, "game"), screen_text(game).count("unranked")) == (1, 1)
    game.click(("list", "best"))
    assert numbered(game, "game") == 0


def test_a_game_of_shown_triples_sets_no_highscore(launch):
    game = launch("triples")
    while not game.state.over:
        game.click("reveal")
        game.move(take(game.state.shown))
    game.finish()
    assert "No result" in game.texts
    game.click("menu")
    assert highscores(game) == []


def test_the_last_table_stays_for_a_moment_with_the_reason(launch):
    game = open_match(launch(), one_from_the_end())
    game.move(take(LAST))
    time = figure(game, "Time")
    game.wait(400)
    game.click_at((480, 250))
    game.wait(800)
    assert cards(game) == sorted(cards_on(game.state.table) + LAST)
    assert "nothing can be made" in screen_text(game)
    assert figure(game, "Time") == time
    game.settle()
    assert screen(game) == "GameOver"


@pytest.fixture
def ceremony(launch):
    """The first moment of a first game's game over."""
    game = launch("junior")
    think(game, 30_000)
    play_to_the_end(game)
    await_game_over(game)
    return game


def test_the_figure_rolls_up_and_then_the_medal_lands(ceremony):
    seen = []
    for _ in range(15):
        (rolled,) = (text for text in ceremony.texts if re.fullmatch(r"\d+\.\d\d s", text))
        seen.append((float(rolled[:-2]), bool(pictures(ceremony, medal))))
        ceremony.wait(100)
    assert seen == sorted(seen)
    assert len(set(seen)) > 5
    assert {rolled for rolled, landed in seen if landed} == {seen[-1][0]}
    assert numbered(ceremony, "bar") == 0


@pytest.mark.parametrize(
    "skip",
    [
        lambda game: game.click_at((480, 100)),
        lambda game: game.right_click(),
        *(partial(key, name=name) for name in ("RETURN", "SPACE", "ESCAPE")),
    ],
    ids=["a click", "a right click", "Enter", "Space", "Esc"],
)
def test_the_ceremony_can_be_skipped(ceremony, heard, skip):
    assert not pictures(ceremony, medal)
    skip(ceremony)
    assert (screen(ceremony), bool(pictures(ceremony, medal))) == ("GameOver", True)
    ceremony.wait(2_000)
    assert heard.count("medal") == 1


def test_the_double_click_that_skips_a_tables_ending_reaches_no_button(launch):
    game = launch("junior")
    play_to_the_end(game)
    game.wait(650, frame_ms=50)
    double_click(game, None, (400, 505))
    assert (screen(game), bool(game.scene.controls.hovered)) == ("GameOver", True)


@pytest.fixture
def no_ceremony(launch):
    game = launch()
    game.click("settings", "reduced_motion", "back")
    open_match(game, one_from_the_end()).move(take(LAST))
    game.wait(650, frame_ms=50)
    game.right_click()  # This skips the table's ending, before any button has been in view.
    return game


def test_without_a_ceremony_game_over_is_deaf_for_its_first_half_second(no_ceremony):
    game = no_ceremony
    for _ in range(5):
        game.click("menu")
        key(game, "RETURN")
        assert screen(game) == "GameOver"
        game.wait(115)
    game.click("menu")
    assert screen(game) == "Menu"


def test_a_press_in_that_half_second_does_not_count_on_its_release(no_ceremony):
    game = no_ceremony
    where = {"pos": game.position("menu"), "button": 1}
    game.send(pygame.Event(pygame.MOUSEBUTTONDOWN, where))
    game.wait(700)
    game.send(pygame.Event(pygame.MOUSEBUTTONUP, where))
    assert screen(game) == "GameOver"


@pytest.mark.parametrize("mode", ["groups", "triplestars"])
def test_this_deal_again_repeats_the_deal_and_play_again_does_not(launch, mode):
    game = launch(mode)
    opening = cards(game)
    game.finish()
    game.click("review", "replay")
    game.settle()
    assert cards(game) == opening
    game.finish()
    assert re.search("you have seen this deal before", screen_text(game))
    game.click("again")
    game.settle()
    assert cards(game) != opening


def test_a_new_best_is_celebrated_with_sparks_and_its_sound(launch, heard):
    game = launch("triples")
    think(game, 1_000)
    play_to_the_end(game)
    await_game_over(game)
    game.wait(1_400)
    assert sparks(game)
    assert heard[-1] == "best"


def test_any_other_game_over_is_not(launch, heard):
    game = open_match(launch(), one_from_the_end())
    game.move(take(LAST))
    await_game_over(game)
    game.wait(1_400)
    assert not sparks(game)
    assert "best" not in heard

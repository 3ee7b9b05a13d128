"""The Voyage and calm play, through the window."""

import re
from dataclasses import replace

import pytest

from game.art.ornaments import medal
from game.catalog import MODES
from game.engine.search import run_to_end
from game.stars.voyage.chart import plan_of
from game.stars.voyage.mode import VOYAGE, star_of
from game.ui.cards import BACK
from tests.support.actions import get_stuck, give_stars, give_up_level, win
from tests.support.games import solved
from tests.support.screen import cards, control_names, pictures, screen, screen_text
from tests.support.store import whole_export


def open_map(driver, tile="triplestars"):
    driver.start(tile, "voyage", "sail")
    return driver


def at_level(driver, number):
    give_stars(driver, [star_of(level, goal=0) for level in range(1, number)])
    open_map(driver).start("play")
    assert driver.state.level == number
    return driver


def into_a_dead_end(driver):
    get_stuck(driver)
    driver.move("wild AS")
    while not driver.state.over:
        driver.move_any()
    driver.wait(5_000)


@pytest.mark.parametrize("tile", ["triplestars", "megastars"])
def test_a_win_earns_stars_and_the_next_level_is_one_click_away(launch, tmp_path, tile):
    driver = open_map(launch(), tile)
    assert ("level", 2) not in control_names(driver)
    driver.start("play")
    win(driver)
    driver.finish()
    assert "three stars!" in screen_text(driver)
    driver.start("next")
    assert (screen(driver), driver.state.level) == ("PlayScene", 2)
    export = whole_export(tmp_path)
    assert export["players"][0]["voyage_stars"] == 3
    assert [game["level"] for game in export["games"]] == [1, 2]
    assert launch("voyage").state.level == 2


def test_stars_of_different_tries_add_up_and_undo_costs_none(launch):
    driver = at_level(launch(), 10)
    line = solved(driver.session.match).solution
    driver.move("draw")
    driver.click("undo")
    for move in line[:-1]:
        driver.move(move)
    driver.click("new", "yes")
    driver.settle()
    assert star_of(10, goal=0) not in driver.services.games.stars(VOYAGE)
    driver.move("draw")
    driver.click("undo")
    win(driver)
    driver.finish()
    assert "three stars!" in screen_text(driver) and "help" not in screen_text(driver)
    assert "gift is a new design" in screen_text(driver)
    driver.click("menu", "settings", ("page", ("cards", 0)))
    driver.scene._choose(BACK, "regatta")
    driver.scene._choose(BACK, "beacon")
    assert driver.services.settings[BACK] == "regatta"


def test_three_failed_tries_let_the_player_sail_on(launch):
    driver = at_level(launch(), 5)
    for failed in (1, 2, 3):
        give_up_level(driver)
        driver.wait(2_000)
        assert ("next" in control_names(driver)) == (failed == 3)
        assert {"again", "demo"} <= set(control_names(driver)) and not pictures(driver, medal)
        assert f"{driver.scene._game.match.state.remaining.bit_count()} cards short" in screen_text(
            driver
        )
        driver.start("next" if failed == 3 else "again")
    win(driver)
    driver.finish()
    driver.start("map")
    assert star_of(6, goal=0) in driver.services.games.stars(VOYAGE)
    assert star_of(5, goal=0) not in driver.services.games.stars(VOYAGE)


def test_a_code_for_a_level_out_of_reach_earns_and_opens_nothing(launch):
    driver = launch(deal=VOYAGE.code("", 3))
    win(driver)
    driver.finish()
    assert "next" not in control_names(driver) and not driver.services.games.stars(VOYAGE)
    driver.start("map")
    assert driver.scene.number == 1


def test_the_map_reaches_any_earlier_level_and_the_first_missing_star(launch):
    driver = launch()
    stars = [star_of(level, goal) for level in range(1, 235) for goal in range(3)]
    give_stars(driver, set(stars) - {star_of(77, goal=2), star_of(120, goal=1)})
    open_map(driver).click(("jump", -100), ("jump", -10), ("level", 123))
    assert driver.scene.number == 123
    driver.click("missing")
    assert driver.scene.number == 77
    driver.click("latest")
    assert driver.scene.number == 235


def test_the_wildcard_is_chosen_and_goes_back_with_its_card(launch):
    driver = at_level(launch(), 2)
    before = driver.state
    card = next(card for card in before.in_reach if card not in before.playable)
    driver.click("wild", "wild", before.cards.index(card))
    assert driver.state.wild and "fits now" in screen_text(driver)
    driver.click("wild", before.cards.index(card))
    assert (driver.state.waste, driver.state.wild, driver.state.run) == (card, False, 1)
    driver.click("undo")
    assert replace(driver.state, now=0) == replace(before, now=0)


def test_a_dead_end_waits_for_the_player_even_after_a_restart(launch):
    driver = launch("daily-stars")
    assert "first attempt sets" in screen_text(driver)
    into_a_dead_end(driver)
    assert screen(driver) == "PlayScene" and "undo, and try" in screen_text(driver)
    driver = launch()
    driver.start("daily", "daily-stars")
    while driver.state.allows_undo:
        driver.click("undo")
    win(driver)
    driver.finish()
    assert "you matched par!" in screen_text(driver) and "1-day streak" in screen_text(driver)
    assert driver.services.records.highscore(MODES["daily-stars"], "").figures["cleared"]


def test_a_dead_end_that_is_given_up_stays_lost(launch, tmp_path):
    driver = at_level(launch(), 2)
    into_a_dead_end(driver)
    driver.start("give-up")
    assert screen(driver) == "GameOver"
    assert launch().services.games.unfinished(VOYAGE) is None
    assert whole_export(tmp_path)["games"][0]["over"]


def test_par_is_shared_and_its_line_can_be_watched(launch, clipboard):
    driver = launch("daily-stars")
    par = run_to_end(driver.session.match.mode.par(driver.session.match.opening)).score
    give_up_level(driver)
    assert f"par is {par:,}" in screen_text(driver)
    driver.start("review")
    driver.start("par", "auto")
    assert f"{par:,} of {par:,}" in screen_text(driver)
    driver.click("back", "back", "calendar")
    driver.start("share")
    assert f"(par {par:,})" in clipboard[-1]


def test_twists_explain_themselves_once_and_a_refusal_says_why(launch):
    driver = launch(deal=MODES["journey"].code("stars-10", 0))
    driver.wait(8_000)
    assert "locked cards open" in screen_text(driver)
    driver.click(13)
    assert "that card is locked" in screen_text(driver)
    driver = launch(deal=MODES["journey"].code("stars-12", 0))
    driver.wait(8_000)
    assert "ice melts" in screen_text(driver)
    driver.click(10)
    assert "play 2 more cards in a row" in screen_text(driver)
    win(driver)
    driver = launch(deal=MODES["journey"].code("stars-12", 0))
    driver.wait(8_000)
    assert "ice melts" not in screen_text(driver)


def test_goals_show_their_progress(launch):
    driver = at_level(launch(), 1)
    driver.move_any()
    assert "longest run: 1 of 5" in screen_text(driver)
    assert "clear the table: 9 to go" in screen_text(driver)


@pytest.mark.parametrize(
    ("name", "option", "retry"),
    [("journey", "stars-1", "Retry"), ("megastars", "practice", "Retry the level")],
)
def test_any_untimed_level_can_be_given_up_and_then_offers_a_retry(launch, name, option, retry):
    driver = launch(deal=MODES[name].code(option, 1))
    give_up_level(driver)
    assert retry in driver.texts and "demo" in control_names(driver)
    assert re.search(r"\d+ cards? short", screen_text(driver))


def test_the_panel_names_the_level_reached_and_the_review_shows_what_was_cleared(launch):
    driver = at_level(launch(), 3)
    win(driver)
    driver.finish()
    driver.click("review")
    assert len(cards(driver)) == len(plan_of(3).layout.spots)
    driver.click("back", "menu", "triplestars")
    assert "Level 4" in driver.texts and "best" not in screen_text(driver)

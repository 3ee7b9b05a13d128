"""How to play shows only what a player has not yet met."""

import pytest

from game.cards.pack import VALUES, Property
from game.catalog import MODES
from game.triples.lesson import STEPS
from game.triples.view.mode_views import VARIANT_VIEWS
from game.triples.view.tour import answer_lesson
from tests.support.screen import cards, control_names, screen


@pytest.fixture
def newcomer(launch):
    game = launch(new=True)
    game.click("no")
    return game


def rules_shown(game, name):
    return [rule.name for rule in VARIANT_VIEWS[name].rules if rule.text in game.texts]


def test_a_second_variant_explains_only_its_own_rule_and_only_once(newcomer):
    game = newcomer
    game.click("triples")
    assert len(rules_shown(game, "triples")) == 3
    assert "all" not in control_names(game)
    game.click("done", "pause", "menu", "triples", "chain", "new")
    assert rules_shown(game, "chain") == ["chain"]
    game.click("all")
    assert len(rules_shown(game, "chain")) == 3
    game.click("done", "pause", "menu", "triples", "new")
    assert (screen(game), game.session.match.mode.name) == ("PlayScene", "chain")
    game.click("pause", "how")
    assert len(rules_shown(game, "chain")) == 3


def test_the_lesson_counts_as_having_met_the_rule(newcomer):
    newcomer.click("learn")
    for number in range(1, len(STEPS) + 1):
        answer_lesson(newcomer, rightly=True)
        if number < len(STEPS):
            newcomer.click("next")
    newcomer.click("menu")
    newcomer.click("triples", "ultra", "new")
    assert rules_shown(newcomer, "ultra") == ["ultra"]


def test_mega_stars_has_nothing_new_after_triple_stars(newcomer):
    newcomer.start("triplestars")
    newcomer.click("pause", "menu", "megastars", "new")
    newcomer.settle()
    assert screen(newcomer) == "PlayScene"


@pytest.mark.parametrize("mode", [*MODES], ids=MODES.names)
def test_a_code_explains_an_unknown_game_before_its_clock_starts(newcomer, mode):
    newcomer.click("code")
    newcomer.type(mode.code(mode.default_option, 740_000))
    newcomer.click("play")
    assert (screen(newcomer), newcomer.services.games.unfinished(mode)) == ("HowTo", None)
    newcomer.start("done")
    assert newcomer.session.match.mode is mode


def test_closing_the_dialog_that_follows_it_leads_back_to_the_panel(newcomer):
    newcomer.click("duel", "2", "new", "done", "close")
    assert screen(newcomer) == "GamePanel"


def test_the_rules_of_junior_show_only_the_solid_cards_that_it_has(launch):
    game = launch("junior")
    game.click("pause", "how")
    assert {VALUES[card][Property.FILLING] for card in cards(game)} == {0}


@pytest.mark.parametrize("tile", ["triples", "groups", "triplestars", "megastars"])
def test_a_first_game_is_two_clicks_from_the_menu(launch, tile):
    game = launch(new=True)
    game.click("no")
    game.click(tile, "done")
    game.settle()
    assert (screen(game), game.session.match.mode.name) == ("PlayScene", tile)

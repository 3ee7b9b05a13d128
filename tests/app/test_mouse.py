"""How things answer the mouse: hover, press, and a change of mind."""

import pygame
import pytest

from tests.screens.routes import double_click, selected
from tests.support.actions import GAMES, finished_triples, store_games
from tests.support.screen import in_pixels, moving, pixels, same, screen

NOWHERE = (0, 0)


def mouse(game, kind, position, button=pygame.BUTTON_LEFT):
    game.send(pygame.Event(kind, pos=position, button=button))
    game.wait(200)


@pytest.mark.parametrize(
    ("way", "name"),
    [
        ([], "triples"),
        ([], "scores"),
        (["triples"], "new"),
        (["triples"], "close"),
        (["settings"], "muted"),
        (["scores"], ("page", "groups")),
        (["scores"], ("game", 0)),
        (["train"], "colour"),
    ],
    ids=str,
)
def test_each_kind_of_button_has_a_hover_and_a_press_state(launch, way, name):
    game = launch()
    store_games(game, finished_triples(1))
    game.click(*way)
    game.settle()
    area, looks = in_pixels(game, game.control(name).box.inset(-12)), []
    here = game.position(name)
    for kind, position in (
        (pygame.MOUSEMOTION, NOWHERE),
        (pygame.MOUSEMOTION, here),
        (pygame.MOUSEBUTTONDOWN, here),
    ):
        mouse(game, kind, position)
        looks.append(pixels(game).subsurface(area))
    plain, hovered, pressed = looks
    assert not same(plain, hovered)
    assert not same(hovered, pressed)


@pytest.mark.parametrize(
    ("mode", "name"),
    [("triples", 4), ("triplestars", 20), ("triplestars", "draw"), ("triplestars", "wild")],
)
def test_cards_light_up_under_the_mouse(launch, mode, name):
    game = launch(mode)
    before = pixels(game)
    game.hover(name)
    assert not same(before, pixels(game))


def test_sliding_off_a_button_takes_the_click_back(launch):
    game = launch()
    mouse(game, pygame.MOUSEBUTTONDOWN, game.position("quit"))
    mouse(game, pygame.MOUSEBUTTONUP, game.position("settings"))
    assert (screen(game), game.services.stack.running) == ("Menu", True)


@pytest.mark.parametrize("button", [pygame.BUTTON_MIDDLE, pygame.BUTTON_WHEELDOWN])
def test_other_mouse_buttons_do_nothing(launch, button):
    game = launch("triples")
    game.click_at(game.position(0), button)
    assert selected(game) == ()


def test_a_click_beside_a_panel_closes_it_and_reaches_nothing_behind(launch):
    game = launch()
    quit_button = game.position("quit")
    game.click("triples")
    game.click_at(quit_button)
    assert (screen(game), game.services.stack.running) == ("Menu", True)


def test_a_scene_arrives_with_a_short_transition_that_blocks_no_click(launch):
    game = launch()
    game.click("settings")
    assert moving(game)
    game.click("back")
    assert screen(game) == "Menu"
    game.wait(600)
    assert not moving(game)


@pytest.mark.parametrize(
    ("way", "name", "reached"),
    [
        ([], "megastars", "GamePanel"),
        (["scores"], "back", "Menu"),
        (["triples"], "new", "PlayScene"),
        (["triples", "new", "pause"], "resume", "PlayScene"),
    ],
)
def test_a_double_click_reaches_nothing_on_the_next_screen(launch, way, name, reached):
    game = launch()
    game.click(*way)
    double_click(game, name)
    assert (screen(game), game.services.stack.running) == (reached, True)
    assert not selected(game)


def test_a_double_click_discards_once_but_undoes_twice(launch):
    game = launch("groups")
    game.click("discard", "yes")
    double_click(game, "discard")
    assert game.state.discarded == 6
    double_click(game, "undo")
    assert game.state.discarded == 0


def test_both_halves_of_a_double_click_on_the_draw_pile_land(launch):
    game = launch("triplestars")
    double_click(game, "draw")
    assert len(game.state.pile) == 21


def test_a_double_click_beside_a_panel_only_closes_it(launch):
    game = launch()
    quit_button = game.position("quit")
    game.click("triples")
    double_click(game, "quit", quit_button)
    assert (screen(game), game.services.stack.running) == ("Menu", True)


def test_a_double_click_buys_one_hint(launch):
    game = launch("triples")
    double_click(game, "hint")
    assert game.state.penalty_ms == 15_000


@pytest.mark.parametrize("tile", GAMES)
def test_a_triple_click_on_a_tile_only_opens_its_panel(launch, tile):
    game = launch()
    box = in_pixels(game, game.control(tile).box)
    for share in (0.1, 0.3, 0.5, 0.7, 0.9):
        game.click(tile)
        chosen = game.scene.chosen.name
        game.click("close")
        double_click(game, tile, (box.centerx, box.y + box.h * share), times=3)
        assert (screen(game), game.scene.chosen.name) == ("GamePanel", chosen)
        game.click("close")

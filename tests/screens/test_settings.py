"""Settings take hold at once and are kept; and the window that they govern."""

import pygame
import pytest

from game.app.launch import Request
from game.cards.pack import PACK
from game.smoke.driver import Driver
from tests.doing import SHAPES, key, start
from tests.looking import (
    bordered,
    figure,
    in_pixels,
    moving,
    pixels,
    places,
    same,
    sparks,
)
from tests.playing import staircase, triples_starting

SWITCHES = "muted show_keys take_at_once reduced_motion shades colour_cue four_colours"


@pytest.fixture
def as_installed(tmp_path):
    """The game started with no flags."""
    game = Driver(Request(tmp_path, "triples"))
    yield game
    game.close()


def switch(game, name):
    game.click("pause", "settings", name, "back", "resume")
    game.settle()


def test_every_switch_is_kept(launch):
    launch().click("settings", *SWITCHES.split(), ("music_volume", 3))
    settings = launch().shell.settings
    assert [name for name in SWITCHES.split() if not getattr(settings, name)] == []
    assert settings.music_volume == 3


def test_the_language_is_the_systems_until_another_is_chosen(launch):
    game = launch(language="de")
    game.click("settings")
    assert "Settings" not in game.texts
    game.click(("tab", "en"))
    assert "Settings" in game.texts
    assert "Settings" in launch(language="de").texts


def test_the_colour_cue_needs_no_colour_vision(launch):
    three = PACK.read("1000 1100 1200")
    game = launch(deal=triples_starting(three))

    def darkest_marks():
        """Where each card has ink darker than any of the three colours."""
        grey, boxes = pygame.transform.grayscale(pixels(game)), places(game)
        faces = [grey.subsurface(in_pixels(game, boxes[card].inset(10))) for card in three]
        masks = [pygame.mask.from_threshold(face, "black", (45, 45, 45)) for face in faces]
        return [mask.centroid()[0] * 3 // mask.get_size()[0] for mask in masks if mask.count()]

    assert darkest_marks() == []
    switch(game, "colour_cue")
    assert len(set(darkest_marks())) == 3


def test_the_four_colour_deck_changes_clubs_and_not_spades(launch):
    game = launch(deal=staircase("practice")[0])
    game.click("draw")
    game.settle()
    spade, club = (
        in_pixels(game, places(game)[c]) for c in (game.state.cards[20], game.state.waste)
    )
    before = pixels(game)
    switch(game, "four_colours")
    after = pixels(game)
    assert same(before.subsurface(spade), after.subsurface(spade))
    assert not same(before.subsurface(club), after.subsurface(club))


@pytest.mark.parametrize("mode", ["triples", "groups", "triplestars", "daily"])
def test_with_reduced_motion_nothing_moves_from_the_menu_to_game_over(launch, mode):
    game = launch()
    game.click("settings", "reduced_motion")
    frames, advance = [], game.run_frame
    game.run_frame = lambda events: (advance(events), frames.append(moving(game)))
    game.click("back")
    start(game, mode).finish()
    assert not any(frames)


def test_with_reduced_motion_a_run_has_no_sparks(launch):
    match, moves = staircase()
    game = launch(deal=match)
    switch(game, "reduced_motion")
    for move in moves[:5]:
        game.play(move)
    game.wait(100)
    assert (figure(game, "Run"), sparks(game)) == ("5", [])
    assert any(text.startswith("+") for text in game.texts)


@pytest.mark.parametrize(
    "toggle",
    [
        lambda game: key(game, "F11"),
        lambda game: key(game, "RETURN", pygame.KMOD_LALT),
        lambda game: switch(game, "fullscreen"),
    ],
    ids=["F11", "Alt+Enter", "the setting"],
)
def test_fullscreen_is_the_default_and_clicks_land_after_each_switch(as_installed, toggle):
    game, desktop = as_installed, pygame.display.get_desktop_sizes()[0]
    for fullscreen in (True, False, True):
        assert game.app.window.fullscreen == fullscreen
        assert (game.app.window.surface.size == desktop) == fullscreen
        game.settle()
        card = game.state.table[11]
        game.click_at(in_pixels(game, places(game)[card]).center)
        assert bordered(game, "red") == {card}
        game.right_click()
        toggle(game)


def test_after_a_resize_cards_are_drawn_at_native_pixels_and_clicks_land_on_them(launch):
    game = launch("triples")
    card = game.state.table[11]
    for size in (SHAPES["4:3"], (1_700, 600), (961, 1_001), SHAPES["16:9"]):
        game.resize(size)
        drawn = in_pixels(game, places(game)[card])
        assert game.app.window.surface.size == game.app.viewport.size == size
        game.click_at((drawn.right + 3, drawn.centery))
        assert game.scene.selected == ()
        game.click_at((drawn.right - 3, drawn.bottom - 3))
        assert game.scene.selected == (card,)
        game.right_click()

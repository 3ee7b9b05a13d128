"""Settings take hold at once and are kept; and the window that they govern."""

from gettext import NullTranslations

import pygame
import pytest

from game.app.launch import LaunchOptions
from game.cards.pack import PACK
from game.i18n.language import current_language
from game.screens.plugin import SettingSwitch
from game.smoke.driver import Driver
from game.store.settings import MUSIC_VOLUME, MUTED, REDUCED_MOTION, SHOW_KEYS, Setting
from tests.screens.routes import add_game, selected
from tests.support.actions import SHAPES, key, open_match
from tests.support.games import staircase, triples_starting
from tests.support.screen import (
    bordered,
    control_names,
    in_pixels,
    moving,
    overlaps,
    pixels,
    places,
    same,
    sparks,
)

GENERAL = ("muted", "show_keys", "take_at_once", "reduced_motion")
CARDS = ("shades", "colour_cue", "four_colours")
CARDS_PAGE = ("page", ("cards", 0))


@pytest.fixture
def as_installed(tmp_path):
    """The game started with no flags."""
    game = Driver(LaunchOptions(tmp_path, "triples"))
    yield game
    game.close()


def switch(game, name):
    game.click("pause", "settings", *[CARDS_PAGE] * (name in CARDS), name, "back", "resume")
    game.settle()


def test_every_switch_is_kept(launch):
    launch().click("settings", *GENERAL, ("music_volume", 2), CARDS_PAGE, *CARDS)
    settings = launch().services.settings
    machine = {key.name: key for key in (MUTED, SHOW_KEYS, REDUCED_MOTION)}
    keys = [machine.get(name, Setting(name, False)) for name in GENERAL + CARDS]
    assert [key.name for key in keys if not settings[key]] == []
    assert settings[MUSIC_VOLUME] == 3


def is_tidy(game):
    fit = all(drawn_text.fits for drawn_text in game.app.canvas.texts)
    return fit and not overlaps(control.box.inset(1) for control in game.scene.controls.all)


def test_any_number_of_switches_can_be_reached(launch, monkeypatch):
    extra = [SettingSwitch(Setting(f"extra{n}", False), f"Extra {n}", "A note.") for n in range(40)]
    add_game(monkeypatch, switches=extra[:25], card_switches=extra[25:])
    game = launch()
    game.click("settings")
    for page in game.controls_of("page"):
        game.click(("page", page))
        assert is_tidy(game)
        game.click(*(name for name in control_names(game) if str(name).startswith("extra")))
    assert all(game.services.settings[each.setting] for each in extra)


def test_there_is_room_for_four_more_languages(launch, monkeypatch):
    many = ["en", *(f"tongue {n}" for n in range(11))]
    monkeypatch.setattr("game.i18n.language._catalogue", lambda name: NullTranslations())
    monkeypatch.setattr("game.screens.settings.own_name", str.title)
    for module in ("i18n.language", "screens.settings"):
        monkeypatch.setattr(f"game.{module}.languages", lambda: many)
    game = launch()
    game.click("settings")
    for language in many:
        game.click(("language", language))
        assert is_tidy(game) and current_language() == language


@pytest.mark.parametrize("series", ["back", "sky", "palette"])
def test_a_choice_of_cards_shows_in_the_preview_and_in_the_next_game(launch, series):
    def table():
        game = open_match(launch(), triples_starting(()))
        return pixels(game)

    usual, game = table(), launch()
    game.start("settings", CARDS_PAGE)
    preview = pygame.Rect(600, 150, 300, 280)
    before = pixels(game).subsurface(preview)
    game.click((series, game.controls_of(series)[1]))
    assert not same(before, pixels(game).subsurface(preview))
    assert not same(usual, table())


def test_the_language_is_the_systems_until_another_is_chosen(launch):
    game = launch(language="de")
    game.click("settings")
    assert "Settings" not in game.texts
    game.click(("language", "en"))
    assert "Settings" in game.texts
    assert "Enter a code" in launch(language="de").texts


def test_the_colour_cue_needs_no_colour_vision(launch):
    three = PACK.read("1000 1100 1200")
    game = open_match(launch(), triples_starting(three))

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
    game = open_match(launch(), staircase("practice")[0])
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


@pytest.mark.parametrize("mode", ["triples", "groups", "triplestars", "duel", "daily"])
@pytest.mark.sweep
def test_with_reduced_motion_nothing_moves_from_the_menu_to_game_over(launch, mode):
    game = launch()
    game.start("settings", "reduced_motion")
    frames, advance = [], game.run_frame
    game.run_frame = lambda events: (advance(events), frames.append(moving(game)))
    game.click("back")
    game.click(mode)
    game.start(next(control.name for control in game.scene.controls.all if control.default))
    game.finish()
    assert not any(frames)


def test_with_reduced_motion_a_run_has_no_sparks(launch):
    match, moves = staircase()
    game = open_match(launch(), match)
    switch(game, "reduced_motion")
    for move in moves[:5]:
        game.move(move)
    game.wait(100)
    assert (game.state.run, sparks(game)) == (5, [])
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
        assert selected(game) == ()
        game.click_at((drawn.right - 3, drawn.bottom - 3))
        assert selected(game) == (card,)
        game.right_click()

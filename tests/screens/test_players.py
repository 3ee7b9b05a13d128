"""Several players at one computer."""

import random

import pygame
import pytest

from game.art.theme import TextStyle
from game.store.players import MOST_PLAYERS
from game.ui.canvas import Canvas
from game.ui.cards import BACK
from game.ui.geometry import Box
from tests.store.sample import SECOND_SAMPLE, copy_sample
from tests.support.actions import continue_game, finished_triples, key, open_match, store_games
from tests.support.screen import control_names, overlaps, screen, screen_text
from tests.support.store import exported, sql


def add(game, name):
    game.click("player", "add")
    game.type(name)
    game.click("done", "close")


def names(game):
    return [player.name for player in game.services.players.all]


@pytest.fixture
def game(launch):
    """The first player has a highscore, a game under way and a card back of their own."""
    game = launch("triples")
    game.move_any()
    store_games(game, finished_triples(99, 3_000))
    game.click("pause", "menu", "settings", ("page", ("cards", 0)), ("back", "ember"), "back")
    return game


def belongings(game):
    return (
        "Best 3.00 s" in game.texts,
        "Continue" in game.texts,
        game.services.settings[BACK] == "ember",
    )


def test_each_has_their_own_games_records_and_cards(game, launch):
    add(game, "Robin")
    assert belongings(game) == (False, False, False)
    game = launch()
    assert ("Robin" in game.texts, belongings(game)) == (True, (False, False, False))
    game.click("player", ("player", 1))
    assert belongings(game) == (True, True, True)
    assert continue_game(game, "triples").state.found == 1


def test_the_first_launch_asks_for_no_name(launch):
    game = launch(new=True)
    game.click("no")
    assert (screen(game), names(game)) == ("Menu", ["Player 1"])


@pytest.mark.parametrize("name", ["Zoë O'Neil", "{name} %s", "'); DROP TABLE", "Маша", "m m"])
def test_renaming_loses_nothing_whatever_the_name_holds(game, launch, name):
    game.click("player", "edit", "owl")
    game.type(name)
    key(game, "RETURN")
    game = launch()
    assert (name in game.texts, game.services.players.current.animal) == (True, "owl")
    assert belongings(game) == (True, True, True)


@pytest.mark.parametrize(
    ("typed", "kept", "reason"),
    [
        ("Ann\x07", "Ann", "control characters"),
        ("x" * 17, "x" * 16, "at most 16"),
    ],
)
def test_what_cannot_be_in_a_name_is_refused_with_the_reason(game, typed, kept, reason):
    game.click("player", "add")
    game.type(typed)
    assert (reason in screen_text(game), kept in game.texts) == (True, True)


def test_two_players_cannot_share_a_name(game):
    add(game, "Robin")
    game.click("player", "add")
    game.type("robin ")
    game.click("done")
    assert "another player has this name" in screen_text(game)
    game.click("close")
    assert names(game) == ["Player 1", "Robin"]


def test_removing_asks_first_and_spares_the_others(game, launch):
    add(game, "Robin")
    store_games(game, finished_triples(5, 2_000))
    game.click("player", "remove")
    assert "robin" in screen_text(game)
    key(game, "RETURN")
    assert names(game) == ["Player 1", "Robin"]
    game.click("remove", "yes")
    assert "remove" not in control_names(game)
    game = launch()
    assert (names(game), belongings(game)) == (["Player 1"], (True, True, True))
    add(game, "Robin")
    assert "2.00 s" not in screen_text(game)


def test_a_full_house_fits_and_takes_no_more(game):
    for number in range(MOST_PLAYERS - 1):
        add(game, f"Guest {number}")
    game.click("player")
    assert (len(game.controls_of("player")), "add" in control_names(game)) == (MOST_PLAYERS, False)
    assert overlaps(control.box for control in game.scene.controls.all) == []


UNDRAWABLE = [
    "龘靐齉",
    "김민준",
    "محمد",
    "שרה",
    "Ελένη",
    "❤️",
    "می\u200cشود",
    "👨\u200d👩\u200d👧",
]


@pytest.mark.parametrize("name", UNDRAWABLE, ids=ascii)
def test_a_name_in_any_script_is_kept_whole_and_its_animal_stands_in(game, launch, tmp_path, name):
    game.click("player", "edit", "owl")
    game.run_frame = game.app.frame
    game.type(name)
    assert "screens will say “owl”" in screen_text(game)
    key(game, "RETURN")
    game = launch()
    assert "Owl" in game.texts and exported(tmp_path)[0]["player"] == name


def test_a_challenge_carries_the_whole_name_and_the_animal(launch, clipboard):
    game = launch()
    game.click("player", "edit", "stag")
    game.type("龘靐齉")
    game.click("done", "close")
    open_match(game, finished_triples(1).again()).finish()
    game.click("challenge", "menu", "code", "paste")
    assert "龘靐齉: " in clipboard[-1] and "a challenge from stag" in screen_text(game)


def test_two_who_would_look_the_same_are_told_apart(game):
    for name in UNDRAWABLE[:2]:
        game.click("player", "add", "owl")
        game.type(name)
        game.click("done", "close")
    game.click("player")
    assert {"Owl 2", "Owl 3"} <= {*game.texts}


@pytest.mark.parametrize("text", ["\ufe0f", "\u0301", "\u200d", "\u3164", "\u2800"], ids=ascii)
def test_an_invisible_name_is_refused_even_with_enter_in_the_same_frame(game, text):
    game.click("player", "edit")
    enter = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    game.app.frame([pygame.Event(pygame.TEXTINPUT, text=text), enter])
    assert "that can be seen" in screen_text(game) and names(game) == ["Player 1"]


def test_an_invisible_name_that_release_two_stored_stops_no_launch(tmp_path, launch):
    copy_sample(tmp_path, SECOND_SAMPLE)
    sql(tmp_path, "UPDATE players SET name = ?", "\ufe0f")
    assert "Player 2" in launch().texts


@pytest.mark.parametrize(
    "pasted", ["\ufeffZoë\r\n", "\u202aZoe\u0308\u202c", " Zo\u200bë\u00a0"], ids=ascii
)
def test_a_pasted_name_comes_out_clean(game, clipboard, pasted):
    clipboard.append(pasted)
    game.click("player", "edit")
    key(game, "V", pygame.KMOD_CTRL)
    game.click("done")
    assert names(game) == ["Zoë"]


def test_a_huge_paste_is_refused_before_it_is_tidied(game, clipboard, monkeypatch):
    clipboard.append("\u0301" * 100_000 + "\u0316" * 100_000)
    game.click("player", "edit")
    with monkeypatch.context() as patch:
        patch.delattr("unicodedata.normalize")
        key(game, "V", pygame.KMOD_CTRL)
    assert "at most 16 characters" in screen_text(game)


def test_no_text_crashes_the_drawing(game):
    app, rng = game.app, random.Random(1)
    odd = ["\0", "\n", "\ud800", "\ufe0f", "\u200d", "\u0301", "\u00ad", "\uffff", "😀", " ", "W"]
    for text in odd + ["".join(rng.choices(odd, k=3)) for _ in range(150)]:
        canvas = Canvas(app.viewport, game.services.settings, game.scene.controls)
        canvas.text(text, Box(0, 0, 300, 40))
        canvas.name(text, Box(0, 0, 10, 40), TextStyle.LABEL)
        canvas.display(text, Box(0, 0, 300, 80))
        assert canvas.text_width(text) > 0 and len(canvas.layers) == 3


@pytest.mark.parametrize(("language", "name"), [("es", "Íñigo"), ("ru", "Фёдор"), ("fr", "Zoë")])
def test_the_keys_on_screen_have_the_letters_of_the_language(launch, language, name):
    game = launch(language=language)
    game.click("player", "edit", *[("key", letter) for letter in name.upper()], "done")
    assert game.services.players.current.name == name

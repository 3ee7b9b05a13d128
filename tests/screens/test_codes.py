"""Deal codes, copied, typed and pasted; and racing the ghost of a deal."""

import pygame
import pytest

from game.art.ornaments import folded_star
from game.catalog import MODES
from game.engine.match import Match
from game.groups.modes import GROUPS
from game.stars.modes import MEGA_STARS
from game.store.settings import MUTED
from game.triples.variants import TRIPLES
from tests.support.actions import finished_triples, key, store_games, think
from tests.support.screen import pictures, screen, screen_text

DEAL = Match.deal(TRIPLES, "", 123_456)


@pytest.fixture
def entry(launch):
    game = launch()
    game.click("code")
    return game


def test_game_over_copies_a_code_that_deals_the_same_game(launch, clipboard):
    game = launch("triples", seed=42)
    opening = game.state.table
    game.finish()
    game.click("review", "copy")
    assert clipboard[-1].lower() in screen_text(game)
    game.click("back", "menu", "code", "paste", "play")
    assert game.state.table == opening


@pytest.mark.parametrize(("mode", "option"), [(GROUPS, "hard"), (MEGA_STARS, "")])
def test_a_typed_code_names_its_game_as_well(entry, mode, option):
    deal = Match.deal(mode, option, 7)
    entry.type(deal.code)
    key(entry, "RETURN")
    assert entry.state == deal.state


def test_typing_forgives_small_letters_spaces_lookalikes_and_slips(entry):
    entry.type(DEAL.code.lower().replace("0", "o").replace("-", " ")[:-1] + "z")
    key(entry, "BACKSPACE")
    key(entry, "SPACE")
    entry.type(DEAL.code[-1])
    key(entry, "RETURN")
    assert entry.state == DEAL.state


def test_a_code_can_be_entered_by_mouse_alone(entry):
    entry.click(("key", "Z"), "erase", *(("key", c) for c in DEAL.code if c != "-"), "play")
    assert entry.state == DEAL.state


@pytest.mark.parametrize(
    ("name", "mod"), [("V", pygame.KMOD_LCTRL), ("INSERT", pygame.KMOD_LSHIFT)]
)
def test_a_code_is_pasted_even_from_within_a_message(entry, clipboard, name, mod):
    clipboard.append(f"Beat 5.2 s on {DEAL.code}!\r\n")
    entry.type("AB")
    key(entry, name, mod)
    key(entry, "RETURN")
    assert entry.state == DEAL.state


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "10 characters"), ("T10", "has 3"), (DEAL.code[:6] + "ZZZZZ", "wrong")],
)
def test_a_bad_code_is_explained_and_starts_nothing(entry, typed, reason):
    entry.type(typed)
    entry.click("play")
    assert reason in screen_text(entry)
    entry.click("close", "triples")
    assert "continue" not in screen_text(entry)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "no text"), ("T1€", "never contains"), ("7" * 5_000, "10 characters")],
    ids=["nothing", "a stray character", "too much"],
)
def test_a_bad_paste_is_explained(entry, clipboard, text, reason):
    clipboard.append(text)
    entry.click("paste")
    assert reason in screen_text(entry)


def test_without_a_clipboard_the_code_is_still_shown(launch, monkeypatch):
    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    game = launch()
    store_games(game, match := finished_triples(1))
    game.click("scores", ("game", 0), "copy")
    assert "out of reach" in screen_text(game)
    assert match.code.lower() in screen_text(game)


def test_m_is_a_letter_here_and_does_not_mute(entry):
    key(entry, "M")
    entry.type("m")
    assert not entry.services.settings[MUTED]
    assert (screen(entry), entry.texts.count("M")) == ("CodeEntry", 2)


@pytest.fixture
def race(launch):
    """Against the best of three games of a deal: a triple every four seconds."""
    game = launch()
    store_games(game, *(finished_triples(99, ms) for ms in (9_000, 4_000, 6_000)))
    game.click("scores", ("game", 0))
    assert "Race this deal" in game.texts
    game.click("replay")
    game.settle()
    return game


def test_the_race_says_by_how_much_the_player_leads(race):
    think(race, 1_000 - race.state.now)
    race.move_any()
    assert "3.0 s ahead" in screen_text(race)
    think(race, 9_000)
    assert "2.0 s behind" in screen_text(race)
    race.click("hint")
    assert "17.0 s behind" in screen_text(race)


def test_the_marker_moves_as_the_best_game_did(race):
    places = []
    for now in (3_900, 4_100, 7_900, 8_100):
        think(race, now - race.state.now)
        (marker,) = pictures(race, folded_star)
        places.append(marker.box.x)
    assert places[0] < places[1] == places[2] < places[3]


def test_a_fresh_deal_has_no_ghost(race):
    key(race, "F2")
    think(race, 9_000)
    assert pictures(race, folded_star) == []
    assert "behind" not in screen_text(race)


@pytest.mark.parametrize("mode", [*MODES], ids=MODES.names)
def test_the_box_takes_the_code_of_any_mode_however_long(entry, mode):
    code = mode.code(mode.options[-1].name if mode.name != "endgame" else "9", 740_000)
    entry.type(code + "777")
    key(entry, "RETURN")
    entry.settle()
    assert entry.session.match.code == code


def test_a_code_typed_on_a_russian_layout_is_read_by_the_places_of_the_keys(entry):
    russian = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM", "йцукенгшщзфывапролдячсмить", strict=True))
    for character in DEAL.code.replace("-", ""):
        printed = russian.get(character, character)
        entry.press(ord(printed), getattr(pygame, f"KSCAN_{character}"))
        entry.type(printed)
    key(entry, "RETURN")
    assert entry.state == DEAL.state


def test_ctrl_v_pastes_on_a_russian_layout(entry, clipboard):
    clipboard.append(DEAL.code)
    entry.press(ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL)
    key(entry, "RETURN")
    assert entry.state == DEAL.state


@pytest.mark.parametrize("message", ["Deal code: {} {}", "_{}-{}_", "{}{},", "コードは{}-{}です"])
def test_a_code_is_read_whatever_stands_round_it(entry, clipboard, message):
    clipboard.append(message.format(*DEAL.code.split("-")))
    entry.click("paste", "play")
    assert entry.state == DEAL.state


def test_a_race_shows_the_ghost_and_not_the_highscore(launch):
    game = launch()
    store_games(game, finished_triples(1, 2_000), finished_triples(2, 6_000))
    game.start("scores", ("game", 1), "replay")
    assert "your best" in screen_text(game)
    assert "2.00 s" not in screen_text(game)

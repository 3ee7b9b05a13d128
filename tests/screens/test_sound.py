"""Which sound plays when, the volumes, and mute."""

import itertools
import threading

import pygame
import pytest

from game.cards.pack import PACK
from game.store.settings import MUTED
from game.ui.sound import EFFECT_NAMES, Sound
from tests.support.actions import EVERY_MODE, groups_starting, key, leave_window, open_match
from tests.support.games import staircase, triples_starting
from tests.support.screen import screen_text


@pytest.fixture
def loud(launch):
    """Triples with the mixer running, on SDL's silent device."""
    game = launch("triples")
    game.services.sound = Sound(itertools.count(0, 16).__next__)  # Fades take no real time.
    game.send()
    music_volume(game)
    yield game
    pygame.mixer.quit()


def effect_volume(game):
    pygame.mixer.stop()
    game.services.sound.play("clear")  # A long one, which is still playing when it is looked at.
    playing = pygame.mixer.Channel(2).get_sound()
    return playing.get_volume() if playing else 0


def music_volume(game):
    while game.services.sound.prepare():
        pass
    return pygame.mixer.music.get_volume() * pygame.mixer.music.get_busy()


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_a_deal_is_heard(launch, heard, mode):
    launch(mode)
    assert heard.count("deal") == 1


@pytest.mark.parametrize(
    ("deal", "picked", "last"),
    [
        (triples_starting, "0000", "select"),
        (triples_starting, "0000 0000", "deselect"),
        (triples_starting, "0000 0001 0010", "wrong"),
        (triples_starting, "0000 0001 0002", "select"),
        (triples_starting, "0000 0001 0002 0000", "take"),
        (groups_starting, "0000 0001 0010", "wrong"),
        (groups_starting, "0000 0001 0002", "take"),
    ],
)
def test_the_sounds_of_picking(launch, heard, deal, picked, last):
    open_match(launch(), deal(())).pick(PACK.read(picked))
    assert heard[-1] == last


@pytest.mark.parametrize(("control", "sound"), [("draw", "draw"), ("wild", "wild"), (20, "wrong")])
def test_the_sounds_of_stars(launch, heard, control, sound):
    game = open_match(launch(), staircase()[0])
    heard.clear()
    game.click(control)
    assert heard == [sound]


def test_a_run_climbs_a_scale_to_the_cleared_level(launch, heard):
    match, moves = staircase()
    game = open_match(launch(), match)
    for move in moves:
        game.move(move)
    notes = [name for name in heard if name.startswith("run")]
    assert len(notes) == len(moves)
    assert notes[:12] == sorted(set(notes[:12]))
    assert heard[-1] == "clear"
    assert set(heard) <= set(EFFECT_NAMES)


def test_a_draw_starts_the_scale_again(launch, heard):
    game = open_match(launch(), staircase()[0])
    game.click(27, "draw", 26, 25)
    first, second, third = (name for name in heard if name.startswith("run"))
    assert first == second != third


def test_m_mutes_and_unmutes_both_effects_and_music(loud):
    before = effect_volume(loud), music_volume(loud)
    assert min(before) > 0
    key(loud, "M")
    assert (effect_volume(loud), music_volume(loud)) == (0, 0)
    assert "sound off" in screen_text(loud)
    key(loud, "M")
    assert (effect_volume(loud), music_volume(loud)) == before


def test_effects_and_music_have_a_volume_each(loud):
    loud.click("pause", "settings")
    effects, music = effect_volume(loud), music_volume(loud)
    loud.click(("effects_volume", "-"))
    assert effect_volume(loud) < effects
    assert music_volume(loud) == music
    loud.click(("music_volume", 9), ("music_volume", "+"), ("effects_volume", 0))
    assert music_volume(loud) == 1
    loud.click(("effects_volume", "-"), ("effects_volume", "-"))
    assert effect_volume(loud) == 0


def test_the_music_rests_behind_another_window(loud):
    leave_window(loud)
    assert music_volume(loud) == 0
    loud.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert music_volume(loud) > 0


def test_the_game_lets_go_of_a_device_that_has_gone(loud):
    loud.send(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    for thread in threading.enumerate():
        if thread.name.startswith("sound"):
            thread.join()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("mode", [None, "groups", "triplestars"])
def test_m_works_anywhere_and_is_remembered(launch, mode):
    key(launch(mode), "M")
    assert launch().services.settings[MUTED]

"""The music and the device, on SDL's silent driver and on the one that writes to a file."""

import itertools
import shutil
import subprocess
import sys
import threading
import time
from array import array
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from game.paths import ASSETS
from game.ui import music
from game.ui.sound import EFFECT_NAMES, Sound

GONE = pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)


@pytest.fixture
def sound():
    """At full volume, with a clock that goes on by a frame whenever it is read."""
    pygame.mixer.quit()
    sound = Sound(itertools.count(0, 16).__next__)
    sound.set_volumes(1, 1)
    yield sound
    finish_threads()
    pygame.mixer.quit()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the sounds, which the game plays instead."""
    monkeypatch.setattr(music, "ASSETS", tmp_path)
    return shutil.copytree(ASSETS / "sounds", tmp_path / "sounds")


def finish_threads():
    for thread in threading.enumerate():
        if thread.name.startswith("sound"):
            thread.join()


def volumes():
    """Of the piece, the drums and the arpeggio."""
    loops = [pygame.mixer.Channel(channel).get_sound() for channel in (0, 1)]
    piece = pygame.mixer.music.get_volume() * pygame.mixer.music.get_busy()
    return piece, *(loop.get_volume() if loop else 0 for loop in loops)


def settle(sound):
    """The volumes at each frame, until the loop may sleep."""
    seen = []
    for _ in range(500):
        more = sound.prepare()
        seen.append(volumes())
        if not more:
            return seen
    raise AssertionError("the loop is never let sleep")


def run_frames(sound, frames):
    for _ in range(frames):
        sound.prepare()
        finish_threads()


def largest_step(seen):
    return max(abs(a - b) for pair in itertools.pairwise(seen) for a, b in zip(*pair, strict=True))


def effect_is_heard(sound):
    sound.play("best")
    return pygame.mixer.Channel(2).get_busy()


def test_one_piece_fades_out_and_the_next_fades_in(sound):
    assert settle(sound)[-1] == (0, 0, 0)
    sound.build(1)
    for piece, end in (("calm", (1, 0, 0)), ("driving", (1, 1, 1)), (None, (0, 0, 0))):
        before = volumes()
        sound.music(piece)
        seen = [before, *settle(sound)]
        assert (0, 0, 0) in seen and seen[-1] == end
        assert largest_step(seen) < 0.1


def test_asking_for_the_same_music_changes_nothing(sound):
    sound.music("calm")
    settle(sound)
    sound.music("calm")
    assert settle(sound) == [(1, 0, 0)]


def test_a_change_of_mind_takes_the_fade_back(sound):
    sound.music("calm")
    settle(sound)
    sound.music("driving")
    run_frames(sound, 8)
    sound.music("calm")
    seen = settle(sound)
    assert min(seen)[0] > 0.3 and seen[-1] == (1, 0, 0)


def test_the_drums_come_first_then_the_arpeggio_and_both_ease(sound):
    sound.music("driving")
    seen = settle(sound)
    for share, end in ((0.25, (1, 0.5, 0)), (7, (1, 1, 1)), (-1, (1, 0, 0))):
        sound.build(share)
        seen += settle(sound)
        assert seen[-1] == end
    assert largest_step(seen) < 0.1


def test_muting_is_at_once_and_effects_do_not_disturb_the_layers(sound):
    sound.music("driving")
    sound.build(1)
    settle(sound)
    for _ in range(50):
        sound.play("best")
    sound.set_volumes(0, 1)
    assert settle(sound) == [(1, 1, 1)]
    sound.set_volumes(1, 1, muted=True)
    assert settle(sound) == [(0, 0, 0)]
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("played_ms", [0, 37_000])
def test_what_reaches_the_speakers_is_the_piece_and_its_layers_in_step(
    sound, monkeypatch, tmp_path, played_ms
):
    """At the start, and on coming back from another window in the third phrase."""
    output = tmp_path / "speakers"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(output))
    sound.music("driving")
    sound.build(1)
    settle(sound)
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer.music, "get_pos", lambda: played_ms)
        sound.set_away(True)
        settle(sound)
    sound.set_away(False)
    settle(sound)
    enough = output.stat().st_size + 30_000
    while output.stat().st_size < enough:
        time.sleep(0.01)
    pygame.mixer.quit()  # Windows lets nobody else read the file while SDL has it open.
    heard = output.read_bytes()[enough - 8000 : enough - 4000]
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(44100, -16, 2, allowedchanges=0)
    piece, drums, arpeggio = (
        array("h", pygame.mixer.Sound(music.sound_file(name)).get_raw())
        for name in ("driving", "drums0", "arpeggio0")
    )
    start = played_ms // 16_000 * 16 * 2 * 44100
    parts = zip(piece[start:], drums, arpeggio, strict=False)
    assert heard in array("h", map(sum, parts)).tobytes()


def test_a_streak_is_a_take_with_a_note_that_climbs(sound, heard):
    for streak in range(1, 8):
        sound.play_streak(streak)
    assert heard.count("take") == 7
    assert [name for name in heard if name != "take"] == [f"run{n:02}" for n in range(9, 15)]


def test_unknown_names_are_refused(sound):
    with pytest.raises(ValueError, match="'snapp'"):
        sound.play("snapp")
    with pytest.raises(ValueError, match="'loud', only calm and driving"):
        sound.music("loud")


def test_a_device_that_comes_late_is_found_without_trying_it_in_a_frame(sound, monkeypatch):
    tries, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (tries.append(1), init(*a, **k)))
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    sound.music("calm")
    run_frames(sound, 60)
    sound.play("take")
    assert (len(tries), pygame.mixer.get_init(), sound.prepare()) == (1, None, False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    run_frames(sound, 100)
    assert settle(sound)[-1] == (1, 0, 0) and effect_is_heard(sound)


def test_a_lost_device_is_opened_again(sound):
    sound.music("driving")
    sound.build(1)
    settle(sound)
    sound.device_removed(GONE)
    sound.play("take")
    finish_threads()
    assert not pygame.mixer.get_init()
    run_frames(sound, 60)
    assert settle(sound)[-1] == (1, 1, 1) and effect_is_heard(sound)


@pytest.mark.parametrize(("which", "iscapture"), [(0, 0), (3, 1)])
def test_other_devices_may_go(sound, which, iscapture):
    settle(sound)
    sound.device_removed(pygame.Event(GONE.type, which=which, iscapture=iscapture))
    assert effect_is_heard(sound)


@pytest.mark.parametrize(("driver", "status"), [("dummy", 0), ("no-such-device", 1)])
def test_the_executable_s_script_can_be_the_probe(monkeypatch, driver, status):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    script = Path(__file__).parents[2] / "main.py"
    assert subprocess.run([sys.executable, script, "--probe-sound"]).returncode == status


@pytest.mark.parametrize("frames", [0, 5, 100])
@pytest.mark.parametrize("left", [None, 0, 5000])
def test_files_that_are_gone_or_cut_short_do_no_harm(sound, folder, frames, left):
    sound.music("calm")
    run_frames(sound, frames)
    for path in folder.iterdir():
        with suppress(PermissionError):  # Windows protects the piece that is playing.
            path.unlink() if left is None else path.write_bytes(path.read_bytes()[:left])
    for piece in ("driving", "calm", None, "driving"):
        sound.music(piece)
        settle(sound)
    assert left or volumes() == (0, 0, 0)
    assert frames < 100 or effect_is_heard(sound)
    for name in EFFECT_NAMES:
        sound.play(name)

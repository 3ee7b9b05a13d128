"""Measures the committed sound files as the game's own mixer decodes them."""

import cmath
import math
import os
from array import array
from itertools import accumulate, cycle, pairwise
from pathlib import Path

import pygame
import pytest

from game.ui.music import LAYERS, PIECES, music_names
from game.ui.sound import EFFECT_NAMES, sound_files

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44100
FULL = 32768
BAR = 2 * RATE
RUN = [f"run{i:02}" for i in range(15)]
TICKS = ["click", "count", "tick", "roll", "snap"]
HANDLING = ["select", "deselect", "deal", "draw", "warning"]
EVENTS = ["take", "wrong", "wild", "burst", "clear", "best", "over", *RUN]
EVENTS += ["broken", "medal", "rival", "claim", "star", "shine"]
EFFECTS = TICKS + HANDLING + EVENTS
LOOPS = [*PIECES, *(layer.name for layer in LAYERS)]


@pytest.fixture(scope="module")
def decoded():
    """Name to (left, right) samples. A layer is there whole, too."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.quit()  # Another test may have left it open in another format.
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    sounds = {}
    for path in FOLDER.glob("*.ogg"):
        samples = array("h", pygame.mixer.Sound(path).get_raw())
        sounds[path.stem] = samples[0::2], samples[1::2]
    pygame.mixer.quit()
    for layer in LAYERS:
        bars = [sounds[f"{layer.name}{bar}"] for bar in range(layer.bars)]
        sounds[layer.name] = [sum(side, array("h")) for side in zip(*bars, strict=True)]
    return sounds


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 1e-9) / FULL)


def peak(samples):
    return max(max(samples), -min(samples))


def level(samples):
    return decibels(math.hypot(*samples) / math.sqrt(len(samples)))


def loudest(samples):
    """The RMS of the loudest 100 ms, in dBFS."""
    window = RATE // 10
    energy = [0] * window + list(accumulate(s * s for s in samples))
    most = max(b - a for a, b in zip(energy, energy[window:], strict=False))
    return decibels(math.sqrt(most / window))


def levels(samples, window):
    return [level(samples[i : i + window]) for i in range(0, len(samples) - window + 1, window)]


def treble(samples):
    """Roughly the level above 4 kHz: what two averages over nine samples leave out."""
    samples = samples[: 4 * BAR]
    for _ in range(2):
        sums = [0, *accumulate(samples)]
        samples = [s - (b - a) / 9 for s, a, b in zip(samples[4:], sums, sums[9:], strict=False)]
    return level(samples)


def with_layers(decoded, side, bars):
    loops = (cycle(decoded[layer.name][side]) for layer in LAYERS)
    return list(map(sum, zip(decoded["driving"][side][: bars * BAR], *loops, strict=False)))


def strongest_note(samples):
    """The MIDI number of the strongest semitone in the first 50 ms."""

    def strength(midi):
        turn = -2j * math.pi * 440 * 2 ** ((midi - 69) / 12) / RATE
        return abs(sum(samples[i] * cmath.exp(turn * i) for i in range(0, RATE // 20, 2)))

    return max(range(48, 108), key=strength)


def test_the_folder_holds_exactly_these_sounds_within_the_size_limit():
    assert set(FOLDER.iterdir()) == set(sound_files())
    assert set(EFFECT_NAMES) == set(EFFECTS)
    assert sum(path.stat().st_size for path in FOLDER.glob("*.ogg")) < 2_500_000


@pytest.mark.parametrize("name", [*EFFECTS, *music_names()])
def test_format(name):
    # The mixer converts on loading, so only the Vorbis header tells.
    header = (FOLDER / f"{name}.ogg").read_bytes().partition(b"\x01vorbis")[2]
    assert header[4] == (1 if name in EFFECTS else 2)
    assert int.from_bytes(header[5:9], "little") == RATE


@pytest.mark.parametrize(
    ("names", "low", "high"), [(TICKS, -35, -28), (HANDLING, -28, -21), (EVENTS, -23.5, -16.5)]
)
def test_effects_are_as_loud_as_their_role(decoded, names, low, high):
    for name in names:
        assert low < loudest(decoded[name][0]) < high, name


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_starts_promptly_without_a_click_and_ends_in_silence(decoded, name):
    samples = decoded[name][0]
    assert abs(samples[0]) < peak(samples) / 50
    assert peak(samples[: RATE * 8 // 1000]) > peak(samples) / 10
    assert decibels(peak(samples[-RATE // 200 :])) < -70


@pytest.mark.parametrize(
    ("name", "seconds"),
    [*((name, 0.1) for name in TICKS), ("draw", 0.2), ("warning", 0.2), ("deal", 0.4)],
)
def test_repeated_effects_are_short(decoded, name, seconds):
    assert len(decoded[name][0]) < seconds * RATE


def test_the_highest_peaks_together_do_not_clip(decoded):
    highest = sorted(peak(decoded[name][0]) for name in EFFECTS)
    music = max(*map(peak, decoded["calm"]), *(peak(with_layers(decoded, s, 32)) for s in (0, 1)))
    assert highest[-1] + music < FULL
    assert (
        sum(highest[-3:]) + music
    ) * 0.7**1.5 < FULL  # At the volumes that the game starts with.


def test_the_run_climbs_d_major_pentatonic(decoded):
    scale = [d + step for d in (62, 74, 86) for step in (0, 2, 4, 7, 9)]
    assert [strongest_note(decoded[name][0]) for name in RUN] == scale


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_as_long_as_the_game_takes_it_to_be_and_truly_stereo(decoded, name):
    left, right = decoded[name]
    piece = PIECES[name]
    assert len(left) == piece.seconds * RATE >= 60 * RATE
    assert piece.seconds % piece.phrase == 0
    difference = [a - b for a, b in zip(left[::97], right[::97], strict=True)]
    assert level(difference) > level(left[::97]) - 15


def test_the_layers_fit_the_phrase_and_take_little_memory(decoded):
    lengths = [len(decoded[layer.name][0]) for layer in LAYERS]
    assert lengths == [layer.bars * BAR for layer in LAYERS]
    assert all(PIECES["driving"].phrase * RATE % length == 0 for length in lengths)
    assert 4 * sum(lengths) < 5_000_000


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_steady_and_present_but_below_the_events(decoded, name):
    samples = decoded[name][0][::7]
    assert -27.5 < level(samples) < loudest(decoded["take"][0]) - 7
    seconds = levels(samples, RATE // 7)
    assert max(seconds) - min(seconds) < 10
    assert treble(decoded[name][0]) > level(samples) - 24


def test_the_layers_make_the_piece_louder_and_brighter(decoded):
    plain, built = decoded["driving"][0][: 8 * BAR], with_layers(decoded, 0, 8)
    assert 2 < level(built) - level(plain) < 4
    assert treble(built) > treble(plain) + 5


@pytest.mark.parametrize("name", LOOPS)
@pytest.mark.parametrize("side", [0, 1])
def test_the_waveform_does_not_step_where_files_meet(decoded, name, side):
    samples = decoded[name][side]
    steps = sorted(abs(samples[i] - samples[i - 1]) for i in range(1, len(samples), 101))
    for seam in [0] if name in PIECES else range(0, len(samples), BAR):
        assert abs(samples[seam] - samples[seam - 1]) <= steps[len(steps) * 95 // 100]


@pytest.mark.parametrize("name", LOOPS)
def test_the_loudness_does_not_jump_or_dip_at_the_loop_point(decoded, name):
    samples = decoded[name][0]
    window = RATE // 10
    inside = levels(samples[::7], window // 7)
    before, after = level(samples[-window:]), level(samples[:window])
    assert abs(before - after) <= max(abs(a - b) for a, b in pairwise(inside))
    assert min(before, after) > min(inside[1:-1]) - 1

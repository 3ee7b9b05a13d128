"""The calm piece: 32 bars in D major for harp, chimes and flute."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from tools.sounds.loop import CHORDS, Note, at_level, brightened, circle, octave_up, tune
from tools.sounds.synth import Signal
from tools.sounds.voices import chime, flute, harp, hiss, pad, piano

QUAVER = 30 / 80
BAR = 8 * QUAVER
LEVEL = -26  # RMS in dBFS

# Eight chords, the harp's upper voice for each quaver, and how strongly the shaker plays.
SECTIONS = (
    ("Dadd9 Dmaj7 Bm7 Gadd9 D/F# Em7 Asus A", "0.123.2.", 0.6),
    ("Dadd9 F#m7 Gmaj7 D/F# Em7 Bm7 Gadd9 Asus", "0123.212", 0.9),
    ("Bm7 Gmaj7 Dadd9 A Bm7 F#m7 Gmaj7 A", "01231321", 1.1),
    ("Gmaj7 D/F# Em7 Bm7 Gadd9 D/F# Em7 Asus", "0.12.3.1", 0.5),
)
# The chimes state the theme, the flute takes it up and on to a height, and the chimes wind down.
THEME = """
F#5 - - A5 E5 - D5 - | C#5 - - D5 A4 - - . | B4 - D5 - F#5 - - E5 | D5 - - - - - . .
F#5 - - A5 E5 - D5 - | B4 - - D5 G5 - F#5 - | E5 - - - D5 - E5 - | C#5 - - - - - . .
"""
SONG = """
F#5 - - A5 E5 - D5 - | E5 - - F#5 C#5 - - . | D5 - F#5 - B5 - - A5 | A5 - - - F#5 - . .
G5 - - F#5 E5 - B4 - | D5 - - E5 F#5 - A5 - | B5 - - A5 G5 - D5 - | E5 - - - - - . .
B5 - - - A5 F#5 A5 - | B5 - - - F#5 - . . | A5 - - - F#5 E5 F#5 - | E5 - - - . . F#5 A5
B5 - - - D6 - B5 - | C#6 - - - A5 - F#5 - | B5 - A5 - F#5 - D5 - | E5 - - - - - . .
"""
CLOSE = """
. . B5 - F#5 - D5 - | A5 - - - - - . . | . . G5 - E5 - B4 - | F#5 - - - - - . .
. . B4 - D5 - E5 - | F#5 - - A5 D5 - . . | E5 - - - B4 - D5 - | E5 - - - . . A4 -
"""


def accompaniment(rng: np.random.Generator) -> Iterator[Note]:
    bars = [(name, pattern) for names, pattern, _ in SECTIONS for name in names.split()]
    for bar, (name, pattern) in enumerate(bars):
        start = bar * BAR
        bass, *upper = CHORDS[name].split()
        yield start, 0.34 * piano(bass, 1.1), 0
        yield start + 5 * QUAVER, 0.15 * piano(bass, 0.5), 0
        for note, pan in zip(upper, (-0.7, 0.7, -0.35, 0.35), strict=True):
            # The swell starts early so that it crosses the previous chord on the bar line.
            yield start - 0.5, 0.05 * pad(note, BAR + 1.1, rng), pan
        for quaver, mark in enumerate(pattern):
            if mark != ".":
                # Uneven timing and touch keep the pattern from sounding like a machine.
                when = start + quaver * QUAVER + rng.uniform(0, 0.015)
                touch = rng.uniform(0.22, 0.28) * (0.8 if quaver % 2 else 1)
                yield when, touch * harp(upper[int(mark)], 0.6), 0.35 * (int(mark) - 1.5)
        if bar % 4 == 3:  # Where the tune breathes, a sparkle answers it.
            for i, note in enumerate(upper):
                high = octave_up(octave_up(note))
                yield start + (5 + i / 2) * QUAVER, 0.08 * chime(high, 0.35), 0.6 - 0.4 * i


def shaker(rng: np.random.Generator) -> Iterator[Note]:
    for quaver in range(64 * len(SECTIONS)):
        touch = SECTIONS[quaver // 64][2] * rng.uniform(0.85, 1.1)
        shake = hiss(0.035, 5000, 10000, seed=quaver, attack=0.015)
        yield quaver * QUAVER, touch * (0.075 if quaver % 2 else 0.045) * shake, 0.45
        if quaver % 4 == 2:
            brush = hiss(0.07, 1500, 6000, seed=quaver + 500, attack=0.008)
            yield quaver * QUAVER, touch * 0.045 * brush, -0.3


def melody(rng: np.random.Generator) -> Iterator[Note]:
    for bar, score in ((0, THEME), (24, CLOSE)):
        for start, note, _ in tune(score):
            when = bar * BAR + start * QUAVER + rng.uniform(0, 0.015)
            yield when, rng.uniform(0.27, 0.32) * chime(note, 0.65), 0.1
            yield when + 1.5 * QUAVER, 0.05 * chime(note, 0.4), -0.7  # A far echo.
    for start, note, length in tune(SONG):
        when = 8 * BAR + start * QUAVER
        yield when, 0.17 * flute(note, length * QUAVER), -0.1
        if start >= 64:
            yield when, 0.06 * chime(octave_up(note), 0.4), 0.4


def calm() -> Signal:
    """The loop, as frames by two channels."""
    rng = np.random.default_rng(3)
    notes = chain(accompaniment(rng), shaker(rng), melody(rng))
    loop = circle(notes, 8 * len(SECTIONS) * BAR, lead=0.1, wet=0.3, hall=2.8)
    return at_level(brightened(loop), LEVEL)

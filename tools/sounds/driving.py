"""The driving piece: 32 bars in B minor over eight chords, and two layers that loop on top."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from tools.sounds.loop import CHORDS, Note, at_level, brightened, circle, octave_up, tune
from tools.sounds.synth import Signal
from tools.sounds.voices import chime, clap, glide, harp, hiss, marimba, pad, saw

STEP = 15 / 120  # A semiquaver.
BAR = 16 * STEP
LEAD = 0.02  # The same for the piece and its layers, or they would not be in step.
CYCLE = [CHORDS[name].split() for name in ("Bm", "G", "D", "A", "Bm", "G", "Em7", "F#m7")]

# For each eight bars, a mark a semiquaver: kick, bass (o is the octave above) and chords.
SECTIONS = (
    ("x...x...x...x...", "x..x..x.x..x..o.", "..x...x...x..x.."),
    ("x...x...x...x...", "x.x.o.xx.x.xo.x.", "x..x..x...x..x.."),
    ("x.....x...x.....", "x.....x...x...o.", "x..x..x.x..x..x."),
    ("x...x...x...x..x", "x.xox.x.x.xox.o.", "x..x..x...x..x.."),
)
RIFF = """
B4 . . D5 . . F#5 . | D5 . . B4 . . . . | A4 . . D5 . . F#5 . | E5 . . C#5 . . . .
B4 . . D5 . . F#5 . | G5 . . F#5 . . D5 . | E5 . . D5 . . B4 . | C#5 . . A4 . . . .
"""
VERSE = """
F#5 - - B4 - D5 E5 F#5 | G5 - - F#5 - - D5 - | F#5 - - A4 - D5 E5 F#5 | E5 - - - - - . .
F#5 - - B4 - D5 E5 F#5 | B5 - - A5 - - G5 - | G5 - - F#5 - - E5 D5 | C#5 - - - - - . .
"""
BREAK = """
D6 . . . B5 . F#5 . | B5 . . . . . . . | A5 . . . F#5 . D5 . | E5 . . . . . . .
D6 . . . B5 . F#5 . | B5 . . . D6 . . . | E6 . . . D6 . B5 . | C#6 . . . A5 . . .
"""
CHORUS = """
B5 - - A5 - F#5 A5 - | B5 - - - D5 - E5 - | F#5 - - E5 - D5 A5 - | E5 - - - . E5 F#5 A5
B5 - - A5 - F#5 A5 - | B5 - - - D6 - B5 - | G5 - - F#5 - E5 D5 - | C#5 - - A4 - - . .
"""


def hits(bar: int, pattern: str) -> Iterator[tuple[float, str]]:
    return ((bar * BAR + i * STEP, mark) for i, mark in enumerate(pattern) if mark != ".")


def rhythm(rng: np.random.Generator) -> Iterator[Note]:
    for bar in range(8 * len(SECTIONS)):
        kick, line, stabs = SECTIONS[bar // 8]
        bass, *upper = CYCLE[bar % 8]
        for when, _ in hits(bar, kick):
            yield when, 0.55 * glide(170, 55, 0.06, 0.02), 0
        for when, mark in hits(bar, line):
            yield when, 0.3 * saw(octave_up(bass) if mark == "o" else bass, 1.4 * STEP, 420), 0
        for note, pan in zip(upper, (-0.7, 0.7, -0.4, 0.4), strict=True):
            yield bar * BAR - 0.25, 0.04 * pad(note, BAR + 0.6, rng), -pan
            for when, _ in hits(bar, stabs):
                yield when + rng.uniform(0, 0.008), 0.16 * harp(note, 0.16), pan
        for when, _ in hits(bar, "..x...x...x...x."):
            yield when, 0.1 * hiss(0.022, 6000, 11000, int(rng.integers(1000))), 0.3
        if bar % 8 == 0:
            yield bar * BAR, 0.05 * hiss(0.45, 4000, 11000, seed=bar), -0.3
            yield bar * BAR - 1.5, 0.035 * hiss(0.25, 3000, 9000, seed=bar + 1)[::-1], 0.3


def melody() -> Iterator[Note]:
    for start, note, _ in tune(RIFF):
        yield 2 * start * STEP, 0.36 * marimba(note, 0.2), 0.1
        yield (2 * start + 3) * STEP, 0.1 * marimba(note, 0.15), -0.7
    for start, note, _ in tune(BREAK):
        yield 16 * BAR + 2 * start * STEP, 0.26 * chime(note, 0.45), 0.1
        yield 16 * BAR + (2 * start + 3) * STEP, 0.07 * chime(note, 0.3), -0.7
    for bar, score in ((8, VERSE), (24, CHORUS)):
        for start, note, length in tune(score):
            when, seconds = bar * BAR + 2 * start * STEP, (2 * length - 0.4) * STEP
            yield when, 0.19 * saw(note, seconds, 1900), -0.1
            yield when, 0.07 * saw(note, seconds, 1900, cents=7), 0.6
            yield when + 3 * STEP, 0.04 * saw(note, seconds, 1000), -0.7


def drums() -> Iterator[Note]:
    for bar in range(4):
        for i, (when, _) in enumerate(hits(bar, "....x.......x...")):
            yield when, 0.42 * clap(seed=10 * bar + 3 * i), 0
        for i, (when, mark) in enumerate(hits(bar, "xxOxxxOxxxOxxxOx")):
            decay, touch = (0.06, 0.17) if mark == "O" else (0.016, 0.11 if i % 2 else 0.16)
            yield when, touch * hiss(decay, 5500, 11000, seed=16 * bar + i), -0.4 if i % 2 else 0.4
        for when, mark in hits(bar, "..........3.3221" if bar == 3 else "...2...1..2....."):
            pitch = (110, 147, 185)[int(mark) - 1]  # A, D and F sharp.
            yield when, 0.55 * glide(1.5 * pitch, pitch, 0.07, 0.02), 0.5 * (int(mark) - 2)


def arpeggio(rng: np.random.Generator) -> Iterator[Note]:
    for bar, (_, *upper) in enumerate(CYCLE):
        notes = [*map(octave_up, upper), *(octave_up(octave_up(note)) for note in upper[1:3])]
        for i, (when, mark) in enumerate(hits(bar, "0123412345312342")):
            touch = 1 if i in (0, 3, 6, 8, 11, 14) else 0.6
            pan = 0.5 if i % 2 else -0.5
            yield when, touch * 0.5 * saw(notes[int(mark)], 0.55 * STEP, 1700), pan
            yield when, touch * 0.25 * chime(notes[int(mark)], 0.12), -pan
        for note, pan in zip(notes[1:4], (-0.8, 0.8, 0), strict=True):
            yield bar * BAR - 0.2, 0.08 * pad(note, BAR + 0.5, rng), pan


def driving() -> Signal:
    """The loop, as frames by two channels."""
    notes = chain(rhythm(np.random.default_rng(4)), melody())
    loop = circle(notes, 8 * len(SECTIONS) * BAR, LEAD, wet=0.18, hall=1.6)
    return at_level(brightened(loop), -25.5)


def layers() -> dict[str, Signal]:
    """Each bar of each layer by file name, since the game decodes one bar in a frame."""
    beat = circle(drums(), 4 * BAR, LEAD, wet=0.15, hall=1.2)
    sparkle = circle(arpeggio(np.random.default_rng(5)), 8 * BAR, LEAD, wet=0.25, hall=1.6)
    loops = (("drums", at_level(beat, -30), 4), ("arpeggio", at_level(sparkle, -28.5), 8))
    return {
        f"{name}{number}": bar
        for name, loop, bars in loops
        for number, bar in enumerate(np.split(loop, bars))
    }

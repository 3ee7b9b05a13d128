"""Writes notes on a circle, so that a piece's end is its start."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from tools.sounds.synth import RATE, Signal, band, convolve, frames, gain, room

# Start in seconds, sound, and pan from -1 (left) to 1 (right).
Note = tuple[float, Signal, float]

# A bass note, then four upper voices.
CHORDS = {
    "D": "D2 A3 D4 F#4 A4",
    "Dadd9": "D3 A3 D4 E4 F#4",
    "Dmaj7": "D3 A3 C#4 F#4 A4",
    "D/F#": "F#2 A3 D4 F#4 A4",
    "Em7": "E2 G3 B3 D4 G4",
    "F#m7": "F#2 A3 C#4 E4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Gadd9": "G2 G3 B3 D4 A4",
    "Gmaj7": "G2 B3 D4 F#4 B4",
    "Asus": "A2 A3 D4 E4 A4",
    "A": "A2 A3 C#4 E4 A4",
    "Bm": "B2 B3 D4 F#4 B4",
    "Bm7": "B2 A3 B3 D4 F#4",
}


def octave_up(note: str) -> str:
    return f"{note[:-1]}{int(note[-1]) + 1}"


def tune(score: str) -> Iterator[tuple[int, str, int]]:
    """The start, name and length of each note, in quavers. "-" holds, "." rests, "|" ends a bar."""
    bars = [bar.split() for bar in re.split(r"[|\n]", score) if bar.strip()]
    if odd := [bar for bar in bars if len(bar) != 8]:
        raise ValueError(f"a bar has eight quavers, unlike {' '.join(odd[0])}")
    marks = [mark for bar in bars for mark in bar] + ["."]
    for start, mark in enumerate(marks):
        if mark not in "-.":
            yield start, mark, next(n for n in range(1, len(marks)) if marks[start + n] != "-")


def circle(notes: Iterable[Note], seconds: float, lead: float, wet: float, hall: float) -> Signal:
    """Frames by two channels. It opens `lead` seconds before bar one, not on a note's attack."""
    length = frames(seconds)
    dry = np.zeros((2, length))
    for start, sound, pan in notes:
        where = (frames(start + lead) + np.arange(len(sound))) % length
        angle = (pan + 1) * np.pi / 4
        dry[0, where] += sound * np.cos(angle)
        dry[1, where] += sound * np.sin(angle)
    sides = [
        band(side + wet * convolve(side, room(hall, seed), length), 45, 12000)
        for seed, side in enumerate(dry, start=10)
    ]
    return np.stack(sides, axis=1)


def brightened(signal: Signal) -> Signal:
    """With 6 dB more above 2 kHz, which is what carries on a laptop's speakers."""
    return signal + np.stack([band(side, 2000, RATE) for side in signal.T], axis=1)


def at_level(signal: Signal, level: float) -> Signal:
    """With an RMS of about `level` dBFS, and its few highest peaks rounded off."""
    ceiling = gain(level + 16)
    return ceiling * np.tanh(signal * gain(level) / float(signal.std()) / ceiling)

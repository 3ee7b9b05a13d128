"""The instruments. Each returns one mono note that starts and ends at zero."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from tools.sounds.synth import RATE, Signal, clock, fade, hertz, mix, noise

# Frequency ratio, level, and decay time as a share of the fundamental's.
Mode = tuple[float, float, float]
# The 1:4:10 of a tuned bar, with a little octave so that small speakers carry low notes.
BAR = ((1, 1, 1), (2, 0.14, 0.6), (3.99, 0.24, 0.28), (9.9, 0.05, 0.1))
# The second mode is just off the first, and the two beat slowly.
BELL = ((1, 1, 1), (1.003, 0.2, 1.1), (2, 0.3, 0.6), (3.01, 0.11, 0.35), (5.43, 0.05, 0.15))
CHIME = ((1, 1, 1), (2, 0.3, 0.7), (3, 0.12, 0.5), (4, 0.25, 0.4), (6, 0.1, 0.3), (8.02, 0.1, 0.2))
STRING = tuple((n * (1 + 0.0002 * (n * n - 1)), n**-1.7, n**-0.7) for n in range(1, 9))


def struck(
    note: str, modes: Iterable[Mode], decay: float, attack: float, softness: float = 5500
) -> Signal:
    """Decaying partials. `decay` is the time in which the fundamental falls to 1/e."""
    t = clock(decay * 7)
    out = np.zeros(len(t))
    for ratio, level, life in modes:
        freq = hertz(note) * ratio
        felt = 1 / (1 + (freq / softness) ** 4)  # A soft mallet keeps high notes from piercing.
        out += level * felt * np.sin(2 * np.pi * freq * t) * np.exp(-t / (decay * life))
    return fade(out, attack, decay * 2)


def marimba(note: str, decay: float = 0.1) -> Signal:
    return struck(note, BAR, decay, 0.004)


def bell(note: str, decay: float = 0.25) -> Signal:
    return struck(note, BELL, decay, 0.006)


def piano(note: str, decay: float = 0.9) -> Signal:
    return struck(note, STRING, decay, 0.016)


def pad(note: str, seconds: float, rng: np.random.Generator) -> Signal:
    """A slow swell. The detuned copies are weak, so they never cancel the centre one."""
    t = clock(seconds)
    out = np.zeros(len(t))
    for cents, level in ((0, 1.0), (-rng.uniform(4, 8), 0.3), (rng.uniform(4, 8), 0.3)):
        phase = 2 * np.pi * hertz(note) * 2 ** (cents / 1200) * t
        for n, weight in enumerate((1, 0.32, 0.13, 0.05), start=1):
            out += level * weight * np.sin(n * phase + rng.uniform(0, 2 * np.pi))
    return fade(out, seconds * 0.25, seconds * 0.35)


def flick(seconds: float, centre: float, seed: int) -> Signal:
    """The edge of a card: a puff of paper noise over a faint thump."""
    paper = noise(seconds, centre / 2, centre * 1.7, seed)
    body = noise(seconds, 180, 520, seed + 100)
    return fade((paper + 0.5 * body) * np.exp(-4 * clock(seconds) / seconds), 0.006, seconds / 3)


@cache
def harp(note: str, decay: float) -> Signal:
    """A string plucked near its end, so that it starts bright and mellows."""
    t = clock(decay * 5)
    out = np.zeros(len(t))
    for n in range(1, min(32, int(12000 / hertz(note))) + 1):
        level = (0.3 + abs(np.sin(np.pi * n / 7))) * n**-1.1
        out += level * np.sin(2 * np.pi * n * hertz(note) * t + n * n) * np.exp(-t * n**0.6 / decay)
    return fade(out, 0.003, decay * 2)


@cache
def chime(note: str, decay: float) -> Signal:
    """A bell struck with a hard mallet."""
    return struck(note, CHIME, decay, 0.002, softness=11000)


@cache
def flute(note: str, seconds: float) -> Signal:
    """A held note with breath in it, and a vibrato that comes in late."""
    t = clock(seconds + 0.15)
    vibrato = 0.004 * np.minimum(1, t / 0.7) ** 2 * np.sin(2 * np.pi * 5 * t)
    phase = 2 * np.pi * hertz(note) * np.cumsum(1 + vibrato) / RATE
    out = 0.035 * noise(seconds + 0.15, 2000, 7000, seed=40) * (0.4 + np.exp(-t / 0.08))
    for n, weight in enumerate((1, 0.4, 0.24, 0.1, 0.06, 0.035, 0.02), start=1):
        out += weight * np.sin(n * phase)
    return fade(out * np.exp(-t / 3), 0.05, 0.2)


@cache
def saw(note: str, seconds: float, cutoff: float, cents: float = 0) -> Signal:
    """A sawtooth whose filter starts wide open and closes to `cutoff` hertz."""
    t = clock(seconds + 0.04)
    corner = cutoff * (1 + 3 * np.exp(-t / 0.06))
    out = np.zeros(len(t))
    base = hertz(note) * 2 ** (cents / 1200)
    for n in range(1, int(min(12000, 8 * cutoff) / base) + 1):
        out += np.sin(2 * np.pi * n * base * t + n * n) / n / np.hypot(1, (n * base / corner) ** 2)
    return fade(out * (0.6 + 0.4 * np.exp(-t / 0.12)), 0.004, 0.06)


def glide(high: float, low: float, decay: float, bend: float) -> Signal:
    """A dying tone that slides from `high` to `low` hertz in about `bend` seconds."""
    t = clock(decay * 6)
    phase = 2 * np.pi * np.cumsum(low + (high - low) * np.exp(-t / bend)) / RATE
    return fade((np.sin(phase) + 0.2 * np.sin(2 * phase)) * np.exp(-t / decay), 0.002, decay * 2)


def hiss(decay: float, low: float, high: float, seed: int, attack: float = 0.001) -> Signal:
    """Dying noise: a cymbal, a shaker or a brush, by its band and its attack."""
    out = noise(decay * 6, low, high, seed) * np.exp(-clock(decay * 6) / decay)
    return fade(out, attack, decay * 2)


def clap(seed: int) -> Signal:
    """A few hands, not quite together, over a drum."""
    hands = [(0.009 * i, 0.6 * hiss(0.005, 900, 4500, seed + i)) for i in range(2)]
    return mix(*hands, (0.018, hiss(0.04, 1000, 6500, seed + 2)), (0, glide(260, 185, 0.04, 0.02)))

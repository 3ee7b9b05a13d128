"""The effects. Pitched ones keep to D major pentatonic, so they agree with the music."""

from collections.abc import Callable

import numpy as np

from tools.sounds.synth import (
    Signal,
    clock,
    convolve,
    fade,
    frames,
    gain,
    loudest,
    mix,
    noise,
    room,
)
from tools.sounds.voices import bell, chime, flick, glide, hiss, marimba, piano, saw, struck

RUN = [f"{name}{octave}" for octave in (4, 5, 6) for name in ("D", "E", "F#", "A", "B")]
BUZZER = (("A3", 0), ("A3", 25), ("E4", 0))  # Notes, and how many cents sharp.


def figure(voice: Callable[[str, float], Signal], notes: str, step: float, decay: float) -> Signal:
    """The notes one after another, `step` seconds apart."""
    return mix(*((i * step, voice(note, decay)) for i, note in enumerate(notes.split())))


def finish(dry: Signal, level: float, wet: float = 0.0) -> Signal:
    """Add the room, cut the inaudible tail and set the loudest 100 ms to `level` dBFS."""
    out = dry
    if wet:
        response = room(1.3, seed=1)
        out = mix((0, dry), (0, wet * convolve(dry, response, len(dry) + len(response))))
    end = np.flatnonzero(np.abs(out) > np.abs(out).max() * gain(-50))[-1]
    out = fade(out[:end], 0.001, min(0.2, end / frames(4)))
    # The encoder smears the end a little; the padding gives that room to die.
    return np.pad(out * gain(level) / loudest(out), (0, frames(0.015)))


def riffle() -> Signal:
    """Nine cards, quickening and brightening."""
    cards = []
    for i in range(9):
        level = 0.55 + 0.45 * float(np.sin(np.pi * i / 8))
        cards.append((0.042 * i - 0.0008 * i * i, level * flick(0.05, 1900 + 110 * i, seed=i)))
    return mix(*cards)


def shimmer() -> Signal:
    air = fade(noise(0.7, 4500, 8000, seed=20) * np.exp(-4 * clock(0.7)), 0.15, 0.3)
    notes = ("A5", "D6", "B5", "E6", "A6", "F#6", "B6", "D7", "A6", "E7")
    sparks = [(0.042 * i, 0.88**i * bell(note, 0.15)) for i, note in enumerate(notes)]
    return mix((0, 0.07 * air), *sparks)


def arcade() -> dict[str, Signal]:
    """The sounds of cards landing, of contests and of endings."""
    snap = mix((0, hiss(0.007, 1800, 7500, seed=50)), (0, 0.9 * glide(420, 190, 0.012, 0.008)))
    tick = mix((0, chime("E6", 0.005)), (0, 0.5 * hiss(0.003, 2500, 6000, seed=51)))
    roll = mix((0, chime("A6", 0.005)), (0, 0.5 * marimba("A5", 0.005)))
    # A string gives way, and the run's notes tumble.
    broken = mix(
        (0, 0.35 * hiss(0.012, 1500, 6000, seed=52)),
        (0, 0.7 * glide(880, 220, 0.08, 0.09)),
        (0.05, 0.6 * figure(marimba, "B4 F#4 D4", 0.07, 0.07)),
    )
    medal = mix(
        (0, glide(220, 73, 0.07, 0.025)),
        (0, 0.3 * hiss(0.015, 2000, 8000, seed=53)),
        (0.005, 0.42 * figure(chime, "D5 A5 D6", 0.008, 0.28)),
        (0.13, 0.22 * chime("A6", 0.25)),
    )
    # `take` rises, on wood. This falls, on a reed, so the two are never confused.
    rival = mix((0, saw("B4", 0.07, 1100)), (0.1, saw("F#4", 0.15, 900)))
    claim = mix(*((0, saw(note, 0.2, 2200, cents)) for note, cents in BUZZER))
    star = mix((0, 0.7 * chime("A5", 0.09)), (0.07, chime("E6", 0.18)))
    air = fade(noise(1.3, 5000, 10000, seed=54), 0.4, 0.85)
    shine = mix(
        (0, 0.5 * figure(chime, "D5 A5 D6 E6 F#6 A6 B6 D7", 0.075, 0.28)),
        (0.1, 0.3 * figure(piano, "D4 A4 F#5", 0.05, 0.4)),
        (0, 0.04 * air),
    )
    return {
        "snap": finish(snap, -29),
        "tick": finish(tick, -34),
        "roll": finish(roll, -32),
        "broken": finish(broken, -22, wet=0.06),
        "medal": finish(medal, -18.5, wet=0.14),
        "rival": finish(rival, -21, wet=0.08),
        "claim": finish(claim, -20),
        "star": finish(star, -20, wet=0.14),
        "shine": finish(shine, -20, wet=0.25),
    }


def effects() -> dict[str, Signal]:
    """Every effect by file name. The more often one plays, the quieter it is."""
    click = mix((0, marimba("A5", 0.009)), (0, 0.08 * flick(0.02, 2200, seed=30)))
    select = mix((0, marimba("A5", 0.04)), (0, 0.35 * marimba("A4", 0.03)))
    deselect = mix((0, marimba("E5", 0.032)), (0, 0.35 * marimba("E4", 0.03)))
    draw = mix((0, 0.55 * flick(0.09, 1700, seed=31)), (0.04, flick(0.06, 2600, seed=32)))
    warning = struck("B5", ((1, 1, 1), (2, 0.15, 0.5), (3, 0.12, 0.4)), 0.024, 0.003)
    take = mix(
        (0, 0.8 * marimba("D5", 0.11)),
        (0.075, 0.85 * marimba("F#5", 0.11)),
        (0.15, bell("A5", 0.2)),
    )
    wrong = mix((0, 0.8 * piano("E4", 0.06)), (0.12, piano("B3", 0.1)))
    burst = mix(
        (0, 0.7 * piano("D4", 0.2)),
        (0, 0.7 * figure(marimba, "A4 D5 F#5 A5", 0.035, 0.1)),
        (0.14, 0.7 * figure(bell, "D6 F#6 A6", 0.035, 0.2)),
    )
    clear = mix(
        (0, figure(marimba, "D5 E5 F#5 A5", 0.1, 0.12)),
        (0.44, 0.45 * figure(piano, "D4 A4 F#5", 0.02, 0.4)),
        (0.46, 0.8 * bell("D6", 0.35)),
    )
    best = mix(
        (0, figure(marimba, "A4 D5 F#5", 0.11, 0.11)),
        (0.33, 0.4 * figure(piano, "A3 E4", 0.015, 0.25)),
        (0.33, 0.8 * bell("A5", 0.2)),
        (0.66, 0.85 * figure(marimba, "F#5 A5 B5", 0.11, 0.11)),
        (0.99, 0.42 * figure(piano, "D3 D4 A4 F#5", 0.018, 0.5)),
        (1.0, 0.85 * bell("D6", 0.42)),
        (1.25, 0.2 * figure(bell, "F#6 A6 D7", 0.09, 0.25)),
    )
    over = mix(
        (0, 0.8 * figure(piano, "A4 F#4 E4", 0.26, 0.24)),
        (0.84, 0.55 * figure(piano, "D3 A3 D4", 0.03, 0.45)),
    )
    sounds = {
        "click": finish(click, -30),
        "select": finish(select, -22),
        "deselect": finish(deselect, -24),
        "take": finish(take, -17.5, wet=0.12),
        "wrong": finish(wrong, -20, wet=0.06),
        "deal": finish(riffle(), -25),
        "draw": finish(draw, -27),
        "wild": finish(shimmer(), -21, wet=0.2),
        "warning": finish(warning, -22),
        "burst": finish(burst, -17.5, wet=0.14),
        "count": finish(marimba("D6", 0.008), -29),
        "clear": finish(clear, -17.5, wet=0.14),
        "best": finish(best, -17.5, wet=0.14),
        "over": finish(over, -19, wet=0.14),
    }
    for i, note in enumerate(RUN):
        decay = 0.12 - 0.003 * i
        pluck = mix((0, marimba(note, decay)), (0, 0.4 * bell(note, decay * 1.2)))
        # The ear favours high notes, so an even climb needs a falling level.
        sounds[f"run{i:02}"] = finish(pluck, -18.5 - 0.3 * i, wet=0.08)
    return sounds | arcade()

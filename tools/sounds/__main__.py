"""Remake assets/sounds and print what the decoded files measure."""

from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tools.sounds import ogg
from tools.sounds.calm import calm
from tools.sounds.driving import driving, layers
from tools.sounds.effects import effects
from tools.sounds.synth import RATE, band, loudest

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
COLUMNS = ("seconds", "peak", "100 ms", "RMS", "> 4 kHz", "bytes")


def describe(path: Path) -> str:
    sound, _ = soundfile.read(path, always_2d=True)
    treble = band(sound[:, 0], 4000, RATE)
    sizes = [np.abs(sound).max(), max(map(loudest, sound.T)), sound.std(), treble.std()]
    levels = "".join(f"{level:9.1f}" for level in 20 * np.log10(sizes))
    return f"{path.stem:10}{len(sound) / RATE:9.2f}{levels}{path.stat().st_size:9}"


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    print(f"{'':10}" + "".join(f"{column:>9}" for column in COLUMNS))
    music = {"calm": calm(), "driving": driving()} | layers()
    for sounds, quality in ((effects(), 0.6), (music, 0.2)):
        for name, signal in sounds.items():
            path = FOLDER / f"{name}.ogg"
            ogg.write(path, signal, quality)
            print(describe(path))
    print(f"{'total':55}{sum(path.stat().st_size for path in FOLDER.glob('*.ogg')):9}")


if __name__ == "__main__":
    main()

"""Plays the music: a piece that streams from its file, and extra layers that loop in step with it.

Never pause the music. pygame's `music.pause` and `unpause` wait for the mixer's thread while they
hold the interpreter's lock, which that thread needs when an effect ends. The game would freeze for
good.
"""

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from game.paths import ASSETS
from game.ui.sound_device import BUFFER, FRAME_BYTES, RATE

PieceName = Literal["calm", "driving"]


class MusicLayer(NamedTuple):
    """An extra loop with a file for each bar.

    It fades in as the intensity rises from `enters` to `full`.
    """

    name: str
    bars: int
    enters: float
    full: float


class MusicPiece(NamedTuple):
    """A piece of music, with its length and that of a phrase in seconds.

    It resumes at the start of a phrase.
    """

    seconds: int
    phrase: int
    layers: tuple[MusicLayer, ...] = ()


LAYERS = (MusicLayer("drums", 4, 0, 0.5), MusicLayer("arpeggio", 8, 0.3, 1))
PIECES: dict[PieceName, MusicPiece] = {
    "calm": MusicPiece(96, 12),
    "driving": MusicPiece(64, 16, LAYERS),
}
_BAR_BYTES = 2 * RATE * FRAME_BYTES
_FADE_IN_MS, _FADE_OUT_MS = 800, 400
_RISE_MS, _FALL_MS = 700, 1500
# A longer step is cut to this, so that a fade does not jump after the loop has slept.
_LONGEST_STEP_MS = 50
_STARTS = 8


def sound_file(name: str) -> Path:
    """The path of the sound with this name."""
    return ASSETS / "sounds" / f"{name}.ogg"


def music_names() -> list[str]:
    """The name of every file of music."""
    return [*PIECES, *(f"{layer.name}{bar}" for layer in LAYERS for bar in range(layer.bars))]


def _moved_towards(value: float, goal: float, up: float, down: float) -> float:
    return min(goal, value + up) if goal > value else max(goal, value - down)


class Music:
    """Fades the music towards `wanted`, `build` and `volume`, a step at a time.

    It needs an open mixer.
    """

    def __init__(self) -> None:
        self.wanted: PieceName | None = None
        self.build = 0.0
        self.volume = 0.0
        self._playing: PieceName | None = None
        self._fade = self._built = 0.0
        self._volumes: list[float] = []
        self._places = dict.fromkeys(PIECES, 0)  # Where each piece resumes, in seconds.
        self._starts_left = 0
        self._missing: PieceName | None = None
        self._loops: dict[MusicLayer, pygame.mixer.Sound] = {}
        self._to_load = [(layer, bar) for layer in LAYERS for bar in range(layer.bars)]

    def load_a_bar(self) -> bool:
        """Decodes one more bar of the layers. Returns false if there was none left."""
        if not self._to_load:
            return False
        layer, bar = self._to_load.pop(0)
        # Only from Python 3.12 on do the types say that a Sound is a buffer.
        loop = memoryview(self._loop(layer)).cast("B")  # type: ignore[arg-type, unused-ignore]
        with suppress(pygame.error, OSError):  # A bar whose file is gone stays silent.
            samples = pygame.mixer.Sound(sound_file(f"{layer.name}{bar}")).get_raw()[:_BAR_BYTES]
            loop[bar * _BAR_BYTES : bar * _BAR_BYTES + len(samples)] = samples
        return True

    def step(self, ms: float, is_idle: bool) -> bool:
        """Advances the fades. Returns true until they have ended."""
        ms = min(ms, _LONGEST_STEP_MS)
        wanted = None if is_idle or not self.volume else self.wanted
        if wanted == self._missing:
            wanted = None
        else:
            self._missing = None
        if self._playing and self._playing != wanted and not (self._fade and self.volume):
            self._stop(self._playing)
        if not self._playing:
            self._built = self.build
            if wanted:
                self._load(wanted)
            return self._playing is not None
        if self._starts_left:
            self._start(self._playing)
            return True
        goal = float(self._playing == wanted)
        self._fade = _moved_towards(self._fade, goal, ms / _FADE_IN_MS, ms / _FADE_OUT_MS)
        self._built = _moved_towards(self._built, self.build, ms / _RISE_MS, ms / _FALL_MS)
        self._set_volumes(self._playing)
        building = bool(PIECES[self._playing].layers) and self._built != self.build
        return self._fade < 1 or self._playing != wanted or building

    def forget(self) -> None:
        """Notes that nothing is playing, because the mixer has been closed."""
        self._playing = None

    def _loop(self, layer: MusicLayer) -> pygame.mixer.Sound:
        if layer not in self._loops:
            self._loops[layer] = pygame.mixer.Sound(buffer=bytes(layer.bars * _BAR_BYTES))
        return self._loops[layer]

    def _load(self, name: PieceName) -> None:
        try:
            pygame.mixer.music.load(sound_file(name))
        except (pygame.error, OSError):
            self._missing = name
            return
        self._playing, self._fade, self._volumes, self._starts_left = name, 0, [], _STARTS
        self._set_volumes(name)

    def _start(self, name: PieceName) -> None:
        """Starts a piece and its layers silently.

        If they are out of step, it tries again in the next frame.
        """
        layers = PIECES[name].layers
        try:
            pygame.mixer.music.play(-1, self._places[name])
        except pygame.error:  # The file has been cut short.
            self._missing, self._places[name] = name, 0
            self._stop(name)
            return
        for channel, layer in enumerate(layers):
            pygame.mixer.Channel(channel).play(self._loop(layer), loops=-1)
        in_step = not layers or pygame.mixer.music.get_pos() < 1000 * BUFFER // RATE
        self._starts_left = 0 if in_step else self._starts_left - 1

    def _stop(self, name: PieceName) -> None:
        piece = PIECES[name]
        if not self._starts_left:
            reached = self._places[name] + max(0, pygame.mixer.music.get_pos()) // 1000
            self._places[name] = reached // piece.phrase * piece.phrase % piece.seconds
        pygame.mixer.music.stop()
        for channel in range(len(piece.layers)):
            pygame.mixer.Channel(channel).stop()
        self._playing = None

    def _set_volumes(self, name: PieceName) -> None:
        layers = PIECES[name].layers
        level = self.volume * self._fade**2
        shares = ((self._built - layer.enters) / (layer.full - layer.enters) for layer in layers)
        volumes = [level, *(level * min(1, max(0, share)) for share in shares)]
        if volumes != self._volumes:
            self._volumes = volumes
            pygame.mixer.music.set_volume(level)
            for layer, volume in zip(layers, volumes[1:], strict=True):
                self._loop(layer).set_volume(volume)

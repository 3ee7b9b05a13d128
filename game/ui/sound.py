"""Plays effects and music.

Without a sound device, or without its files, the game is simply silent.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.clock import awake_ms
from game.ui.music import LAYERS, PIECES, Music, PieceName, music_names, sound_file
from game.ui.sound_device import SoundDevice

RUN_NOTES = 15
_STREAK_FROM = 9  # The note of a run that is just above the highest note of the `take` effect.
_EVENTS = (
    "click select deselect take wrong deal draw snap tick wild warning burst broken count roll "
    "rival claim star shine medal clear best over"
)
EFFECT_NAMES = (*_EVENTS.split(), *(f"run{note:02}" for note in range(RUN_NOTES)))


def sound_files() -> list[Path]:
    """Every file that the game plays."""
    return [sound_file(name) for name in (*EFFECT_NAMES, *music_names())]


def _clamped(value: float) -> float:
    return min(1.0, max(0.0, value))


class Sound:
    """The game's whole sound. The loop calls `prepare` after each frame."""

    def __init__(self, clock: Callable[[], float] = awake_ms) -> None:
        self._clock = clock
        self._last_step = clock()
        self._device = SoundDevice(clock)
        self._music = Music()
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._effects_level = 0.0
        self._away = False

    def set_volumes(self, effects: float, music: float, muted: bool = False) -> None:
        """Sets the volumes, each from 0 to 1."""
        # A curve, so that the steps of a volume sound about equal.
        self._effects_level = 0 if muted else _clamped(effects) ** 1.5
        self._music.volume = 0 if muted else _clamped(music) ** 1.5
        if self._device.open and not self._effects_level:
            for effect in filter(None, self._effects.values()):
                effect.stop()

    def set_away(self, away: bool) -> None:
        """Silences the music while the player is in another window."""
        self._away = away

    def music(self, piece: PieceName | None) -> None:
        """Fades to this piece, or to silence. Asking again changes nothing."""
        if piece is not None and piece not in PIECES:
            raise ValueError(f"there is no music called {piece!r}, only {' and '.join(PIECES)}")
        self._music.wanted = piece

    def build(self, share: float) -> None:
        """Sets the intensity of the driving music, from 0 to 1."""
        self._music.build = _clamped(share)

    def play(self, name: str) -> None:
        """Plays one of `EFFECT_NAMES`."""
        if name not in EFFECT_NAMES:
            raise ValueError(f"there is no sound effect called {name!r}")
        if self._device.open and self._effects_level and (effect := self._effect(name)):
            effect.set_volume(self._effects_level)
            effect.play()

    def play_run(self, run: int) -> None:
        """Plays the note for a run of this length. Long runs repeat the top octave."""
        note = run - 1 if run <= RUN_NOTES else RUN_NOTES - 5 + (run - 1 - RUN_NOTES) % 5
        self.play(f"run{max(0, note):02}")

    def play_streak(self, streak: int) -> None:
        """Plays a take. From the second in a row, it adds a note that rises with the streak."""
        self.play("take")
        if streak > 1:
            self.play_run(_STREAK_FROM + streak - 1)

    def device_removed(self, event: pygame.Event) -> None:
        """Handles AUDIODEVICEREMOVED. Only a device that is in use has a number in that event."""
        if self._device.open and event.which and not event.iscapture:
            self._music.forget()
            self._device.lose()

    def prepare(self) -> bool:
        """Does a little starting, loading or fading. Returns true if there is more to do."""
        now = self._clock()
        elapsed, self._last_step = now - self._last_step, now
        if not self._device.open:
            if self._effects_level or self._music.volume:
                self._device.seek()
            if self._device.open:
                pygame.mixer.set_reserved(len(LAYERS))
            return self._device.open
        fading = self._music.step(elapsed, self._away)
        return self._load_more() or fading

    def _load_more(self) -> bool:
        """Loads one more sound.

        All are loaded early, because an executable's temporary folder may be cleaned.
        """
        if len(self._effects) == len(EFFECT_NAMES):
            return self._music.load_a_bar()
        self._effect(next(name for name in EFFECT_NAMES if name not in self._effects))
        return True

    def _effect(self, name: str) -> "pygame.mixer.Sound | None":
        if name not in self._effects:
            self._effects[name] = None
            with suppress(pygame.error, OSError):
                self._effects[name] = pygame.mixer.Sound(sound_file(name))
        return self._effects[name]

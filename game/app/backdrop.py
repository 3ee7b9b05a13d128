"""The landscape behind the scenes, and the crossfade when it or the scene changes."""

import math
from collections.abc import Callable

from pygame import Surface

from game.art.landscape import landscape
from game.art.skies import Scenery
from game.ui.canvas import Layer
from game.ui.painter import Painter

_SCENE_FADE_MS = 180
_SKY_FADE_MS = 500


class Backdrop:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._wanted: tuple[object, Scenery] | None = None
        self._changed_at = -math.inf
        self._whole_scene = False  # Is fading out, and not just its sky.
        self._to_keep = False
        self._covered = self._painted_covered = False
        self._exposed = False  # The screen still shows what a dialog has hidden since.
        self._old: Surface | None = None
        self._scenery: Scenery | None = None
        self._painter: Painter | None = None

    @property
    def fading(self) -> bool:
        return self._share() < 1

    def follow(self, scene: object, scenery: Scenery, *, fade: bool, covered: bool) -> None:
        """Notes what is to be shown. It touches no pixel."""
        self._covered = covered
        self._exposed |= covered and not self._painted_covered
        if self._wanted and self._wanted != (scene, scenery) and fade:
            new_scene = self._wanted[0] is not scene
            if new_scene or not (self._whole_scene and self.fading):
                self._whole_scene, self._to_keep = new_scene, True
                self._changed_at = self._clock()
        self._wanted = scene, scenery

    def forget(self) -> None:
        """The screen no longer holds what was painted."""
        if self._painter:
            self._painter.forget()

    def paint(self, screen: Surface, layers: list[Layer]) -> bool:
        """True if there is something new to present."""
        painter = self._painter
        if painter and painter.background.size != screen.size:
            painter = self._old = None
        if not self.fading or (self._to_keep and self._exposed):
            self._old = None
        elif painter and self._to_keep:
            self._old = None  # Before the next is made: each is as large as the screen.
            self._old = screen.copy() if self._whole_scene else painter.background
        self._to_keep = self._exposed = False
        self._painted_covered = self._covered
        if self._wanted and (not painter or self._scenery != self._wanted[1]):
            self._scenery, self._painter, painter = self._wanted[1], None, None
            self._painter = painter = Painter(landscape(*screen.size, self._scenery))
        if self._old:
            old: Layer = (self._old, 0, 0, round(254 * (1 - self._share())))
            layers = [*layers, old] if self._whole_scene else [old, *layers]
        return bool(painter and painter.paint(screen, layers))

    def _share(self) -> float:
        duration = _SCENE_FADE_MS if self._whole_scene else _SKY_FADE_MS
        return min(1, (self._clock() - self._changed_at) / duration)

"""The landscape behind the scenes, and the crossfades when it or the scene changes.

A new scene fades in over the old sky. The new sky is then drawn a slice a frame, and fades in too.
One after the other, these need only one spare screen of memory, and hold up no frame.
"""

import math
from collections.abc import Callable

from pygame import Surface

from game.art.landscape import drawing_landscape, landscape
from game.art.skies import Scenery
from game.engine.search import BackgroundJob
from game.ui.canvas import Layer
from game.ui.painter import Painter

_PLAIN = Scenery("plain")  # It takes no time to draw, so the first frame has it.
_SCENE_FADE_MS = 150
_DRAWING_MS = 120
_SKY_FADE_MS, _SKY_FADE_STEPS = 280, 8


class Backdrop:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._scene: object = None
        self._wanted = _PLAIN
        self._scene_changed_at = self._sky_due_at = -math.inf
        self._painter: Painter | None = None
        self._painted: tuple[object, Scenery] | None = None
        self._drawing: tuple[Scenery, BackgroundJob[Surface]] | None = None
        self._spare: Surface | None = None  # In turn the old scene, the new sky and the old sky.
        self._old_scene: Surface | None = None
        self._old_sky: Surface | None = None
        self._covered = False
        self._exposed = False  # The screen still shows what a dialog has hidden since.

    @property
    def fading(self) -> bool:
        ends = self._scene_changed_at + _SCENE_FADE_MS, self._sky_due_at + _SKY_FADE_MS
        return self._clock() < max(ends)

    @property
    def changing_scene(self) -> bool:
        return self._clock() < self._scene_changed_at + _SCENE_FADE_MS

    def follow(self, scene: object, scenery: Scenery, *, fade: bool, covered: bool) -> None:
        """Notes what is to be shown. It touches no pixel."""
        self._exposed |= covered and not self._covered
        self._covered = covered
        now = self._clock() if fade else -math.inf
        if scene is not self._scene:
            self._scene, self._scene_changed_at = scene, now if self._scene else -math.inf
        if scenery != self._wanted:
            self._wanted = scenery
            self._sky_due_at = max(now, self._scene_changed_at + _SCENE_FADE_MS) + _DRAWING_MS

    def forget(self) -> None:
        """The screen no longer holds what was painted."""
        if self._painter:
            self._painter.forget()

    def paint(self, screen: Surface, layers: list[Layer]) -> bool:
        """True if there is something new to present."""
        if not (self._painter and self._painted) or self._painter.background.size != screen.size:
            self._painter = self._spare = self._drawing = self._old_scene = self._old_sky = None
            first = _PLAIN if self._clock() < self._sky_due_at else self._wanted
            self._painter = Painter(landscape(*screen.size, first))
            self._painted = self._scene, first
            return self._painter.paint(screen, layers)
        if self._spare is None:  # New memory is slow to touch, so this is made ahead, and kept.
            self._spare = screen.copy()
        (scene, scenery), now = self._painted, self._clock()
        scene_left = 1 - (now - self._scene_changed_at) / _SCENE_FADE_MS
        sky_left = min(1, 1 - (now - self._sky_due_at) / _SKY_FADE_MS)
        if scene is not self._scene or scene_left <= 0:
            self._old_scene = None
        if scene is not self._scene or sky_left <= 0:
            self._old_sky = None
        if scene is not self._scene and scene_left > 0 and not self._exposed:
            self._old_scene, self._drawing = self._spare, None
            self._spare.blit(screen)
        self._exposed = False
        if scenery != self._wanted and scene_left <= 0 and self._draw_on(self._spare, now):
            self._spare, self._painter = self._painter.background, Painter(self._spare)
            self._old_sky, scenery = self._spare if sky_left > 0 else None, self._wanted
        self._painted = self._scene, scenery
        # Each step repaints the whole screen, and two skies are too alike for the steps to show.
        sky_left = math.ceil(sky_left * _SKY_FADE_STEPS) / _SKY_FADE_STEPS if self._old_sky else 0
        below, above = _faded(self._old_sky, sky_left), _faded(self._old_scene, scene_left)
        return self._painter.paint(screen, below + layers + above if below or above else layers)

    def _draw_on(self, surface: Surface, now: float) -> bool:
        """One slice of the new sky, or all that is left once it is due. True when it is whole."""
        if self._drawing is None or self._drawing[0] != self._wanted:
            self._old_sky = None
            self._drawing = self._wanted, drawing_landscape(surface, self._wanted)
        for _slice in self._drawing[1]:
            if now < self._sky_due_at:
                return False
        self._drawing = None
        return True


def _faded(picture: Surface | None, share: float) -> list[Layer]:
    return [(picture, 0, 0, round(255 * share))] if picture else []

"""The landscape behind the scenes, and the crossfades when it or the scene changes.

A new scene first fades in over the old sky. The new sky is then drawn a slice in each frame, and
fades in too. Doing one after the other keeps every frame short.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.art.landscape import drawing_landscape, landscape
from game.art.skies import Scenery
from game.engine.search import BackgroundJob
from game.ui.canvas import Layer
from game.ui.painter import Painter

_PLAIN = Scenery("plain")  # This sky takes no time to draw, so the very first frame uses it.
_SCENE_FADE_MS = 150
_DRAWING_MS = 120
_SKY_FADE_MS, _SKY_FADE_STEPS = 280, 8


class _NewSky(NamedTuple):
    """A landscape that is being drawn."""

    scenery: Scenery
    job: BackgroundJob[Surface]


class Backdrop:
    """Paints each frame over the landscape, and crossfades when the scene or the sky changes."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._scene: object = None
        self._wanted = _PLAIN
        self._scene_changed_at = self._sky_due_at = -math.inf
        self._painter: Painter | None = None
        self._painted_scene: object = None
        self._painted_sky = _PLAIN
        self._new_sky: _NewSky | None = None
        # One surface holds the old scene, then the new sky, and then the old sky. Making a
        # surface for each of them instead adds 8 to 18 MB to the peak memory at 1080p.
        self._spare: Surface | None = None
        self._old_scene: Surface | None = None  # A copy of the screen, which fades out.
        self._old_sky: Surface | None = None
        self._covered = False
        # The screen still shows cards that a dialog has hidden since, so it must not be copied.
        self._shows_hidden_cards = False

    @property
    def fading(self) -> bool:
        ends = self._scene_changed_at + _SCENE_FADE_MS, self._sky_due_at + _SKY_FADE_MS
        return self._clock() < max(ends)

    @property
    def changing_scene(self) -> bool:
        return self._clock() < self._scene_changed_at + _SCENE_FADE_MS

    def follow(self, scene: object, scenery: Scenery, *, fade: bool, covered: bool) -> None:
        """Notes which scene and scenery are to be shown. It does not paint."""
        self._shows_hidden_cards |= covered and not self._covered
        self._covered = covered
        now = self._clock() if fade else -math.inf
        if scene is not self._scene:
            self._scene, self._scene_changed_at = scene, now if self._scene else -math.inf
        if scenery != self._wanted:
            self._wanted = scenery
            self._sky_due_at = max(now, self._scene_changed_at + _SCENE_FADE_MS) + _DRAWING_MS

    def forget(self) -> None:
        """Makes the next frame repaint everything, because the screen has lost its contents."""
        if self._painter:
            self._painter.forget()

    def paint(self, screen: Surface, layers: list[Layer]) -> bool:
        """Paints a frame. Returns true if there is something new to present."""
        now = self._clock()
        if self._painter is None or self._painter.background.size != screen.size:
            self._painter = self._spare = self._new_sky = self._old_scene = self._old_sky = None
            self._painted_sky = _PLAIN if now < self._sky_due_at else self._wanted
            self._painter = Painter(landscape(*screen.size, self._painted_sky))
            self._painted_scene = self._scene
            return self._painter.paint(screen, layers)
        if self._spare is None:
            self._spare = screen.copy()
        scene_left = 1 - (now - self._scene_changed_at) / _SCENE_FADE_MS
        sky_left = min(1, 1 - (now - self._sky_due_at) / _SKY_FADE_MS)
        if self._painted_scene is not self._scene:
            self._old_scene = self._old_sky = self._new_sky = None
            if scene_left > 0 and not self._shows_hidden_cards:
                self._old_scene = self._spare
                self._old_scene.blit(screen)
        self._painted_scene, self._shows_hidden_cards = self._scene, False
        if scene_left <= 0:
            self._old_scene = None
            if self._painted_sky != self._wanted and self._draw_new_sky(self._spare, now):
                self._old_sky, self._painter = self._painter.background, Painter(self._spare)
                self._spare = self._old_sky
                self._painted_sky = self._wanted
        if sky_left <= 0:
            self._old_sky = None
        # The fade has few steps, because each step repaints the whole screen.
        sky_left = math.ceil(sky_left * _SKY_FADE_STEPS) / _SKY_FADE_STEPS if self._old_sky else 0
        below, above = _faded(self._old_sky, sky_left), _faded(self._old_scene, scene_left)
        return self._painter.paint(screen, below + layers + above)

    def _draw_new_sky(self, surface: Surface, now: float) -> bool:
        """Draws one slice of the new sky, or all the rest once it is due. True when it is whole."""
        if self._new_sky is None or self._new_sky.scenery != self._wanted:
            self._old_sky = None
            self._new_sky = _NewSky(self._wanted, drawing_landscape(surface, self._wanted))
        for _slice in self._new_sky.job:
            if now < self._sky_due_at:
                return False
        self._new_sky = None
        return True


def _faded(picture: Surface | None, share: float) -> list[Layer]:
    return [(picture, 0, 0, round(255 * share))] if picture else []

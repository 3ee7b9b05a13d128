"""Paints a list of layers, touching only the pixels that differ from the last list."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.art import pictures
from game.ui.canvas import Layer

_CALL_PIXELS = 20_000  # The fixed cost of repainting one more area, counted in pixels.


class Painter:
    """Remembers the last frame's layers, so that it can repaint only what has changed."""

    def __init__(self, background: Surface) -> None:
        self.background = background
        self._painted: list[Layer] | None = None

    def forget(self) -> None:
        """Makes the next frame repaint everything."""
        self._painted = None

    def paint(self, screen: Surface, layers: list[Layer]) -> bool:
        """Paints the layers. Returns true if anything has changed."""
        if layers == self._painted:
            return False
        rects = _rects(layers)
        for area in self._areas_to_repaint(layers, whole_screen=screen.get_rect()):
            screen.set_clip(area)
            screen.blit(self.background)
            for index in area.collidelistall(rects):
                pictures.paint(screen, *layers[index])
        screen.set_clip(None)
        self._painted = layers
        return True

    def _areas_to_repaint(self, layers: list[Layer], whole_screen: Rect) -> list[Rect]:
        """The areas to repaint. They cover every layer that has come, gone or changed its order."""
        if self._painted is None:
            return [whole_screen]
        changed = set(layers) ^ set(self._painted)
        before = [layer for layer in self._painted if layer not in changed]
        after = [layer for layer in layers if layer not in changed]
        if len(before) != len(after):
            return [whole_screen]
        if before != after:
            for old, new in zip(before, after, strict=True):
                if old != new:
                    changed |= {old, new}
        areas: list[Rect] = []
        for area in sorted(_rects(changed), key=_pixels, reverse=True):
            for index in reversed(area.collidelistall(areas)):
                # Two areas are merged only if that is cheaper than painting both.
                apart = _pixels(area) + _pixels(areas[index]) + _CALL_PIXELS
                if _pixels(area.union(areas[index])) <= apart:
                    area.union_ip(areas.pop(index))
            areas.append(area)
        if not areas:  # The layers differ only in how often one of them is drawn.
            return [whole_screen]
        bounds = areas[0].unionall(areas)
        apart = sum(_pixels(area) + _CALL_PIXELS for area in areas)
        return [bounds] if apart > _pixels(bounds) else areas


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _rects(layers: Iterable[Layer]) -> list[Rect]:
    return [Rect((x, y), picture.size) for picture, x, y, _ in layers]

"""The window's position and size outside fullscreen, and how they are fitted to the screens."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.store.settings import SMALLEST_WINDOW

Size = tuple[int, int]

# Space that is left free for the window's borders, a title bar and a task bar.
_FRAME_WIDTH, _FRAME_HEIGHT = 16, 80
_TEXT = re.compile(
    r"([1-9]\d{0,4})x([1-9]\d{0,4}) at (-?\d{1,6}),(-?\d{1,6})( maximised)?", re.ASCII
)


class Placement(NamedTuple):
    """The inside of the window, in desktop coordinates.

    For a maximised window, this is the area that it would go back to.
    """

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False

    @staticmethod
    def from_text(text: str) -> "Placement | None":
        """Parses what `to_text` has written. Returns None for any other text."""
        if not (found := _TEXT.fullmatch(text)):
            return None
        width, height, x, y = map(int, found.groups()[:4])
        return Placement(x=x, y=y, width=width, height=height, maximised=bool(found[5]))

    @staticmethod
    def usual(screen: Rect) -> "Placement":
        """A 16:9 window in the middle of a screen."""
        width = max(SMALLEST_WINDOW[0], min(screen.w * 3 // 4, screen.h * 4 // 3))
        return Placement(0, 0, *_shrunk((width, width * 9 // 16), screen)).centred(screen)

    def to_text(self) -> str:
        """The placement as a setting stores it, such as `1280x720 at 40,60 maximised`."""
        text = f"{self.width}x{self.height} at {self.x},{self.y}"
        return f"{text} maximised" if self.maximised else text

    @property
    def area(self) -> Rect:
        return Rect(self.x, self.y, self.width, self.height)

    def centred(self, screen: Rect) -> "Placement":
        """Moves it to the middle of a screen.

        If it is too large, its top left corner stays in view.
        """
        x, y = (screen.w - self.width) // 2, (screen.h - self.height) // 2
        return self._replace(x=screen.x + max(0, x), y=screen.y + max(0, y))

    def fitted(self, screens: Sequence[Rect]) -> "Placement":
        """Moves and shrinks it onto one screen, unless all of it is in view already."""
        area = self.area
        area.size = max(area.w, smallest_size(screens)[0]), max(area.h, smallest_size(screens)[1])
        if not _in_view(area, screens):
            screen = screen_of(area, screens)
            room = _usable_area(screen)
            lost = not area.colliderect(screen)
            area.size = min(area.w, room.w), min(area.h, room.h)
            area = area.move_to(center=room.center) if lost else area.clamp(room)
        return Placement(x=area.x, y=area.y, width=area.w, height=area.h, maximised=self.maximised)


def screen_of(area: Rect, screens: Sequence[Rect]) -> Rect:
    """The screen that shows most of an area, or the first if none shows any."""
    return max(screens, key=lambda screen: area.clip(screen).w * area.clip(screen).h)


def smallest_size(screens: Sequence[Rect]) -> Size:
    """The window's minimum size, which has to fit on every screen."""
    return min(_shrunk(SMALLEST_WINDOW, screen) for screen in screens)


def _in_view(area: Rect, screens: Sequence[Rect]) -> bool:
    """Whether the screens together show all of an area. Mirrored screens count once."""
    parts: list[Rect] = []
    for part in sorted(map(area.clip, screens), key=lambda part: -part.w * part.h):
        if part.collidelist(parts) < 0:
            parts.append(part)
    return sum(part.w * part.h for part in parts) == area.w * area.h


def _usable_area(screen: Rect) -> Rect:
    return screen.inflate(-min(_FRAME_WIDTH, screen.w // 2), -min(_FRAME_HEIGHT, screen.h // 2))


def _shrunk(size: Size, screen: Rect) -> Size:
    room = _usable_area(screen)
    scale = min(1, room.w / size[0], room.h / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))

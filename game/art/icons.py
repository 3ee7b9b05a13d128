"""The icons. Each is an SVG path in a square of 24 units."""

from pygame import Surface

from game.art.cache import cached
from game.art.shapes import stroke, svg


def _ring(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


ICONS = {
    "again": "M19.5 13A7.6 7.6 0 1 1 17 6.5L20 9M20 3.5V9H14.5",
    "arrow": "M4 12H20M14 6L20 12L14 18",
    "back": "M15 5L8 12L15 19",
    "book": "M12 6Q8 3.5 3 5V19Q8 17.5 12 20Q16 17.5 21 19V5Q16 3.5 12 6V20",
    "bulb": "M9.5 18.2H14.5M10.7 21.4H13.3M9 15C9 13 6 12 6 9A6 6 0 0 1 18 9C18 12 15 13 15 15Z",
    "calendar": "M4 5.5H20V20.5H4ZM4 10.5H20M8.5 3V7M15.5 3V7M8.5 15.5H10",
    "cards": "M10 4H20.5V19H10ZM6.5 6.5L3 7.5L6.3 20.5",
    "chart": "M5 20V12M12 20V5M19 20V9",
    "copy": "M9 9H20V20H9ZM5 15H4V4H15V5",
    "cross": "M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5",
    "cup": "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5Q3.5 11 7.5 11.5M17 6H20.5Q20.5 11 16.5 11.5"
    "M12 15V20M8 20H16",
    "discard": "M4 7H20M9.5 6.5V3.5H14.5V6.5M6 7L7 20.5H17L18 7M10.2 11V16.5M13.8 11V16.5",
    "erase": "M8.5 5H21.5V19H8.5L2.5 12ZM11.5 9.5L16.5 14.5M16.5 9.5L11.5 14.5",
    "eye": "M2 12Q12 -1 22 12Q12 25 2 12Z" + _ring(12, 12, 2.4),
    "flag": "M5.5 21V3.5M5.5 4.5H19L15.5 9L19 13.5H5.5",
    "frost": "M12 3V21M4.2 7.5L19.8 16.5M4.2 16.5L19.8 7.5",
    "key": _ring(7.5, 12, 4) + "M11.5 12H21V16M17 12V15",
    "hash": "M9.5 4L8 20M16 4L14.5 20M4.5 9H20M4 15H19.5",
    "home": "M3 12L12 4L21 12M6 10V20H18V10",
    "lock": "M6 11H18V20H6ZM8.5 11V8A3.5 3.5 0 0 1 15.5 8V11",
    "minus": "M5 12H19",
    "next": "M9 5L16 12L9 19",
    "pause": "M8.5 5.5V18.5M15.5 5.5V18.5",
    "pencil": "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5",
    "phone": "M8.5 2.5H15.5Q17.5 2.5 17.5 4.5V19.5Q17.5 21.5 15.5 21.5H8.5Q6.5 21.5 6.5 19.5V4.5"
    "Q6.5 2.5 8.5 2.5ZM11 18H13",
    "play": "M8 5L19 12L8 19Z",
    "plus": "M5 12H19M12 5V19",
    "power": "M12 3V11M7 6.5A8 8 0 1 0 17 6.5",
    "share": "M12 15V3M7.5 7.5L12 3L16.5 7.5M5 13V20H19V13",
    "sliders": "M4 7H20M4 17H20M9 4V10M15 14V20",
    "target": _ring(12, 12, 8.5) + _ring(12, 12, 3),
    "tick": "M4 13L9.6 18.5L20.2 6",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.3 5.3 0 0 1 14.5 19.6H9",
}
_BOLD = {"tick": 4, "cross": 4, "pause": 3.2}


@cached
def icon(width: int, height: int, name: str, colour: str) -> Surface:
    """Draws one of `ICONS`."""
    fill = colour if name == "play" else "none"
    return svg(width, height, stroke(ICONS[name], colour, _BOLD.get(name, 2.3), fill), (24, 24))

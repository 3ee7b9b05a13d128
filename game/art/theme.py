"""The colours, text styles and spacings that all screens use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto

from game.art.fonts import Weight

# Scenes are laid out on a stage of this size, in units that are pixels at 1080p.
STAGE_HEIGHT, NARROWEST_STAGE, WIDEST_STAGE = 1080, 1440, 1920


class Tone(IntEnum):
    """A colour by its role. This is an IntEnum because those are quicker to look up."""

    TEXT = auto()
    DIM = auto()
    INK = auto()  # Dark text, for paper and for gold or green.
    GOLD = auto()
    GOOD = auto()
    BAD = auto()
    BLUE = auto()
    ROSE = auto()
    ACCENT = auto()
    GLASS = auto()  # A panel that the landscape shows through.
    PANEL = auto()
    RAISED = auto()
    SUNKEN = auto()
    EDGE = auto()
    FAINT = auto()  # An empty track, or something not yet earned.
    SHADOW = auto()


class TextStyle(IntEnum):
    """The styles of ordinary text. The theme gives each a size and a weight."""

    CAPTION = auto()
    NOTE = auto()
    BODY = auto()
    LABEL = auto()
    STRONG = auto()
    TITLE = auto()
    FIGURE = auto()


class DisplaySize(IntEnum):
    """The sizes of folded lettering."""

    SMALL = 56
    FIGURE = 68
    HEADING = 80
    BANNER = 104
    LARGE = 140
    WORDMARK = 176


class Gap(IntEnum):
    """The standard gaps between things, in units of the stage."""

    XS = 6
    S = 12
    M = 20
    L = 32
    XL = 48


class Height(IntEnum):
    """The standard heights of rows, in units of the stage."""

    LINE = 40
    CHIP = 42
    TAB = 62
    BUTTON = 80
    ROW = 96
    HEADER = 130


class Radius(IntEnum):
    """The standard corner radii, in units of the stage."""

    SMALL = 12
    CONTROL = 20
    PANEL = 30


Slab = tuple[str, str, str]  # The colours of a button's top, its foot and its lower edge.

_TONES = {
    Tone.TEXT: "#FFF8EC",
    Tone.DIM: "#CFC8EC",
    Tone.INK: "#1B1840",
    Tone.GOLD: "#FFC94D",
    Tone.GOOD: "#46E0A0",
    Tone.BAD: "#FF4D5E",
    Tone.BLUE: "#6FD3FF",
    Tone.ROSE: "#FF9BE0",
    Tone.ACCENT: "#A39AFF",
    Tone.GLASS: "#0E0A2CD6",
    Tone.PANEL: "#1A1446",
    Tone.RAISED: "#2E2670",
    Tone.SUNKEN: "#0E0A2C",
    Tone.EDGE: "#4A4484",
    Tone.FAINT: "#4A4580",
    Tone.SHADOW: "#05030F",
}
_TYPE_SCALE = {
    TextStyle.CAPTION: (22, Weight.BOLD),
    TextStyle.NOTE: (24, Weight.PLAIN),
    TextStyle.BODY: (28, Weight.PLAIN),
    TextStyle.LABEL: (30, Weight.BOLD),
    TextStyle.STRONG: (26, Weight.BLACK),
    TextStyle.TITLE: (42, Weight.BLACK),
    TextStyle.FIGURE: (54, Weight.BLACK),
}


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours and text styles that go with one sky."""

    tones: Mapping[Tone, str]
    button: Slab = ("#4A3F9A", "#382E7E", "#1E1850")
    lit_button: Slab = ("#5A4EB0", "#463B96", "#241D60")
    main_button: Slab = ("#FFE08A", "#FFB938", "#B8651B")
    lit_main_button: Slab = ("#FFF0BC", "#FFCB5E", "#C8761F")
    type_scale: Mapping[TextStyle, tuple[int, Weight]] = field(default_factory=_TYPE_SCALE.copy)


NIGHT = Theme(_TONES)
_LAKE = Theme(
    _TONES
    | {
        Tone.GLASS: "#04161FD6",
        Tone.PANEL: "#082A38",
        Tone.RAISED: "#0E4452",
        Tone.SUNKEN: "#04161F",
        Tone.EDGE: "#2A6470",
        Tone.FAINT: "#2A6470",
    },
    ("#14606E", "#0E4A58", "#072C36"),
    ("#176A78", "#125866", "#083440"),
)


def theme_under(sky: str) -> Theme:
    """The theme whose panels and buttons match a sky."""
    return _LAKE if sky == "lake" else NIGHT

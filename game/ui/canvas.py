"""The canvas, on which a scene lists its pictures and controls for one frame.

Nothing is painted here. The painter compares the list with the last one, and repaints what differs.
"""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import pygame

from game.art import icons, shapes
from game.art.folded import Foil, folded, folded_width
from game.art.fonts import font
from game.art.pictures import Picture, Shade, spinning, stretched
from game.art.text import fit, render_text, width_of, wrapped
from game.art.theme import NIGHT, DisplaySize, Gap, Radius, TextStyle, Theme, Tone
from game.store.settings import REDUCED_MOTION, Settings
from game.ui.actions import Action
from game.ui.controls import Callback, Control, Controls, Dismissal, Highlight, ScrollArea
from game.ui.geometry import Box, Viewport

Layer: TypeAlias = tuple[Picture, int, int, int]  # A picture, its x and y in pixels, and its alpha.
Drawing: TypeAlias = Callable[["Canvas", Box], None]

LEFT, CENTRE, RIGHT = pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT

_GLOW_REACH = 16


class DrawnText(NamedTuple):
    """A record of a text that was drawn, so that tests can check that it fits and can be read."""

    text: str
    colour: str | None  # None for folded lettering, which has an outline.
    layer: Layer
    fits: bool


@dataclass
class Canvas:
    """Collects one frame's pictures and controls.

    All boxes are in units of the stage, not in pixels.
    """

    viewport: Viewport
    settings: Settings
    control_states: Controls
    theme: Theme = NIGHT
    now: float = 0  # The time on the scene's animation clock.
    offset: float = 0  # Shifts pictures down, but not controls, while a dialog slides in.
    covered: bool = False  # Whether a dialog lies over the scene that is being drawn.
    shows_focus: bool = False  # Whether the player is moving the focus by keys or by a pad.
    in_front: bool = True  # Whether the window is in front of the others.
    # After this `time.perf_counter`, pictures are left out until the next frame.
    deadline: float = math.inf
    layers: list[Layer] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    dismissal: Dismissal | None = None
    scroll_areas: list[ScrollArea] = field(default_factory=list)
    actions: dict[Action, Callback] = field(default_factory=dict)  # Those that widgets offer.
    texts: list[DrawnText] = field(default_factory=list)
    sparks: list[Layer] = field(default_factory=list)  # Those of the layers that are sparks.
    next_change_ms: float = math.inf  # The time until the picture changes by itself.

    @property
    def stage(self) -> Box:
        return self.viewport.stage

    @property
    def page(self) -> Box:
        """The stage within its margins."""
        return self.stage.inset(Gap.XL, Gap.M + Gap.XS)

    @property
    def may_decorate(self) -> bool:
        """Whether animations that are only decoration should run."""
        return self.in_front and not (self.covered or self.settings[REDUCED_MOTION])

    def progress(self, since: float, duration: float) -> float:
        """How far an animation has come, from 0 to 1. With reduced motion it is always done."""
        if self.now >= since + duration or self.settings[REDUCED_MOTION]:
            return 1
        self.redraw_in(0)
        return max(0, (self.now - since) / duration)

    def is_within(self, since: float, duration: float) -> bool:
        """Whether a period is still running. If so, a frame is asked for at its end."""
        self.redraw_at(since + duration)
        return self.now < since + duration

    def redraw_at(self, moment: float) -> None:
        """Asks for a frame at a time on the scene's clock, unless that has passed."""
        if self.now < moment:
            self.redraw_in(moment - self.now)

    def redraw_in(self, ms: float) -> None:
        self.next_change_ms = min(self.next_change_ms, ms)

    def control(self, control: Control) -> Highlight:
        if self.covered:
            return Highlight()
        self.controls.append(control)
        return self.control_states.of(control.name, self.shows_focus)

    def picture(
        self,
        draw: Callable[..., Picture],
        box: Box,
        *details: Hashable,
        alpha: float = 1,
        drawn_at: Box | None = None,
        turn: float = 0,
    ) -> None:
        """Adds the picture that `draw` makes for the size of `box` and these details.

        A moving picture gives `drawn_at`. It is then stretched roughly to that box, and not drawn
        anew.
        """
        if alpha <= 0 or self._is_late():
            return
        size = self.viewport.size_of(box)
        if turn and drawn_at is None:
            self._add(shapes.tilted(draw, *size, details, round(turn)), box, alpha)
            return
        picture = draw(*size, *details)
        if drawn_at and abs(turn) > 0.5:
            picture = spinning(picture, turn, drawn_at.w / box.w, drawn_at.h / box.h)
        elif drawn_at and self.viewport.size_of(drawn_at) != size:
            picture = stretched(picture, drawn_at.w / box.w, drawn_at.h / box.h)
        self._add(picture, drawn_at or box, alpha)

    def icon(self, name: str, box: Box, tone: Tone = Tone.TEXT, alpha: float = 1) -> None:
        self.picture(icons.icon, box, name, self.colour(tone), alpha=alpha)

    def disc(self, box: Box, tone: Tone, alpha: float = 1) -> None:
        self.picture(shapes.disc, box, self.colour(tone), alpha=alpha)

    def colour(self, tone: Tone) -> str:
        return self.theme.tones[tone]

    def veil(self, alpha: float) -> None:
        """Dims the whole window."""
        self.layers.append((Shade(self.viewport.size), 0, 0, round(255 * alpha)))

    def cover(self, box: Box) -> None:
        """Lays a plate over a box, and takes away the texts that are under it."""
        area = pygame.Rect(self.viewport.to_window(box[:2]), self.viewport.size_of(box))
        hidden = [
            text for text in self.texts if area.colliderect(text.layer[1:3], text.layer[0].size)
        ]
        for text in hidden:
            self.texts.remove(text)
            self.layers.remove(text.layer)
        self.panel(box, Tone.GLASS, None, radius=0)

    def panel(
        self,
        box: Box,
        fill: Tone | None = Tone.GLASS,
        edge: Tone | None = Tone.EDGE,
        radius: float = Radius.PANEL,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        if self._is_late():
            return
        size, pixels = self.viewport.size_of(box), self.viewport.pixels
        inside, rim = self.colour(fill) if fill else None, self.colour(edge) if edge else None
        self._add(shapes.panel(*size, pixels(radius), inside, rim, pixels(line)), box, alpha)

    def glow(self, box: Box, tone: Tone, radius: float, alpha: float = 0.7) -> None:
        size, pixels = self.viewport.size_of(box), self.viewport.pixels
        picture = shapes.glow(*size, pixels(radius), pixels(_GLOW_REACH), self.colour(tone))
        self._add(picture, box, alpha)

    def text(
        self,
        text: str,
        box: Box,
        kind: TextStyle = TextStyle.BODY,
        tone: Tone = Tone.TEXT,
        align: int = CENTRE,
        alpha: float = 1,
        at_top: bool = False,
    ) -> None:
        """Adds a text. It wraps to as many lines as fit the box, and then shrinks a little."""
        if not text or self._is_late():
            return
        viewport, (size, weight) = self.viewport, self.theme.type_scale[kind]
        fitted = fit(text, weight, viewport.pixels(size), *viewport.size_of(box))
        picture = render_text(fitted.text, weight, fitted.pixels, self.colour(tone), align)
        if align != CENTRE:
            width = picture.width / viewport.scale
            box = box.left_part(width) if align == LEFT else box.right_part(width)
        if at_top:
            box = box.band(0, picture.height / viewport.scale)
        if self._add(picture, box, alpha):
            self.texts.append(DrawnText(text, self.colour(tone), self.layers[-1], fitted.fits))

    def name(
        self, name: str, box: Box, kind: TextStyle, tone: Tone = Tone.TEXT, align: int = CENTRE
    ) -> None:
        """Draws a player's name. A wide one is broken in two, made smaller, and then cut."""
        whole = name
        if not self._fits(name, box, kind):
            middle = name.find("-", 1) + 1 or len(name) // 2
            name = name if " " in name else f"{name[:middle]} {name[middle:]}"
        if not self._fits(name, box, kind):
            kind = TextStyle.CAPTION
        while len(whole) > 1 and not self._fits(name, box, kind):
            whole = whole[:-1]
            name = f"{whole}…"
        self.text(name, box, kind, tone, align)

    def _fits(self, text: str, box: Box, kind: TextStyle) -> bool:
        size, weight = self.theme.type_scale[kind]
        return fit(text, weight, self.viewport.pixels(size), *self.viewport.size_of(box)).fits

    def display(
        self,
        text: str,
        box: Box,
        size: DisplaySize = DisplaySize.HEADING,
        foil: Foil = Foil.GOLD,
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        """Adds one line of large folded lettering, which shrinks until it fits."""
        if alpha <= 0 or self._is_late():
            return
        pixels, space = self.viewport.pixels(size), self.viewport.size_of(box)[0]
        while text and pixels > Gap.S and folded_width(text, pixels) > space:
            pixels = pixels * 7 // 8
        picture, fits = folded(text, pixels, foil), 3 * pixels >= self.viewport.pixels(size)
        if text and self._add(picture if zoom == 1 else stretched(picture, zoom, zoom), box, alpha):
            self.texts.append(DrawnText(text, None, self.layers[-1], fits))

    def text_width(self, text: str, kind: TextStyle = TextStyle.BODY) -> float:
        size, weight = self.theme.type_scale[kind]
        return (width_of(text, weight, self.viewport.pixels(size)) + 2) / self.viewport.scale

    def lines_of(self, text: str, width: float, kind: TextStyle) -> list[str]:
        """Breaks a text into lines that are no wider than this."""
        size, weight = self.theme.type_scale[kind]
        pixels = self.viewport.pixels
        return wrapped(text, font(weight, pixels(size), text), pixels(width))

    def _is_late(self) -> bool:
        if late := self.deadline < math.inf and time.perf_counter() > self.deadline:
            self.redraw_in(0)
        return late

    def _add(self, picture: Picture, box: Box, alpha: float) -> bool:
        if (level := 255 if alpha >= 1 else round(255 * alpha)) <= 0:
            return False
        x, y, w, h = box
        x, y = self.viewport.to_window((x + w / 2, y + h / 2 + self.offset))
        w, h = picture.size
        self.layers.append((picture, int(x - w / 2 + 0.501), int(y - h / 2 + 0.501), level))
        return True

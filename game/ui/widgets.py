"""Chips, switches, figures and the other small parts that scenes are built from."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.store.settings import SHOW_KEYS
from game.ui.actions import Action
from game.ui.canvas import LEFT, RIGHT, Canvas, Drawing
from game.ui.controls import Callback, Control, Highlight
from game.ui.devices import Device, current_device
from game.ui.geometry import Box, Point
from game.ui.key_hints import key_hint
from game.ui.keys import key_label

_BADGE = 38
_LABEL_HEIGHT = 30
_STEP_BAR = 72


class Stat(NamedTuple):
    """A figure with its label."""

    label: str
    value: str
    tone: Tone = Tone.TEXT


def focus_ring(canvas: Canvas, box: Box, radius: float, gap: float = 8) -> None:
    """Draws a light ring with a dark edge, which stands out beside cards and against any sky."""
    canvas.panel(box.inset(-gap - 5), None, Tone.INK, radius + gap + 5, line=11)
    canvas.panel(box.inset(-gap - 2), None, Tone.TEXT, radius + gap + 2, line=6)


def key_badge(canvas: Canvas, corner: Box, key: int | Action | None) -> None:
    """Names the key of an action or a scancode at a box's corner, if Show keys is on.

    For someone who holds a gamepad, it always names the action's button, and never a key.
    """
    has_keys = current_device().has_keys
    if key is None or (has_keys and not canvas.settings[SHOW_KEYS]):
        return
    if not (has_keys or (isinstance(key, Action) and key_hint(key))):
        return
    label = key_hint(key) if isinstance(key, Action) else key_label(key)
    width = max(_BADGE, canvas.text_width(label, TextStyle.STRONG) + Gap.S)
    badge = Box(corner.x - Gap.XS, corner.bottom - _BADGE + Gap.XS, width, _BADGE)
    canvas.panel(badge, Tone.INK, Tone.DIM, Radius.SMALL)
    canvas.text(label, badge, TextStyle.STRONG)


def chip(
    canvas: Canvas, text: str, centre: Point, fill: Tone = Tone.SUNKEN, alpha: float = 1
) -> None:
    """Draws a few words in a small pill."""
    box = Box.around(centre, canvas.text_width(text, TextStyle.STRONG) + Gap.L, Height.CHIP)
    dark = fill is Tone.SUNKEN
    canvas.panel(box, fill, Tone.EDGE if dark else None, box.h / 2, alpha=alpha)
    canvas.text(text, box, TextStyle.STRONG, Tone.TEXT if dark else Tone.INK, alpha=alpha)


def continue_badge(canvas: Canvas, centre: Point) -> None:
    """Draws a small green mark on something that has a game to continue."""
    dot = Box.around(centre, Gap.L, Gap.L)
    canvas.disc(dot, Tone.GOOD)
    canvas.icon("play", dot.inset(Gap.XS), Tone.INK)


def message(canvas: Canvas, space: Box, text: str, edge: Tone = Tone.EDGE) -> None:
    """Draws a sentence on a panel that is no larger than it needs."""
    width = canvas.text_width(text) + 2 * Gap.L
    box = space.middle(min(space.w, width), Height.TAB if width <= space.w else space.h)
    canvas.panel(box, Tone.SUNKEN, edge, Height.TAB / 2)
    canvas.text(text, box.inset(Gap.L - 1, 2))


def control_panel(
    canvas: Canvas, control: Control, *, chosen: bool = False, radius: float = Radius.CONTROL
) -> Box:
    """Draws a panel that is a control, with its hover and focus.

    Returns the box for its content.
    """
    highlight = canvas.control(control)
    box = control.box.moved(0, highlight.sink)
    edge = Tone.GOLD if chosen else Tone.ACCENT if highlight.hovered else Tone.EDGE
    fill = Tone.RAISED if (highlight.hovered or chosen) and not highlight.pressed else Tone.GLASS
    canvas.panel(box, fill, edge, radius, line=3 if chosen else 2)
    if highlight.focused:
        focus_ring(canvas, box, radius, gap=Gap.XS)
    return box


def flat_control(canvas: Canvas, control: Control, radius: float = Radius.CONTROL) -> Box:
    """Adds a control that has no panel until it is pointed at. Returns the box for its content."""
    highlight = canvas.control(control)
    if highlight.hovered:
        canvas.panel(control.box, Tone.SUNKEN if highlight.pressed else Tone.RAISED, None, radius)
    if highlight.focused:
        focus_ring(canvas, control.box, radius, gap=2)
    return control.box


def toggle(canvas: Canvas, box: Box, on: bool) -> None:
    """Draws the sliding knob of a switch."""
    track = box.middle(64, 36)
    canvas.panel(track, Tone.GOOD if on else Tone.SUNKEN, None if on else Tone.DIM, track.h / 2)
    end = track.right_part(track.h) if on else track.left_part(track.h)
    canvas.disc(end.inset(Gap.XS), Tone.INK if on else Tone.DIM)


def scale_controls(
    canvas: Canvas,
    name: Hashable,
    cells: Sequence[Box],
    choose: Callable[[int], object],
    *,
    focusable: bool,
) -> list[Highlight]:
    """Adds a control for each of a row of narrow cells, such as the bars of a chart.

    They are too narrow for a finger, so by touch the whole row is one control to slide along.
    """
    if current_device() is not Device.TOUCH:
        controls = (
            Control(
                (name, index), cell, partial(choose, index), acts_on_press=True, focusable=focusable
            )
            for index, cell in enumerate(cells)
        )
        return [canvas.control(control) for control in controls]

    def slide(point: Point) -> None:
        choose(min(range(len(cells)), key=lambda index: abs(cells[index].centre[0] - point[0])))

    row = cells[0]._replace(w=cells[-1].right - cells[0].x)
    canvas.control(Control(name, row, lambda: None, slide=slide, focusable=False))
    return [Highlight()] * len(cells)


def caption(canvas: Canvas, box: Box, label: str, note: str, tone: Tone = Tone.TEXT) -> None:
    """Draws a label, with a dimmer note below it."""
    if canvas.text_width(note, TextStyle.NOTE) <= box.w:
        box = box.middle(box.w, min(box.h, 72))
    top, below = box.split_rows(Height.LINE, None) if note else (box, box)
    canvas.text(label, top, TextStyle.LABEL, tone, LEFT)
    canvas.text(note, below, TextStyle.NOTE, Tone.DIM, LEFT, at_top=True)


def switch(
    canvas: Canvas, box: Box, name: Hashable, label: str, note: str, on: bool, on_toggle: Callback
) -> None:
    """Draws a whole row that turns something on and off."""
    rule(canvas, box.inset(Gap.M, 0))
    row = flat_control(canvas, Control(name, box, on_toggle))
    words, end = row.inset(Gap.M, 4).split_columns(None, 76)
    caption(canvas, words, label, note)
    toggle(canvas, end, on)


def labelled_row(canvas: Canvas, box: Box, label: str, note: str = "") -> Box:
    """Draws a row with a label, and perhaps a note at its foot. Returns the space for controls."""
    rule(canvas, box.inset(Gap.M, 0))
    inner = box.inset(Gap.M, 2)
    if note:
        inner, foot = inner.split_rows(None, Gap.L)
        canvas.text(note, foot, TextStyle.CAPTION, Tone.DIM, RIGHT)
    left, right = inner.middle(inner.w, Height.TAB).split_columns(190, None)
    caption(canvas, left, label, "")
    return right


def meter(canvas: Canvas, track: Box, share: float, tone: Tone = Tone.GOLD) -> None:
    """Draws a progress bar that is filled to a share from 0 to 1."""
    canvas.panel(track, Tone.FAINT, None, track.h / 2)
    if share > 0:
        canvas.panel(
            track.left_part(max(track.h, track.w * min(1, share))), tone, None, track.h / 2
        )


def step_heading(
    canvas: Canvas, text: str, tone: Tone, step: int, steps: int, is_done: bool
) -> None:
    """Draws the heading of a lesson's step, below a row of progress bars."""
    bars, line = canvas.page.band(0, Height.HEADER - Gap.S).split_rows(Gap.S, None, gap=Gap.S)
    for index, cell in enumerate(bars.middle(_STEP_BAR * steps).columns(steps, Gap.S)):
        is_passed = index < step or (index == step and is_done)
        meter(canvas, cell, 1 if index <= step else 0, Tone.GOOD if is_passed else Tone.GOLD)
    canvas.text(text, line, TextStyle.TITLE, tone)


def icon_drawing(name: str, tone: Tone) -> Drawing:
    """Wraps an icon as a drawing."""
    return lambda canvas, box: canvas.icon(name, box.square().scaled(0.8), tone)


def stats(
    canvas: Canvas, box: Box, shown: Sequence[Stat], kind: TextStyle = TextStyle.FIGURE
) -> None:
    """Draws a row of labelled figures."""
    for cell, stat in zip(box.columns(len(shown) or 1, Gap.XS), shown, strict=False):
        label, value = cell.split_rows(_LABEL_HEIGHT, None)
        canvas.text(stat.label.upper(), label, TextStyle.CAPTION, Tone.DIM)
        canvas.text(stat.value, value, kind, stat.tone)


def heading(canvas: Canvas, text: str) -> Box:
    """Draws a screen's heading. Returns the space between it and the buttons at the foot."""
    page = canvas.page.middle(min(canvas.page.w, 1680))
    top, body, _foot = page.split_rows(Height.ROW, None, Height.BUTTON, gap=Gap.M)
    canvas.display(text, top)
    return body


def section(canvas: Canvas, box: Box, title: str, aside: str = "") -> Box:
    """Draws the title of a part of a page, above a thin line. Returns the space below them."""
    bar, space = box.inset(Gap.L, Gap.M).split_rows(Height.TAB, None, gap=Gap.XS)
    rule(canvas, bar.trimmed(bottom=Gap.XS))
    bar = bar.trimmed(bottom=Gap.S)
    if aside:
        width = min(bar.w * 0.45, canvas.text_width(aside, TextStyle.NOTE))
        bar, corner = bar.split_columns(None, width, gap=Gap.M)
        canvas.text(aside, corner, TextStyle.NOTE, Tone.DIM, RIGHT)
    canvas.text(title, bar, TextStyle.LABEL, Tone.GOLD, LEFT)
    return space


def rule(canvas: Canvas, box: Box) -> None:
    """Draws a thin line along the foot of a box."""
    canvas.panel(box.band(-2, 2), Tone.ACCENT, None, radius=0, alpha=0.3)

"""Draws buttons."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.art.paper import slab
from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.i18n.language import _
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Callback, Control, Highlight
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.key_hints import key_hint
from game.ui.widgets import chip, focus_ring, key_badge, toggle

_LIP = 7
_ICON = 34
_KNOB = 64
_NARROWEST = 170
_ROOM_FOR_A_NOTE = 150  # So that a row does not shift under the pointer when a price changes.


class Button(NamedTuple):
    """The description of a button. `Control` explains the fields that it shares."""

    name: Hashable
    label: str
    callback: Callback | None  # None disables the button.
    icon: str = ""
    note: str = ""
    primary: bool = False  # It is gold, and Enter presses it.
    is_chosen: bool = False  # It is gold too, as the chosen one of a row.
    hotkey: int | None = None
    action: Action | None = None  # A named action that presses this button too.
    on: bool | None = None  # Set only for a button that is a switch.
    ignores_double_click: bool = False
    needs_second_press: bool = False
    pad_focusable: bool | None = None
    style: TextStyle = TextStyle.LABEL

    @property
    def is_gold(self) -> bool:
        return self.primary or self.is_chosen


def button(canvas: Canvas, box: Box, spec: Button) -> None:
    face, highlight = _body(canvas, box, spec)
    ink = Tone.DIM if not spec.callback else Tone.INK if spec.is_gold else Tone.TEXT
    inner = face.inset(Gap.S, 2)
    if spec.on is not None:
        toggle(canvas, inner.right_part(_KNOB + Gap.S), spec.on)
        inner = inner.trimmed(right=_KNOB + Gap.S)
    if highlight.armed:  # The request stays within the button, so that it hides no message.
        spec = spec._replace(label=_("Press again"), icon="")
        ink = ink if spec.is_gold else Tone.GOLD
    _label(canvas, inner, spec, ink)
    if current_device().has_keys:
        key_badge(canvas, box.moved(Gap.S, Gap.S), spec.hotkey)
    else:  # A pad's badge always shows, so it takes the upper corner, clear of the note.
        key_badge(canvas, box.band(0, 0).moved(-Gap.XS, 2), spec.action)


def icon_button(canvas: Canvas, box: Box, spec: Button) -> None:
    """Draws a button with an icon. Its label is a tooltip, or by touch stands below the icon."""
    face, highlight = _body(canvas, box, spec)
    ink = Tone.TEXT if spec.callback else Tone.FAINT
    if current_device() is Device.TOUCH and icon_button_width(canvas, spec) <= box.w + 1:
        above, below = face.inset(0, 2).split_rows(None, Gap.L)
        canvas.icon(spec.icon, above.middle(_ICON, _ICON).scaled(0.9), ink)
        canvas.text(spec.label, below, TextStyle.CAPTION, Tone.TEXT if spec.callback else Tone.DIM)
        return
    canvas.icon(spec.icon, face.middle(_ICON, _ICON), ink)
    if current_device() is Device.PAD and spec.callback:
        key_badge(canvas, box.moved(-Gap.S, Gap.XS), spec.action)
    if highlight.hovered or highlight.focused:
        key = key_hint(spec.action) if spec.action and current_device().has_keys else ""
        label = f"{spec.label} ({key})" if key else spec.label
        half = canvas.text_width(label, TextStyle.STRONG) / 2 + Gap.M
        x = max(half, min(box.centre[0], canvas.stage.right - half))
        chip(canvas, label, (x, box.bottom + Gap.L))


def icon_button_width(canvas: Canvas, spec: Button) -> float:
    """An icon button is square, unless it has to be wider to show its label to a finger."""
    if current_device() is not Device.TOUCH:
        return Height.BUTTON
    return max(Height.BUTTON, canvas.text_width(spec.label, TextStyle.CAPTION) + Gap.S)


def link(canvas: Canvas, box: Box, spec: Button) -> None:
    """Draws a flat, quiet button."""
    if spec.callback:
        highlight = canvas.control(Control(spec.name, box, spec.callback))
        canvas.panel(box, Tone.RAISED if highlight.hovered else Tone.GLASS, None, box.h / 2)
        if highlight.focused:
            focus_ring(canvas, box, box.h / 2, gap=2)
    _label(canvas, box.inset(Gap.S, 0), spec, Tone.TEXT)


def width_of(canvas: Canvas, spec: Button) -> float:
    """The width that a button needs to show everything on one line."""
    icon, label, note = _widths(canvas, spec)
    if spec.note:
        note = max(note, _ROOM_FOR_A_NOTE)
    knob = 0 if spec.on is None else _KNOB + Gap.S
    return max(_NARROWEST, icon + label + note + knob + 2 * Gap.L)


def button_row(canvas: Canvas, box: Box, specs: Sequence[Button], fill: bool = False) -> None:
    """Draws buttons in a row.

    They are centred at their own widths, unless `fill` stretches them.
    """
    if not specs:
        return
    widths = [width_of(canvas, spec) for spec in specs]
    if sum(widths) + Gap.M * (len(specs) - 1) > box.w:
        widths, fill = [_narrow_width_of(canvas, spec) for spec in specs], True
    row = box if fill else box.middle(min(box.w, sum(widths) + Gap.M * (len(specs) - 1)))
    for cell, spec in zip(row.columns(widths, Gap.M), specs, strict=True):
        button(canvas, cell, spec)


def footer(canvas: Canvas, specs: Sequence[Button]) -> None:
    """Draws the row of buttons at the foot of a screen."""
    button_row(canvas, canvas.page.band(-Height.BUTTON, Height.BUTTON), specs)


def _body(canvas: Canvas, box: Box, spec: Button) -> tuple[Box, Highlight]:
    """Draws a button's body and adds its control.

    Returns the box of its face, and its highlight.
    """
    if spec.callback is None:
        canvas.panel(box.trimmed(bottom=_LIP), radius=Radius.CONTROL)
        return box.trimmed(bottom=_LIP), Highlight()
    control = Control(
        spec.name,
        box,
        spec.callback,
        hotkey=spec.hotkey,
        action=spec.action,
        default=spec.primary,
        ignores_double_click=spec.ignores_double_click,
        needs_second_press=spec.needs_second_press,
        pad_focusable=spec.pad_focusable,
    )
    highlight, theme = canvas.control(control), canvas.theme
    if spec.is_gold:
        colours = theme.lit_main_button if highlight.hovered else theme.main_button
    else:
        colours = theme.lit_button if highlight.hovered else theme.button
    lip, pixels = 2 if highlight.pressed else _LIP, canvas.viewport.pixels
    body = box.trimmed(top=_LIP - lip)
    canvas.picture(slab, body, pixels(Radius.CONTROL), *colours, pixels(lip))
    if highlight.focused:
        focus_ring(canvas, box, Radius.CONTROL)
    return body.trimmed(bottom=lip), highlight


def _narrow_width_of(canvas: Canvas, spec: Button) -> float:
    """The width that a button needs without its icon, and with its note on a second line."""
    _icon, label, note = _widths(canvas, spec)
    return max(label, note) + (0 if spec.on is None else _KNOB + Gap.S) + 2 * Gap.M


def _widths(canvas: Canvas, spec: Button) -> tuple[float, float, float]:
    note = canvas.text_width(spec.note, TextStyle.CAPTION) + Gap.S if spec.note else 0
    return _ICON + Gap.S if spec.icon else 0, canvas.text_width(spec.label, spec.style), note


def _label(canvas: Canvas, box: Box, spec: Button, ink: Tone) -> None:
    """Draws a button's contents.

    If space is short, the icon is dropped, and then the note moves below.
    """
    icon, label, note = _widths(canvas, spec)
    if icon + label + note > box.w:
        icon = 0
    if label + note > box.w and note:
        above, below = box.inset(-Gap.XS, 0).rows((4, 3))
        canvas.text(spec.label, above.moved(0, 2), TextStyle.STRONG, ink)
        canvas.text(spec.note, below.moved(0, -2), TextStyle.CAPTION, ink)
        return
    box = box.middle(min(box.w, icon + label + note))
    if icon:
        canvas.icon(spec.icon, box.left_part(_ICON).middle(_ICON, _ICON), ink)
    canvas.text(spec.label, box.trimmed(left=icon, right=note), spec.style, ink)
    canvas.text(spec.note, box.right_part(note - Gap.S + 1).moved(0, 2), TextStyle.CAPTION, ink)

"""Draws a row of tabs. If they don't all fit, arrows lead to the rest."""

from collections.abc import Callable, Container, Hashable, Sequence
from functools import partial
from typing import TypeVar

from game.art.theme import Gap, Radius, TextStyle, Tone
from game.ui.actions import Action
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.widgets import control_panel, flat_control, key_badge

T = TypeVar("T", bound=Hashable)
_PROMPT_WIDTH = 50
_MOST_STRETCH = 1.6  # If the tabs need several pages, none is stretched more than this.


def tabs(
    canvas: Canvas,
    box: Box,
    name: str,
    choices: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], object],
    kind: TextStyle = TextStyle.STRONG,
    locked: Container[T] = (),
) -> None:
    """Draws the tabs. Each tab's control is named by `name` and the tab's value.

    The shoulder buttons of a gamepad turn the first row of tabs that a scene draws.
    """
    values = [value for value, _ in choices]
    widths = [canvas.text_width(label, kind) + 2 * Gap.M for _, label in choices]
    shown = range(len(choices))
    box = _with_shoulder_buttons(canvas, box, values, chosen, choose)
    canvas.panel(box, edge=None, radius=Radius.CONTROL)
    if sum(widths) + Gap.S * (len(choices) - 1) > box.w:
        before, box, after = box.split_columns(box.h, None, box.h, gap=Gap.S)
        shown = _page_holding(values.index(chosen) if chosen in values else 0, widths, box.w)
        for cell, icon, to in ((before, "back", shown.start - 1), (after, "next", shown.stop)):
            turn = Control((name, icon), cell, partial(choose, values[to % len(values)]))
            canvas.icon(icon, flat_control(canvas, turn).inset(cell.h / 4))
        box = box.left_part(min(box.w, _MOST_STRETCH * sum(widths[index] for index in shown)))
    for cell, index in zip(box.columns([widths[i] for i in shown], Gap.S), shown, strict=True):
        value, label = choices[index]
        control = Control((name, value), cell, partial(choose, value))
        tab(canvas, control, label, is_chosen=value == chosen, kind=kind)
        if value in locked:
            badge = Box.around((cell.right - Gap.XS, cell.y + Gap.XS), Gap.L, Gap.L)
            canvas.disc(badge, Tone.DIM)
            canvas.icon("lock", badge.inset(4), Tone.INK)


def button_tabs(
    canvas: Canvas,
    box: Box,
    name: str,
    choices: Sequence[tuple[T, str]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Draws a few tabs as buttons, of which the chosen one is gold."""
    box = _with_shoulder_buttons(canvas, box, [value for value, _ in choices], chosen, choose)
    for cell, (value, label) in zip(box.columns(len(choices), Gap.M), choices, strict=True):
        spec = Button((name, value), label, partial(choose, value), is_chosen=value == chosen)
        button(canvas, cell, spec)


def tab(
    canvas: Canvas,
    control: Control,
    label: str,
    *,
    is_chosen: bool,
    kind: TextStyle = TextStyle.STRONG,
) -> None:
    """Draws one tab. Only the chosen one has a panel."""
    box = (
        control_panel(canvas, control, chosen=True) if is_chosen else flat_control(canvas, control)
    )
    canvas.text(label, box.inset(Gap.S, 2), kind, Tone.GOLD if is_chosen else Tone.TEXT)


def _with_shoulder_buttons(
    canvas: Canvas, box: Box, values: Sequence[T], chosen: T, choose: Callable[[T], object]
) -> Box:
    """Offers the actions that turn the tabs. Returns the space that their prompts leave."""
    if canvas.covered or Action.NEXT_TAB in canvas.actions:
        return box
    index = values.index(chosen) if chosen in values else 0
    canvas.actions[Action.PREVIOUS_TAB] = partial(choose, values[index - 1])
    canvas.actions[Action.NEXT_TAB] = partial(choose, values[(index + 1) % len(values)])
    if current_device() is not Device.PAD:
        return box
    before, box, after = box.split_columns(_PROMPT_WIDTH, None, _PROMPT_WIDTH, gap=Gap.XS)
    for cell, action in ((before, Action.PREVIOUS_TAB), (after, Action.NEXT_TAB)):
        key_badge(canvas, cell.middle(cell.w - Gap.S, Gap.L - Gap.XS), action)
    return box


def _page_holding(index: int, widths: Sequence[float], space: float) -> range:
    start, used = 0, 0.0
    for at, width in enumerate(widths):
        if used and used + width > space:
            if at > index:
                return range(start, at)
            start, used = at, 0
        used += width + Gap.S
    return range(start, len(widths))

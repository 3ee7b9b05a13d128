"""Controls, which are the parts of a scene that can be clicked, and their hover and focus."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

from game.ui.actions import Action, Actions
from game.ui.devices import Device, current_device
from game.ui.focus import neighbours_among
from game.ui.geometry import Box, Point

Callback: TypeAlias = Callable[[], object]

# The least and the most time between two presses that confirm each other.
_DELIBERATE_MS = (200, 2_500)


class Control(NamedTuple):
    """A box that calls a function when it is clicked, or used by key."""

    name: Hashable  # It must be the same in every frame and in every language.
    box: Box
    callback: Callback
    # A scancode, so that it is at the same place on every keyboard layout.
    hotkey: int | None = None
    action: Action | None = None  # A named action that uses this control too.
    acts_on_press: bool = False  # It acts when the mouse button goes down, not when it comes up.
    default: bool = False  # It takes the focus when it appears.
    focusable: bool = True
    # Whether a gamepad's focus stops on it, if that differs. A pad skips what has its own button.
    pad_focusable: bool | None = None
    # For a control that is a scale. It is called with the point of a finger that is on it.
    slide: Callable[[Point], object] | None = None
    sound: str | None = "click"
    # For something that can't be taken back, which a double click must not do twice.
    ignores_double_click: bool = False
    needs_second_press: bool = False  # For something costly, whose key has to be pressed twice.

    @property
    def takes_focus(self) -> bool:
        """Whether the focus can stop on it, with the device that was used last."""
        if current_device() is Device.PAD and self.pad_focusable is not None:
            return self.pad_focusable
        return self.focusable


class Highlight(NamedTuple):
    """How a control is to be drawn: whether it is hovered, pressed or in focus."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False
    armed: bool = False  # Its key has been pressed once, and waits for a second press.
    since: float = -math.inf  # The time at which the pointer came over it.

    @property
    def sink(self) -> float:
        """How far a control moves down while it is pressed."""
        return 2 if self.pressed else 0


class Dismissal(NamedTuple):
    """A dialog's box, and the function that a click outside it calls."""

    box: Box
    callback: Callback


class ScrollArea(NamedTuple):
    """A list that a finger can drag, and that the mouse wheel turns."""

    box: Box
    row_height: float
    scroll: Callable[[int], object]  # It is given the rows to move by. Down the list is positive.


class Controls:
    """The controls of one scene, and which of them is hovered, pressed and in focus."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.dismissal: Dismissal | None = None
        # A key that comes again within this time is a repeat, which can't reach a new control.
        self.repeat_ms = 250
        self.scroll_areas: Sequence[ScrollArea] = ()
        self.actions: Actions = {}  # Those that widgets offer, such as turning to the next tab.
        self._hovered_since = -math.inf
        self._armed: tuple[Hashable, float] = None, -math.inf
        self.all: list[Control] = []  # Later ones lie on top.
        self.hovered: Hashable = None
        self.pressed: Hashable = None
        self.focused: Hashable = None
        self._default: Hashable = None
        self._last_focus: Control | None = None
        self._before_default: Control | None = None  # What had the focus until a default took it.

    def update(
        self, controls: list[Control], mouse: Point | None, shows_focus: bool = True
    ) -> bool:
        """Takes a new frame's controls.

        Returns true if the hover or focus has changed, so that it must be drawn again.
        """
        self.all = controls
        hovered, focused = self.hovered if self.named(self.hovered) else None, self.focused
        self.hover(mouse)
        self._keep_focus()
        return hovered != self.hovered or (shows_focus and focused != self.focused)

    @property
    def awaits_release(self) -> bool:
        control = self.named(self.pressed)
        return control is not None and not control.acts_on_press

    def named(self, name: Hashable) -> Control | None:
        return next((control for control in self.all if control.name == name), None)

    def at(self, point: Point | None) -> Control | None:
        return next((c for c in reversed(self.all) if point and c.box.holds(point)), None)

    def with_hotkey(self, scancode: int) -> Control | None:
        return next((control for control in self.all if control.hotkey == scancode), None)

    def for_action(self, action: Action) -> Control | None:
        return next((control for control in reversed(self.all) if control.action is action), None)

    def scroll_area_at(self, point: Point | None) -> ScrollArea | None:
        return next((area for area in self.scroll_areas if point and area.box.holds(point)), None)

    def hover(self, point: Point | None) -> None:
        control = self.at(point)
        if (name := control.name if control else None) != self.hovered:
            self.hovered, self._hovered_since = name, self._clock()

    def of(self, name: Hashable, shows_focus: bool) -> Highlight:
        hovered = self.hovered == name
        return Highlight(
            hovered=hovered and not shows_focus,
            pressed=hovered and self.pressed == name,
            focused=shows_focus and self.focused == name,
            armed=self._armed[0] == name and self._clock() - self._armed[1] < _DELIBERATE_MS[1],
            since=self._hovered_since if hovered else -math.inf,
        )

    def is_deliberate(self, control: Control) -> bool:
        """Whether a key press should use a control.

        One that needs a second press is only armed by the first.
        """
        name, since = self._armed
        soonest, latest = _DELIBERATE_MS
        if not control.needs_second_press or (
            name == control.name and soonest <= self._clock() - since < latest
        ):
            return True
        self._armed = control.name, self._clock()
        return False

    def disarm(self) -> None:
        self._armed = None, -math.inf

    def press(self, point: Point) -> Control | None:
        """Notes that the mouse button went down. Returns the control if it acts at once."""
        control = self.at(point)
        self.pressed = control.name if control else None
        if control and control.takes_focus:
            self._focus(control)
        return control if control and control.acts_on_press else None

    def release(self, point: Point) -> Control | None:
        control, pressed, self.pressed = self.at(point), self.pressed, None
        return (
            control if control and control.name == pressed and not control.acts_on_press else None
        )

    def focus_next(self, step: int) -> None:
        order = self._focusable()
        names = [control.name for control in order]
        if self.focused in names:
            self._focus(order[(names.index(self.focused) + step) % len(order)])

    def focus_toward(self, dx: int, dy: int) -> None:
        current = self.named(self.focused)
        if current and (nearest := self.neighbour(current, dx, dy)):
            self._focus(nearest)

    def neighbour(self, current: Control, dx: int, dy: int) -> Control | None:
        """The control to which a direction moves the focus from another."""
        candidates = self._focusable()
        boxes = tuple(control.box for control in candidates)
        if current.box not in boxes:
            return None
        index = neighbours_among(boxes)[boxes.index(current.box)].get((dx, dy))
        return None if index is None else candidates[index]

    def _keep_focus(self) -> None:
        """Gives the focus to a new default control, or else keeps it near where it was."""
        candidates = self._focusable()
        default = next((control for control in candidates if control.default), None)
        has_focus = any(control.name == self.focused for control in candidates)
        last = self._last_focus
        has_row = last and any(control.box.y == last.box.y for control in candidates)
        if default and (default.name != self._default or not (has_focus or has_row)):
            if self._default is None:
                self._before_default = self._last_focus
            self._focus(default)
        elif default is None and self._default == self.focused and self._before_default:
            self._focus_near(self._before_default, candidates)
            self._before_default = None
        elif not has_focus:
            self._focus_near(self._last_focus, candidates)
        self._default = default.name if default else None

    def _focus_near(self, gone: Control | None, candidates: list[Control]) -> None:
        """Prefers a card, on which a stray press does no harm, and then the same row."""
        # The controls of cards are named by their places.
        candidates = [each for each in candidates if isinstance(each.name, int)] or candidates
        if not candidates:
            return
        if gone is None:
            self._focus(candidates[0])
            return

        def distance(control: Control) -> tuple[bool, float]:
            is_elsewhere = not isinstance(control.name, int) and control.box.y != gone.box.y
            return is_elsewhere, math.dist(control.box.centre, gone.box.centre)

        self._focus(min(candidates, key=distance))

    def _focusable(self) -> list[Control]:
        return [control for control in self.all if control.takes_focus]

    def _focus(self, control: Control) -> None:
        self.focused, self._last_focus = control.name, control

"""Controls, which are the parts of a scene that can be clicked, and their hover and focus."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

from game.ui.actions import Action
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
    sound: str | None = "click"
    # For something that can't be taken back, which a double click must not do twice.
    ignores_double_click: bool = False
    needs_second_press: bool = False  # For something costly, whose key has to be pressed twice.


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


class Controls:
    """The controls of one scene, and which of them is hovered, pressed and in focus."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.dismissal: Dismissal | None = None
        self._hovered_since = -math.inf
        self._armed: tuple[Hashable, float] = None, -math.inf
        self.all: list[Control] = []  # Later ones lie on top.
        self.hovered: Hashable = None
        self.pressed: Hashable = None
        self.focused: Hashable = None
        self._default: Hashable = None
        self._focus_was: Box | None = None

    def update(self, controls: list[Control], mouse: Point | None, keyboard: bool = True) -> bool:
        """Takes a new frame's controls.

        Returns true if the hover or focus has changed, so that it must be drawn again.
        """
        self.all = controls
        hovered, focused = self.hovered if self.named(self.hovered) else None, self.focused
        self.hover(mouse)
        default = next((control for control in controls if control.default), None)
        if default and (default.name != self._default or not self.named(self.focused)):
            self._focus(default)
        elif not self.named(self.focused) and (nearest := self._nearest_to_focus()):
            self._focus(nearest)
        self._default = default.name if default else None
        return hovered != self.hovered or (keyboard and focused != self.focused)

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

    def for_action(self, actions: Sequence[Action]) -> Control | None:
        """The control for the first of these actions that has one."""
        by_action = {control.action: control for control in self.all}
        return next((by_action[action] for action in actions if action in by_action), None)

    def hover(self, point: Point | None) -> None:
        control = self.at(point)
        if (name := control.name if control else None) != self.hovered:
            self.hovered, self._hovered_since = name, self._clock()

    def of(self, name: Hashable, keyboard: bool) -> Highlight:
        hovered = self.hovered == name
        return Highlight(
            hovered=hovered and not keyboard,
            pressed=hovered and self.pressed == name,
            focused=keyboard and self.focused == name,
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
        if control and control.focusable:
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
        """Moves the focus to the nearest control in a direction, preferring one that is in line."""
        if (current := self.named(self.focused)) is None:
            return
        here = current.box

        def distance(control: Control) -> float:
            there = control.box
            x, y = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
            ahead = x * dx + y * dy
            if ahead < (min(here.w, there.w) if dx else min(here.h, there.h)) * 0.45:
                return math.inf
            aside, reach = (abs(y), here.h + there.h) if dx else (abs(x), here.w + there.w)
            return ahead + aside * 0.2 + (0 if aside < reach / 2 else 300 + 2 * aside)

        nearest = min(self._focusable(), key=distance, default=None)
        if nearest and distance(nearest) < math.inf:
            self._focus(nearest)

    def _nearest_to_focus(self) -> Control | None:
        """The control nearest to where the focus last was, for when its control has gone."""
        candidates = self._focusable()
        if (was := self._focus_was) is None:
            return next(iter(candidates), None)
        return min(candidates, key=lambda c: math.dist(c.box.centre, was.centre), default=None)

    def _focusable(self) -> list[Control]:
        return [control for control in self.all if control.focusable]

    def _focus(self, control: Control) -> None:
        self.focused, self._focus_was = control.name, control.box

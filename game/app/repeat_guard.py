"""Keeps the second half of a double click, or a bouncing key, from hitting what the first half
opened.
"""

import math
from collections.abc import Callable, Hashable

from game.ui.controls import Control, Controls
from game.ui.devices import PadButton

_HASTY_MS = 250  # A press this soon after another was made before the player saw its effect.


class RepeatGuard:
    """Remembers which controls the first press of a series met. A repeat may use only those."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # The last key's scancode or pad button, or None for a pointer, and the time of that press.
        self._last: tuple[Hashable, float] = None, -math.inf
        self._repeated = self._hasty = False
        self._first_met: tuple[Controls | None, set[Hashable]] = None, set()

    def click(self, controls: Controls, *, repeated: bool) -> None:
        """Notes a click. `repeated` is true if the system counts it as part of a double click."""
        self._note_press(controls, None, repeated)

    def tap(self, controls: Controls, *, is_same_spot: bool) -> None:
        self._note_press(controls, None, is_same_spot and self._clock() - self._last[1] < _HASTY_MS)

    def key(self, controls: Controls, place: int | PadButton) -> None:
        last, at = self._last
        self._note_press(controls, place, place == last and self._clock() - at < controls.repeat_ms)

    def may_reach(self, controls: Controls, control: Control | None) -> bool:
        """Whether the latest press may use a control.

        None stands for the space between controls.
        """
        met, names = self._first_met
        if not self._repeated:
            return True
        if control is None or controls is not met:
            return False
        return control.name in names and not (control.ignores_double_click and self._hasty)

    def _note_press(self, controls: Controls, source: Hashable, repeated: bool) -> None:
        self._repeated, self._hasty = repeated, self._clock() - self._last[1] < _HASTY_MS
        self._last = source, self._clock()
        if not repeated:
            self._first_met = controls, {control.name for control in controls.all}

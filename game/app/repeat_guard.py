"""A double click or a bounced key must not reach what its first half brought up."""

import math
from collections.abc import Callable, Hashable

from game.ui.controls import Control, Controls

_HASTY_MS = 250  # Too soon to have seen what the last press did.


class RepeatGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last: tuple[int | None, float] = None, -math.inf  # A key or the mouse, and when.
        self._repeated = self._hasty = False
        self._first_met: tuple[Controls | None, set[Hashable]] = None, set()

    def click(self, controls: Controls, *, repeated: bool) -> None:
        """The system says what a double click is."""
        self._note(controls, None, repeated)

    def key(self, controls: Controls, place: int) -> None:
        last, at = self._last
        self._note(controls, place, place == last and self._clock() - at < _HASTY_MS)

    def may_reach(self, controls: Controls, control: Control | None) -> bool:
        """For the press just noted. None stands for the room between the controls."""
        met, names = self._first_met
        if not self._repeated:
            return True
        if control is None or controls is not met:
            return False
        return control.name in names and not (control.ignores_double_click and self._hasty)

    def _note(self, controls: Controls, source: int | None, repeated: bool) -> None:
        self._repeated, self._hasty = repeated, self._clock() - self._last[1] < _HASTY_MS
        self._last = source, self._clock()
        if not repeated:
            self._first_met = controls, {control.name for control in controls.all}

"""Short notices that appear over any scene."""

from collections.abc import Callable

from game.art.theme import Height, Tone
from game.screens.store_reports import sentences_for
from game.store.database import Database
from game.ui.canvas import Canvas
from game.ui.widgets import message

_SHORTEST_MS = 1_200
_MS_PER_CHARACTER = 60


class Notices:
    """Shows one notice at a time for a few seconds. It also reports the store's troubles."""

    def __init__(self, clock: Callable[[], float], database: Database) -> None:
        self._clock = clock
        self._database = database
        self._text = ""
        self._until = 0.0
        self._queue: list[str] = []  # What the store has reported, still to be shown.

    def tell(self, text: str) -> None:
        self._text = text
        self._until = self._clock() + _SHORTEST_MS + _MS_PER_CHARACTER * len(text)

    def tick(self) -> None:
        if self._text and self._clock() >= self._until:
            self._text = ""
        while self._database.reports:
            self._queue += sentences_for(self._database.reports.pop(0), self._database)
        if not self._text and self._queue:
            self.tell(self._queue.pop(0))

    def view(self, canvas: Canvas) -> None:
        if self._text:
            message(canvas, canvas.page.band(0, Height.BUTTON), self._text, Tone.GOLD)
            canvas.redraw_in(self._until - self._clock())

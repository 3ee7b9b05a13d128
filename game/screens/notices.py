"""Short notices that appear over any scene."""

from collections.abc import Callable

from game.art.theme import Gap, Radius, TextStyle, Tone
from game.screens.store_reports import sentences_for
from game.store.database import Database
from game.ui.canvas import Canvas

_HEIGHT = 30
_SHORTEST_MS = 1_200
_MS_PER_CHARACTER = 60


class Notices:
    """Shows one notice at a time for a few seconds. It also reports the store's troubles."""

    def __init__(self, clock: Callable[[], float], database: Database) -> None:
        self._clock = clock
        self._database = database
        self._text = ""
        self._since = self._until = 0.0
        self._queue: list[str] = []  # What the store has reported, still to be shown.

    def tell(self, text: str) -> None:
        self._text, self._since = text, self._clock()
        self._until = self._since + _SHORTEST_MS + _MS_PER_CHARACTER * len(text)

    def tick(self) -> None:
        if self._text and self._clock() >= self._until:
            self._text = ""
        while self._database.reports:
            self._queue += sentences_for(self._database.reports.pop(0), self._database)
        if not self._text and self._queue:
            self.tell(self._queue.pop(0))

    def view(self, canvas: Canvas) -> None:
        """Draws the notice in the stage's top margin, which no heading or card reaches.

        That has room for one line, so a long notice is shown a line at a time.
        """
        if not self._text:
            return
        strip = canvas.stage.band(0, _HEIGHT).inset(Gap.M, 0)
        lines = canvas.lines_of(self._text, strip.w - Gap.L, TextStyle.CAPTION)
        each_ms = (self._until - self._since) / len(lines)
        index, shown_ms = divmod(self._clock() - self._since, each_ms)
        line = lines[min(int(index), len(lines) - 1)]
        width = canvas.text_width(line, TextStyle.CAPTION) + 2 * Gap.XL
        canvas.panel(strip.middle(min(strip.w, width)), Tone.GOLD, None, Radius.SMALL)
        canvas.text(line, strip, TextStyle.CAPTION, Tone.INK)
        canvas.redraw_in(each_ms - shown_ms)

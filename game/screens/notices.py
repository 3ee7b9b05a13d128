"""A line for the player that shows over any scene for a while."""

from collections.abc import Callable

from game.art.theme import Height, Tone
from game.store.database import Database, Report, Trouble
from game.ui.canvas import Canvas
from game.ui.widgets import message
from game.words import formats
from game.words.language import _, ngettext

_SHORTEST_MS = 1_200
_MS_A_CHARACTER = 60


class Notices:
    def __init__(self, clock: Callable[[], float], database: Database) -> None:
        self._clock = clock
        self._database = database
        self._text = ""
        self._until = 0.0

    def tell(self, text: str) -> None:
        self._text = text
        self._until = self._clock() + _SHORTEST_MS + _MS_A_CHARACTER * len(text)

    def tick(self) -> None:
        if self._text and self._clock() >= self._until:
            self._text = ""
        if not self._text and self._database.reports:
            self.tell(_trouble_sentence(self._database.reports.pop(0)))

    def view(self, canvas: Canvas) -> None:
        if self._text:
            message(canvas, canvas.page.band(0, Height.BUTTON), self._text, Tone.GOLD)
            canvas.change_in(self._until - self._clock())


def _trouble_sentence(report: Report) -> str:
    sentence = {
        Trouble.SET_ASIDE: _("Your saved games were damaged. The file was kept as {name}."),
        Trouble.RESCUED: ngettext(
            "Your saved games were damaged. All but {count} were rescued. The old file is {name}.",
            "Your saved games were damaged. All but {count} were rescued. The old file is {name}.",
            report.games,
        )
        if report.games
        else _("Your saved games were damaged, but none was lost. The old file is {name}."),
        Trouble.MOVES_LOST: ngettext(
            "{count} game keeps its score, but can’t be reviewed any more.",
            "{count} games keep their scores, but can’t be reviewed any more.",
            report.games,
        ),
        Trouble.RESTORED: _("Your saved games couldn’t be read. The backup of {day} is restored."),
        Trouble.NEWER: _(
            "Your saved games are from a newer Threefold. They are left as they are, "
            "and nothing is saved now."
        ),
        Trouble.CANNOT_SAVE: _("Threefold can’t save: its data folder is full or read-only."),
        Trouble.UNREADABLE_GAME: _("One saved game can’t be read. The others are safe."),
    }[report.trouble]
    return sentence.format(name=report.path.name, count=report.games, day=formats.day(report.day))

"""The dialog that lists a mode's unfinished games, when there are too many for its panel."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.art.theme import Height
from game.engine.mode import Mode
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _
from game.screens.dialogs import dialog, summary
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui.buttons import Button, button, button_row
from game.ui.canvas import Canvas
from game.ui.controls import ScrollArea

_GAMES_PER_PAGE = 5


def games_to_continue(services: Services, mode: Mode[S], option: str) -> Iterator[Game[State]]:
    """Yields the unfinished game of this option, and then the mode's others that are under way."""
    own = services.launcher.unfinished(mode, option)
    if own:
        yield own
    for game in services.games.all_unfinished(mode):
        is_own = own is not None and (game is own or (game.id is not None and game.id == own.id))
        if game.match.under_way and not is_own:
            yield game


class UnfinishedGames(Scene):
    """A dialog with a button for each game. A game is loaded only when its page is reached."""

    overlay = True

    def __init__(self, services: Services, games: Iterator[Game[State]]) -> None:
        super().__init__()
        self._services = services
        self._to_load = games
        self._games: list[Game[State]] = []
        self._show_from(0)

    def view(self, canvas: Canvas) -> None:
        services, first = self._services, self._first
        heights = [Height.BUTTON] * min(len(self._games), _GAMES_PER_PAGE + 1)
        rows = dialog(canvas, _("Unfinished games"), 1100, heights, services.stack.pop)
        page = self._games[first : first + _GAMES_PER_PAGE]
        for index, (row, game) in enumerate(zip(rows, page, strict=False)):
            play = partial(services.launcher.play, game)
            button(
                canvas,
                row,
                Button(("game", index), summary(game), play, note=formats.day(game.day)),
            )
        if len(self._games) > _GAMES_PER_PAGE:
            canvas.scroll_areas.append(
                ScrollArea(
                    rows[0]._replace(h=rows[-1].y - rows[0].y), rows[1].y - rows[0].y, self._scroll
                )
            )
            has_more = len(self._games) > first + _GAMES_PER_PAGE
            back = partial(self._show_from, first - _GAMES_PER_PAGE) if first else None
            onward = partial(self._show_from, first + _GAMES_PER_PAGE) if has_more else None
            turns = [
                Button("back", _("Back"), back, "back"),
                Button("more", _("More"), onward, "next"),
            ]
            button_row(canvas, rows[-1], turns)

    def _scroll(self, rows: int) -> None:
        if rows < 0 or len(self._games) > self._first + _GAMES_PER_PAGE:
            self._show_from(self._first + rows)

    def _show_from(self, first: int) -> None:
        self._first = first = max(0, first)
        needed = first + _GAMES_PER_PAGE + 1  # One more tells whether there is a next page.
        self._games += islice(self._to_load, max(0, needed - len(self._games)))

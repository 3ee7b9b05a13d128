"""The review of a game of Stars."""

from game.art.theme import Height, TextStyle, Tone
from game.i18n.language import _, ngettext
from game.screens.mode_view import Review
from game.screens.review import halves, undo_button
from game.screens.services import Services
from game.stars.coach import points_by_level
from game.stars.rules import Stars
from game.stars.view.areas import layout_boxes, playing_card
from game.stars.view.demo import StarsDemo
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.cards import empty_place
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.widgets import titled_panel


class StarsReview(Review):
    """Shows the points of each level, the longest run, and the cards that were left."""

    def __init__(self, services: Services, game: Game[Stars]) -> None:
        self._services, self._game, self._state = services, game, game.match.state
        self._points = points_by_level(game.match.history)

    def buttons(self) -> list[Button]:
        services, game = self._services, self._game
        demo = Button(
            "demo",
            _("Show me how"),
            lambda: services.stack.push(StarsDemo(services, game)),
            "bulb",
        )
        undo = [undo_button(services, game, index=-1)] if self._state.allows_undo else []
        return undo if self._state.cleared else [*undo, demo]

    def view(self, canvas: Canvas, box: Box) -> None:
        state, points, run = self._state, self._points, self._state.longest_run
        if len(points) > 1:
            left, box = halves(box, 0.8)
            bar_chart(
                canvas,
                titled_panel(canvas, left, _("Points by level")),
                points,
                points.index(max(points)),
            )
        left_over = state.remaining.bit_count()
        title = ngettext("{count} card left over", "{count} cards left over", left_over)
        space = titled_panel(canvas, box, title.format(count=left_over), _(state.layout.name))
        table, foot = space.split_rows(None, Height.TAB)
        boxes = layout_boxes(state.layout, table)
        for cell in boxes:
            empty_place(canvas, cell)
        for place, (cell, card) in enumerate(zip(boxes, state.cards, strict=True)):
            if state.holds(place):
                playing_card(canvas, cell, card)
        longest = ngettext("Longest run: {count} card", "Longest run: {count} cards", run)
        canvas.text(longest.format(count=run), foot, TextStyle.LABEL, Tone.GOLD)

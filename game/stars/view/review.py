"""The review of a game of Stars."""

from functools import partial

from game.art.theme import Height, TextStyle, Tone
from game.engine.search import Par
from game.i18n.language import _, ngettext
from game.screens.mode_view import Review
from game.screens.review import halves, undo_button
from game.screens.services import Services
from game.stars.coach import points_by_level
from game.stars.rules import Stars
from game.stars.view.areas import card_edge, layout_boxes, playing_card
from game.stars.view.demo import ParDemo, show_me_how_button
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.cards import empty_place
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import section


class StarsReview(Review):
    """Shows the points of each level, the longest run, and the cards that were left."""

    def __init__(self, services: Services, time: Timeline, game: Game[Stars]) -> None:
        self._services, self._game, self._state = services, game, game.match.state
        self._points = points_by_level(game.match.history)
        self._par: Par | None = None
        time.start_job(game.match.mode.par(game.match.opening), partial(setattr, self, "_par"))

    def buttons(self) -> list[Button]:
        services, game, state = self._services, self._game, self._state
        specs = (
            [undo_button(services, game, index=-1)] if state.practice and state.allows_undo else []
        )
        if not state.cleared:
            specs.append(show_me_how_button(services, game))
        if self._par:
            demo = partial(ParDemo, services, game.match.opening, self._par)
            specs.append(
                Button("par", _("Par’s line"), lambda: services.stack.push(demo()), "flag")
            )
        return specs

    def view(self, canvas: Canvas, box: Box) -> None:
        state, points, run = self._state, self._points, self._state.longest_run
        if len(points) > 1:
            left, box = halves(box, 0.8)
            bar_chart(
                canvas,
                section(canvas, left, _("Points by level")),
                points,
                points.index(max(points)),
            )
        left_over = state.remaining.bit_count()
        title = ngettext("{count} card left over", "{count} cards left over", left_over)
        title = title.format(count=left_over) if left_over else _("The table that you cleared")
        space = section(canvas, box, title, _(state.layout.name))
        table, foot = space.split_rows(None, Height.TAB)
        boxes = layout_boxes(state.layout, table)
        for cell in boxes:
            empty_place(canvas, cell)
        for place, (cell, card) in enumerate(zip(boxes, state.cards, strict=True)):
            if state.holds(place) or not left_over:
                playing_card(canvas, cell, card)
                card_edge(canvas, cell)
        longest = ngettext("Longest run: {count} card", "Longest run: {count} cards", run)
        canvas.text(longest.format(count=run), foot, TextStyle.LABEL, Tone.GOLD)

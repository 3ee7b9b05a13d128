"""The review of a Stars game: points by level, the longest run, and the level that was lost."""

from game.art.theme import Height, Tone, Type
from game.screens.review import halves, undo_button
from game.screens.shell import Shell
from game.stars.coach import points_by_level
from game.stars.rules import Stars
from game.stars.view.demo import StarsDemo
from game.stars.view.places import layout_boxes, playing_card
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.cards import empty_place
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import titled_panel
from game.words.language import _, ngettext


class StarsReview:
    def __init__(self, shell: Shell, time: Timeline, game: Game[Stars]) -> None:
        self._shell, self._match, self._state = shell, game.match, game.match.state
        self._points = points_by_level(game.match.story)

    def buttons(self) -> list[Button]:
        shell, match = self._shell, self._match
        demo = Button(
            "demo", _("Show me how"), lambda: shell.stack.push(StarsDemo(shell, match)), "bulb"
        )
        undo = [undo_button(shell, match)] if self._state.allows_undo else []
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
        room = titled_panel(canvas, box, title.format(count=left_over), _(state.layout.name))
        table, foot = room.split_rows(None, Height.TAB)
        boxes = layout_boxes(state.layout, table)
        for cell in boxes:
            empty_place(canvas, cell)
        for place, (cell, card) in enumerate(zip(boxes, state.cards, strict=True)):
            if state.holds(place):
                playing_card(canvas, cell, card)
        longest = ngettext("Longest run: {count} card", "Longest run: {count} cards", run)
        canvas.text(longest.format(count=run), foot, Type.LABEL, Tone.GOLD)

"""The review of a Stars game: points by level, the longest run, and the level that was lost."""

from game.art import theme
from game.art.lettering import Weight
from game.screens.review import Review, halves, undo_button
from game.screens.scene import Scene
from game.stars.coach import review_stars
from game.stars.rules import Stars
from game.stars.view.demo import StarsDemo
from game.stars.view.table import layout_boxes
from game.store.games import Game
from game.ui.canvas import Canvas
from game.ui.cards import empty_place, playing_card
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.widgets import Button, titled_panel
from game.words.language import _, ngettext


class StarsReviewPanels(Review):
    def __init__(self, scene: Scene, game: Game[Stars]) -> None:
        self._shell = scene.shell
        self._match, self._state = game.match, game.match.state
        self._review = review_stars(game.match)

    def view(self, canvas: Canvas, box: Box) -> None:
        left, right = halves(box, 1)
        points, run, state = self._review.points, self._review.longest_run, self._state
        room = titled_panel(canvas, left, _("Points by level"))
        bar_chart(canvas, room.trimmed(bottom=56), points, points.index(max(points)))
        longest = ngettext("Longest run: {count} card", "Longest run: {count} cards", run)
        canvas.text(longest.format(count=run), room.band(-46, 46), 30, theme.GOLD, Weight.BOLD)

        left_over = state.lying.bit_count()
        title = ngettext("{count} card left over", "{count} cards left over", left_over)
        room = titled_panel(canvas, right, title.format(count=left_over), _(state.layout.name))
        boxes = layout_boxes(state.layout, room)
        for cell in boxes:
            empty_place(canvas, cell)
        face_up = state.face_up
        for place, (cell, card) in enumerate(zip(boxes, state.cards, strict=True)):
            if state.lying >> place & 1:
                playing_card(canvas, cell, card if card in face_up else None)

    def buttons(self) -> list[Button]:
        shell, level = self._shell, self._review.last_level
        demo = Button("demo", _("Show me how"), lambda: shell.push(StarsDemo(shell, level)))
        return [undo_button(shell, self._match), demo] if self._state.allows_undo else [demo]

"""The review of Groups: the cards left over, and the move that lost the 27."""

from game.art import shapes, theme
from game.cards.pack import cards_on
from game.cards.words import Style
from game.engine.match import Step
from game.engine.state import Cards
from game.groups.coach import Finding, GroupsReview, review_groups
from game.groups.rules import ALL_GROUPS, Groups
from game.screens.review import Review, halves, undo_button
from game.screens.scene import Scene
from game.store.games import Game
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import ASPECT, card_row, cross_out, ring, still_cards
from game.ui.geometry import Box
from game.ui.widgets import Button, titled_panel
from game.words.language import _, ngettext

_SLICES = 150


class GroupsReviewPanels(Review):
    def __init__(self, scene: Scene, game: Game[Groups]) -> None:
        self._shell = scene.shell
        self._match, self._state = game.match, game.match.state
        self._profile = scene.shell.profile(game.match.mode)
        self._taken = [step.move.cards for step in game.match.steps if step.move.verb == "take"]
        self._review: GroupsReview | None = None
        if self._state.found < ALL_GROUPS:
            scene.think(review_groups(game.match, _SLICES), self._reviewed)

    def view(self, canvas: Canvas, box: Box) -> None:
        style = self._profile.style(canvas.settings)
        if self._state.found == ALL_GROUPS:
            room = titled_panel(canvas, box, _("Every card found its group"))
            self._view_all_groups(canvas, room, style)
            return
        left, right = halves(box)
        review = self._review
        if review and review.step:
            self._view_lost_move(canvas, left, review.step, review.better, style)
        else:
            room = titled_panel(canvas, left, _("Where the 27 was lost"))
            canvas.text(self._no_move_text(), room.inset(40), 30, theme.DIM)
        cards = cards_on(self._state.table)
        title = ngettext("{count} card left over", "{count} cards left over", len(cards))
        room = titled_panel(canvas, right, title.format(count=len(cards)))
        cells = room.grid(max(2, len(cards) // 3), 3, 14, ASPECT) if cards else []
        still_cards(canvas, cells, cards, style)

    def buttons(self) -> list[Button]:
        can_improve = self._state.allows_undo and self._state.found < ALL_GROUPS
        lost_at = self._review.step.index if self._review and self._review.step else -1
        return [undo_button(self._shell, self._match, lost_at)] if can_improve else []

    def _view_all_groups(self, canvas: Canvas, box: Box, style: Style) -> None:
        cells = [cell for row in box.rows(5, gap=14) for cell in row.columns(6, gap=26)]
        for cell, group in zip(cells, self._taken, strict=False):
            card_row(canvas, cell, sorted(group), style, gap=4)
        for cell in cells[ALL_GROUPS:]:
            canvas.picture(shapes.star, cell.middle(68, 68), theme.GOLD)

    @staticmethod
    def _view_lost_move(
        canvas: Canvas, box: Box, step: Step[Groups], better: Cards, style: Style
    ) -> None:
        table, taken = step.before.table, step.move.cards
        if taken:
            title = _("Group {number} lost the 27").format(number=step.after.found)
            text = _("Crosses: the group you took. Green: one that would have kept 27 in reach.")
        else:
            title = _("A discard lost the 27")
            text = _("The group with green borders would have kept 27 in reach.")
        room = titled_panel(canvas, box, title)
        cells = room.trimmed(top=8, bottom=80).grid(4, 3, 24, ASPECT)
        for card in taken:
            ring(canvas, cells[table.index(card)], theme.BAD, 11 if card in better else 6)
        still_cards(canvas, cells, table, style, dict.fromkeys(better, theme.GOOD))
        for card in taken:
            cross_out(canvas, cells[table.index(card)], size=30)
        canvas.text(text, room.band(-62, 66), 24, theme.DIM, align=LEFT)

    def _no_move_text(self) -> str:
        if self._review is None:
            return _("Looking back over your moves…")
        if self._review.finding is Finding.LOST_FROM_THE_DEAL:
            return _("No move of yours lost it: this shuffle could not be cleared.")
        return _("The solver could not work out which move lost it.")

    def _reviewed(self, review: GroupsReview) -> None:
        self._review = review

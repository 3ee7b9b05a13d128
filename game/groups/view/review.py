"""The reviews of Groups and Endgame."""

import math
from collections.abc import Sequence

from game.art.theme import Gap, Height, TextStyle, Tone
from game.cards.pack import cards_on
from game.cards.view.areas import ASPECT, ROWS
from game.cards.view.pictures import card_row, still_cards
from game.engine.help import Help
from game.engine.history import Step
from game.engine.state import Cards
from game.groups.coach import Diagnosis, GroupsReview, review_groups
from game.groups.endgame import Endgame
from game.groups.reasoning import DeadEnd
from game.groups.rules import Groups
from game.groups.view.workbench import groups_style
from game.i18n.language import _, ngettext
from game.screens.mode_view import Review
from game.screens.review import halves, undo_button
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import cross_out, ring
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import section

_MOST_SEARCH_SLICES = 150


def _view_groups(canvas: Canvas, box: Box, groups: Sequence[Cards]) -> None:
    space = section(canvas, box, _("Every card found its group"))
    across = 6 if len(groups) > 12 else 3
    cells = space.cells(across, max(3, math.ceil(len(groups) / across)), Gap.M)
    for cell, group in zip(cells, groups, strict=False):
        card_row(canvas, cell.inset(Gap.XS), sorted(group), groups_style(canvas.settings))


class EndgameReview(Review):
    """The review of an Endgame, which shows its groups."""

    def __init__(self, game: Game[Endgame]) -> None:
        self._groups = game.match.state.taken

    def view(self, canvas: Canvas, box: Box) -> None:
        _view_groups(canvas, box, self._groups)


class GroupsGameReview(Review):
    """The review of a game of Groups. After a loss it shows the move that lost, and why."""

    def __init__(self, services: Services, time: Timeline, game: Game[Groups]) -> None:
        self._services, self._game, self._state = services, game, game.match.state
        self._taken = [step.move.cards for step in game.match.steps if step.move.verb == "take"]
        self._review: GroupsReview | None = None
        self._reason: DeadEnd | None = None
        if not self._state.won:
            time.start_job(
                review_groups(game.match.history, _MOST_SEARCH_SLICES), self._show_review
            )

    def buttons(self) -> list[Button]:
        lost_at = self._review.step.index if self._review and self._review.step else -1
        can_improve = self._state.allows_undo and not self._state.won
        # This review has found the last position that can be won, just as Rewind does.
        return (
            [undo_button(self._services, self._game, lost_at, Help.REWIND)] if can_improve else []
        )

    def view(self, canvas: Canvas, box: Box) -> None:
        if self._state.won:
            _view_groups(canvas, box, self._taken)
            return
        (left, right), review = halves(box, 1.2), self._review
        if review and review.step:
            _view_lost_move(canvas, left, review.step, review.better)
        else:
            canvas.text(self._no_move_text(), section(canvas, left, _("Where it was lost")))
        if self._reason:
            _view_reason(canvas, section(canvas, right, _("Why it lost")), self._reason)
            return
        if review and review.step and review.step.move.cards and not review.step.after.groups:
            _view_dead_table(canvas, section(canvas, right, _("Why it lost")), review.step)
            return
        cards = cards_on(self._state.table)
        title = ngettext("{count} card left over", "{count} cards left over", len(cards))
        space = section(canvas, right, title.format(count=len(cards)))
        if review and review.step and review.step.move.cards:
            space, foot = space.split_rows(None, Height.BUTTON)
            text = _("There is no short reason: only a long search shows that this group loses.")
            canvas.text(text, foot, TextStyle.NOTE, Tone.DIM, LEFT)
        cells = space.grid(max(2, len(cards) // ROWS), ROWS, Gap.S, ASPECT)
        still_cards(canvas, cells, cards, groups_style(canvas.settings))

    def _no_move_text(self) -> str:
        if self._review is None:
            return _("Looking back over the moves…")
        if self._review.diagnosis is Diagnosis.LOST_FROM_THE_DEAL:
            return _("No move lost it: this shuffle could not be cleared.")
        return _("The solver could not work out which move lost it.")

    def _show_review(self, review: GroupsReview) -> None:
        self._review, self._reason = review, review.reason


def _view_lost_move(canvas: Canvas, box: Box, step: Step[Groups], better: Cards) -> None:
    table, taken = step.before.table, step.move.cards
    if taken:
        title = _("Group {number} lost it").format(number=step.after.found)
        text = _("Crosses: the group that was taken. Green: one that would have left a way to win.")
    else:
        title, text = _("A discard lost it"), _("The green group would have left a way to win.")
    grid, foot = section(canvas, box, title).split_rows(None, Height.BUTTON)
    cells = grid.inset(Gap.S).grid(len(table) // ROWS, ROWS, Gap.M + Gap.XS, ASPECT)
    for card in taken:
        ring(canvas, cells[table.index(card)], Tone.BAD, 11 if card in better else Gap.XS)
    still_cards(
        canvas, cells, table, groups_style(canvas.settings), dict.fromkeys(better, Tone.GOOD)
    )
    for card in taken:
        cross_out(canvas, cells[table.index(card)], size=Gap.L)
    canvas.text(text, foot, TextStyle.NOTE, Tone.DIM, LEFT)


def _view_dead_table(canvas: Canvas, box: Box, step: Step[Groups]) -> None:
    """Shows the table without a group that a move led to.

    That can happen only with a fixed order.
    """
    (grid, foot), table = box.split_rows(None, Height.BUTTON), step.after.table
    cells = grid.grid(len(table) // ROWS, ROWS, Gap.S, ASPECT)
    still_cards(canvas, cells, table, groups_style(canvas.settings))
    canvas.text(_("That left no group on the table."), foot, TextStyle.NOTE, Tone.DIM, LEFT)


def _view_reason(canvas: Canvas, box: Box, reason: DeadEnd) -> None:
    style, forced = groups_style(canvas.settings), reason.forced
    if forced:
        words, groups, box = box.split_rows(Height.TAB, None, Height.HEADER, gap=Gap.S)
        text = _("After it, each of these in turn was a card’s only group:")
        canvas.text(text, words, TextStyle.NOTE, align=LEFT)
        across = 2 if len(forced) > 3 else 1
        cells = groups.cells(across, max(3, math.ceil(len(forced) / across)), Gap.S)
        for number, (cell, group) in enumerate(zip(cells, forced, strict=False), 1):
            label, cards = cell.split_columns(Gap.L, None)
            canvas.text(str(number), label, TextStyle.STRONG, Tone.GOLD)
            card_row(canvas, cards, group, style)
    picture, words = box.middle(box.w, min(box.h, 200)).columns((1, 2), Gap.M)
    cells = picture.inset(Gap.S).grid(1, 1, 0, ASPECT)
    still_cards(canvas, cells, [reason.stranded], style, {reason.stranded: Tone.GOLD})
    canvas.text(_("That left this card in no group."), words, align=LEFT)

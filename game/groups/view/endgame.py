"""The table of an Endgame."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.cards.pack import PACK, Took
from game.cards.view.areas import ASPECT, ROWS, areas_beside, card_key
from game.cards.view.board import DECK, LEAVE_MS, CardLook
from game.cards.view.pictures import card_row
from game.cards.view.status import StatusMessage, view_status
from game.engine.help import Help
from game.engine.state import Card, Event, Move, Undone
from game.groups.endgame import Endgame, PutBack
from game.groups.reasoning import Hand
from game.groups.texts import how_to_begin, step_text
from game.groups.view.workbench import Workbench, view_badge
from game.i18n import formats
from game.i18n.language import _
from game.screens.help_controls import ask_price, help_button
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO
from game.ui.widgets import Stat, control_panel

_MOST_WITH_KEYS = 18
_MOST_IN_THREE_ROWS = 21
_WIDEST_CARD = 290


def hand_cells(area: Box, count: int) -> list[Box]:
    """The box of each card of an Endgame. There are three rows, or four for the largest puzzles."""
    rows = ROWS + 1 if count > _MOST_IN_THREE_ROWS else ROWS
    columns = math.ceil(count / rows)
    area = area.middle(min(area.w, columns * (_WIDEST_CARD + Gap.M)))
    return area.grid(columns, rows, Gap.M, ASPECT if columns < 6 else 1.06)


class EndgameTable(TableView):
    """Draws an Endgame, and turns clicks into its moves."""

    end_pause_ms = 900  # The table is empty at the end, so there is little to look at.

    def __init__(self, session: GameSession[Endgame]) -> None:
        self._session = session
        self._workbench = Workbench(session, session.state.table, self._in_hand)
        self._taken_at = LONG_AGO
        self._stranded = session.state.stranded
        self._first_technique = next(Hand(session.state.dealt).reason()).technique

    def figures(self) -> list[Stat]:
        state = self._session.state
        found = Stat(_("Found"), f"{state.found}/{len(state.solution)}", Tone.GOLD)
        return [found, Stat(_("Time"), formats.clock(state.now))]

    def subtitle(self) -> str:
        return self._session.match.mode.label(self._session.match.option)

    def actions(self) -> Actions:
        return self._workbench.actions

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        if move.verb == "back":
            return [("taken", tuple(sorted(move.cards)))]
        places = [self._session.state.dealt.index(card) for card in move.cards]
        return self._workbench.board.with_ignored_click(places) if places else [move.verb]

    def enter(self) -> None:
        self._workbench.refresh()

    def leave(self) -> None:
        self._workbench.board.selected = ()

    def on_event(self, event: Event) -> None:
        state, board = self._session.state, self._workbench.board
        if isinstance(event, Took):
            board.follow(state.table, event.cards, ("row", state.found - 1))
            self._taken_at = self._session.time.now
            self._session.services.sound.play_streak(state.found)
        elif isinstance(event, PutBack | Undone):
            board.follow(state.table, source=("row", state.found))
            self._session.services.sound.play("draw")
        elif state.step and not state.step.takes:
            # The counts have to agree with the later hints, which build on this one.
            self._workbench.rule_out(state.step.group)
        board.selected = self._workbench.refused = ()
        self._stranded = state.stranded
        self._workbench.refresh()

    def view(self, canvas: Canvas) -> None:
        state = self._session.state
        workbench = self._workbench
        areas = areas_beside(canvas.page, side=250)
        area = Box(
            areas.left.right + Gap.L,
            areas.area.y,
            areas.side.x - areas.left.right - 2 * Gap.L,
            areas.area.h,
        )
        cells = hand_cells(area, len(state.dealt))
        piles = self._view_taken(canvas, areas.side)
        piles[DECK] = areas.deck.moved(-areas.left.right, 0)
        keys = card_key if len(state.dealt) <= _MOST_WITH_KEYS else lambda place: None
        pick = None if state.over else workbench.pick
        workbench.board.view(
            canvas,
            cells,
            piles=piles,
            style=workbench.style,
            look=self._look,
            pick=pick,
            key_of=keys,
        )
        for box, card in zip(cells, state.table, strict=False):
            workbench.view_marks(canvas, box, card)
            self._view_hint_marks(canvas, box, card)
        # The tools come after the cards, so that a card gets the focus first.
        workbench.view_tools(canvas, areas.left)
        view_status(canvas, areas.message, workbench.status() or self._status(), workbench.style)
        if not state.over:
            button_row(canvas, areas.buttons, self._buttons())

    def _in_hand(self) -> list[Card]:
        return [card for card in self._session.state.table if card is not None]

    def _look(self, card: Card) -> CardLook:
        step, look = self._session.state.step, self._workbench.look(card)
        if card == self._stranded or (step and card == step.card):
            return look._replace(rings=[Tone.GOLD, *look.rings])
        if step and card in step.group and not look.rings:
            return CardLook([Tone.GOOD if step.takes else Tone.ROSE])
        return look

    def _view_hint_marks(self, canvas: Canvas, box: Box, card: Card | None) -> None:
        """Numbers the cards of a hint's forced groups, and ticks those that hints have settled."""
        state = self._session.state
        if card is None:
            return
        for number, group in enumerate(state.step.forced if state.step else (), 1):
            if card in group:
                view_badge(canvas, box, str(number), Tone.BLUE, left=True)
        if any(hint.takes and card in hint.group for hint in state.hints):
            badge = Box.around((box.x + Gap.S, box.y + Gap.S), Height.LINE, Height.LINE)
            canvas.disc(badge, Tone.GOOD)
            canvas.icon("tick", badge.inset(Gap.XS), Tone.INK)

    def _view_taken(self, canvas: Canvas, box: Box) -> dict[Hashable, Box]:
        """Draws the groups that have been taken.

        Returns the box of each row, for cards to fly to.
        """
        state, count = self._session.state, len(self._session.state.solution)
        whole = box.middle(box.w, min(box.h, count * Height.ROW + Gap.M + Height.TAB))
        canvas.panel(whole, radius=Radius.CONTROL)
        box, note = whole.split_rows(None, Height.TAB)
        price = self._session.price_of(Help.PUT_BACK)
        if state.taken and not state.over:
            text = _("Putting one back: {price}").format(price=price.label)
            canvas.text(text, note.inset(Gap.XS, 0), TextStyle.CAPTION, Tone.DIM)
        rows = box.inset(Gap.XS).rows(count)
        is_flying = canvas.progress(self._taken_at, LEAVE_MS) < 1
        landed = state.found - 1 if is_flying else state.found
        for index, row in enumerate(rows):
            group = state.taken[index] if index < landed else ()
            if group and not state.over:
                put_back = partial(self._session.move, f"back {PACK.write(group)}")
                back = partial(ask_price, self._session, price, _("Put back"), put_back)
                wrong = bool(state.step and state.step.group == group)
                control_panel(
                    canvas,
                    Control(("taken", group), row, back, ignores_double_click=True),
                    chosen=wrong,
                    radius=Gap.S,
                )
            card_row(canvas, row.inset(Gap.XS), group or [None] * 3, self._workbench.style)
        return {("row", at): row.middle(row.h * ASPECT).scaled(0.8) for at, row in enumerate(rows)}

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return StatusMessage(_("Not a card is left!"), Tone.GOLD)
        if state.step:
            return StatusMessage(step_text(state.step, state.step.group in state.taken), Tone.GOLD)
        if self._stranded is not None:
            return StatusMessage(
                _("The yellow card is in no group. Pick a group that you took, to put it back."),
                Tone.BAD,
            )
        if explanation := self._workbench.explanation():
            return explanation
        return None if state.found else StatusMessage(how_to_begin(self._first_technique))

    def _buttons(self) -> list[Button]:
        session = self._session
        advise = session.if_playing(partial(session.move, "hint"))
        go_back = session.if_playing(partial(session.move, "undo"), session.match.can_undo)
        hint = Button("hint", _("Hint"), advise, "bulb", action=Action.HINT, hotkey=DIGITS[0])
        undo = Button("undo", _("Undo"), go_back, "undo", action=Action.UNDO, hotkey=DIGITS[1])
        return [
            help_button(session, hint, session.price_of(Help.HINT)),
            help_button(session, undo, session.price_of(Help.UNDO)),
        ]

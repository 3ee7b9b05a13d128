"""The table of an Endgame."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.art.theme import Gap, Height, Radius, Tone
from game.cards.pack import PACK, Took
from game.cards.view.board import DECK, LEAVE_MS, Look
from game.cards.view.pictures import card_row
from game.cards.view.places import ASPECT, ROWS, card_key, places_beside
from game.cards.view.status import Status, view_status
from game.engine.state import Card, Event, Move, Undone
from game.groups.endgame import Endgame, PutBack
from game.groups.view.bench import Bench, view_badge
from game.groups.words import step_text
from game.screens.play import Play
from game.screens.table import Table
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.intents import Intent, Intents
from game.ui.keys import DIGITS
from game.ui.motion import LONG_AGO
from game.ui.widgets import Stat, plate
from game.words import formats
from game.words.language import _

_MOST_WITH_KEYS = 18
_MOST_IN_THREE_ROWS = 21
_WIDEST_CARD = 290


def hand_cells(area: Box, count: int) -> list[Box]:
    """Three rows while the cards stay large enough, and then four."""
    rows = ROWS + (count > _MOST_IN_THREE_ROWS)
    columns = -(-count // rows)
    area = area.middle(min(area.w, columns * (_WIDEST_CARD + Gap.M)))
    return area.grid(columns, rows, Gap.M + Gap.XS, ASPECT if columns < 6 else 1.2)


class EndgameTable(Table):
    last_look_ms = 900  # The table is bare by then.

    def __init__(self, play: Play[Endgame], subtitle: str = "") -> None:
        self._play, self._subtitle = play, subtitle
        self._bench = Bench(play, play.state.table, self._in_hand)
        self._taken_at = LONG_AGO
        self._stranded = play.state.stranded

    def figures(self) -> list[Stat]:
        state = self._play.state
        found = Stat(_("Found"), f"{state.found}/{len(state.solution)}", Tone.GOLD)
        return [found, Stat(_("Time"), formats.clock(state.now))]

    def subtitle(self) -> str:
        return self._subtitle or self._play.match.mode.label(self._play.match.option)

    def intents(self) -> Intents:
        return {Intent.DESELECT: self._bench.deselect}

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        if move.verb == "back":
            return [("taken", tuple(sorted(move.cards)))]
        return [self._play.state.dealt.index(card) for card in move.cards] or [move.verb]

    def enter(self) -> None:
        self._bench.refresh()

    def leave(self) -> None:
        self._bench.board.selected = ()

    def happened(self, event: Event) -> None:
        state, board = self._play.state, self._bench.board
        if isinstance(event, Took):
            board.follow(state.table, event.cards, ("row", state.found - 1))
            self._taken_at = self._play.time.now
            self._play.shell.sound.play_streak(state.found)
        elif isinstance(event, PutBack | Undone):
            board.follow(state.table, source=("row", state.found))
            self._play.shell.sound.play("draw")
        elif state.step and not state.step.takes:
            self._bench.rule_out(state.step.group)  # Later hints count on it, so the counts must.
        board.selected = self._bench.refused = ()
        self._stranded = state.stranded
        self._bench.refresh()

    def view(self, canvas: Canvas) -> None:
        state, bench, places = self._play.state, self._bench, places_beside(canvas.page, side=300)
        area = Box(
            places.cells[0].x,
            places.area.y,
            places.side.x - places.cells[0].x - Gap.L,
            places.area.h,
        )
        cells = hand_cells(area, len(state.dealt))
        piles = self._view_taken(canvas, places.side)
        piles[DECK] = places.deck.moved(-places.left.right, 0)
        keys = card_key if len(state.dealt) <= _MOST_WITH_KEYS else lambda place: None
        pick = None if state.over else bench.pick
        bench.board.view(canvas, cells, piles, bench.style, self._look, pick, keys)
        for box, card in zip(cells, state.table, strict=False):
            bench.view_marks(canvas, box, card)
            self._view_hint_marks(canvas, box, card)
        bench.view_tools(canvas, places.left)  # After the cards, so that a card has the focus.
        view_status(canvas, places.message, bench.status() or self._status(), bench.style)
        button_row(canvas, places.buttons, self._buttons())

    def _in_hand(self) -> list[Card]:
        return [card for card in self._play.state.table if card is not None]

    def _look(self, card: Card) -> Look:
        step, look = self._play.state.step, self._bench.look(card)
        if card == self._stranded or (step and card == step.card):
            return look._replace(rings=[Tone.GOLD, *look.rings])
        if step and card in step.group and not look.rings:
            return Look([Tone.GOOD if step.takes else Tone.ROSE])
        return look

    def _view_hint_marks(self, canvas: Canvas, box: Box, card: Card | None) -> None:
        """Numbers the groups that a hint follows through, and ticks those it has settled."""
        state = self._play.state
        if card is None or canvas.covered:
            return
        for number, group in enumerate(state.step.forced if state.step else (), 1):
            if card in group:
                view_badge(canvas, box, str(number), Tone.BLUE, left=True)
        if any(hint.takes and card in hint.group for hint in state.hints):
            badge = Box.around((box.x + Gap.S, box.y + Gap.S), Height.LINE, Height.LINE)
            canvas.disc(badge, Tone.GOOD)
            canvas.icon("tick", badge.inset(Gap.XS), Tone.INK)

    def _view_taken(self, canvas: Canvas, box: Box) -> dict[Hashable, Box]:
        """Returns where each row is, for cards to fly to."""
        state, count = self._play.state, len(self._play.state.solution)
        box = box.middle(box.w, min(box.h, count * Height.ROW + Gap.M))
        canvas.panel(box, radius=Radius.CONTROL)
        rows = box.inset(Gap.XS).rows(count)
        landed = state.found - (canvas.progress(self._taken_at, LEAVE_MS) < 1)
        for index, row in enumerate(rows):
            group = state.taken[index] if index < landed and not canvas.covered else ()
            if group and not state.over:
                back = partial(self._play.move, f"back {PACK.write(group)}")
                wrong = bool(state.step and state.step.group == group)
                plate(
                    canvas,
                    Control(("taken", group), row, back, once=True),
                    chosen=wrong,
                    radius=Gap.S,
                )
            card_row(canvas, row.inset(Gap.XS), group or [None] * 3, self._bench.style)
        return {("row", at): row.middle(row.h * ASPECT).scaled(0.8) for at, row in enumerate(rows)}

    def _status(self) -> Status | None:
        state = self._play.state
        if state.over:
            return Status(_("Not a card is left!"), Tone.GOLD)
        if state.step:
            return Status(step_text(state.step, state.step.group in state.taken), Tone.GOLD)
        if self._stranded is not None:
            return Status(
                _("The yellow card is in no group. Click a group to put it back."), Tone.BAD
            )
        return (
            None if state.found else Status(_("These cards split into groups in exactly one way."))
        )

    def _buttons(self) -> list[Button]:
        play, costly = self._play, not self._play.game.helped
        hint = play.if_playing(partial(play.move, "hint"))
        undo = play.if_playing(partial(play.move, "undo"), play.match.can_undo)
        return [
            Button("hint", _("Hint"), hint, "bulb", hotkey=DIGITS[0], costly=costly),
            Button("undo", _("Undo"), undo, "undo", hotkey=DIGITS[1], costly=costly),
        ]

"""The tables of Train and of the six-triple puzzle."""

from collections.abc import Hashable

from game.art.theme import Gap, Radius, Tone
from game.cards.pack import Took
from game.cards.view.areas import ASPECT, TableAreas, areas_on
from game.cards.view.board import DECK, FOUND, LEAVE_MS
from game.cards.view.faces import face
from game.cards.view.pictures import card_row, pile_label
from game.cards.view.status import StatusMessage
from game.engine.state import Card, Cards, Event
from game.i18n.language import _
from game.screens.session import GameSession
from game.triples.drills import ROUND_TABLES, SIX, SLOWEST, SixTriples, Training
from game.triples.view.picking import MatchingTable, PickController
from game.ui.canvas import Canvas
from game.ui.cards import deck
from game.ui.geometry import Box
from game.ui.motion import thrown
from game.ui.widgets import Stat


class TrainTable(MatchingTable[Training]):
    """Draws a round of Train."""

    def __init__(self, session: GameSession[Training]) -> None:
        self._session = session
        self._picker = PickController(session)

    def figures(self) -> list[Stat]:
        return self._picker.figures()

    def subtitle(self) -> str:
        text = _("Table {number} of {count}")
        return text.format(number=self._session.state.table_number, count=ROUND_TABLES)

    def on_event(self, event: Event) -> None:
        self._picker.on_event(event)
        if isinstance(event, Took):
            self._picker.board.follow(self._picker.table, event.cards)

    def view(self, canvas: Canvas) -> None:
        match, picker, areas = self._session.match, self._picker, areas_on(canvas.page)
        # The deck has no label, because 120 cards from a pack of 81 would puzzle the player.
        deck(canvas, areas.deck, match.state.cards_to_come)
        picker.board.view_pile(canvas, areas.found, picker.style)
        pile_label(canvas, areas.found, _("{count} found").format(count=match.state.found))
        if match.state.over:
            status = StatusMessage(_("That was the last table of the round."), Tone.GOLD)
        elif match.option == SLOWEST:
            status = StatusMessage(_("This table once held you up. Find any triple."))
        else:
            text = _("There is exactly one triple here. Its kind: {kind}.")
            status = StatusMessage(text.format(kind=match.mode.label(match.option)))
        picker.view(canvas, areas, {DECK: areas.deck, FOUND: areas.found}, status)
        picker.view_streak(canvas, areas.praise)


class SixTable(MatchingTable[SixTriples]):
    """Draws the six-triple puzzle, with the triples found so far beside it."""

    def __init__(self, session: GameSession[SixTriples]) -> None:
        self._session = session
        self._picker = PickController(session)
        self._repeat: Cards = ()

    def figures(self) -> list[Stat]:
        found = Stat(_("Found"), f"{self._session.state.found}/{SIX}", Tone.GOLD)
        return [found] if self._picker.hides_clock else [found, self._picker.time_figure()]

    def on_event(self, event: Event) -> None:
        self._picker.on_event(event)
        self._repeat = ()

    def view(self, canvas: Canvas) -> None:
        areas, taken = areas_on(canvas.page), self._session.state.taken
        piles: dict[Hashable, Box] = {DECK: areas.deck}
        self._picker.view(canvas, areas, piles, self._status(), self._pick)
        self._picker.view_streak(canvas, areas.praise)
        canvas.panel(areas.side)
        for index, row in enumerate(areas.side.inset(Gap.S).rows(SIX, Gap.XS)):
            self._view_found(canvas, row, taken[index] if index < len(taken) else (), areas)

    def _pick(self, card: Card) -> None:
        board = self._picker.board
        picked, self._repeat = (*board.selected, card), ()
        if self._session.state.is_repeat(picked):
            board.refuse(picked)
            self._picker.forget_wrong_pick()
            self._repeat, board.selected = tuple(sorted(picked)), ()
        else:
            self._picker.pick(card)

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return StatusMessage(_("You have found all six triples!"), Tone.GOLD)
        if self._repeat:
            return StatusMessage(_("That is a triple, but you have found it already."), Tone.GOLD)
        first = StatusMessage(_("A card can be in more than one triple."))
        return None if state.found or state.shown else first

    def _view_found(self, canvas: Canvas, row: Box, triple: Cards, areas: TableAreas) -> None:
        state, style = self._session.state, self._picker.style
        if triple and triple == self._repeat:
            canvas.panel(row.inset(-Gap.XS, 0), Tone.RAISED, Tone.GOLD, Radius.SMALL, line=3)
        newest = triple in state.taken[-1:]
        share = canvas.progress(self._picker.taken_at, LEAVE_MS) if newest else 1
        card_row(canvas, row, triple if triple and share == 1 else [None] * 3, style)
        for cell, card in zip(
            row.grid(3, 1, Gap.XS, ASPECT), triple if share < 1 else (), strict=False
        ):
            origin = areas.cells[state.table.index(card)]
            pose = thrown(origin, cell, share, spin=-10)
            canvas.picture(face, origin, card, style, drawn_at=pose.box, turn=pose.turn)

"""The tables of a round of training, and of the six-triple puzzle."""

from collections.abc import Hashable

from game.art.theme import Gap, Radius, Tone
from game.cards.pack import Took
from game.cards.view.board import DECK, FOUND, LEAVE_MS
from game.cards.view.faces import face
from game.cards.view.pictures import card_row, pile_label
from game.cards.view.places import ASPECT, Places, places_on
from game.cards.view.status import Status
from game.engine.state import Card, Cards, Event
from game.screens.play import Play
from game.triples.drills import ROUND_TABLES, SIX, SixTriples, Training
from game.triples.view.hunting import TAKE_AT_ONCE, Hunting, HuntTable
from game.ui.canvas import Canvas
from game.ui.cards import deck
from game.ui.geometry import Box
from game.ui.motion import thrown
from game.ui.widgets import Stat
from game.words.language import _


class TrainTable(HuntTable):
    def __init__(self, play: Play[Training]) -> None:
        self._play = play
        self._hunting = Hunting(play, lambda: play.shell.settings[TAKE_AT_ONCE])

    def figures(self) -> list[Stat]:
        return self._hunting.figures()

    def subtitle(self) -> str:
        text = _("Table {number} of {count}")
        return text.format(number=self._play.state.table_number, count=ROUND_TABLES)

    def happened(self, event: Event) -> None:
        self._hunting.happened(event)
        if isinstance(event, Took):
            self._hunting.board.follow(self._hunting.table, event.cards)

    def view(self, canvas: Canvas) -> None:
        match, hunting, places = self._play.match, self._hunting, places_on(canvas.page)
        deck(canvas, places.deck, match.state.cards_to_come)  # Uncounted: it outnumbers a pack.
        hunting.board.view_pile(canvas, places.found, hunting.style)
        pile_label(canvas, places.found, _("{count} found").format(count=match.state.found))
        if match.state.over:
            status = Status(_("That was the last table of the round."), Tone.GOLD)
        else:
            text = _("There is exactly one triple here. Its kind: {kind}.")
            status = Status(text.format(kind=match.mode.label(match.option)))
        hunting.view(canvas, places, {DECK: places.deck, FOUND: places.found}, status)
        hunting.view_streak(canvas, places.praise)


class SixTable(HuntTable):
    """The cards stay, so a triple is taken at once: there is no new table to be ready for."""

    def __init__(self, play: Play[SixTriples], subtitle: str = "") -> None:
        self._play, self._subtitle = play, subtitle
        self._hunting = Hunting(play)
        self._repeat: Cards = ()

    def figures(self) -> list[Stat]:
        found = Stat(_("Found"), f"{self._play.state.found}/{SIX}", Tone.GOLD)
        return [found, self._hunting.time_figure()]

    def subtitle(self) -> str:
        return self._subtitle

    def happened(self, event: Event) -> None:
        self._hunting.happened(event)
        self._repeat = ()

    def view(self, canvas: Canvas) -> None:
        places, taken = places_on(canvas.page), () if canvas.covered else self._play.state.taken
        piles: dict[Hashable, Box] = {DECK: places.deck}
        self._hunting.view(canvas, places, piles, self._status(), self._pick, _("sets no time"))
        self._hunting.view_streak(canvas, places.praise)
        canvas.panel(places.side)
        for index, row in enumerate(places.side.inset(Gap.S).rows(SIX, Gap.XS)):
            self._view_found(canvas, row, taken[index] if index < len(taken) else (), places)

    def _pick(self, card: Card) -> None:
        board = self._hunting.board
        picked, self._repeat = (*board.selected, card), ()
        if self._play.state.is_repeat(picked):
            board.refuse(picked)
            self._repeat, board.selected = tuple(sorted(picked)), ()
        else:
            self._hunting.pick(card)

    def _status(self) -> Status | None:
        state = self._play.state
        if state.over:
            return Status(_("You have found all six triples!"), Tone.GOLD)
        if self._repeat:
            return Status(_("That is a triple, but you have found it already."), Tone.GOLD)
        first = Status(_("A card can be in more than one triple."))
        return None if state.found or state.shown else first

    def _view_found(self, canvas: Canvas, row: Box, triple: Cards, places: Places) -> None:
        state, style = self._play.state, self._hunting.style
        if triple and triple == self._repeat:
            canvas.panel(row.inset(-Gap.XS, 0), Tone.RAISED, Tone.GOLD, Radius.SMALL, line=3)
        newest = triple in state.taken[-1:]
        share = canvas.progress(self._hunting.taken_at, LEAVE_MS) if newest else 1
        card_row(canvas, row, triple if triple and share == 1 else [None] * 3, style)
        for cell, card in zip(row.grid(3, 1, Gap.XS, ASPECT), triple * (share < 1), strict=False):
            origin = places.cells[state.table.index(card)]
            pose = thrown(origin, cell, share, spin=-10)
            canvas.picture(face, origin, card, style, shown=pose.box, turn=pose.turn)

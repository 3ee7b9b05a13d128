"""The table of Triples and its variants."""

import math

from game.art.theme import Gap, Height, TextStyle, Tone
from game.cards.pack import Took, cards_on
from game.cards.view.areas import ROWS, TableAreas, areas_on
from game.cards.view.board import DECK, FOUND
from game.cards.view.pictures import pile_label, view_deck
from game.cards.view.status import StatusMessage
from game.engine.state import Cards, Event
from game.i18n.language import _, ngettext
from game.screens.session import GameSession
from game.triples.matching import Missed
from game.triples.patterns import Triple, closest_pairing
from game.triples.rules import Triples
from game.triples.texts import kind_phrase
from game.triples.view.countdown import view_countdown
from game.triples.view.picking import MatchingTable, PickController
from game.triples.view.pictures import view_pairing
from game.triples.view.settings import QUICK_PICKING
from game.ui.canvas import Canvas
from game.ui.cards import deck
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO
from game.ui.widgets import Stat

_PAIRS_SHOW_MS = 3_000
_TICK_FROM_S = 5


class TriplesTable(MatchingTable[Triples]):
    """Draws a game of Triples or of a variant."""

    def __init__(self, session: GameSession[Triples]) -> None:
        self._session, self._rules = session, session.state.rules
        settings = session.services.settings
        self._picker = PickController(
            session, lambda: not self._rules.adds_fifth_column or settings[QUICK_PICKING]
        )
        self._taken: Cards = ()
        self._time_change = 0, LONG_AGO  # The time that a countdown last gained or lost, and when.
        self._seconds = self._seconds_left()

    def figures(self) -> list[Stat]:
        state, figures = self._session.state, self._picker.figures()
        # The time played is left out, as it could be mistaken for the time left.
        if self._rules.countdown:
            _time, average, last = figures
            found = Stat(_("Found"), str(state.found), Tone.GOLD)
            return [average._replace(tone=last.tone), found, last]
        return figures

    def music_intensity(self) -> float:
        return self._picker.music_intensity()

    def tick(self) -> None:
        before, self._seconds = self._seconds, self._seconds_left()
        if 0 < self._seconds < before and self._seconds <= _TICK_FROM_S:
            self._session.services.sound.play("warning")

    def on_event(self, event: Event) -> None:
        picker, state, countdown = self._picker, self._session.state, self._rules.countdown
        picker.on_event(event)
        if isinstance(event, Took):
            self._taken = event.cards
            going = picker.board.table[self._rules.table_size :] if state.last else event.cards
            pile = DECK if countdown and not self._rules.target else FOUND
            picker.board.follow(picker.table, cards_on(going), pile)
        if countdown and isinstance(event, Took | Missed):
            change = countdown.bonus(state.found) if isinstance(event, Took) else -countdown.miss_ms
            self._time_change = change, self._session.time.now

    def view(self, canvas: Canvas) -> None:
        state, picker, rules = self._session.state, self._picker, self._rules
        areas = areas_on(canvas.page, rules.table_size // ROWS)
        # The deck needs no label, since its size never changes.
        if rules.recycles_cards or rules.redeal_after_take:
            deck(canvas, areas.deck, len(state.deck))
        else:
            view_deck(canvas, areas, len(state.deck))
        if rules.countdown:
            box = areas.side.square().inset(Gap.S)
            view_countdown(canvas, box, state.left_ms, rules.countdown.start_ms, self._time_change)
        if rules.target or not rules.countdown:
            picker.board.view_pile(canvas, areas.found, picker.style)
            found = f"{state.found}/{rules.target}" if rules.target else state.found
            pile_label(canvas, areas.found, _("{count} found").format(count=found))
        if rules.pattern.reuses:
            areas = self._with_last_triple(canvas, areas)
        elif rules.pattern.size == 4:
            self._view_pairs(canvas, areas.side)
        picker.view(canvas, areas, {DECK: areas.deck, FOUND: areas.found}, self._status())
        picker.view_streak(canvas, areas.praise)

    def _seconds_left(self) -> int:
        return math.ceil(self._session.state.left_ms / 1000)

    def _with_last_triple(self, canvas: Canvas, areas: TableAreas) -> TableAreas:
        """Draws the tray for Chain's last triple.

        Returns the areas with that tray as the fifth column.
        """
        tray, size = areas.side.moved(Gap.XS, 0), self._rules.table_size
        canvas.panel(tray, edge=Tone.GOLD)
        title, space = tray.inset(Gap.M, Gap.S).split_rows(Height.TAB, None)
        canvas.text(_("Last triple"), title, TextStyle.STRONG, Tone.GOLD)
        if not self._session.state.last:
            canvas.text(_("Begin with any triple."), space, TextStyle.NOTE, Tone.DIM)
        cell = areas.cells[0]
        return areas._replace(
            cells=[*areas.cells[:size], *space.grid(1, ROWS, Gap.M, cell.w / cell.h)]
        )

    def _view_pairs(self, canvas: Canvas, box: Box) -> None:
        picker = self._picker
        shows = canvas.is_within(picker.taken_at, _PAIRS_SHOW_MS)
        if four := picker.judged_pick or (self._taken if shows else ()):
            canvas.panel(box)
            view_pairing(canvas, box.inset(Gap.S), closest_pairing(four), picker.style)

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        if state.over:
            return StatusMessage(self._ending(), Tone.GOLD)
        if swaps := len(state.swaps):
            text = ngettext(
                "Nothing could be taken, so {count} card was swapped for one from the deck.",
                "Nothing could be taken, so {count} cards were swapped for others from the deck.",
                swaps,
            )
            return StatusMessage(text.format(count=swaps), Tone.ACCENT)
        if len(state.table) > self._rules.table_size:
            return StatusMessage(
                _("No triple in 12 cards, so a fifth column was dealt."), Tone.ACCENT
            )
        if self._rules.face_down and current_device() is Device.TOUCH:
            return StatusMessage(
                _("Tap one card at a time to see it, and tap it again to pick it.")
            )
        if isinstance(pattern := self._rules.pattern, Triple) and pattern.kind:
            return StatusMessage(_("Only {kind} count.").format(kind=kind_phrase(pattern.kind)))
        return None

    def _ending(self) -> str:
        state = self._session.state
        if state.found == self._rules.target:
            return _("You have found them all!")
        if self._rules.countdown:
            return _("Time is up!")
        if not (left := len(cards_on(state.table)) + len(state.deck)):
            return _("You have cleared the whole deck!")
        return ngettext(
            "The game is over: nothing can be made of the last card.",
            "The game is over: nothing can be made of the last {count} cards.",
            left,
        ).format(count=left)

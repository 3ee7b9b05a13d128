"""The table of Groups."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.art.theme import Gap, Height, Tone
from game.cards.pack import THIRD, Took
from game.cards.view.board import DECK, FOUND
from game.cards.view.pictures import pile_label, view_deck
from game.cards.view.places import Places, places_beside
from game.cards.view.status import Status, view_status
from game.engine.search import Verdict
from game.engine.state import Card, Cards, Event, Move, Undone
from game.groups import words
from game.groups.coach import Finding, GroupsReview, review_groups
from game.groups.rules import DIFFICULTIES, EASY, HARD, PLANNING_FROM, Discarded, Groups
from game.groups.solver import prospect
from game.groups.view import panels
from game.groups.view.bench import Bench
from game.screens.dialogs import Question
from game.screens.play import Play
from game.screens.table import Table
from game.store.settings import Setting
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Intent, Intents
from game.ui.keys import DIGITS
from game.ui.widgets import Stat
from game.words import formats
from game.words.language import _, ngettext

HINTS = {name: Setting(f"hints {name}", name == EASY) for name in DIFFICULTIES}

_AWAY = "away"  # Where discarded cards go.
_REWIND_SLICES = 300


class GroupsTable(Table):
    def __init__(self, play: Play[Groups]) -> None:
        self._play = play
        takes = [step.move.cards for step in play.match.steps if step.move.verb == "take"]
        self._bench = Bench(play, play.state.table, self._in_hand, takes[-1] if takes else ())
        self._sheet: str | None = None  # What is shown in place of the table.
        self._rewound = ""

    @property
    def _hints_on(self) -> bool:
        return self._play.shell.settings[HINTS[self._play.state.difficulty]]

    def figures(self) -> list[Stat]:
        state = self._play.state
        return [
            Stat(_("Groups in view"), str(len(state.groups))),
            Stat(_("Found"), f"{state.found}/{state.goal}", Tone.GOLD),
            Stat(_("Time"), formats.clock(state.now)),
        ]

    def subtitle(self) -> str:
        discarded = _("{count} discarded").format(count=self._play.state.discarded)
        label = self._play.match.mode.label(self._play.match.option)
        return formats.joined(label, discarded if self._play.state.discarded else "")

    def intents(self) -> Intents:
        close = partial(self._show_sheet, None)
        if self._sheet:
            return {Intent.DESELECT: close, Intent.BACK: close}
        return {Intent.DESELECT: self._bench.deselect}

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        state = self._play.state
        if move.verb == "take":
            return [state.table.index(card) for card in move.cards]
        asks = move.verb == "discard" and state.groups and not state.discarded
        return [move.verb, "yes"] if asks else [move.verb]

    def enter(self) -> None:
        self._bench.refresh()
        self._note_hints()

    def leave(self) -> None:
        self._bench.board.selected = ()

    def happened(self, event: Event) -> None:
        board, table = self._bench.board, self._play.state.table
        if isinstance(event, Took):
            board.follow(table, event.cards)
            self._play.shell.sound.play("take")
        elif isinstance(event, Discarded | Undone):
            thrown = board.table if isinstance(event, Discarded) else ()
            source = FOUND if isinstance(event, Undone) else DECK
            board.follow(table, [card for card in thrown if card is not None], _AWAY, source)
            self._play.shell.sound.play("deal")
        board.selected = self._bench.refused = ()
        self._sheet, self._rewound = None, ""
        self._play.time.stop_thinking()
        self._bench.refresh()

    def view(self, canvas: Canvas) -> None:
        state, bench, places = self._play.state, self._bench, places_beside(canvas.page)
        if self._sheet and not canvas.covered:
            selected = bench.board.selected
            panels.view_sheet(canvas, places.area, state, self._sheet, self._show_sheet, selected)
        else:
            self._view_table(canvas, places)
        view_status(canvas, places.message, bench.status() or self._status(), bench.style)
        specs = zip(self._buttons(), DIGITS, strict=False)
        button_row(canvas, places.buttons, [spec._replace(hotkey=key) for spec, key in specs])

    def _in_hand(self) -> Cards:
        return self._play.state.cards_left if self._play.state.planning else ()

    def _view_table(self, canvas: Canvas, places: Places) -> None:
        state, bench = self._play.state, self._bench
        pick = None if state.over else bench.pick
        piles: dict[Hashable, Box] = {DECK: places.deck, FOUND: places.found}
        piles[_AWAY] = places.found.moved(0, 2 * Height.HEADER)
        if state.planning:
            bench.view_tools(canvas, places.left)
            piles |= {DECK: places.side.middle(*places.deck[2:]), FOUND: piles[_AWAY]}
        else:
            view_deck(canvas, places, len(state.deck))
            bench.board.view_pile(canvas, places.found, bench.style)
            pile_label(canvas, places.found, _("{count} found").format(count=state.found))
        self._view_side(canvas, places.side, pick)
        marked = () if state.hint is None or state.hint.start is None else (state.hint.start,)
        look = partial(bench.look, marked=marked)
        bench.board.view(canvas, places.cells, piles, bench.style, look, pick)
        for box, card in zip(places.cells, state.table, strict=False):
            bench.view_marks(canvas, box, card)

    def _view_side(self, canvas: Canvas, box: Box, pick: Callable[[Card], object] | None) -> None:
        """The cards to come get all the room, unless there is a light to show."""
        state = self._play.state
        to_come = state.deck and (state.planning or state.difficulty == HARD)
        if state.difficulty == EASY or not to_come:
            top, box = box.split_rows(Height.ROW, None, gap=Gap.S)
            lit = state.difficulty == EASY and not (state.over or canvas.covered)
            panels.view_progress(canvas, top, state, prospect(state) if lit else None)
        if to_come:
            panels.view_to_come(canvas, box, state, self._bench, pick)

    def _status(self) -> Status | None:
        state, selected, style = self._play.state, self._bench.board.selected, self._bench.style
        if state.over:
            return Status(self._ending(), Tone.GOLD)
        if self._hints_on and len(selected) == 1 and selected[0] in state.table:
            return Status(words.groups_holding(state.groups_holding(selected[0])), Tone.ACCENT)
        if self._hints_on and len(selected) == 2:
            needed = THIRD[selected[0]][selected[1]]
            return Status(words.card_needed(state, needed, style), Tone.ACCENT, card=needed)
        said = self._rewound or words.hint_text(state, style)
        if said or not state.groups:
            return Status(said or words.no_group(state), Tone.GOLD)
        if state.difficulty == EASY and prospect(state) is Verdict.LOST:
            return Status(_("Some cards will be left over now. Undo mends that."), Tone.BAD)
        if state.difficulty == HARD and not state.found:
            return Status(_("The order is fixed, so any move can lose. Plan from the start."))
        if len(state.cards_left) == PLANNING_FROM and not state.discarded:
            text = _("The planning starts here. Until now, nearly any group would do.")
            if state.dealt_in_order:
                text = _("Few enough cards are left to pencil groups in.")
            return Status(text, Tone.GOLD)
        return None

    def _ending(self) -> str:
        if not (left := len(self._play.state.cards_left)):
            return _("Not a card is left!")
        return ngettext(
            "The game is over: the last card holds no group.",
            "The game is over: the last {count} cards hold no group.",
            left,
        ).format(count=left)

    def _buttons(self) -> list[Button]:
        play, state, allow = self._play, self._play.state, self._play.if_playing
        first_sheet = panels.ORDER if state.difficulty == HARD else panels.ALL_CARDS
        flip_sheet = partial(self._show_sheet, None if self._sheet else first_sheet)
        stuck, can_undo = not state.groups, state.allows_undo and play.match.can_undo
        way_back = stuck and can_undo and not state.discarded
        hint, discard = (
            allow(partial(play.move, "hint"), not stuck),
            allow(self._ask_discard, state.deck),
        )
        row = [
            Button("all", _("All cards"), allow(flip_sheet), on=bool(self._sheet)),
            Button(
                "hints",
                _("Hints"),
                allow(self._flip_hints),
                on=self._hints_on,
                costly=not play.game.helped,
            ),
            Button("hint", _("Show a card"), hint, "bulb", costly=not play.game.helped),
            Button(
                "discard",
                _("Discard 3"),
                discard,
                "discard",
                primary=stuck and not way_back,
                once=True,
            ),
        ]
        if state.allows_undo:
            undo = allow(partial(play.move, "undo"), can_undo)
            row.append(
                Button(
                    "undo", _("Undo"), undo, "undo", primary=way_back, costly=not play.game.helped
                )
            )
        if state.difficulty == HARD:
            row.append(Button("rewind", _("Rewind"), allow(self._rewind, can_undo), costly=True))
        return row

    def _show_sheet(self, sheet: str | None) -> None:
        self._sheet = sheet

    def _flip_hints(self) -> None:
        self._play.shell.settings.toggle(HINTS[self._play.state.difficulty])
        self._note_hints()

    def _note_hints(self) -> None:
        if self._hints_on:
            self._play.note_aid("hints")

    def _rewind(self) -> None:
        self._play.note_aid("rewind")
        self._rewound = _("Looking back over your moves…")
        self._play.time.think(review_groups(self._play.match.story, _REWIND_SLICES), self._undo_to)

    def _undo_to(self, review: GroupsReview) -> None:
        match = self._play.match
        while review.step and match.can_undo and match.steps[-1].index >= review.step.index:
            self._play.move("undo")
        self._rewound = {
            Finding.LOST_BY_A_MOVE: _("This is the last position that can be won."),
            Finding.NEVER_LOST: _("Nothing is lost yet: this position can be won."),
        }.get(review.finding, _("The solver could not work out which move lost it."))

    def _ask_discard(self) -> None:
        state, stack = self._play.state, self._play.shell.stack
        discard = partial(self._play.move, "discard")
        if state.discarded or not state.groups:
            discard()
            return
        text = _("There is still a group on the table. After a discard, cards will be left over.")
        stack.push(Question(stack, _("Discard three cards?"), text, _("Discard 3"), discard))

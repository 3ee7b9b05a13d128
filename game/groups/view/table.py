"""The table of Groups."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.art.theme import Gap, Height, Tone
from game.cards.pack import THIRD, Took
from game.cards.view.areas import TableAreas, areas_beside
from game.cards.view.board import DECK, FOUND
from game.cards.view.pictures import pile_label, view_deck
from game.cards.view.status import StatusMessage, view_status
from game.engine.help import Help
from game.engine.search import Verdict
from game.engine.state import Card, Cards, Event, Move, Undone
from game.groups import texts
from game.groups.coach import Diagnosis, GroupsReview, review_groups
from game.groups.rules import DIFFICULTIES, EASY, HARD, PLANNING_FROM, SHORT, Discarded, Groups
from game.groups.solver import quick_verdict
from game.groups.view import panels
from game.groups.view.workbench import Workbench
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.screens.dialogs import Question
from game.screens.help_controls import HelpSwitch, help_button
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.settings import Setting
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.widgets import Stat

HINTS = {name: Setting(f"hints {name}", name == EASY) for name in DIFFICULTIES}

_AWAY = "away"  # The name of the spot that discarded cards fly to.
_REWIND_SLICES = 300
_WIDE_SIDE, _NARROW_SIDE = 520, 220


class GroupsTable(TableView):
    """Draws a game of Groups, and turns clicks into its moves."""

    def __init__(self, session: GameSession[Groups]) -> None:
        self._session = session
        takes = [step.move.cards for step in session.match.steps if step.move.verb == "take"]
        self._workbench = Workbench(
            session, session.state.table, self._in_hand, takes[-1] if takes else ()
        )
        self._sheet: str | None = None  # The overview that is shown in place of the table, if any.
        self._rewound = ""
        mode, difficulty = session.match.mode, session.state.difficulty
        # A stage of the Journey starts with help off, whatever the player likes otherwise.
        self._hints = HelpSwitch(
            session, Help.HINTS, None if mode.gives_stars else HINTS[difficulty]
        )

    def figures(self) -> list[Stat]:
        state = self._session.state
        return [
            Stat(_("Groups in view"), str(len(state.groups))),
            Stat(_("Found"), f"{state.found}/{state.goal}", Tone.GOLD),
            Stat(_("Time"), formats.clock(state.now)),
        ]

    def subtitle(self) -> str:
        discarded = _("{count} discarded").format(count=self._session.state.discarded)
        label = self._session.match.mode.label(self._session.match.option)
        return formats.joined(label, discarded if self._session.state.discarded else "")

    def actions(self) -> Actions:
        close = partial(self._show_sheet, None)
        if self._sheet:
            return {Action.DESELECT: close, Action.BACK: close}
        return self._workbench.actions

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        state = self._session.state
        if move.cards:
            return self._workbench.board.with_ignored_click(
                [state.table.index(card) for card in move.cards]
            )
        return [move.verb]

    def enter(self) -> None:
        self._workbench.refresh()

    def leave(self) -> None:
        self._workbench.board.selected = ()

    def on_event(self, event: Event) -> None:
        board, table = self._workbench.board, self._session.state.table
        if isinstance(event, Took):
            board.follow(table, event.cards)
            self._session.services.sound.play("take")
        elif isinstance(event, Discarded | Undone):
            thrown = board.table if isinstance(event, Discarded) else ()
            source = FOUND if isinstance(event, Undone) else DECK
            board.follow(table, [card for card in thrown if card is not None], _AWAY, source)
            self._session.services.sound.play("deal")
        board.selected = self._workbench.refused = ()
        self._sheet, self._rewound = None, ""
        self._session.time.cancel_job()
        self._workbench.refresh()

    def view(self, canvas: Canvas) -> None:
        state, workbench = self._session.state, self._workbench
        shows_cards_to_come = state.planning or state.difficulty == HARD
        areas = areas_beside(canvas.page, side=_WIDE_SIDE if shows_cards_to_come else _NARROW_SIDE)
        if self._sheet:
            selected = workbench.board.selected
            panels.view_sheet(
                canvas,
                areas.area,
                state=state,
                sheet=self._sheet,
                turn=self._show_sheet,
                picked=selected,
            )
        else:
            self._view_table(canvas, areas)
        status = workbench.status() or self._status() or workbench.explanation()
        view_status(canvas, areas.message, status, workbench.style)
        specs = zip(self._buttons(), DIGITS, strict=False)
        if not state.over:
            button_row(canvas, areas.buttons, [spec._replace(hotkey=key) for spec, key in specs])

    def _in_hand(self) -> Cards:
        return self._session.state.cards_left if self._session.state.planning else ()

    def _view_table(self, canvas: Canvas, areas: TableAreas) -> None:
        state, workbench = self._session.state, self._workbench
        pick = None if state.over else self._pick
        piles: dict[Hashable, Box] = {DECK: areas.deck, FOUND: areas.found}
        piles[_AWAY] = areas.found.moved(0, 2 * Height.HEADER)
        if state.planning:
            workbench.view_tools(canvas, areas.left)
            piles |= {DECK: areas.side.middle(*areas.deck[2:]), FOUND: piles[_AWAY]}
        else:
            view_deck(canvas, areas, len(state.deck))
            workbench.board.view_pile(canvas, areas.found, workbench.style)
            pile_label(canvas, areas.found, _("{count} found").format(count=state.found))
        self._view_side(canvas, areas.side, pick)
        marked = () if state.hint is None or state.hint.start is None else (state.hint.start,)
        look = partial(workbench.look, marked=marked)
        workbench.board.view(canvas, areas.cells, piles, workbench.style, look, pick)
        for box, card in zip(areas.cells, state.table, strict=False):
            workbench.view_marks(canvas, box, card)

    def _view_side(self, canvas: Canvas, box: Box, pick: Callable[[Card], object] | None) -> None:
        """Draws the right side: the progress, the cards to come, or on Easy both."""
        state = self._session.state
        to_come = state.deck and (state.planning or state.difficulty == HARD)
        if state.difficulty == EASY or not to_come:
            top, box = box.split_rows(
                Height.ROW if state.planning else 2 * Height.ROW, None, gap=Gap.S
            )
            lit = state.difficulty == EASY and not state.over
            panels.view_progress(canvas, top, state, quick_verdict(state) if lit else None)
        if to_come:
            panels.view_to_come(canvas, box, state, self._workbench, pick)

    def _status(self) -> StatusMessage | None:
        state = self._session.state
        selected = self._workbench.board.selected
        style = self._workbench.style
        if state.over:
            return StatusMessage(self._ending(), Tone.GOLD)
        if self._hints.is_on and len(selected) == 1 and selected[0] in state.table:
            return StatusMessage(
                texts.groups_holding(state.groups_holding(selected[0])), Tone.ACCENT
            )
        if self._hints.is_on and len(selected) == 2:
            needed = THIRD[selected[0]][selected[1]]
            return StatusMessage(texts.card_needed(state, needed, style), Tone.ACCENT, card=needed)
        said = self._rewound or texts.hint_text(state, style)
        if said or not state.groups:
            return StatusMessage(said or texts.no_group(state), Tone.GOLD)
        if state.difficulty == EASY and quick_verdict(state) is Verdict.LOST:
            return StatusMessage(_("Some cards will be left over now. Undo mends that."), Tone.GOLD)
        if state.difficulty == HARD and not state.found:
            return StatusMessage(
                _("The order is fixed, so any move can lose. Plan from the start.")
            )
        if state.difficulty == SHORT and len(state.cards_left) == PLANNING_FROM:
            return StatusMessage(_("These 33 cards make 11 groups. Plan from the first move."))
        if len(state.cards_left) == PLANNING_FROM and not state.discarded:
            text = _("The planning starts here. Until now, nearly any group would do.")
            if state.dealt_in_order:
                text = _("Few enough cards are left to pencil groups in.")
            return StatusMessage(text, Tone.GOLD)
        return None

    def _ending(self) -> str:
        if not (left := len(self._session.state.cards_left)):
            return _("Not a card is left!")
        return ngettext(
            "The game is over: the last card holds no group.",
            "The game is over: the last {count} cards hold no group.",
            left,
        ).format(count=left)

    def _buttons(self) -> list[Button]:
        session, state, allow = self._session, self._session.state, self._session.if_playing
        first_sheet = panels.ORDER if state.difficulty == HARD else panels.ALL_CARDS
        toggle_sheet = partial(self._show_sheet, None if self._sheet else first_sheet)
        stuck, can_undo = not state.groups, state.allows_undo and session.match.can_undo
        way_back = stuck and can_undo and not state.discarded
        hints = Button("hints", _("Hints"), allow(self._hints.toggle), on=self._hints.is_on)
        show_a_card = allow(partial(session.move, "hint"), not stuck)
        hint = Button("hint", _("Show a card"), show_a_card, "bulb", action=Action.HINT)
        row = [
            Button("all", _("All cards"), allow(toggle_sheet), on=bool(self._sheet)),
            help_button(session, hints, self._hints.price),
            help_button(session, hint, session.price_of(Help.HINT)),
            Button(
                "discard",
                _("Discard 3"),
                allow(self._ask_discard, state.deck),
                "discard",
                primary=stuck and not way_back,
                ignores_double_click=True,
            ),
        ]
        if state.allows_undo:
            go_back = allow(partial(session.move, "undo"), can_undo)
            undo = Button("undo", _("Undo"), go_back, "undo", action=Action.UNDO, primary=way_back)
            row.append(help_button(session, undo, session.price_of(Help.UNDO)))
        if state.difficulty == HARD:
            rewind = Button(
                "rewind", _("Rewind"), allow(self._rewind, can_undo), needs_second_press=True
            )
            row.append(help_button(session, rewind, session.price_of(Help.REWIND)))
        return row

    def _pick(self, card: Card) -> None:
        self._hints.note_use()
        self._workbench.pick(card)

    def _show_sheet(self, sheet: str | None) -> None:
        self._sheet = sheet

    def _rewind(self) -> None:
        self._session.note_help(Help.REWIND)
        self._rewound = _("Looking back over the moves…")
        self._session.time.start_job(
            review_groups(self._session.match.history, _REWIND_SLICES), self._undo_to
        )

    def _undo_to(self, review: GroupsReview) -> None:
        match = self._session.match
        while review.step and match.can_undo and match.steps[-1].index >= review.step.index:
            self._session.move("undo")
        self._rewound = {
            Diagnosis.LOST_BY_A_MOVE: _("This is the last position that can be won."),
            Diagnosis.NEVER_LOST: _("Nothing is lost yet: this position can be won."),
        }.get(review.diagnosis, _("The solver could not work out which move lost it."))

    def _ask_discard(self) -> None:
        state, stack = self._session.state, self._session.services.stack
        discard = partial(self._session.move, "discard")
        if state.discarded or not state.groups:
            discard()
            return
        text = _("There is still a group on the table. After a discard, cards will be left over.")
        stack.push(
            Question(
                stack=stack,
                title=_("Discard three cards?"),
                text=text,
                yes=_("Discard 3"),
                callback=discard,
            )
        )

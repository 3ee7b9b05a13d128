"""Playing Groups."""

from functools import partial

from game.art import theme
from game.cards.pack import THIRD
from game.cards.view.status import Status
from game.cards.view.table import TablePlay, grid_with_side
from game.engine.search import Verdict
from game.engine.state import Card, Cards
from game.groups.rules import ALL_GROUPS, EASY, HARD, Groups
from game.groups.solver import safe_move
from game.groups.view.panels import view_all_cards, view_order, view_side
from game.groups.words import difficulty_name
from game.screens.dialogs import Question
from game.screens.shell import Shell
from game.store.games import Game
from game.triples import hints
from game.ui.canvas import Canvas
from game.ui.cards import cross_out
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, tabs
from game.words import formats
from game.words.language import _, ngettext


class GroupsPlay(TablePlay[Groups]):
    def __init__(self, shell: Shell, game: Game[Groups]) -> None:
        super().__init__(shell, game)
        self._refused: Cards = ()
        self._panel_open = False
        self._panel_shows_order = self.state.difficulty == HARD
        self._light = self._outlook()

    @property
    def hints_on(self) -> bool:
        return self.state.difficulty in self.shell.settings.hints

    def figures(self) -> list[Stat]:
        state, lying = self.state, len(self.state.groups)
        return [
            Stat(_("Found"), f"{state.found}/{ALL_GROUPS}"),
            Stat(_("Groups in view"), str(lying), theme.TEXT if lying else theme.GOLD),
            Stat(_("Deck"), str(len(state.deck))),
            Stat(_("Discarded"), str(state.discarded)),
            Stat(_("Time"), formats.clock(state.now)),
        ]

    def subtitle(self) -> tuple[str, str]:
        name = difficulty_name(self.state.difficulty)
        return name if self.game.fresh else formats.unranked(name), theme.DIM

    def view_table(self, canvas: Canvas, area: Box) -> None:
        if self._panel_open and not canvas.behind:
            self._view_panel(canvas, area)
            return
        boxes, side = grid_with_side(area, 0.185)
        view_side(canvas, side, self.state, self._light, self.style)
        self.view_cards(canvas, boxes, self.state.table)
        for card in () if canvas.behind else self._refused:
            cross_out(canvas, boxes[self.state.table.index(card)])

    def _view_panel(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area)
        area = area.inset(24, 18)
        if self.state.difficulty == HARD:
            pages = [(True, _("The order to come")), (False, _("All 81 cards"))]
            bar = area.band(0, 52).middle(720)
            tabs(canvas, bar, pages, self._panel_shows_order, self._turn_page, size=25)
            area = area.trimmed(top=66)
        if self._panel_shows_order:
            view_order(canvas, area, self.state, self.style)
        else:
            view_all_cards(canvas, area, self.state, self.style, self.selected)

    def marked(self) -> Cards:
        hint = self.state.hint
        return () if hint is None or hint.start is None else (hint.start,)

    def pick(self, card: Card) -> None:
        self._refused = ()
        self.toggle(card)
        if self.holds_triple:
            self.take_selected()
        elif len(self.selected) == 3:
            self.refuse_selected()
            self._refused, self.selected = self.selected, ()

    def right_click(self) -> None:
        self._refused, self._panel_open = (), False
        super().right_click()

    def back(self) -> None:
        if self._panel_open:
            self._panel_open = False
        else:
            super().back()

    def changed(self, before: Groups, verb: str | None) -> None:
        self.selected = self._refused = ()
        self._panel_open = False
        if verb != "hint":
            self._light = self._outlook()
        if verb in ("discard", "undo"):
            self.shell.sound.play("deal")

    def status(self) -> Status:
        state, selected = self.state, self.selected
        if state.over:
            return Status(self._ending(), theme.GOLD)
        if self._refused:
            return Status(_("Not a group"), theme.BAD, self._refused)
        if self.hints_on and len(selected) == 1:
            return Status(hints.groups_holding(state.groups_holding(selected[0])), theme.ACCENT)
        if self.hints_on and len(selected) == 2:
            needed = THIRD[selected[0]][selected[1]]
            return Status(hints.card_needed(state, needed, self.style), theme.ACCENT, card=needed)
        if not state.groups:
            return Status(hints.no_group(state), theme.GOLD)
        if hint := hints.groups_hint(state, self.style):
            return Status(hint, theme.GOLD)
        return Status(
            _("Pick three cards in which each property is all the same or all different.")
        )

    def buttons(self) -> list[Button]:
        state, allow = self.state, self.if_playing
        flip_hints = partial(self.shell.toggle, "hints", state.difficulty)
        discard, stuck = allow(self._ask_discard, state.deck), not state.groups
        row = [
            Button("all", _("All cards"), allow(self._flip_panel), on=self._panel_open, share=1.1),
            Button("hints", _("Hints"), allow(flip_hints), on=self.hints_on, share=0.9),
            Button("show", _("Show a card"), allow(partial(self.move, "hint"), not stuck)),
            Button("discard", _("Discard 3"), discard, primary=stuck, once=True),
        ]
        if state.allows_undo:
            undo = allow(partial(self.move, "undo"), self.match.can_undo)
            row.append(Button("undo", _("Undo"), undo, share=0.8))
        return row

    def _ending(self) -> str:
        if self.state.found == ALL_GROUPS:
            return _("All 27 groups! Not a card is left.")
        left = len(self.state.cards_left)
        return ngettext(
            "The game is over: the last card holds no group.",
            "The game is over: the last {count} cards hold no group.",
            left,
        ).format(count=left)

    def _outlook(self) -> Verdict | None:
        lit = self.state.difficulty == EASY and not self.state.over
        return safe_move(self.state).verdict if lit else None

    def _flip_panel(self) -> None:
        self._panel_open = not self._panel_open

    def _turn_page(self, to_order: bool) -> None:
        self._panel_shows_order = to_order

    def _ask_discard(self) -> None:
        discard = partial(self.move, "discard")
        if self.state.discarded or not self.state.groups:
            discard()
            return
        text = _("There is still a group on the table. After a discard, 27 is out of reach.")
        self.shell.push(
            Question(self.shell, _("Discard three cards?"), text, _("Discard 3"), discard)
        )

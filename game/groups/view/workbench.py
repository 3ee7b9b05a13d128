"""What the tables of Groups and Endgame share: picking groups, pencil marks, and counts on the
cards.
"""

from collections.abc import Callable, Collection
from enum import Enum
from functools import partial

from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.cards.pack import PACK, Table, mismatches
from game.cards.texts import CardStyle
from game.cards.view.board import SELECTED, CardBoard, CardLook
from game.cards.view.pictures import card_row
from game.cards.view.status import StatusMessage
from game.cards.view.style import style_of
from game.engine.help import Help
from game.engine.state import Card, Cards, State
from game.groups.marks import Marks
from game.i18n.language import N_, _
from game.screens.help_controls import HelpSwitch, ask_price
from game.screens.session import GameSession
from game.store.settings import SHOW_KEYS, Setting, Settings
from game.ui.actions import Action, Actions
from game.ui.canvas import Canvas
from game.ui.cards import cross_out
from game.ui.controls import Control
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.widgets import control_panel, key_badge, toggle

SHADES = Setting("shades", False)
COUNTS = Setting("counts", False)

_PENCIL_NOTES = "pencil"
_BADGE = 44
_COUNTS_HEIGHT = 160
_CROSSED_SHOWN = (4, 9)  # The list of crossed-out groups has at least, and at most, so many rows.


class Tool(Enum):
    """What picking three cards does. Each value is a label and an icon."""

    TAKE = (N_("Take"), "cards")
    PENCIL = (N_("Pencil"), "pencil")
    CROSS = (N_("Cross out"), "cross")


def groups_style(settings: Settings) -> CardStyle:
    return style_of(settings)._replace(compact=True, familiar_shapes=False, shades=settings[SHADES])


def view_badge(canvas: Canvas, box: Box, text: str, fill: Tone, left: bool = False) -> None:
    """Draws a small round badge on one of a card's upper corners."""
    size = min(_BADGE, box.h * 0.42)
    badge = Box.around(
        (box.x + size / 4 if left else box.right - size / 4, box.y + size / 4), size, size
    )
    dark = fill is Tone.SUNKEN
    canvas.panel(badge, fill, Tone.DIM if dark else None, size / 2)
    canvas.text(text, badge, TextStyle.CAPTION, Tone.TEXT if dark else Tone.INK)


def view_count(canvas: Canvas, box: Box, groups: int) -> None:
    """Draws a badge with the number of groups that hold a card."""
    view_badge(canvas, box, str(groups), {0: Tone.BAD, 1: Tone.GOLD}.get(groups, Tone.SUNKEN))


class Workbench:
    """Handles picks on a table of Groups or Endgame, and keeps the player's marks."""

    def __init__(
        self,
        session: GameSession[State],
        table: Table,
        in_hand: Callable[[], Collection[Card]],
        pile: Cards = (),
    ) -> None:
        """`in_hand` returns the cards that can be marked and counted.

        It returns none while too many are left.
        """
        self._session, self._in_hand = session, in_hand
        self.board = CardBoard(
            time=session.time,
            sound=session.services.sound,
            table=table,
            dealing=session.is_new,
            pile=pile,
        )
        self.refused: Cards = ()
        self._tool = Tool.TAKE
        self._marks = Marks.read(session.game.notes.get(_PENCIL_NOTES))
        # Counts help as soon as they show, so they are remembered only where that costs no medal.
        is_fair = Help.COUNTS in session.match.mode.fair_help(session.match.option)
        self._counts = HelpSwitch(session, Help.COUNTS, COUNTS if is_fair else None)
        self.refresh()

    @property
    def style(self) -> CardStyle:
        return groups_style(self._session.services.settings)

    def refresh(self) -> None:
        """Works out the counts again.

        Call it after a move, or a change of the marks or the settings.
        """
        self.cards = cards = set(self._in_hand())
        self._shown, self._hand = self._marks.among(cards), self._marks.hand(cards)
        self._counting = bool(cards) and self._counts.is_on
        self._tool = self._tool if cards else Tool.TAKE
        if self._counting:
            self._counts.note_use()

    @property
    def actions(self) -> Actions:
        return {Action.DESELECT: self.deselect} if self.refused else self.board.actions()

    def deselect(self) -> None:
        self.refused = ()
        self.board.deselect()

    def pick(self, card: Card) -> None:
        board, self.refused = self.board, ()
        board.toggle(card)
        if len(board.selected) < 3:
            return
        picked, board.selected = board.selected, ()
        group = tuple(sorted(picked))
        if mismatches(group):
            board.refuse(group)
            self.refused = picked
        elif self._tool is Tool.CROSS:
            self._mark(self._marks.crossing(group))
        elif self._tool is Tool.PENCIL or not set(group) <= set(board.table):
            self._mark(self._marks.pencilling(group))
        else:
            board.ignore_another_click(picked, self._session.services.environment.clock)
            self._session.move(f"take {PACK.write(picked)}")

    def rule_out(self, group: Cards) -> None:
        if group not in self._marks.crossed:
            self._mark(self._marks.crossing(group))

    def look(self, card: Card, marked: Collection[Card] = ()) -> CardLook:
        selected, rings = self.board.selected, [Tone.GOLD] if card in marked else []
        if card in selected:
            return CardLook([*rings, SELECTED])
        if self._counting and selected:
            partners = (group for group in self._hand.groups if set(selected) <= set(group))
            if any(card in group for group in partners):
                return CardLook([*rings, Tone.GOOD])
        return CardLook(rings)

    def status(self) -> StatusMessage | None:
        return StatusMessage(_("Not a group"), Tone.BAD, self.refused) if self.refused else None

    def explanation(self) -> StatusMessage | None:
        """What the counts mean, for when there is nothing else to say."""
        if not self._counting:
            return None
        return StatusMessage(_("Each number says how many groups hold that card."))

    def view_marks(self, canvas: Canvas, box: Box, card: Card | None) -> None:
        """Draws a card's mark: a cross if it was refused, its pencilled letter, or its count."""
        if card is None:
            return
        letters = (chr(ord("A") + at) for at, g in enumerate(self._shown.pencilled) if card in g)
        if card in self.refused:
            cross_out(canvas, box, min(_BADGE, box.h * 0.42))
        elif letter := next(letters, ""):
            view_badge(canvas, box, letter, Tone.ROSE)
        elif self._counting and card in self.cards:
            view_count(canvas, box, self._hand.count(card))

    def view_tools(self, canvas: Canvas, box: Box) -> None:
        *rows, counts, crossed = box.split_rows(
            *[Height.TAB] * len(Tool), _COUNTS_HEIGHT, None, gap=Gap.S
        )
        for row, tool, key in zip(rows, Tool, DIGITS[-len(Tool) :], strict=True):
            label, icon = tool.value
            control = Control(tool.name.lower(), row, partial(self._choose, tool), key)
            mark, words = (
                control_panel(canvas, control, chosen=tool is self._tool)
                .inset(Gap.S, 2)
                .split_columns(Gap.L, None)
            )
            # The key's badge is drawn in the icon's place.
            if not (canvas.settings[SHOW_KEYS] and current_device().has_keys):
                canvas.icon(icon, mark.square())
            canvas.text(_(label), words, TextStyle.NOTE)
            key_badge(canvas, row, key)
        self._view_counts_switch(canvas, counts)
        fewest, most = _CROSSED_SHOWN
        if current_device() is Device.TOUCH:  # Any more would be too small for a finger.
            most = fewest
        latest = self._shown.crossed[-most:]
        for row, group in zip(crossed.rows(max(fewest, len(latest)), Gap.XS), latest, strict=False):
            callback = partial(self._mark, self._marks.crossing(group))
            row = control_panel(
                canvas, Control(("crossed", group), row, callback), radius=Radius.SMALL
            )
            card_row(canvas, row.inset(Gap.XS), group, self.style)
            cross_out(canvas, row, min(_BADGE, row.h) * 0.7)

    def _choose(self, tool: Tool) -> None:
        self._tool = tool

    def _view_counts_switch(self, canvas: Canvas, box: Box) -> None:
        price, callback = self._counts.price, self._toggle_counts
        if not self._counting:
            callback = partial(ask_price, self._session, price, _("Counts"), callback)
        inner = control_panel(canvas, Control("counts", box, callback)).inset(Gap.XS)
        words, knob, note = inner.split_rows(Height.LINE, Height.LINE, None)
        canvas.text(_("Counts"), words, TextStyle.NOTE)
        toggle(canvas, knob, self._counting)
        canvas.text(price.label, note, TextStyle.CAPTION, Tone.DIM)

    def _toggle_counts(self) -> None:
        self._counts.toggle()
        self.refresh()

    def _mark(self, marks: Marks) -> None:
        self._marks, self._session.game.notes[_PENCIL_NOTES] = marks, marks.write()
        self._session.save()
        self._session.services.sound.play("snap")
        self.refresh()

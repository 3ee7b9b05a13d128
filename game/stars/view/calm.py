"""What an untimed table of Stars adds: a wildcard to choose, undo, hints, and giving up."""

from functools import partial

from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.help import Help
from game.engine.state import Card
from game.i18n import formats
from game.i18n.language import _
from game.screens.session import GameSession
from game.stars.coach import Advice, advise
from game.stars.pack import PACK
from game.stars.rules import WILD_BONUS, Stars
from game.stars.view.areas import StarsAreas
from game.stars.view.faces import joker_face
from game.ui.actions import Action
from game.ui.buttons import Button, button
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import empty_place, ring, view_highlight
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.keys import DIGITS
from game.ui.widgets import key_badge

_HINT_SLICES = 600


class CalmControls:
    """Draws those controls, and makes their moves."""

    def __init__(self, session: GameSession[Stars]) -> None:
        self._session = session
        self.is_choosing = False  # Whether the next card clicked is played on the wildcard.
        self.advice: Advice | None = None

    def forget(self) -> None:
        """Call this after every move."""
        self.is_choosing, self.advice = False, None

    def toggle_wildcard(self) -> None:
        self.is_choosing = not self.is_choosing
        self._session.services.sound.play("click")

    def play_on_wildcard(self, card: Card) -> None:
        """The wildcard becomes a card next to this one, which is then played."""
        self._session.move(f"wild {PACK.names[card - 1]}")
        self._session.move(f"play {PACK.names[card]}")

    def view_wildcard(self, canvas: Canvas, areas: StarsAreas, control: Control | None) -> None:
        state, box = self._session.state, areas.wild
        if not state.wild:
            empty_place(canvas, box)
            return
        if control:
            view_highlight(canvas, box, canvas.control(control))
        if self.is_choosing or (state.is_stuck and state.in_reach and not state.over):
            ring(canvas, box, Tone.GOLD)
        canvas.picture(joker_face, box)
        key_badge(canvas, box, control.action if control else None)
        label = Box(box.x, box.bottom + Gap.XS, areas.reel.w, Height.LINE)
        kept = _("Wildcard: {points} if kept").format(points=formats.number(WILD_BONUS))
        canvas.text(kept, label, TextStyle.CAPTION, Tone.DIM, LEFT)

    def view_buttons(self, canvas: Canvas, areas: StarsAreas) -> None:
        session, state = self._session, self._session.state
        undo = session.if_playing(self._undo, state.allows_undo)
        specs = [Button("undo", _("Undo"), undo, "undo", action=Action.UNDO, hotkey=DIGITS[2])]
        if state.practice:
            hint = session.if_playing(self._ask_hint)
            specs.insert(
                0,
                Button(
                    "hint",
                    _("Hint"),
                    hint,
                    "bulb",
                    note=session.price_of(Help.HINT).label,
                    action=Action.HINT,
                    hotkey=DIGITS[1],
                ),
            )
        height = (Height.BUTTON + Gap.S) * len(specs) - Gap.S
        cells = areas.buttons.middle(areas.buttons.w, height).rows(len(specs), Gap.S)
        for cell, spec in zip(cells, specs, strict=True):
            button(canvas, cell, spec._replace(pad_focusable=False))
        if state.is_stuck:
            box = areas.side.middle(min(areas.side.w, 280), Height.BUTTON).moved(0, -Gap.M)
            button(canvas, box, Button("give-up", _("Give up"), session.give_up, "flag"))

    def _undo(self) -> None:
        """A wildcard goes back together with the card that was played on it."""
        steps = self._session.match.steps
        self._session.move("undo")
        if steps and steps[-1].move.verb == "wild":
            self._session.move("undo")

    def _ask_hint(self) -> None:
        self._session.note_help(Help.HINT)
        search = advise(self._session.match.history, _HINT_SLICES)
        self._session.time.start_job(search, partial(setattr, self, "advice"))

"""Controls that give help. Each shows its price, and asks before a result or a star is lost."""

from functools import partial

from game.engine.attempt import Price
from game.engine.help import Help
from game.engine.state import State
from game.i18n.language import _
from game.screens.dialogs import Question
from game.screens.session import GameSession
from game.store.settings import Setting
from game.ui.buttons import Button
from game.ui.controls import Callback

_SWITCHES = "switches"  # A key in the game's notes, for the helping switches that are on or off.


def help_button(session: GameSession[State], spec: Button, price: Price) -> Button:
    """Adds a price to a button. Its key needs two presses if it costs but does not ask."""
    if spec.on:  # Switching help off costs nothing.
        return spec._replace(note=price.label)
    callback = spec.callback and partial(ask_price, session, price, spec.label, spec.callback)
    is_unguarded = not (price.is_free or price.warning)
    return spec._replace(
        callback=callback,
        note=price.label,
        needs_second_press=spec.needs_second_press or is_unguarded,
    )


def ask_price(session: GameSession[State], price: Price, label: str, give_help: Callback) -> None:
    """Gives some help, after a question if its price has a warning."""
    if not price.warning:
        give_help()
        return
    stack = session.services.stack
    question = Question(
        stack=stack, title=_("Take this help?"), text=price.warning, yes=label, callback=give_help
    )
    stack.push(question)


class HelpSwitch:
    """A switch for a kind of help that goes on until it is switched off. Each game has its own."""

    def __init__(
        self, session: GameSession[State], kind: Help, remembered_in: Setting[bool] | None
    ) -> None:
        """A new game starts with the switch off, unless a setting remembers it."""
        self._session, self._kind, self._setting = session, kind, remembered_in
        is_remembered = bool(remembered_in and session.services.settings[remembered_in])
        self.is_on = bool(self._stored().get(kind, is_remembered))

    @property
    def price(self) -> Price:
        return self._session.price_of(self._kind)

    def toggle(self) -> None:
        session, self.is_on = self._session, not self.is_on
        session.game.notes[_SWITCHES] = self._stored() | {self._kind: self.is_on}
        if self._setting:
            session.services.settings.set(self._setting, self.is_on)
        self.note_use()
        session.save()

    def note_use(self) -> None:
        """Call this whenever the help would tell the player something."""
        if self.is_on:
            self._session.note_help(self._kind)

    def _stored(self) -> dict[str, object]:
        switches = self._session.game.notes.get(_SWITCHES)
        return switches if isinstance(switches, dict) else {}

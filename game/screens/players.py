"""The dialogs for switching, adding, renaming and removing players."""

import math
import string
from functools import partial

from game.art.animals import animal
from game.art.text import can_draw
from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.engine.names import LONGEST_NAME, BadName, checked_name, tidied
from game.engine.standing import ANIMAL_NAMES, animal_name
from game.i18n.language import _, pgettext
from game.screens.dialogs import Question, dialog
from game.screens.names import shown_name
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.players import MOST_PLAYERS, Player
from game.ui import clipboard
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.keypad import keypad
from game.ui.widgets import control_panel

_PLAYERS_PER_ROW = 4
_SEAT_HEIGHT = 190
_OTHER_KEYS = " -.’" + string.digits
_KEY_ROWS = 4


class PlayersScene(Scene):
    """A dialog that lists the players."""

    overlay = True

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def view(self, canvas: Canvas) -> None:
        players, stack = self._services.players, self._services.stack
        everyone, current = players.all, players.current
        rows = math.ceil(len(everyone) / _PLAYERS_PER_ROW)
        heights = _SEAT_HEIGHT * rows + Gap.S * (rows - 1), Height.BUTTON
        seats, row = dialog(canvas, _("Who is playing?"), 1200, heights, stack.pop)
        across = min(_PLAYERS_PER_ROW, len(everyone))
        cells = seats.middle(seats.w * across / _PLAYERS_PER_ROW).cells(across, rows, Gap.S)
        for cell, player in zip(cells, everyone, strict=False):
            control = Control(("player", player.id), cell, partial(self._switch_to, player))
            inner = control_panel(canvas, control, chosen=player == current).inset(Gap.S)
            head, name = inner.split_rows(None, Height.TAB - Gap.S, gap=Gap.XS)
            canvas.picture(animal, head.square(), player.animal)
            canvas.name(shown_name(players, player), name, TextStyle.STRONG)
        add = self._add if len(everyone) < MOST_PLAYERS else None
        remove = self._ask_remove if len(everyone) > 1 else None
        specs = [
            Button("add", _("New player"), add, "plus"),
            Button("edit", _("Rename"), partial(self._edit, current), "pencil"),
            Button("remove", _("Remove"), remove, "discard"),
        ]
        button_row(canvas, row, specs, fill=True)

    def _switch_to(self, player: Player) -> None:
        self._services.players.switch_to(player)
        self._services.stack.pop()

    def _add(self) -> None:
        services = self._services
        services.stack.push(PlayerEditor(services, services.players.newcomer(), is_new=True))

    def _edit(self, player: Player) -> None:
        self._services.stack.push(PlayerEditor(self._services, player, is_new=False))

    def _ask_remove(self) -> None:
        services, player = self._services, self._services.players.current
        text = _("All of {name}’s games, records and progress will be gone for good.")
        text = text.format(name=shown_name(services.players, player))
        remove = partial(services.players.remove, player)
        services.stack.push(
            Question(
                stack=services.stack,
                title=_("Remove this player?"),
                text=text,
                yes=_("Remove"),
                callback=remove,
            )
        )


class PlayerEditor(Scene):
    """A dialog for the name and the animal of a new player, or of one who exists."""

    overlay = True
    takes_text = True

    def __init__(self, services: Services, player: Player, *, is_new: bool) -> None:
        super().__init__()
        self._services, self._player, self._is_new = services, player, is_new
        self._name, self._problem = player.given_name, ""
        self._is_shifted = False  # The keys on screen begin each word with a capital by themselves.

    def actions(self) -> Actions:
        return {Action.ERASE: self._erase, Action.PASTE: lambda: self.typed(clipboard.paste(), "")}

    def view(self, canvas: Canvas) -> None:
        heights = (
            Height.ROW,
            Height.LINE,
            _KEY_ROWS * (Height.TAB + Gap.S) - Gap.S,
            130,
            Height.BUTTON,
        )
        close = self._services.stack.pop
        field, line, keys, heads, row = dialog(canvas, _("Name and animal"), 1100, heights, close)
        canvas.panel(field, Tone.SUNKEN, Tone.GOLD, Radius.CONTROL, line=3)
        typed = "".join(character if can_draw(character) else "•" for character in self._name)
        usual = self._player._replace(given_name="").name
        canvas.text(typed or usual, field, TextStyle.TITLE, Tone.TEXT if typed else Tone.DIM)
        canvas.text(
            self._problem or self._advice(),
            line,
            TextStyle.NOTE,
            Tone.GOLD if self._problem else Tone.DIM,
        )
        for cell, name in zip(heads.columns(len(ANIMAL_NAMES), Gap.S), ANIMAL_NAMES, strict=True):
            control = Control(name, cell, partial(self._choose, name))
            cell = control_panel(canvas, control, chosen=name == self._player.animal)
            canvas.picture(animal, cell.inset(Gap.M).square(), name)
        is_capital = self._is_shifted != (self._name[-1:] in ("", " ", "-"))
        letters = pgettext("the letters of the keyboard on screen", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        characters = (letters if is_capital else letters.lower()) + _OTHER_KEYS
        keypad(canvas, keys, characters, math.ceil(len(characters) / _KEY_ROWS), self._add)
        specs = [
            Button("shift", _("Shift"), self._shift, on=is_capital),
            Button("erase", _("Erase"), self._erase, "erase", action=Action.ERASE),
            Button("done", _("Done"), self._save, "tick", primary=True),
        ]
        button_row(canvas, row, specs, fill=True)

    def typed(self, text: str, by_place: str) -> None:
        self.controls.focused = "done"
        self._add(text)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _add(self, text: str) -> None:
        self._is_shifted = False
        try:
            name = tidied(self._name + text)
        except BadName as error:
            self._problem = str(error)
            return
        awaits_another_word = text[-1:].isspace() and 0 < len(name) < LONGEST_NAME
        self._name, self._problem = name + " " if awaits_another_word else name, ""

    def _advice(self) -> str:
        if can_draw(self._name):
            return _("Enter a name, and choose an animal.")
        text = _("This name is kept, but the font can’t draw it. Screens will say “{animal}”.")
        return text.format(animal=animal_name(self._player.animal))

    def _erase(self) -> None:
        self._name, self._problem = self._name[:-1], ""

    def _choose(self, name: str) -> None:
        self._player = self._player._replace(animal=name)
        self.controls.focused = "done"

    def _save(self) -> None:
        try:
            player = self._store(checked_name(self._name) if self._name else "")
        except BadName as error:
            self._problem = str(error)
            return
        if player is None:
            self._problem = _("A player can’t be added while games are not being saved.")
            return
        self._services.players.switch_to(player)
        self._services.stack.pop()

    def _store(self, name: str) -> Player | None:
        players = self._services.players
        players.reload()
        player = self._player._replace(given_name=name)
        if self._is_new:
            player = player._replace(id=players.newcomer().id)
        if player.name.casefold() in (
            each.name.casefold() for each in players.all if each.id != player.id
        ):
            raise BadName(_("Another player has this name."))
        if self._is_new:
            return players.add(name, player.animal)
        players.update(player)
        return player

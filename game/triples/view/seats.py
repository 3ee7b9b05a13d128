"""The seats of a duel: choosing a key for each, drawing one, and the podium."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import pygame

from game.art.animals import Mood, animal, silhouette
from game.art.folded import Foil
from game.art.ornaments import radiance
from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.cards.pack import TABLE_SIZE
from game.cards.view.areas import card_key
from game.engine.standing import animal_name
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.dialogs import dialog
from game.screens.launcher import SET_UP
from game.screens.names import shown_name
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.triples.duel import GUESTS, Duel, duel_option, opponent_in
from game.triples.modes import DUEL
from game.triples.view.settings import SHORT_DUEL
from game.ui.actions import COMMAND_KEYS, Action, actions_of
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.devices import current_device
from game.ui.geometry import Box
from game.ui.keys import KeyPress, key_press_label
from game.ui.motion import pop
from game.ui.widgets import chip

_USUAL_KEYS = [[getattr(pygame, f"KSCAN_{digit}"), digit] for digit in "1047"]
_NEEDED_ACTIONS = {Action.MUTE, Action.SHOW_KEYS, Action.NEW_GAME, Action.FULLSCREEN}


class Seat(NamedTuple):
    """Someone who plays in a duel, with their key if they have one."""

    name: str
    animal: str
    key: int | None = None
    key_name: str = ""


def seats_of(services: Services, game: Game[Duel]) -> list[Seat]:
    option, rival_search = opponent_in(game.match.option), game.match.state.rival_search
    if rival_search:
        player, rival = services.players[game.player], rival_search.rival.name
        # A player who has the rival's animal borrows another, so that the two can be told apart.
        face = next(each for each in (player.animal, *GUESTS) if each != rival)
        return [
            Seat(shown_name(services.players, player), face),
            Seat(animal_name(rival), rival),
        ]
    with suppress(LookupError, TypeError, ValueError):
        if len(seats := _guests(game.notes[SET_UP])) == int(option):
            return seats
    return _guests(_USUAL_KEYS[: int(option)])


def _guests(keys: Sequence[Sequence[Any]]) -> list[Seat]:
    return [
        Seat(animal_name(name), name, int(key), str(label))
        for name, (key, label) in zip(GUESTS, keys, strict=False)
    ]


def view_seat(
    canvas: Canvas, box: Box, seat: Seat, score: int, mood: Mood, lit: bool, scored_at: float
) -> Box:
    """Draws a seat's panel. Returns the free space at its foot."""
    canvas.panel(box, edge=Tone.GOLD if lit else Tone.EDGE, line=4 if lit else 2)
    inner = box.inset(Gap.S, Gap.M)
    head, name, figure, foot = inner.rows((4.6, 1.9, 3.4, 2))
    canvas.picture(radiance, head.square().scaled(1.3), canvas.colour(Tone.GOLD), alpha=0.35)
    canvas.picture(animal, head.square().scaled(0.9), seat.animal, mood)
    canvas.name(seat.name, name.inset(-Gap.XS, 0), TextStyle.STRONG)
    size = DisplaySize.BANNER if figure.h > DisplaySize.BANNER else DisplaySize.FIGURE
    canvas.display(formats.number(score), figure, size, zoom=pop(canvas, scored_at))
    if seat.key_name and current_device().has_keys:
        chip(canvas, seat.key_name, (box.centre[0], box.y), Tone.GOLD)
    return foot


def view_podium(seats: Sequence[Seat], scores: Sequence[int], canvas: Canvas, box: Box) -> None:
    order = sorted(range(len(seats)), key=lambda seat: -scores[seat])
    # Two players stand in seat order, to match their score. With more, the winner stands in the
    # middle.
    order = sorted(order) if len(seats) == 2 else order[1::2][::-1] + order[::2]
    for cell, seat in zip(
        box.middle(min(box.w, 190 * len(seats))).columns(len(seats), Gap.S), order, strict=True
    ):
        above = sum(score > scores[seat] for score in scores)
        height = box.h * (0.56 - 0.11 * above)
        step = cell.band(-height, height)
        canvas.panel(step, Tone.RAISED, Tone.EDGE if above else Tone.GOLD, Radius.SMALL, line=3)
        foil = Foil.SILVER if above else Foil.GOLD
        canvas.display(formats.number(scores[seat]), step, DisplaySize.FIGURE, foil)
        head = Box(cell.x, step.y - cell.w, cell.w, cell.w).inset(Gap.XS)
        canvas.picture(animal, head, seats[seat].animal, Mood.PUT_OUT if above else Mood.PLEASED)


class SeatingScene(Scene):
    """A dialog in which each player presses the key that is to be theirs."""

    overlay = True

    def __init__(self, services: Services, count: int, replacing: Game[State] | None) -> None:
        super().__init__()
        self._services, self._count, self._replacing = services, count, replacing
        self._keys: list[list[Any]] = []
        self._problem = ""

    def take_key(self, key_press: KeyPress) -> bool:
        if key_press.key == pygame.K_ESCAPE or len(self._keys) == self._count:
            return False
        cards = [card_key(place) for place in range(TABLE_SIZE)]
        if (
            key_press.place in cards
            or _NEEDED_ACTIONS.intersection(actions_of(key_press))
            or key_press.mods & COMMAND_KEYS
        ):
            self._problem = _("The game needs that key. Try one further to the right.")
        elif key_press.place in [place for place, _label in self._keys]:
            self._problem = _("Another player has that key.")
        else:
            self._keys.append([key_press.place, key_press_label(key_press)])
            self._problem = ""
        self._services.sound.play("wrong" if self._problem else "claim")
        return True

    def view(self, canvas: Canvas) -> None:
        seated, close = _guests(self._keys), self._services.stack.pop
        heights = 260, Height.TAB, Height.BUTTON
        seats, line, row = dialog(canvas, _("Take your seats"), 1100, heights, close)
        cells = seats.middle(260 * self._count).columns(self._count, Gap.M)
        for number, (cell, name) in enumerate(zip(cells, GUESTS, strict=False)):
            canvas.panel(cell, edge=Tone.GOLD if number == len(seated) else Tone.EDGE, line=3)
            head, key = cell.inset(Gap.M).split_rows(None, Height.TAB)
            is_seated = number <= len(seated) or not current_device().has_keys
            canvas.picture(animal if is_seated else silhouette, head.square(), name)
            if number < len(seated) and current_device().has_keys:
                chip(canvas, seated[number].key_name, key.centre, Tone.GOLD)
        ready = len(seated) == self._count or not current_device().has_keys
        if not current_device().has_keys:
            text = _("When you see a triple, pick your seat and then its cards.")
        elif ready:
            text = _("Press your key when you see a triple, then pick its cards.")
        else:
            text = _("{name}: press the key that you will use to call a triple.")
            text = text.format(name=animal_name(GUESTS[len(seated)]))
        canvas.text(self._problem or text, line, tone=Tone.GOLD if self._problem else Tone.TEXT)
        specs = [
            Button("play", _("Play"), self._play if ready else None, "play", primary=ready),
            Button("again", _("Choose again"), self._keys.clear if seated else None, "again"),
        ]
        button_row(canvas, row, specs if current_device().has_keys else specs[:1])

    def _play(self) -> None:
        notes = {SET_UP: self._keys}
        option = duel_option(str(self._count), is_short=self._services.settings[SHORT_DUEL])
        self._services.launcher.deal(DUEL, option, notes=notes, replacing=self._replacing)

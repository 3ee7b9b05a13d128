"""The lobby of a live table, with the QR code and the guests round a fire."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.art import camp
from game.art.animals import Mood
from game.art.cache import cached
from game.art.ornaments import radiance
from game.art.paper import paper
from game.art.shapes import blank
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.i18n.language import _, pgettext
from game.screens.dialogs import Question
from game.screens.names import shown_name
from game.screens.open_table import CannotHost
from game.screens.scene import Scene
from game.screens.services import Services
from game.triples.live.evening import Guest
from game.triples.live.mode import LIVE_VARIANTS
from game.triples.live_round import MOST_PLAYERS
from game.triples.view.live.seats import drawable_name
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button, button_row, icon_button
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import focus_ring, message

if TYPE_CHECKING:
    from game.triples.view.live.host import LiveHost

_HELP_AFTER_MS = 30_000
_CODE = 540
_FIRE_Y = 650
_QUIET_ZONE = 4  # The margin that a QR code needs, in squares.
# Where each chair stands: beside the fire by a share of the camp's width, and at this y.
_CHAIRS = (
    *((-0.11, 500), (0.11, 500), (-0.31, 540), (0.31, 540)),
    *((-0.42, 770), (0.42, 770), (-0.19, 810), (0.19, 810)),
)


class Lobby(Scene):
    """Shows how to join, who has joined, and what the next round is to be."""

    def __init__(self, services: Services, host: "LiveHost") -> None:
        super().__init__()
        self._services, self._host = services, host
        host.lobby = self
        self._clock = services.environment.clock
        self._help_at = self._clock() + _HELP_AFTER_MS
        self._problem = ""

    @property
    def scenery(self) -> Scenery:
        return Scenery("dusk", horizon=0.35, shore=0.41, seed=3, tall=1.15, moon=(0.9, 0.15))

    def actions(self) -> Actions:
        return {Action.BACK: self._ask_to_close}

    def view(self, canvas: Canvas) -> None:
        left, right = canvas.page.split_columns(_CODE + Gap.L, None, gap=Gap.L)
        self._view_code(canvas, left)
        self._view_camp(canvas, right)
        self._view_start(canvas, right.band(-Height.ROW, Height.ROW))
        if not self._host.evening.phones:
            if (wait := self._help_at - self._clock()) > 0:
                canvas.redraw_in(wait)
            else:
                self._view_help(canvas, right.band(0, 236).middle(min(right.w, 980)))
        back = Button("back", _("Close the table"), self._ask_to_close, "back")
        icon_button(canvas, left.band(0, Height.BUTTON).left_part(Height.BUTTON), back)

    def _view_code(self, canvas: Canvas, box: Box) -> None:
        network = self._host.network
        title, line, code, address, key = box.split_rows(
            Height.BUTTON, Height.TAB, _CODE, None, Height.ROW, gap=Gap.M
        )
        canvas.display(_("Scan to join"), title.trimmed(left=Height.ROW), DisplaySize.FIGURE)
        message(canvas, line, _("Same Wi-Fi, nothing to install."))
        canvas.picture(paper, code.square())
        canvas.picture(qr_picture, code.square(), network.qr_rows)
        canvas.panel(address.middle(address.w, Height.ROW), edge=None)
        canvas.text(
            network.address,
            address.inset(Gap.S, 0).middle(address.w - Gap.L, Height.TAB),
            TextStyle.TITLE,
        )
        label, letters = key.split_columns(130, None)
        canvas.text(pgettext("of a live table", "Key"), label, TextStyle.NOTE)
        for cell, letter in zip(
            letters.columns(len(network.site.key), Gap.XS), network.site.key, strict=True
        ):
            canvas.panel(cell, Tone.RAISED, None, Radius.SMALL)
            canvas.text(letter, cell, TextStyle.FIGURE, Tone.GOLD)

    def _view_camp(self, canvas: Canvas, box: Box) -> None:
        evening, middle = self._host.evening, box.centre[0]
        canvas.picture(camp.firelight, Box.around((middle, 690), box.w, 444))
        canvas.picture(radiance, Box.around((middle, 630), 420, 400), "#FF9A56")
        scale = min(1, box.w / 1000)
        canvas.picture(camp.fire, Box.around((middle, _FIRE_Y), 260 * scale, 260 * scale))
        by_chair = {guest.chair: guest for guest in evening.guests}
        first_free = min(set(range(MOST_PLAYERS)) - set(by_chair), default=None)
        width, height = (side * scale for side in camp.FIGURE_SIZE)
        labels = []
        for chair, (aside, y) in enumerate(_CHAIRS):
            place = Box(middle + aside * box.w - width / 2, y - height * 0.8, width, height)
            guest = by_chair.get(chair)
            mood = Mood.LOOK_RIGHT if aside < 0 else Mood.LOOK_LEFT
            canvas.picture(camp.figure, place, guest.animal if guest else None, mood)
            if y > _FIRE_Y:
                label_y = place.bottom + Gap.L
            else:  # Behind the fire, a name goes above, so that it covers nobody in front.
                label_y = place.y - Gap.M if guest else y - Height.TAB
            labels.append(Box.around((place.centre[0], label_y), box.w * 0.19, Height.TAB))
        for chair, label in enumerate(labels):
            if guest := by_chair.get(chair):
                self._view_guest(canvas, label, guest)
            elif chair == first_free and not evening.host:
                spec = Button("sit", _("Play here too"), self._sit, style=TextStyle.NOTE)
                button(canvas, label, spec)
            else:
                _aside, stump_y = _CHAIRS[chair]
                plus = Box.around((label.centre[0], stump_y - Gap.XL), Gap.L, Gap.L)
                canvas.icon("plus", plus, Tone.DIM, alpha=0.6)

    def _view_guest(self, canvas: Canvas, space: Box, guest: Guest) -> None:
        """Draws a name tag in the colour of the guest's cloak. A click on it removes the guest."""
        name = drawable_name(guest.name, guest.animal)
        box = space.middle(min(space.w, canvas.text_width(name, TextStyle.STRONG) + 2 * Gap.L))
        control = Control(("guest", guest.chair), box, partial(self._ask_to_remove, guest))
        highlight = canvas.control(control)
        canvas.picture(camp.name_tag, box, guest.animal)
        if highlight.hovered or highlight.focused:
            focus_ring(canvas, box, Radius.CONTROL, gap=2)
        words, cross = box.inset(Gap.XS, 2).split_columns(None, Gap.M)
        canvas.name(name, words, TextStyle.STRONG, Tone.INK)
        canvas.icon("cross", cross.square().scaled(0.8), Tone.INK)

    def _view_start(self, canvas: Canvas, row: Box) -> None:
        evening = self._host.evening
        variants, start = row.split_columns(None, row.w * 0.34, gap=Gap.L)
        tabs(
            canvas,
            variants.middle(variants.w, Height.BUTTON),
            name="variant",
            choices=[(name, _(variant.title)) for name, variant in LIVE_VARIANTS.items()],
            chosen=evening.variant,
            choose=partial(setattr, evening, "variant"),
            kind=TextStyle.LABEL,
        )
        if evening.has_enough_players:
            spec = Button("start", _("Start"), self._host.start_round, "play", primary=True)
            button(canvas, start, spec._replace(style=TextStyle.TITLE))
        else:
            button(canvas, start, Button("start", _("Needs two players"), None))

    def _view_help(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, Tone.PANEL, Tone.GOLD)
        words, row = box.inset(Gap.L, Gap.M).split_rows(None, Height.TAB + Gap.XS, gap=Gap.XS)
        advice = _(
            "Can’t connect? The phones must be on this computer’s Wi-Fi, and not on a guest "
            "network. Switch off any VPN, and let Threefold through the firewall."
        )
        canvas.text(self._problem or advice, words)
        button_row(
            canvas, row, [Button("address", _("Try another address"), self._next_address, "again")]
        )

    def _next_address(self) -> None:
        try:
            has_moved = self._host.network.next_address()
        except CannotHost as error:
            self._problem = str(error)
        else:
            only = _("This computer has no other address. A phone’s hotspot often works instead.")
            self._problem = _("Scan the new code.") if has_moved else only

    def _sit(self) -> None:
        players = self._services.players
        name = shown_name(players, players.current)
        self._host.evening.join(name=name, animal=players.current.animal, token=None)

    def _ask_to_remove(self, guest: Guest) -> None:
        remove = partial(self._host.evening.remove, guest)
        if guest.token is None:
            remove()
            return
        name, stack = drawable_name(guest.name, guest.animal), self._services.stack
        question = Question(
            stack,
            title=_("Remove this guest?"),
            text=_("{name} leaves the table, and their seat becomes free.").format(name=name),
            yes=_("Remove"),
            callback=remove,
        )
        stack.push(question)

    def _ask_to_close(self) -> None:
        if self._host.evening.phones:
            ask_to_close(self._services, then=self._services.stack.pop)
        else:
            self._services.stack.pop()


def ask_to_close(services: Services, then: Callable[[], object]) -> None:
    text = _("The guests leave, and the next table has a new key.")
    question = Question(
        services.stack, title=_("Close the table?"), text=text, yes=_("Close"), callback=then
    )
    services.stack.push(question)


@cached
def qr_picture(width: int, height: int, rows: tuple[tuple[bool, ...], ...]) -> Surface:
    """A QR code whose squares all have the same number of pixels."""
    square = max(1, min(width, height) // (len(rows) + 2 * _QUIET_ZONE))
    picture = blank(square * len(rows), square * len(rows))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                picture.fill("#1B1840", (x * square, y * square, square, square))
    return picture

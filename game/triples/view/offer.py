"""Offers familiar cards and quick picking, once, after a player's first game of Triples."""

from functools import partial

from game.art.theme import Height, TextStyle, Tone
from game.cards.pack import PACK
from game.cards.view.pictures import card_row
from game.cards.view.style import PALETTE_CHOICE, SHAPES_CHOICE, style_of
from game.i18n.language import _
from game.screens.dialogs import dialog
from game.screens.mode_view import Ending
from game.screens.scene import Scene
from game.screens.services import Services
from game.triples.view.settings import QUICK_PICKING, QUICK_SWITCH
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.tabs import tabs
from game.ui.widgets import labelled_row, switch

_OFFERED = "familiar cards"  # A topic among those that a player has seen.


def with_offer(services: Services, ending: Ending) -> Ending:
    """Adds the offer to an ending, unless it has been made before."""
    if _OFFERED in services.seen:
        return ending
    services.seen.add(_OFFERED)
    label = _("Familiar cards and quick picking")
    return ending._replace(
        offer=Button("offer", label, lambda: services.stack.push(OfferScene(services)), "sliders")
    )


class OfferScene(Scene):
    """A dialog with those three settings, and a preview of the cards."""

    overlay = True

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def view(self, canvas: Canvas) -> None:
        settings, close = self._services.settings, self._services.stack.pop
        heights = 170, Height.BUTTON, 110, Height.ROW, Height.LINE, Height.BUTTON
        preview, *rows, quick, note, last = dialog(
            canvas, _("Play it your way"), 1340, heights, close
        )
        card_row(canvas, preview, PACK.read("0000 1111 2222"), style_of(settings))
        for row, choice in zip(rows, (SHAPES_CHOICE, PALETTE_CHOICE), strict=True):
            tabs(
                canvas,
                labelled_row(canvas, row, _(choice.label), _(choice.note) if choice.note else ""),
                name=choice.setting.name,
                choices=[(value, _(label)) for value, label in choice.names.items()],
                chosen=settings[choice.setting],
                choose=partial(settings.set, choice.setting),
            )
        switch(
            canvas,
            quick,
            name=QUICK_PICKING.name,
            label=_(QUICK_SWITCH.label),
            note=_(QUICK_SWITCH.note),
            on=settings[QUICK_PICKING],
            on_toggle=partial(settings.toggle, QUICK_PICKING),
        )
        canvas.text(_("You can change these later in Settings."), note, TextStyle.NOTE, Tone.DIM)
        button_row(canvas, last, [Button("done", _("Done"), close, "tick", primary=True)])

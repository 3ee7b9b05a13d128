"""The settings screen. Every change takes hold at once."""

from functools import partial

from game.art import theme
from game.cards.pack import PACK
from game.cards.words import Style
from game.screens.scene import Scene
from game.stars import pack as playing_cards
from game.store.settings import LOUDEST
from game.ui.canvas import Canvas
from game.ui.cards import PLAYING_ASPECT, card_row, playing_card
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import Button, button, caption, heading, icon_button, switch, tabs
from game.words.language import _, languages, own_name


class SettingsScene(Scene):
    def view(self, canvas: Canvas) -> None:
        heading(canvas, _("Settings"))
        columns = canvas.page.band(150, 770).middle(min(canvas.page.w, 1640)).columns(2, gap=24)
        left, right = (column.rows(6, gap=14) for column in columns)
        self._language(canvas, left[0])
        self._volume(canvas, left[1], "effects_volume", _("Effects"))
        self._volume(canvas, left[2], "music_volume", _("Music"))
        switches = {
            "muted": (_("Mute"), _("M switches this anywhere.")),
            "fullscreen": (_("Fullscreen"), _("F11 or Alt+Enter switches this anywhere.")),
            "show_keys": (_("Show keys"), _("A letter on each card. F1 switches this anywhere.")),
            "take_at_once": (_("Take at once"), _("A triple is taken without a further click.")),
            "reduced_motion": (_("Reduced motion"), _("Nothing slides, shakes or sparkles.")),
            "shades": (_("Shades in Groups"), _("Fillings are dark, light and empty.")),
            "colour_cue": (_("Colour letters"), _("Cards name their colour with a letter.")),
            "four_colours": (_("Four-colour deck"), _("Each suit in Stars has its own colour.")),
        }
        for box, (name, words) in zip(left[3:] + right[:5], switches.items(), strict=True):
            flip, on = partial(self.shell.toggle, name), getattr(self.shell.settings, name)
            switch(canvas, box, Button(name, words[0], flip, words[1], on=on))
        self._preview(canvas, right[5])
        done = Button("back", _("Back"), self.back, primary=True)
        button(canvas, canvas.page.band(950, 84).middle(360), done)

    def _language(self, canvas: Canvas, box: Box) -> None:
        room = self._row(canvas, box, _("Language"))
        choices = [(language, own_name(language)) for language in languages()]
        tabs(canvas, room, choices, self.shell.language, lambda to: self.shell.change(language=to))

    def _volume(self, canvas: Canvas, box: Box, name: str, label: str) -> None:
        room = self._row(canvas, box, label)
        level: int = getattr(self.shell.settings, name)

        def turn(to: int) -> None:
            self.shell.change(**{name: max(0, min(LOUDEST, to))})

        icon_button(canvas, room.left_part(room.h), (name, "-"), "minus", partial(turn, level - 1))
        for step, cell in enumerate(room.inset(room.h + 14, 0).columns(LOUDEST), start=1):
            control = Control((name, step), cell, partial(turn, step), eager=True, focusable=False)
            colour = theme.GOLD if step <= level else theme.EDGE
            hovered = canvas.control(control).hovered
            bar = cell.middle(cell.w * 0.6, 18 + 3.4 * step)
            canvas.panel(bar, theme.TEXT if hovered else colour, None, radius=6)
        icon_button(canvas, room.right_part(room.h), (name, "+"), "plus", partial(turn, level + 1))

    @staticmethod
    def _row(canvas: Canvas, box: Box, label: str) -> Box:
        canvas.panel(box, radius=20)
        left, right = box.inset(24).columns((1, 2.3), gap=12)
        caption(canvas, left, label, "")
        return right

    @staticmethod
    def _preview(canvas: Canvas, box: Box) -> None:
        left, right = box.inset(4, 6).columns((3, 2), gap=24)
        style = Style(True, canvas.settings.shades, canvas.settings.colour_cue)
        card_row(canvas, left, PACK.read("0000 1111 2222"), style)
        suits = playing_cards.PACK.read("AS KH QC JD")
        for cell, card in zip(right.grid(4, 1, 8, PLAYING_ASPECT), suits, strict=True):
            playing_card(canvas, cell, card)

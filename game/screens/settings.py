"""The Settings screen."""

import math
from collections.abc import Sequence
from functools import partial

from game.art.ornaments import framed_landscape
from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.i18n.language import N_, _, current_language, languages, own_name
from game.screens.plugin import PluginRegistry, SettingChoice, SettingSwitch
from game.screens.scene import EVENING, OWN_SKY, SKY, Scene
from game.screens.services import Services
from game.store import settings as keys
from game.store.settings import LOUDEST, Setting
from game.ui.actions import Action
from game.ui.buttons import Button, footer, icon_button
from game.ui.canvas import LEFT, Canvas, Drawing
from game.ui.cards import BACK, card_back
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.key_hints import key_hint
from game.ui.tabs import tab, tabs
from game.ui.widgets import heading, labelled_row, scale_controls, switch

_ROWS = 4
_LANGUAGE_ROWS = 2
_CARD_ROWS = 7
_SWITCHES = (
    SettingSwitch(keys.MUTED, N_("Mute"), N_("No music and no effects."), Action.MUTE),
    SettingSwitch(
        keys.FULLSCREEN, N_("Fullscreen"), N_("Fills the whole screen."), Action.FULLSCREEN
    ),
    SettingSwitch(
        keys.SHOW_KEYS,
        N_("Show keys"),
        N_("A letter on each card."),
        Action.SHOW_KEYS,
    ),
    SettingSwitch(
        keys.REDUCED_MOTION, N_("Reduced motion"), N_("Nothing slides, shakes or sparkles.")
    ),
)
_BACKS = {
    "indigo": N_("Indigo"),
    "ember": N_("Ember"),
    "lake": N_("Lake"),
    "forest": N_("Forest"),
    "plum": N_("Plum"),
    "comet": N_("Comet"),
    "regatta": N_("Regatta"),
    "beacon": N_("Beacon"),
}
_SKIES = {
    OWN_SKY: N_("Each game’s own"),
    "plain": N_("Plain dark"),
    "dusk": N_("Dusk"),
    "night": N_("Night"),
    "lake": N_("Lake"),
    "ember": N_("Ember"),
    "twilight": N_("Twilight"),
    "midnight": N_("Midnight"),
    "daybreak": N_("Daybreak"),
    "dawn": N_("Dawn"),
    "harbour": N_("Harbour"),
    "lagoon": N_("Lagoon"),
}
CHOICES = (SettingChoice(BACK, N_("Card back"), _BACKS), SettingChoice(SKY, N_("Sky"), _SKIES))


class SettingsScene(Scene):
    """Shows the settings in pages. Every change takes effect at once."""

    def __init__(self, services: Services, plugins: PluginRegistry) -> None:
        super().__init__()
        self._services, self._plugins = services, plugins.all
        self._locks = {
            key: how for plugin in self._plugins for key, how in plugin.locks(services).items()
        }
        self._tried: dict[Setting[str], str] = {}  # A locked value that the player is previewing.
        self._page = ("general", 0)

    def view(self, canvas: Canvas) -> None:
        bar, body = heading(canvas, _("Settings")).split_rows(Height.TAB, None, gap=Gap.M)
        # For each section: its title, and the columns and rows of a page.
        sections = {"general": (_("General"), 2, _ROWS), "cards": (_("Cards"), 1, _CARD_ROWS)}
        rows = {"general": self._general_rows(), "cards": self._card_rows()}
        pages = [
            ((name, number), f"{title} {number + 1}" if number else title)
            for name, (title, columns, count) in sections.items()
            for number in range(math.ceil(len(rows[name]) / (columns * count)))
        ]
        tabs(
            canvas,
            bar.middle(300 * len(pages)),
            name="page",
            choices=pages,
            chosen=self._page,
            choose=self._turn_to,
        )
        name, number = self._page
        _title, columns, count = sections[name]
        if name == "cards":
            body, preview = body.split_columns(None, body.w * 0.5 - 250, gap=Gap.M)
            self._view_preview(canvas, preview)
        else:
            body, foot = body.split_rows(None, 3 * Height.TAB + Gap.L, gap=Gap.L)
            self._view_languages(canvas, foot.inset(Gap.M, 0).trimmed(bottom=Gap.S))
        cells = body.cells(columns, count, Gap.XS if name == "cards" else Gap.S)
        for cell, row in zip(cells, rows[name][number * columns * count :], strict=False):
            row(canvas, cell)
        footer(canvas, [Button("back", _("Back"), self._services.stack.pop, "back", primary=True)])

    def _turn_to(self, page: tuple[str, int]) -> None:
        self._page = page

    def _general_rows(self) -> list[Drawing]:
        return [
            partial(self._view_volume, keys.EFFECTS_VOLUME, _("Effects")),
            partial(self._view_volume, keys.MUSIC_VOLUME, _("Music")),
            *self._switches(
                [*_SWITCHES, *(each for plugin in self._plugins for each in plugin.switches)]
            ),
        ]

    def _card_rows(self) -> list[Drawing]:
        picks = {pick.setting: pick for plugin in self._plugins for pick in plugin.card_choices}
        switches = [each for plugin in self._plugins for each in plugin.card_switches]
        rows: list[Drawing] = [
            partial(self._view_choice, pick) for pick in (*CHOICES, *picks.values())
        ]
        return rows + self._switches(switches)

    def _switches(self, switches: Sequence[SettingSwitch]) -> list[Drawing]:
        return [partial(self._view_switch, each) for each in dict.fromkeys(switches)]

    def _view_switch(self, spec: SettingSwitch, canvas: Canvas, box: Box) -> None:
        settings, key = self._services.settings, spec.setting
        on_toggle = partial(settings.toggle, key)
        switch(
            canvas,
            box,
            name=key.name,
            label=_(spec.label),
            note=_note_of(spec),
            on=settings[key],
            on_toggle=on_toggle,
        )

    def _view_languages(self, canvas: Canvas, box: Box) -> None:
        title, grid = box.split_rows(Height.TAB, None)
        canvas.text(_("Language"), title, TextStyle.LABEL, align=LEFT)
        canvas.panel(grid, edge=None, radius=Radius.CONTROL)
        cells = grid.cells(math.ceil(len(languages()) / _LANGUAGE_ROWS), _LANGUAGE_ROWS, Gap.XS)
        for cell, language in zip(cells, languages(), strict=False):
            choose = partial(self._services.settings.set, keys.LANGUAGE, language)
            control = Control(("language", language), cell, choose)
            tab(canvas, control, own_name(language), is_chosen=language == current_language())

    def _view_choice(self, pick: SettingChoice, canvas: Canvas, box: Box) -> None:
        key = pick.setting
        choices = [(value, _(name)) for value, name in pick.names.items()]
        chosen = self._tried.get(key, self._services.settings[key])
        locked = {value for setting, value in self._locks if setting is key}
        space = labelled_row(canvas, box, _(pick.label), _(pick.note) if pick.note else "")
        tabs(
            canvas,
            space,
            name=key.name,
            choices=choices,
            chosen=chosen,
            choose=partial(self._choose, key),
            locked=locked,
        )

    def _choose(self, key: Setting[str], value: str) -> None:
        self._tried = {key: value} if (key, value) in self._locks else {}
        if not self._tried:
            self._services.settings.set(key, value)

    def _view_volume(self, key: Setting[int], label: str, canvas: Canvas, box: Box) -> None:
        space, level = labelled_row(canvas, box, label), self._services.settings[key]

        def turn(to: int) -> None:
            self._services.settings.set(key, max(0, min(LOUDEST, to)))

        less, bars, more = space.split_columns(space.h, None, space.h, gap=Gap.S)
        icon_button(
            canvas, less, Button((key.name, "-"), _("Quieter"), lambda: turn(level - 1), "minus")
        )
        cells = bars.columns(LOUDEST)
        highlights = scale_controls(
            canvas, key.name, cells, lambda index: turn(index + 1), focusable=False
        )
        for step, (cell, highlight) in enumerate(zip(cells, highlights, strict=True), start=1):
            tone = Tone.GOLD if step <= level else Tone.FAINT
            bar = cell.middle(cell.w * 0.6, cell.h * (0.3 + 0.6 * step / LOUDEST))
            canvas.panel(bar, Tone.TEXT if highlight.hovered else tone, None, Gap.XS)
        icon_button(
            canvas, more, Button((key.name, "+"), _("Louder"), lambda: turn(level + 1), "plus")
        )

    def _view_preview(self, canvas: Canvas, box: Box) -> None:
        settings = self._services.settings
        sky = self._tried.get(SKY, settings[SKY]) or "night"
        scenery = EVENING._replace(sky=sky, dim=False, horizon=0.86, tall=1.6, moon=(0.85, 0.16))
        canvas.picture(framed_landscape, box, scenery, canvas.viewport.pixels(Radius.PANEL))
        canvas.panel(box, None)
        previews = [plugin.preview for plugin in self._plugins if plugin.preview]
        *rows, how = box.inset(Gap.L).split_rows(
            *[None] * (len(previews) + 1), Height.TAB, gap=Gap.M
        )
        for cell in rows[0].grid(1, 1, 0, 4 / 3):
            card_back(canvas, cell, design=self._tried.get(BACK))
        for row, preview in zip(rows[1:], previews, strict=True):
            preview(canvas, row)
        for tried in self._tried.items():
            canvas.text(self._locks[tried], how, TextStyle.NOTE, Tone.GOLD)


def _note_of(spec: SettingSwitch) -> str:
    key = key_hint(spec.action) if spec.action else ""
    anywhere = _("{key} switches this anywhere.").format(key=key) if key else ""
    return f"{_(spec.note)} {anywhere}".strip()

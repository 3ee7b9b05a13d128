"""The main menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import __version__
from game.art.animals import animal
from game.art.ornaments import framed_landscape
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.i18n import formats
from game.i18n.language import _
from game.screens.code_entry import CodeEntry
from game.screens.game_panel import GamePanel
from game.screens.names import shown_name
from game.screens.players import PlayersScene
from game.screens.plugin import MenuShortcut, MenuTile, PluginRegistry, UnderWay, has_game_under_way
from game.screens.scene import Scene
from game.screens.scores import ScoresScene
from game.screens.services import Services
from game.screens.settings import SettingsScene
from game.screens.unsaved import request_quit, view_unsaved_button
from game.ui.buttons import Button, icon_button, icon_button_width, link, width_of
from game.ui.canvas import LEFT, RIGHT, Canvas, Drawing
from game.ui.controls import Callback, Control
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.motion import fade_in, overshoot
from game.ui.sparks import glints, twinkles
from game.ui.widgets import chip, control_panel, focus_ring

_SCENERY = Scenery("dusk", 0.65, 3, moon=(0.86, 0.2), three_peaks=True)
_WIDEST = 1540
_TILE_HEIGHT = 400
_SHORTCUT_HEIGHT = 124
_OPEN_WATER, _PINES = 708, 100  # Where the lake glints: below this y, and this far from the sides.
_LIFT = 14
_HOVER_MS = 320
_LIGHT_UP_MS = 70


class _ShortcutContent(NamedTuple):
    """What a shortcut shows, worked out once when the menu opens."""

    shortcut: MenuShortcut
    picture: Drawing
    line: str
    badge: str


class Menu(Scene):
    """Shows a tile for each game, the shortcuts and links below, and the corners' buttons."""

    def __init__(self, services: Services, plugins: PluginRegistry) -> None:
        super().__init__()
        self._services, self._plugins = services, plugins
        self._bests: dict[str, str] = {}
        self._under_way: UnderWay = set()
        self._shortcuts: list[_ShortcutContent] = []
        self._day = services.environment.today

    @property
    def scenery(self) -> Scenery:
        return _SCENERY

    def enter(self) -> None:
        services, plugins = self._services, self._plugins.all
        services.database.try_again()
        services.database.checkpoint()
        services.players.reload()
        self._day = services.environment.today
        self._bests = {
            tile.name: _best_line(services, tile) for plugin in plugins for tile in plugin.tiles
        }
        self._under_way = under_way = services.games.under_way()
        self._shortcuts = [
            _ShortcutContent(
                shortcut,
                shortcut.picture(services),
                shortcut.line(services),
                _badge_of(shortcut, services, under_way),
            )
            for plugin in reversed(plugins)
            for shortcut in plugin.shortcuts
        ]

    def tick(self) -> None:
        if self._day != self._services.environment.today:
            self.enter()

    def view(self, canvas: Canvas) -> None:
        page, plugins = canvas.page, self._plugins.all
        top, _peaks, tiles, shortcuts, links = page.middle(min(page.w, _WIDEST)).split_rows(
            230, None, _TILE_HEIGHT, _SHORTCUT_HEIGHT, Height.TAB, gap=Gap.L
        )
        twinkles(canvas, canvas.stage.band(top.centre[1], top.h / 2), 16)
        glints(canvas, canvas.stage.band(_OPEN_WATER, Gap.L).inset(_PINES, 0), 32)
        # The title and the tiles' landscapes fade in one by one, so that the first frame need not
        # draw them.
        corners = 860 if current_device() is Device.TOUCH else 640  # Its buttons have labels.
        name, lit_up = top.middle(min(top.w, page.w - corners)), fade_in(canvas, _LIGHT_UP_MS / 2)
        canvas.display("Threefold", name, DisplaySize.WORDMARK, alpha=lit_up)
        games = [tile for plugin in plugins for tile in plugin.tiles]
        for index, box in enumerate(tiles.columns(len(games), Gap.L)):
            self._view_tile(canvas, box, games[index], fade_in(canvas, _LIGHT_UP_MS * (index + 2)))
        for box, shortcut in zip(
            shortcuts.columns(len(self._shortcuts) or 1, Gap.L), self._shortcuts, strict=False
        ):
            self._view_shortcut(canvas, box, shortcut)
        self._view_links(canvas, links)
        self._view_corners(canvas, page.band(0, Height.BUTTON))
        view_unsaved_button(canvas, page.band(-Height.TAB, Height.TAB), self._services)
        foot = page.band(-Height.LINE, Height.LINE)
        canvas.text(__version__, foot, TextStyle.CAPTION, Tone.DIM, RIGHT)

    def _opener(self, scene: Callable[[Services], Scene]) -> Callback:
        """A callback that opens a scene."""
        return lambda: self._services.stack.push(scene(self._services))

    def _open_tile(self, tile: MenuTile) -> None:
        services = self._services
        services.stack.push(panel := tile.open(services))
        has_played = self._under_way or services.records.has_finished_a_game()
        if isinstance(panel, GamePanel) and not has_played:
            panel.lead_to_a_first_game()

    def _view_tile(self, canvas: Canvas, box: Box, tile: MenuTile, lit_up: float) -> None:
        highlight = canvas.control(Control(tile.name, box, partial(self._open_tile, tile)))
        lit = highlight.hovered or highlight.focused
        hover = overshoot(canvas.progress(highlight.since, _HOVER_MS)) if lit else 0
        if not highlight.pressed:
            box = box.moved(0, -_LIFT * hover)
        canvas.glow(box, Tone.GOLD if lit else Tone.SHADOW, Radius.PANEL)
        if lit_up < 1:
            canvas.panel(box, Tone.SUNKEN, None)
        radius = canvas.viewport.pixels(Radius.PANEL)
        canvas.picture(framed_landscape, box, tile.scenery, radius, alpha=lit_up)
        canvas.panel(box, None, Tone.GOLD if lit else Tone.EDGE, line=4 if lit else 2)
        if highlight.focused:
            focus_ring(canvas, box, Radius.PANEL)
        emblem, title, line = box.inset(Gap.M).split_rows(None, Height.TAB, Height.TAB - Gap.S)
        tile.view_emblem(canvas, emblem.inset(0, Gap.S), hover)
        canvas.text(_(tile.title), title, TextStyle.TITLE)
        best = self._bests.get(tile.name)
        canvas.text(best or _(tile.tagline), line, TextStyle.NOTE, Tone.GOLD if best else Tone.DIM)
        if has_game_under_way(tile.modes, self._under_way):
            chip(canvas, _("Continue"), (box.centre[0], box.y), Tone.GOOD)
        elif has_game_under_way(tile.leads_to, self._under_way):
            # Several tiles may lead to it, so the badge says which game it means.
            label = formats.joined(_("Continue"), _(tile.leads_to[0].mode.title))
            chip(canvas, label, (box.centre[0], box.y), Tone.GOOD)

    def _view_shortcut(self, canvas: Canvas, box: Box, each: _ShortcutContent) -> None:
        control = Control(each.shortcut.name, box, self._opener(each.shortcut.open))
        inner = control_panel(canvas, control, radius=Radius.PANEL).inset(Gap.M)
        picture, words = inner.split_columns(inner.h, None, gap=Gap.M)
        each.picture(canvas, picture)
        title, line = words.rows((3, 2))
        canvas.text(_(each.shortcut.title), title, TextStyle.TITLE, align=LEFT)
        canvas.text(each.line, line, TextStyle.NOTE, Tone.DIM, LEFT)
        if each.badge:
            chip(canvas, each.badge, (box.centre[0], box.y - Gap.XS), Tone.GOOD)

    def _view_links(self, canvas: Canvas, row: Box) -> None:
        specs = [
            Button(each.name, _(each.title), self._opener(each.open), each.icon)
            for plugin in self._plugins.all
            for each in plugin.links
        ]
        code = self._opener(partial(CodeEntry, plugins=self._plugins))
        specs.append(Button("code", _("Enter a code"), code, "hash"))
        widths = [width_of(canvas, spec) for spec in specs]
        cells = row.middle(sum(widths) + Gap.M * len(specs)).columns(widths, Gap.M)
        for cell, spec in zip(cells, specs, strict=True):
            link(canvas, cell, spec)

    def _view_corners(self, canvas: Canvas, row: Box) -> None:
        services, plugins, player = self._services, self._plugins, self._services.players.current
        player_name = shown_name(services.players, player)
        width = min(345, canvas.text_width(player_name, TextStyle.LABEL) + row.h + Gap.L)
        control = Control("player", row.left_part(width), self._opener(PlayersScene))
        head, name = control_panel(canvas, control, radius=row.h / 2).split_columns(row.h, None)
        canvas.picture(animal, head.inset(Gap.S + 2), player.animal)
        canvas.name(player_name, name.trimmed(right=Gap.M), TextStyle.LABEL, align=LEFT)
        scores = self._opener(partial(ScoresScene, plugins=plugins))
        settings = self._opener(partial(SettingsScene, plugins=plugins))
        specs = [
            Button("scores", _("Scores"), scores, "cup"),
            Button("settings", _("Settings"), settings, "sliders"),
            Button("quit", _("Quit"), partial(request_quit, services), "power"),
        ]
        cells = row.split_columns(
            None, *(icon_button_width(canvas, spec) for spec in specs), gap=Gap.M
        )[1:]
        for cell, spec in zip(cells, specs, strict=True):
            icon_button(canvas, cell, spec)


def _badge_of(shortcut: MenuShortcut, services: Services, under_way: UnderWay) -> str:
    """Until the player has finished a game, only the place to start has a badge to draw the eye."""
    if services.records.has_finished_a_game() or has_game_under_way(shortcut.modes, under_way):
        return shortcut.badge(services, under_way)
    return _("Start here") if any(view.mode.is_first_step for view in shortcut.modes) else ""


def _best_line(services: Services, tile: MenuTile) -> str:
    """The best result for a tile.

    It is from the player's usual list, or else the first that has a game.
    """
    for mode_view in tile.modes:
        mode, usual = mode_view.mode, mode_view.usual_option(services.settings)
        for option in sorted(mode.ranked_options, key=lambda board: board != usual):
            if best := services.records.highscore(mode, option):
                figure = mode.scoring_for(option).headline(best.figures)
                where = mode.label(option) if mode_view is tile.modes[0] else _(mode.title)
                text = _("{where}: {figure}") if where else _("Best {figure}")
                return text.format(figure=figure, where=where)
    return ""

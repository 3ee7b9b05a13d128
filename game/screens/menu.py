"""The menu: a tile for each game, the reasons to come back, and the way to everything else."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import __version__
from game.art.animals import animal
from game.art.ornaments import vista
from game.art.skies import Scenery
from game.art.theme import Display, Gap, Height, Radius, Tone, Type
from game.screens.code_entry import CodeEntry
from game.screens.names import shown_name
from game.screens.players import PlayersScene
from game.screens.presentation import Door, Lineup, Tile
from game.screens.scene import Scene
from game.screens.scores import Scores
from game.screens.settings import SettingsScene
from game.screens.shell import Shell
from game.screens.unsaved import request_quit, view_unsaved_button
from game.ui.buttons import Button, icon_button, link, width_of
from game.ui.canvas import LEFT, RIGHT, Canvas, Drawing
from game.ui.controls import Action, Control
from game.ui.geometry import Box
from game.ui.motion import fade_in, overshoot
from game.ui.sparks import glints, twinkles
from game.ui.widgets import chip, focus_ring, plate
from game.words.language import _

_SCENERY = Scenery("dusk", 0.65, 3, moon=(0.86, 0.2), three_peaks=True)
_WIDEST = 1540
_TILE_HEIGHT = 400
_DOOR_HEIGHT = 124
_OPEN_WATER, _PINES = 708, 100  # Below the top of the stage, and from its sides.
_LIFT = 14
_STIR_MS = 320
_LIGHT_UP_MS = 70


class _OpenDoor(NamedTuple):
    door: Door
    picture: Drawing
    line: str
    badge: str


class Menu(Scene):
    def __init__(self, shell: Shell, lineup: Lineup) -> None:
        super().__init__()
        self._shell, self._lineup = shell, lineup
        self._bests: dict[str, str] = {}
        self._under_way: set[str] = set()
        self._doors: list[_OpenDoor] = []
        self._day = shell.world.today

    @property
    def scenery(self) -> Scenery:
        return _SCENERY

    def enter(self) -> None:
        shell, rooms = self._shell, self._lineup.rooms
        shell.database.try_again()
        shell.database.checkpoint()
        shell.players.reload()
        self._day = shell.world.today
        self._bests = {tile.name: _best_line(shell, tile) for room in rooms for tile in room.tiles}
        under_way = shell.games.under_way()
        self._under_way = {mode for mode, _option in under_way}
        self._doors = [
            _OpenDoor(door, door.picture(shell), door.line(shell), door.badge(shell, under_way))
            for room in reversed(rooms)
            for door in room.doors
        ]

    def tick(self) -> None:
        if self._day != self._shell.world.today:
            self.enter()

    def view(self, canvas: Canvas) -> None:
        page, rooms = canvas.page, self._lineup.rooms
        top, _peaks, tiles, doors, links = page.middle(min(page.w, _WIDEST)).split_rows(
            230, None, _TILE_HEIGHT, _DOOR_HEIGHT, Height.TAB, gap=Gap.L
        )
        twinkles(canvas, canvas.stage.band(top.centre[1], top.h / 2), 16)
        glints(canvas, canvas.stage.band(_OPEN_WATER, Gap.L).inset(_PINES, 0), 32)
        # The name and the tiles' skies light up in turn, so that the first frame waits for none.
        name, lit_up = top.middle(min(top.w, page.w - 640)), fade_in(canvas, _LIGHT_UP_MS / 2)
        canvas.display("Threefold", name, Display.WORDMARK, alpha=lit_up)
        games = [tile for room in rooms for tile in room.tiles]
        for index, box in enumerate(tiles.columns(len(games), Gap.L)):
            self._view_tile(canvas, box, games[index], fade_in(canvas, _LIGHT_UP_MS * (index + 2)))
        for box, door in zip(
            doors.columns(len(self._doors) or 1, Gap.L), self._doors, strict=False
        ):
            self._view_door(canvas, box, door)
        self._view_links(canvas, links)
        self._view_corners(canvas, page.band(0, Height.BUTTON))
        view_unsaved_button(canvas, page.band(-Height.TAB, Height.TAB), self._shell)
        foot = page.band(-Height.LINE, Height.LINE)
        canvas.text(__version__, foot, Type.CAPTION, Tone.DIM, RIGHT)

    def _opener(self, scene: Callable[[Shell], Scene]) -> Action:
        return lambda: self._shell.stack.push(scene(self._shell))

    def _view_tile(self, canvas: Canvas, box: Box, tile: Tile, lit_up: float) -> None:
        touch = canvas.control(Control(tile.name, box, self._opener(tile.panel)))
        lit = touch.hovered or touch.focused
        stir = overshoot(canvas.progress(touch.since, _STIR_MS)) if lit else 0
        box = box.moved(0, -_LIFT * stir * (not touch.pressed))
        canvas.glow(box, Tone.GOLD if lit else Tone.SHADOW, Radius.PANEL)
        if lit_up < 1:
            canvas.panel(box, Tone.SUNKEN, None)
        radius = canvas.viewport.pixels(Radius.PANEL)
        canvas.picture(vista, box, tile.scenery, radius, alpha=lit_up)
        canvas.panel(box, None, Tone.GOLD if lit else Tone.EDGE, line=2 + 2 * lit)
        if touch.focused:
            focus_ring(canvas, box, Radius.PANEL)
        emblem, title, line = box.inset(Gap.M).split_rows(None, Height.TAB, Height.TAB - Gap.S)
        tile.emblem(canvas, emblem.inset(0, Gap.S), stir)
        canvas.text(_(tile.title), title, Type.TITLE)
        best = self._bests.get(tile.name)
        canvas.text(best or _(tile.tagline), line, Type.NOTE, Tone.GOLD if best else Tone.DIM)
        if any(shown.mode.name in self._under_way for shown in tile.modes):
            chip(canvas, _("Continue"), (box.centre[0], box.y), Tone.GOOD)

    def _view_door(self, canvas: Canvas, box: Box, each: _OpenDoor) -> None:
        control = Control(each.door.name, box, self._opener(each.door.opens))
        inner = plate(canvas, control, radius=Radius.PANEL).inset(Gap.M)
        picture, words = inner.split_columns(inner.h, None, gap=Gap.M)
        each.picture(canvas, picture)
        title, line = words.rows((3, 2))
        canvas.text(_(each.door.title), title, Type.TITLE, align=LEFT)
        canvas.text(each.line, line, Type.NOTE, Tone.DIM, LEFT)
        if each.badge:
            chip(canvas, each.badge, (box.centre[0], box.y), Tone.GOOD)

    def _view_links(self, canvas: Canvas, row: Box) -> None:
        specs = [
            Button(each.name, _(each.title), self._opener(each.opens), each.icon)
            for room in self._lineup.rooms
            for each in room.links
        ]
        code = self._opener(partial(CodeEntry, lineup=self._lineup))
        specs.append(Button("code", _("Enter a code"), code, "hash"))
        widths = [width_of(canvas, spec) for spec in specs]
        cells = row.middle(sum(widths) + Gap.M * len(specs)).columns(widths, Gap.M)
        for cell, spec in zip(cells, specs, strict=True):
            link(canvas, cell, spec)

    def _view_corners(self, canvas: Canvas, row: Box) -> None:
        shell, lineup, player = self._shell, self._lineup, self._shell.players.current
        player_name = shown_name(shell.players, player)
        width = min(345, canvas.text_width(player_name, Type.LABEL) + row.h + Gap.L)
        control = Control("player", row.left_part(width), self._opener(PlayersScene))
        head, name = plate(canvas, control, radius=row.h / 2).split_columns(row.h, None)
        canvas.picture(animal, head.inset(Gap.S + 2), player.animal)
        canvas.name(player_name, name.trimmed(right=Gap.M), Type.LABEL, align=LEFT)
        scores = self._opener(partial(Scores, lineup=lineup))
        settings = self._opener(partial(SettingsScene, lineup=lineup))
        specs = [
            Button("scores", _("Scores"), scores, "cup"),
            Button("settings", _("Settings"), settings, "sliders"),
            Button("quit", _("Quit"), partial(request_quit, shell), "power"),
        ]
        cells = row.split_columns(None, *[row.h] * len(specs), gap=Gap.M)[1:]
        for cell, spec in zip(cells, specs, strict=True):
            icon_button(canvas, cell, spec)


def _best_line(shell: Shell, tile: Tile) -> str:
    """Of the list that the player is on, or else of the first that has a game."""
    for shown in tile.modes:
        mode, usual = shown.mode, shown.option_for(shell.settings)
        for option in sorted(mode.boards, key=lambda board: board != usual):
            if best := shell.records.highscore(mode, option):
                figure = mode.scoring.headline(best.figures)
                where = mode.label(option) if shown is tile.modes[0] else _(mode.title)
                text = _("{where}: {figure}") if where else _("Best {figure}")
                return text.format(figure=figure, where=where)
    return ""

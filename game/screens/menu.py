"""The menu: a tile for each game, and the way to everything else."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game import __version__
from game.art import theme
from game.art.lettering import Weight
from game.cards.pack import PACK
from game.cards.view.faces import tilted_face
from game.cards.words import Style
from game.daily.streaks import days_running
from game.daily.view.play import open_daily
from game.screens.code_entry import CodeEntry
from game.screens.dialogs import Offer
from game.screens.game_panel import GamePanel
from game.screens.presentation import GameProfile
from game.screens.scene import Scene
from game.screens.scores import Scores
from game.screens.settings import SettingsScene
from game.screens.shell import Shell
from game.triples.view.lesson import Lesson
from game.triples.view.train_panel import TrainPanel
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box
from game.ui.motion import Sprites
from game.ui.widgets import Button, button_row, focus_ring
from game.words.language import _, ngettext

_FAN = (("0000", -196, 34, 14), ("2222", 196, 34, -14), ("1111", 0, 0, 0))
_RADIUS = 28


class Menu(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._bests: dict[str, str] = {}
        self._under_way: set[str] = set()
        self._streak = 0
        self._tiles = Sprites()

    def enter(self) -> None:
        shell = self.shell
        shell.database.settle()
        self._bests = {game.mode.name: game.best_line(shell) for game in shell.game_profiles}
        self._under_way = shell.games.modes_under_way()
        self._streak = days_running(shell.records.daily_days(), shell.today)

    def offer_lesson(self) -> None:
        if "lesson" not in self.shell.settings.seen:
            self.shell.mark_seen("lesson")
            text = _("Learn the rule by playing it. It takes about two minutes.")
            learn = self._opener(Lesson)
            self.shell.push(Offer(self.shell, _("New here?"), text, _("Learn"), learn))

    def back(self) -> None:
        """There is nothing behind the menu, and Quit has its own button."""

    def view(self, canvas: Canvas) -> None:
        page = canvas.page.middle(min(canvas.page.w, 1660))
        for name, dx, dy, degrees in _FAN:
            card = page.band(52, 128).middle(192).moved(dx, dy)
            canvas.picture(tilted_face, card, PACK.card(name), Style(), degrees)
        canvas.text("Threefold", page.band(232, 150), 132, weight=Weight.BLACK)
        games = self.shell.game_profiles
        for box, game in zip(page.band(412, 410).columns(len(games), gap=26), games, strict=True):
            self._tile(canvas, box, game)
        streak = ngettext("{count} day running", "{count} days running", self._streak)
        note = streak.format(count=self._streak) if self._streak else ""
        others = [
            Button("learn", _("Learn"), self._opener(Lesson)),
            Button("daily", _("Daily"), partial(open_daily, self.shell), note, share=1.35),
            Button("train", _("Train"), self._opener(TrainPanel)),
            Button("code", _("Deal code"), self._opener(CodeEntry), share=1.15),
            Button("scores", _("Scores"), self._opener(Scores)),
            Button("settings", _("Settings"), self._opener(SettingsScene), share=1.15),
            Button("quit", _("Quit"), self.shell.quit),
        ]
        button_row(canvas, page.band(872, 86), others, gap=16)
        footer = page.band(1000, 40)
        if not self.shell.database.saving:
            canvas.text(_("Games are not being saved."), footer, 24, theme.GOLD)
        canvas.text(__version__, footer, 22, theme.DIM, align=RIGHT)

    def _opener(self, scene: Callable[[Shell], Scene]) -> Action:
        return lambda: self.shell.push(scene(self.shell))

    def _tile(self, canvas: Canvas, box: Box, profile: GameProfile[Any]) -> None:
        mode = profile.mode
        touch = canvas.control(Control(mode.name, box, self._opener(partial(GamePanel, mode=mode))))
        lit = touch.hovered or touch.focused
        lift = 0 if touch.pressed or not lit else -10
        box = self._tiles.pose(canvas, mode.name, box.moved(0, lift)).box
        if lit:
            canvas.glow(box, theme.GOLD, _RADIUS, alpha=0.5)
            canvas.panel(box, theme.RAISED, theme.GOLD, _RADIUS, line=3)
        else:
            canvas.panel(box, radius=_RADIUS)
        if touch.focused:
            focus_ring(canvas, box, _RADIUS)
        inner = box.inset(20, 0)
        profile.emblem(canvas, inner.band(32, 172))
        canvas.text(profile.title(), inner.band(216, 56), 46, weight=Weight.BLACK)
        canvas.text(profile.tagline(), inner.band(278, 58), 24, theme.DIM)
        if mode.name in self._under_way:
            text = _("Under way")
            tag = Box.around((box.centre[0], box.y), canvas.text_width(text, 22) + 44, 36)
            canvas.panel(tag, theme.GOOD, None, radius=18)
            canvas.text(text, tag, 22, theme.INK, Weight.BOLD)
        best = self._bests.get(mode.name)
        colour = theme.GOLD if best else theme.DIM
        canvas.text(best or _("No highscore yet"), inner.band(348, 36), 25, colour, Weight.BOLD)

"""Scores: for each game the ten best, its history, and a chart of progress."""

import math
from functools import partial
from typing import Any

from game.art import theme
from game.art.lettering import Weight
from game.engine.mode import TRIPLES, Mode
from game.screens.dialogs import Question
from game.screens.game_over import GameOver
from game.screens.game_panel import GamePanel
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.records import Record
from game.triples.history import stored_blind_spot
from game.triples.words import blind_spot_sentence
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.charts import line_chart
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import Button, button, button_row, focus_ring, tabs, titled_panel
from game.words import formats
from game.words.language import _, ngettext

_ROWS = 10
_MOST_DOTS = 60


class Scores(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history = False
        self._blind_spot: str | None = None
        self._choose_game(shell.game_profiles[0].mode.name)
        self.think(stored_blind_spot(shell.games, shell.records), self._diagnose)

    def enter(self) -> None:
        self._load()

    def view(self, canvas: Canvas) -> None:
        page, profile = canvas.page.middle(min(canvas.page.w, 1680)), self._profile
        games = [(game.mode.name, game.title()) for game in self.shell.game_profiles]
        tabs(canvas, page.band(40, 88), games, self._mode.name, self._choose_game, size=34)
        body = page.band(152, 770)
        if len(profile.boards) > 1:
            boards = [(option, profile.option_label(option)) for option in profile.boards]
            tabs(canvas, body.band(0, 60).middle(900), boards, self._board, self._choose_board)
            body = body.trimmed(top=80)
        if self._played:
            left, right = body.columns(2, gap=26)
            self._view_list(canvas, left)
            self._view_progress(canvas, right)
        else:
            self._view_invitation(canvas, body)
        row = page.band(948, 84)
        reset = Button("reset", _("Reset highscores"), self._ask_reset if self._can_reset else None)
        button(canvas, row.left_part(400), reset)
        button(
            canvas, row.right_part(300), Button("back", _("Back"), self.back, primary=self._played)
        )

    def _view_invitation(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        box = box.middle(760, 440)
        self._profile.emblem(canvas, box.band(0, 190).middle(420))
        text = _("Nothing here yet. Your first game sets the score to beat.")
        canvas.text(text, box.band(220, 90), 32)
        play = Button("play", _("Play a first game"), self._play, primary=True)
        button(canvas, box.band(-88, 88).middle(440), play)

    def _view_list(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        inner = box.inset(24)
        lists = [(False, _("Ten best")), (True, _("History"))]
        tabs(canvas, inner.band(0, 56), lists, self._history, self._choose_list, size=26)
        rows = inner.trimmed(top=68, bottom=62).rows(_ROWS)
        for row in rows[::2] if self._records else ():
            canvas.panel(row, theme.SUNKEN, None, radius=12)
        for index, (row, record) in enumerate(zip(rows, self._records, strict=False)):
            self._view_record(canvas, row, record, index)
        footer = inner.band(-54, 54)
        if not self._records:
            canvas.text(_("No highscore yet"), inner, 30, theme.DIM)
        elif self._history and (self._skip or len(self._records) > _ROWS):
            newer = partial(self._turn, -_ROWS) if self._skip else None
            older = partial(self._turn, _ROWS) if len(self._records) > _ROWS else None
            pages = [Button("newer", _("Newer"), newer), Button("older", _("Older"), older)]
            button_row(canvas, footer, pages)
        else:
            canvas.text(_("Click a game to review it."), footer, 22, theme.DIM)

    def _view_record(self, canvas: Canvas, row: Box, record: Record, index: int) -> None:
        touch = canvas.control(Control(("game", index), row, partial(self._review, record)))
        if touch.hovered:
            canvas.panel(row, theme.SUNKEN if touch.pressed else theme.RAISED, theme.ACCENT, 12)
        if touch.focused:
            focus_ring(canvas, row, 12, gap=1)
        place, figure, detail, day = row.inset(14, 0).columns((0.5, 2, 3, 2.1), gap=10)
        profile, figures = self._profile, record.figures
        colour = theme.GOLD if index == 0 and not self._history else theme.TEXT
        note = profile.detail(figures)
        if not self._history:
            canvas.text(str(index + 1), place, 24, theme.DIM, align=RIGHT)
        elif not (record.fresh and record.rank):
            note = formats.unranked(note)
        canvas.text(
            profile.headline(figures), figure.trimmed(left=8), 30, colour, Weight.BLACK, LEFT
        )
        canvas.text(note, detail, 23, theme.DIM, align=LEFT)
        canvas.text(formats.day(record.day), day, 23, theme.DIM, align=RIGHT)

    def _view_progress(self, canvas: Canvas, box: Box) -> None:
        each = self._games_a_dot
        aside = ngettext("{count} game per dot", "{count} games per dot", each).format(count=each)
        room = titled_panel(canvas, box, self._profile.progress_title(), aside if each else "")
        remark = self._remark
        if self._mode is TRIPLES and self._blind_spot:
            remark = blind_spot_sentence(self._blind_spot)
        if remark:
            canvas.text(remark, room.band(-72, 72), 25, theme.GOLD, align=LEFT)
            room = room.trimmed(bottom=84)
        if progress := self._progress:
            since, until = formats.day(progress.since), formats.day(progress.until)
            line_chart(canvas, room, self._dots, since, until, self._profile.progress_step)
        else:
            canvas.text(_("Games of fresh deals will show here."), room, 26, theme.DIM)

    def _choose_game(self, name: str) -> None:
        self._profile = next(game for game in self.shell.game_profiles if game.mode.name == name)
        self._mode: Mode[Any] = self._profile.mode
        self._choose_board(self._profile.usual_board(self.shell.settings))

    def _choose_board(self, option: str) -> None:
        self._board, self._skip = option, 0
        self._load()

    def _choose_list(self, history: bool) -> None:
        self._history, self._skip = history, 0
        self._load()

    def _turn(self, by: int) -> None:
        self._skip += by
        self._load()

    def _load(self) -> None:
        records, mode, board = self.shell.records, self._mode, self._board
        # An option with no list of its own, such as practice, shows in every history.
        options = [o for o in mode.letters if o == board or o not in self._profile.boards]
        history = records.latest(mode, options, _ROWS + 1, self._skip)
        self._played = bool(history)
        best = records.best(mode, board, _ROWS)
        self._records = history if self._history else best
        self._can_reset = bool(best)
        self._remark = self._profile.remark(records, board)
        self._progress = records.progress(mode, board)
        figures = self._progress.figures if self._progress else []
        self._games_a_dot = each = math.ceil(len(figures) / _MOST_DOTS)
        spans = (figures[at : at + each] for at in range(0, len(figures), each or 1))
        self._dots = [sum(span) / len(span) / self._profile.progress_unit for span in spans]

    def _diagnose(self, kind: str | None) -> None:
        self._blind_spot = kind

    def _review(self, record: Record) -> None:
        if game := self.shell.games.load(record.id):
            self.shell.push(GameOver(self.shell, game, looking_back=True))

    def _play(self) -> None:
        self._profile.prefer(self.shell, self._board)
        self.shell.push(GamePanel(self.shell, self._mode))

    def _ask_reset(self) -> None:
        text = _("The best games of {game} leave the list. Your history is kept.")
        text = text.format(game=self._profile.full_title(self._board))
        self.shell.push(Question(self.shell, _("Reset highscores?"), text, _("Reset"), self._reset))

    def _reset(self) -> None:
        self.shell.records.reset(self._mode, self._board)
        self._load()

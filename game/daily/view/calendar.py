"""The calendar: each day's stars, and the way into its puzzles."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from game.art.ornaments import folded_star
from game.art.theme import Gap, Height, Radius, Tone, Type
from game.daily import days
from game.daily.days import Opening, Outcome
from game.daily.view.puzzle import Puzzle
from game.screens.game_over import GameOver
from game.screens.how_to import explain_then
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.game_rows import Game
from game.ui import clipboard
from game.ui.buttons import Button, button, footer, icon_button
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import caption, continue_badge, heading, plate
from game.words import formats
from game.words.language import _

_WEEKS = 6


class Calendar(Scene):
    def __init__(self, shell: Shell, puzzles: Sequence[Puzzle], day: date | None = None) -> None:
        super().__init__()
        self._shell, self._puzzles, self._today = shell, puzzles, shell.world.today
        self._modes = [puzzle.shown.mode for puzzle in puzzles]
        self._day = day or days.day_to_show(self._today, self._left_on(self._today - timedelta(1)))

    def enter(self) -> None:
        self._today = self._shell.world.today
        self._streak = days.days_running(self._shell.records, self._modes, self._today)
        self._choose(min(self._day, self._today))

    def tick(self) -> None:
        if self._today != self._shell.world.today:
            self.enter()

    def view(self, canvas: Canvas) -> None:
        left, right = heading(canvas, _("Daily")).columns((1, 1), Gap.M)
        self._view_month(canvas, left)
        canvas.panel(right)
        top, rows = right.inset(Gap.M).split_rows(Height.TAB, None, gap=Gap.S)
        name = _("Today") if self._day == self._today else formats.day(self._day)
        streak = days.streak_text(self._streak) if self._streak else ""
        canvas.text(formats.joined(name, streak), top, Type.TITLE)
        for index, row in enumerate(rows.rows(len(self._puzzles), Gap.S)):
            self._view_puzzle(canvas, row, index)
        played = any(outcome.first for outcome in self._of(self._day))
        share = Button("share", _("Share"), self._share if played else None, "share")
        footer(canvas, [share, Button("back", _("Menu"), self._shell.stack.pop, "home")])

    def _of(self, day: date) -> list[Outcome]:
        return [each.get(day.toordinal(), Outcome()) for each in self._outcomes]

    def _left_on(self, day: date) -> list[Game[Any] | None]:
        return [self._shell.games.unfinished(mode, seed=day.toordinal()) for mode in self._modes]

    def _openings(self) -> list[Opening]:
        pairs = zip(self._of(self._day), self._unfinished, strict=True)
        return [days.opening(outcome, left, self._day == self._today) for outcome, left in pairs]

    def _choose(self, day: date) -> None:
        self._day, self._first = day, day.replace(day=1)
        self._next_month = (self._first + timedelta(31)).replace(day=1)
        month = range(self._first.toordinal(), self._next_month.toordinal())
        self._outcomes = [days.outcomes(self._shell.records, mode, month) for mode in self._modes]
        self._unfinished = self._left_on(day)
        games = self._shell.games
        self._under_way = {
            day for mode in self._modes for day in games.seeds_under_way(mode, month)
        }

    def _month_back(self) -> None:
        self._choose(self._first - timedelta(1))

    def _view_month(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        top, names, grid = box.inset(Gap.M).split_rows(Height.TAB, Height.LINE, None, gap=Gap.XS)
        before, title, after = top.split_columns(top.h, None, top.h)
        earlier = self._month_back if self._first > date.min else None
        later = partial(self._choose, self._next_month) if self._next_month <= self._today else None
        canvas.text(formats.month(self._first), title, Type.TITLE)
        for cell, name in zip(names.columns(7, Gap.XS), formats.weekdays(), strict=True):
            canvas.text(name, cell, Type.CAPTION, Tone.DIM)
        cells = grid.cells(7, _WEEKS, Gap.XS)[self._first.weekday() :]
        for offset, cell in enumerate(cells[: (self._next_month - self._first).days]):
            self._view_day(canvas, cell, self._first + timedelta(offset))
        icon_button(canvas, before, Button("earlier", _("Earlier"), earlier, "back"))
        icon_button(canvas, after, Button("later", _("Later"), later, "next"))

    def _view_day(self, canvas: Canvas, cell: Box, day: date) -> None:
        if day > self._today:
            canvas.text(str(day.day), cell.band(Gap.XS, Height.LINE), Type.NOTE, Tone.DIM)
            return
        control = Control(("day", day.day), cell, partial(self._choose, day))
        cell = plate(canvas, control, chosen=day == self._day, radius=Radius.SMALL)
        number, stars = cell.inset(Gap.XS).split_rows(Height.LINE, None)
        canvas.text(
            str(day.day), number, Type.STRONG, Tone.GOOD if day == self._today else Tone.TEXT
        )
        if day.toordinal() in self._under_way:
            continue_badge(canvas, (cell.right - Gap.XS, cell.y + Gap.XS))
        outcomes = self._of(day)
        if all(outcome.on_time for outcome in outcomes):
            canvas.picture(folded_star, stars.square().scaled(1.15))
            return
        for dot, outcome in zip(stars.grid(len(outcomes), 1, Gap.XS, 1), outcomes, strict=True):
            if outcome.on_time:
                canvas.picture(folded_star, dot)
            elif outcome.late:
                canvas.icon("tick", dot, Tone.DIM)
            else:
                canvas.disc(dot.scaled(0.35), Tone.FAINT)

    def _view_puzzle(self, canvas: Canvas, row: Box, index: int) -> None:
        puzzle, outcome, openings = (
            self._puzzles[index],
            self._of(self._day)[index],
            self._openings(),
        )
        canvas.panel(row, Tone.PANEL, Tone.GOLD if outcome.on_time else Tone.EDGE, Radius.CONTROL)
        picture, words, end = row.inset(Gap.M).split_columns(
            row.w * 0.24, None, row.w * 0.3, gap=Gap.M
        )
        puzzle.picture(canvas, picture.middle(picture.w, min(picture.h, picture.w)))
        late = _("Late, so it mends no streak") if self._day < self._today else _("Not played yet")
        if openings[index] is Opening.CONTINUE:
            late = _("Under way")
        note = days.result_text(puzzle.shown.mode, outcome) or late
        caption(canvas, words.middle(words.w, 110), _(puzzle.name), note)
        label = {
            Opening.BEGIN: _("Try again") if outcome.first else _("Play"),
            Opening.CONTINUE: _("Continue"),
            Opening.RESULT: _("Result"),
        }[openings[index]]
        next_up = next((at for at, each in enumerate(openings) if each is not Opening.RESULT), None)
        spec = Button(
            puzzle.shown.mode.name, label, partial(self._open, index), primary=index == next_up
        )
        button(canvas, end.middle(end.w, Height.BUTTON), spec)

    def _open(self, index: int) -> None:
        shell, shown, left = self._shell, self._puzzles[index].shown, self._unfinished[index]
        opening, first = self._openings()[index], self._of(self._day)[index].first
        if opening is Opening.CONTINUE and left:
            shell.launcher.play(left)
        elif opening is Opening.RESULT and first and (done := shell.games.load(first.id)):
            shell.stack.replace(GameOver(shell, shown, done, ceremony=False))
        else:
            seed, fresh = self._day.toordinal(), self._day == self._today
            explain_then(
                shell, shown, partial(shell.launcher.deal, shown.mode, "", seed=seed, fresh=fresh)
            )

    def _share(self) -> None:
        pairs = zip(self._puzzles, self._of(self._day), strict=True)
        results = [(puzzle.shown.mode, _(puzzle.name), outcome) for puzzle, outcome in pairs]
        text = days.share_text(self._day, results, self._streak * (self._day == self._today))
        copied = _("The day’s results are on the clipboard.")
        self._shell.notices.tell(
            copied if clipboard.copy(text) else _("The clipboard is out of reach.")
        )

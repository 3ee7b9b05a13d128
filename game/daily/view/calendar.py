"""The Daily's calendar screen."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from game.art.ornaments import folded_star
from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.daily import days
from game.daily.days import DayResult, NextStep
from game.daily.view.puzzle import DailyPuzzle
from game.engine.search import BackgroundJob
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.game_over import GameOver
from game.screens.how_to import explain_then
from game.screens.plugin import SceneMaker
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui import clipboard
from game.ui.actions import Action
from game.ui.buttons import Button, button, footer, icon_button
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import caption, continue_badge, control_panel, heading

_WEEKS = 6


class Calendar(Scene):
    """Shows a month with each day's stars, and beside it the three puzzles of the chosen day."""

    def __init__(
        self, services: Services, puzzles: Sequence[DailyPuzzle], day: date | None = None
    ) -> None:
        super().__init__()
        self._services, self._puzzles, self._today = services, puzzles, services.environment.today
        self._modes = [puzzle.mode_view.mode for puzzle in puzzles]
        self._day = day or self._day_to_show()

    def enter(self) -> None:
        services, was_on_today = self._services, self._day == self._today
        has_day_changed = self._today != services.environment.today
        self._today = services.environment.today
        self._latest = days.latest_day(services.games, services.records, self._modes, self._today)
        self._streak = days.streak_length(services.records, self._modes, self._latest)
        if has_day_changed and was_on_today:
            self._day = self._day_to_show()
        self._choose(min(self._day, self._latest))

    def tick(self) -> None:
        if self._today != self._services.environment.today:
            self.enter()

    def view(self, canvas: Canvas) -> None:
        left, right = heading(canvas, _("Daily")).columns((1, 1), Gap.M)
        self._view_month(canvas, left)
        canvas.panel(right)
        top, rows = right.inset(Gap.M).split_rows(Height.TAB, None, gap=Gap.S)
        name = _("Today") if self._day == self._today else formats.day(self._day)
        streak = days.streak_text(self._streak) if self._streak else ""
        canvas.text(formats.joined(name, streak), top, TextStyle.TITLE)
        for index, row in enumerate(rows.rows(len(self._puzzles), Gap.S)):
            self._view_puzzle(canvas, row, index)
        played = any(result.first for result in self._results_on(self._day))
        share = Button("share", _("Share"), self._share if played else None, "share")
        lessons = [
            Button("lesson", _(label), partial(self._learn, scene), "book")
            for label, scene in filter(None, (puzzle.lesson for puzzle in self._puzzles))
        ]
        footer(
            canvas, [*lessons, share, Button("back", _("Menu"), self._services.stack.pop, "home")]
        )

    def _day_to_show(self) -> date:
        return days.day_to_show(self._today, self._unfinished_on(self._today - timedelta(1)))

    def _results_on(self, day: date) -> list[DayResult]:
        return [each.get(day.toordinal(), DayResult()) for each in self._results]

    def _unfinished_on(self, day: date) -> list[Game[State] | None]:
        return [self._services.games.unfinished(mode, seed=day.toordinal()) for mode in self._modes]

    def _next_steps(self) -> list[NextStep]:
        pairs = zip(self._results_on(self._day), self._unfinished, strict=True)
        return [days.next_step(result, left, self._day == self._today) for result, left in pairs]

    def _choose(self, day: date) -> None:
        self._day, self._first = day, day.replace(day=1)
        self._next_month = (self._first + timedelta(31)).replace(day=1)
        month = range(self._first.toordinal(), self._next_month.toordinal())
        self._results = [days.results(self._services.records, mode, month) for mode in self._modes]
        self._unfinished = self._unfinished_on(day)
        games = self._services.games
        self._under_way = {
            day for mode in self._modes for day in games.seeds_under_way(mode, month)
        }
        self.time.start_job(self._adding_pars(), lambda _done: None)

    def _adding_pars(self) -> BackgroundJob[None]:
        day = self._day.toordinal()
        for results in self._results:
            if day in results:
                results[day] = yield from days.with_par(self._services.games, results[day])

    def _learn(self, lesson: Callable[[Services, SceneMaker], Scene]) -> None:
        calendar = partial(Calendar, puzzles=self._puzzles, day=self._day)
        self._services.stack.push(lesson(self._services, calendar))

    def _month_back(self) -> None:
        self._choose(self._first - timedelta(1))

    def _view_month(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        top, names, grid = box.inset(Gap.M).split_rows(Height.TAB, Height.LINE, None, gap=Gap.XS)
        before, title, after = top.split_columns(top.h, None, top.h)
        earlier = self._month_back if self._first > date.min else None
        later = (
            partial(self._choose, self._next_month) if self._next_month <= self._latest else None
        )
        canvas.text(formats.month(self._first), title, TextStyle.TITLE)
        for cell, name in zip(names.columns(7, Gap.XS), formats.weekdays(), strict=True):
            canvas.text(name, cell, TextStyle.CAPTION, Tone.DIM)
        cells = grid.cells(7, _WEEKS, Gap.XS)[formats.calendar_column(self._first) :]
        for offset, cell in enumerate(cells[: (self._next_month - self._first).days]):
            self._view_day(canvas, cell, self._first + timedelta(offset))
        icon_button(
            canvas,
            before,
            Button("earlier", _("Earlier"), earlier, "back", action=Action.PREVIOUS_TAB),
        )
        icon_button(
            canvas, after, Button("later", _("Later"), later, "next", action=Action.NEXT_TAB)
        )

    def _view_day(self, canvas: Canvas, cell: Box, day: date) -> None:
        if day > self._latest:
            canvas.text(str(day.day), cell.band(Gap.XS, Height.LINE), TextStyle.NOTE, Tone.DIM)
            return
        control = Control(("day", day.day), cell, partial(self._choose, day))
        cell = control_panel(canvas, control, chosen=day == self._day, radius=Radius.SMALL)
        number, stars = cell.inset(Gap.XS).split_rows(Height.LINE, None)
        canvas.text(
            str(day.day), number, TextStyle.STRONG, Tone.GOOD if day == self._today else Tone.TEXT
        )
        if day.toordinal() in self._under_way:
            continue_badge(canvas, (cell.right - Gap.XS, cell.y + Gap.XS))
        results = self._results_on(day)
        if all(result.on_time for result in results):
            canvas.picture(folded_star, stars.square().scaled(1.15))
            return
        for dot, result in zip(stars.grid(len(results), 1, Gap.XS, 1), results, strict=True):
            if result.on_time:
                canvas.picture(folded_star, dot)
            elif result.late:
                canvas.icon("tick", dot, Tone.DIM)
            else:
                canvas.disc(dot.scaled(0.35), Tone.FAINT)

    def _view_puzzle(self, canvas: Canvas, row: Box, index: int) -> None:
        puzzle = self._puzzles[index]
        result = self._results_on(self._day)[index]
        next_steps = self._next_steps()
        canvas.panel(row, Tone.PANEL, Tone.GOLD if result.on_time else Tone.EDGE, Radius.CONTROL)
        picture, words, end = row.inset(Gap.M).split_columns(
            row.w * 0.24, None, row.w * 0.3, gap=Gap.M
        )
        puzzle.picture(canvas, picture.middle(picture.w, min(picture.h, picture.w)))
        late = _("Your first attempt sets the result")
        if self._day < self._today:
            late = _("Doesn’t count towards your streak now")
        if next_steps[index] is NextStep.CONTINUE:
            late = _("Under way")
        note = days.result_text(puzzle.mode_view.mode, result) or late
        size = puzzle.size_on(self._day) if puzzle.size_on and not result.first else ""
        caption(canvas, words.middle(words.w, 140), _(puzzle.name), formats.joined(size, note))
        label = {
            NextStep.BEGIN: _("Try again") if result.first else _("Play"),
            NextStep.CONTINUE: _("Continue"),
            NextStep.RESULT: _("Result"),
        }[next_steps[index]]
        next_up = next(
            (at for at, each in enumerate(next_steps) if each is not NextStep.RESULT), None
        )
        spec = Button(
            puzzle.mode_view.mode.name, label, partial(self._open, index), primary=index == next_up
        )
        button(canvas, end.middle(end.w, Height.BUTTON), spec)

    def _open(self, index: int) -> None:
        services = self._services
        mode_view = self._puzzles[index].mode_view
        left = self._unfinished[index]
        next_step, first = self._next_steps()[index], self._results_on(self._day)[index].first
        if next_step is NextStep.CONTINUE and left:
            services.launcher.play(left)
        elif next_step is NextStep.RESULT and first and (done := services.games.load(first.id)):
            services.stack.replace(GameOver(services, mode_view, done, ceremony=False))
        else:
            deal = partial(
                services.launcher.deal,
                mode_view.mode,
                "",
                seed=self._day.toordinal(),
                replacing=left,
            )
            explain_then(services, mode_view, deal)

    def _share(self) -> None:
        self.time.start_job(self._adding_pars(), lambda _done: self._copy_results())
        self.time.run_jobs()

    def _copy_results(self) -> None:
        pairs = zip(self._puzzles, self._results_on(self._day), strict=True)
        results = [(puzzle.mode_view.mode, _(puzzle.name), result) for puzzle, result in pairs]
        text = days.share_text(self._day, results, self._streak if self._day == self._today else 0)
        copied = _("The day’s results are on the clipboard.")
        self._services.notices.tell(
            copied if clipboard.copy(text) else _("The clipboard is out of reach.")
        )

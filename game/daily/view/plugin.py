"""What the daily puzzles add to the shared screens."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from game.art.ornaments import folded_star
from game.art.paper import paper
from game.art.theme import Height, TextStyle, Tone
from game.daily import days
from game.daily.days import DayResult
from game.daily.modes import MODES
from game.daily.view.calendar import Calendar
from game.daily.view.puzzle import DailyPuzzle
from game.engine.attempt import Origin, Reward
from game.engine.state import State
from game.game_list import from_each_card_game
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.mode_view import BorrowingView, Ending
from game.screens.plugin import GamePlugin, MenuShortcut, ScoresPage, UnderWay
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box


def _results(services: Services, day: int) -> list[DayResult]:
    of_the_day = (days.results(services.records, mode, range(day, day + 1)) for mode in MODES)
    return [each.get(day, DayResult()) for each in of_the_day]


class DailyView(BorrowingView[State]):
    """The view of a puzzle of the day. It adds the date, and an ending that shows the whole day."""

    def subtitle(self, session: GameSession[State], table: TableView) -> str:
        return formats.day(date.fromordinal(session.match.seed))

    def ending(self, services: Services, game: Game[State], usual: Ending) -> Ending:
        match, attempt, day = game.match, game.attempt, date.fromordinal(game.match.seed)
        results = _results(services, match.seed)
        solved = not match.mode.ended_without_win(match.history)
        begun_on = date.fromisoformat(game.started[:10])
        keeps_streak = solved and attempt.keeps_streak(puzzle=day, begun=begun_on, solved=game.day)
        if keeps_streak and attempt.earns(Reward.RECORD):
            line = _("Everyone has these same cards on this day.")
        elif keeps_streak:
            line = _("It keeps your streak.")
        elif solved and attempt.earns(Reward.STREAK):
            line = _("Played late. Doesn’t count towards your streak.")
        else:
            line = ""
        is_day_complete = keeps_streak and all(each.on_time for each in results)
        headline = _("A gold star!") if is_day_complete else _("Solved!")
        streak = days.streak_length(services.records, MODES, services.environment.today)
        streak_text = days.streak_text(streak) if streak and keeps_streak else ""
        was_today = day == services.environment.today

        def open_calendar() -> None:
            # If midnight has passed meanwhile, the calendar opens on the new day.
            services.stack.home(Calendar(services, PUZZLES, None if was_today else day))

        begun = [bool(services.games.unfinished(mode, seed=match.seed)) for mode in MODES]
        onward = [Button("calendar", _("Calendar"), open_calendar, "calendar", primary=solved)]
        if not solved:
            retry = partial(services.launcher.another, game)
            onward.insert(0, Button("again", _("Retry"), retry, "again", primary=True))
        return usual._replace(
            headline=headline if solved else _("Not cleared"),
            line=line,
            detail=formats.joined(streak_text, formats.day(day)),
            is_solved=solved,
            celebrate=keeps_streak and game.origin is Origin.NEW,
            strip=partial(_view_day, results, begun),
            onward=onward,
            late_line=days.par_text(match),
        )


class DailyShortcut(MenuShortcut):
    """The menu's button for the Daily, which shows the date and the streak."""

    def picture(self, services: Services) -> Drawing:
        return partial(_view_calendar_leaf, services.environment.today.day)

    def open(self, services: Services) -> Scene:
        return _calendar(services)

    def line(self, services: Services) -> str:
        today = services.environment.today
        solved = sum(result.on_time for result in _results(services, today.toordinal()))
        streak = days.streak_length(services.records, MODES, today)
        if not streak:
            return _("Three puzzles a day")
        return formats.joined(days.streak_text(streak), f"{solved}/{len(MODES)}" if solved else "")

    def badge(self, services: Services, under_way: UnderWay) -> str:
        """An older unfinished puzzle keeps no streak, so only the calendar marks it."""
        today = services.environment.today.toordinal()
        for mode in MODES:
            left_yesterday = services.games.seeds_under_way(mode, range(today - 1, today))
            if left_yesterday or services.games.unfinished(mode, seed=today):
                return _("Continue")
        return "" if any(result.first for result in _results(services, today)) else _("New")


def _view_day(
    results: Sequence[DayResult], begun: Sequence[bool], canvas: Canvas, box: Box
) -> None:
    cells = box.columns(len(PUZZLES))
    for cell, puzzle, result, is_begun in zip(cells, PUZZLES, results, begun, strict=True):
        star, name, line = cell.split_rows(None, Height.LINE, Height.LINE)
        canvas.picture(folded_star, star.square(), result.solved)
        canvas.text(_(puzzle.name), name, TextStyle.STRONG)
        no_result = _("Under way") if is_begun else _("Not played yet")
        text = days.result_text(puzzle.mode_view.mode, result) or no_result
        canvas.text(text, line, TextStyle.NOTE, Tone.DIM)


def _view_calendar_leaf(day: int, canvas: Canvas, box: Box) -> None:
    canvas.picture(paper, box.scaled(0.94))
    canvas.text(str(day), box, TextStyle.TITLE, Tone.INK)


def _calendar(services: Services) -> Calendar:
    return Calendar(services, PUZZLES)


def _with_daily_view(puzzle: DailyPuzzle) -> DailyPuzzle:
    own = puzzle.mode_view
    view = DailyView(mode=own.mode, scenery=own.scenery, rules=own.rules, lender=own)
    return replace(puzzle, mode_view=view)


PUZZLES = [_with_daily_view(each) for each in from_each_card_game("game.daily.view", "PUZZLE")]
_VIEWS = [puzzle.mode_view for puzzle in PUZZLES]
PLUGIN = GamePlugin(
    modes=_VIEWS,
    shortcuts=[DailyShortcut(name="daily", title=N_("Daily"), modes=_VIEWS)],
    pages=[ScoresPage("daily", N_("Daily"), modes=_VIEWS, open=_calendar)],
)

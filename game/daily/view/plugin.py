"""What the daily puzzles add to the shared screens."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.art.ornaments import folded_star
from game.art.paper import paper
from game.art.theme import Height, TextStyle, Tone
from game.daily import days
from game.daily.days import DayResult
from game.daily.modes import MODES
from game.daily.view.calendar import Calendar
from game.daily.view.puzzle import DailyPuzzle
from game.engine.registry import parts_of
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.plugin import Ending, GamePlugin, MenuShortcut, ScoresPage
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box


def _results(services: Services, day: int) -> list[DayResult]:
    of_the_day = (days.results(services.records, mode, range(day, day + 1)) for mode in MODES)
    return [each.get(day, DayResult()) for each in of_the_day]


def _ending(services: Services, game: Game[Any], ending: Ending) -> Ending:
    match, day = game.match, date.fromordinal(game.match.seed)
    results, solved = _results(services, match.seed), match.state.result().get("cleared", True)
    if not game.fresh:
        line = _("Only a first attempt on the day itself sets a result.")
    elif match.state.rank() is None and solved:
        line = _("A triple was shown, so this sets no time.")
    else:
        line = _("Everyone has these same cards on this day.")
    streak = days.streak_length(services.records, MODES, services.environment.today)
    headline = _("A gold star!") if all(each.on_time for each in results) else _("Solved!")
    calendar = partial(Calendar, services, PUZZLES, day)
    begun = [bool(services.games.unfinished(mode, seed=match.seed)) for mode in MODES]
    return ending._replace(
        headline=headline if solved else _("Not cleared"),
        line=line,
        detail=formats.joined(formats.day(day), days.streak_text(streak) if streak else ""),
        celebrate=bool(solved) and game.fresh,
        strip=partial(_view_day, results, begun),
        onward=[
            Button(
                "calendar",
                _("Calendar"),
                lambda: services.stack.home(calendar()),
                "calendar",
                primary=True,
            )
        ],
    )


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


def _leaf(day: int, canvas: Canvas, box: Box) -> None:
    canvas.picture(paper, box.scaled(0.94))
    canvas.text(str(day), box, TextStyle.TITLE, Tone.INK)


def _line(services: Services) -> str:
    today = services.environment.today
    solved = sum(result.on_time for result in _results(services, today.toordinal()))
    streak = days.streak_length(services.records, MODES, today)
    if not streak:
        return _("Three puzzles a day")
    return formats.joined(days.streak_text(streak), f"{solved}/{len(MODES)}" if solved else "")


def _badge(services: Services, under_way: set[tuple[str, str]]) -> str:
    """An older puzzle that was left is marked only in the calendar, since it keeps no streak."""
    today = services.environment.today.toordinal()
    for mode in MODES:
        left_yesterday = services.games.seeds_under_way(mode, range(today - 1, today))
        if left_yesterday or services.games.unfinished(mode, seed=today):
            return _("Continue")
    return "" if any(result.first for result in _results(services, today)) else _("New")


def _calendar(services: Services) -> Calendar:
    return Calendar(services, PUZZLES)


PUZZLES: list[DailyPuzzle] = [
    part.PUZZLE._replace(mode_view=part.PUZZLE.mode_view._replace(ending=_ending))
    for part in parts_of(__package__, ("triples", "groups", "stars"))
]
_MODE_VIEWS = [puzzle.mode_view for puzzle in PUZZLES]

PLUGIN = GamePlugin(
    _MODE_VIEWS,
    shortcuts=[
        MenuShortcut(
            "daily",
            N_("Daily"),
            lambda services: partial(_leaf, services.environment.today.day),
            _line,
            _calendar,
            _badge,
        )
    ],
    pages=[ScoresPage("daily", N_("Daily"), _MODE_VIEWS, _calendar)],
)

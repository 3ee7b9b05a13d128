"""What the daily puzzles add to the shared screens."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.art.ornaments import folded_star
from game.art.paper import paper
from game.art.theme import Height, Tone, Type
from game.daily import days
from game.daily.days import Outcome
from game.daily.modes import MODES
from game.daily.view.calendar import Calendar
from game.daily.view.puzzle import Puzzle
from game.engine.shelf import parts_of
from game.screens.presentation import Door, Ending, Page, Room
from game.screens.shell import Shell
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.words import formats
from game.words.language import N_, _


def _outcomes(shell: Shell, day: int) -> list[Outcome]:
    of_the_day = (days.outcomes(shell.records, mode, range(day, day + 1)) for mode in MODES)
    return [each.get(day, Outcome()) for each in of_the_day]


def _ending(shell: Shell, game: Game[Any], ending: Ending) -> Ending:
    match, day = game.match, date.fromordinal(game.match.seed)
    outcomes, solved = _outcomes(shell, match.seed), match.state.result().get("cleared", True)
    if not game.fresh:
        line = _("Only a first attempt on the day itself sets a result.")
    elif match.state.rank() is None and solved:
        line = _("A triple was shown, so this sets no time.")
    else:
        line = _("Everyone has these same cards on this day.")
    streak = days.days_running(shell.records, MODES, shell.world.today)
    headline = _("A gold star!") if all(each.on_time for each in outcomes) else _("Solved!")
    calendar = partial(Calendar, shell, PUZZLES, day)
    begun = [bool(shell.games.unfinished(mode, seed=match.seed)) for mode in MODES]
    return ending._replace(
        headline=headline if solved else _("Not cleared"),
        line=line,
        detail=formats.joined(formats.day(day), days.streak_text(streak) if streak else ""),
        celebrate=bool(solved) and game.fresh,
        strip=partial(_view_day, outcomes, begun),
        onward=[
            Button(
                "calendar",
                _("Calendar"),
                lambda: shell.stack.home(calendar()),
                "calendar",
                primary=True,
            )
        ],
    )


def _view_day(outcomes: Sequence[Outcome], begun: Sequence[bool], canvas: Canvas, box: Box) -> None:
    cells = box.columns(len(PUZZLES))
    for cell, puzzle, outcome, is_begun in zip(cells, PUZZLES, outcomes, begun, strict=True):
        star, name, result = cell.split_rows(None, Height.LINE, Height.LINE)
        canvas.picture(folded_star, star.square(), outcome.solved)
        canvas.text(_(puzzle.name), name, Type.STRONG)
        no_result = _("Under way") if is_begun else _("Not played yet")
        text = days.result_text(puzzle.shown.mode, outcome) or no_result
        canvas.text(text, result, Type.NOTE, Tone.DIM)


def _leaf(day: int, canvas: Canvas, box: Box) -> None:
    canvas.picture(paper, box.scaled(0.94))
    canvas.text(str(day), box, Type.TITLE, Tone.INK)


def _line(shell: Shell) -> str:
    today = shell.world.today
    solved = sum(outcome.on_time for outcome in _outcomes(shell, today.toordinal()))
    streak = days.days_running(shell.records, MODES, today)
    if not streak:
        return _("Three puzzles a day")
    return formats.joined(days.streak_text(streak), f"{solved}/{len(MODES)}" if solved else "")


def _badge(shell: Shell, under_way: set[tuple[str, str]]) -> str:
    """An older puzzle that was left is marked only in the calendar, since it keeps no streak."""
    today = shell.world.today.toordinal()
    for mode in MODES:
        left_yesterday = shell.games.seeds_under_way(mode, range(today - 1, today))
        if left_yesterday or shell.games.unfinished(mode, seed=today):
            return _("Continue")
    return "" if any(outcome.first for outcome in _outcomes(shell, today)) else _("New")


def _calendar(shell: Shell) -> Calendar:
    return Calendar(shell, PUZZLES)


PUZZLES: list[Puzzle] = [
    part.PUZZLE._replace(shown=part.PUZZLE.shown._replace(ending=_ending))
    for part in parts_of(__package__, ("triples", "groups", "stars"))
]
_SHOWN = [puzzle.shown for puzzle in PUZZLES]

ROOM = Room(
    _SHOWN,
    doors=[
        Door(
            "daily",
            N_("Daily"),
            lambda shell: partial(_leaf, shell.world.today.day),
            _line,
            _calendar,
            _badge,
        )
    ],
    pages=[Page("daily", N_("Daily"), _SHOWN, _calendar)],
)

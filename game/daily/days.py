"""Works out a player's result on each day, their streak, and the texts about both."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.engine.mode import Mode
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.store.game_rows import Game
from game.store.records import Record, Records

_DAYS_AT_A_TIME = 40


class DayResult(NamedTuple):
    """How a player has done at one puzzle on one day."""

    # The attempt that counts: the first, or if that was left unfinished, the first that was
    # finished.
    first: Record | None = None
    solved: bool = False
    on_time: bool = False  # Solved on its day, or begun on it and solved on the next.

    @property
    def late(self) -> bool:
        return self.solved and not self.on_time


class NextStep(Enum):
    """What the calendar's button for a puzzle does."""

    BEGIN = auto()
    CONTINUE = auto()
    RESULT = auto()


def results(records: Records, mode: Mode[S], days: range) -> dict[int, DayResult]:
    """The results at one puzzle, by the ordinal number of each day that has a finished game."""
    found: dict[int, DayResult] = {}
    for record in sorted(records.of_seeds(mode, days), key=lambda record: not record.fresh):
        before = found.get(record.seed, DayResult(record))
        solved = bool(record.figures.get("cleared", True))
        days_late = record.day.toordinal() - record.seed
        ran_over = days_late == 1 and record.begun.toordinal() == record.seed
        on_time = before.on_time or (solved and (days_late == 0 or ran_over))
        found[record.seed] = DayResult(before.first, before.solved or solved, on_time)
    return found


def streak_length(records: Records, modes: Sequence[Mode[State]], today: date) -> int:
    """The number of days in a row on which any puzzle was solved on time.

    Today does not break it yet.
    """
    streak = 0
    for newest in range(today.toordinal(), 0, -_DAYS_AT_A_TIME):
        days = range(newest - _DAYS_AT_A_TIME + 1, newest + 1)
        kept = {
            day
            for mode in modes
            for day, each in results(records, mode, days).items()
            if each.on_time
        }
        for day in reversed(days):
            if day in kept:
                streak += 1
            elif day != today.toordinal():
                return streak
    return streak


def next_step(result: DayResult, unfinished: Game[State] | None, is_today: bool) -> NextStep:
    """Decides what a puzzle's button does. An unfinished replay never hides a result."""
    if unfinished and unfinished.fresh:
        return NextStep.CONTINUE
    if result.on_time if is_today else result.solved:
        return NextStep.RESULT
    return NextStep.CONTINUE if unfinished else NextStep.BEGIN


def day_to_show(today: date, left_yesterday: Sequence[Game[State] | None]) -> date:
    """The day on which the calendar opens.

    That is yesterday if a first attempt was cut short by midnight.
    """
    cut_short = any(game and game.fresh and game.match.under_way for game in left_yesterday)
    return today - timedelta(days=1) if cut_short else today


def streak_text(streak: int) -> str:
    return ngettext("{count} day running", "{count} days running", streak).format(count=streak)


def result_text(mode: Mode[S], result: DayResult) -> str:
    """A result in words. It is that of the attempt that counts."""
    if result.first is None:
        return ""
    first = result.first
    counts = first.fresh or result.late
    figure = mode.scoring.headline(first.figures) if counts else formats.NOTHING
    if figure == formats.NOTHING:
        figure = _("Solved") if result.solved else _("Not cleared")
    elif not first.figures.get("cleared", True):
        figure = _("{detail}, not cleared").format(detail=figure)
    figure = formats.with_help(figure, first.helped)
    return _("{detail}, late").format(detail=figure) if result.late else figure


def share_text(
    day: date, results: Sequence[tuple[Mode[State], str, DayResult]], streak: int
) -> str:
    """The day's results as a few lines for a chat. They give none of the cards away."""
    lines = [_("Threefold Daily, {day}").format(day=formats.day(day))]
    for mode, name, result in results:
        star = "★" if result.solved else "☆"
        lines.append(f"{star} {name}: {result_text(mode, result) or formats.NOTHING}")
    if streak:
        lines.append(streak_text(streak))
    return "\n".join(lines)

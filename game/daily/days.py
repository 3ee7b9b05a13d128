"""Works out a player's result on each day, their streak, and the texts about both."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.engine.attempt import Origin, Reward
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.scoring import figures_of
from game.engine.search import BackgroundJob
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.store.game_rows import Game
from game.store.games import Games
from game.store.records import Record, Records

_DAYS_AT_A_TIME = 40


class DayResult(NamedTuple):
    """How a player has done at one puzzle on one day."""

    # The attempt that counts: the first, or if that was left unfinished, the first that was
    # finished.
    first: Record | None = None
    solved: bool = False
    on_time: bool = False  # Whether it counts towards the streak.
    par: int | None = None  # The best score that the puzzle allows, once that is known.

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
    played = [record for record in records.of_seeds(mode, days) if _counts(mode, record)]
    for record in sorted(played, key=lambda record: record.origin is not Origin.NEW):
        before = found.get(record.seed, DayResult(record))
        solved = bool(record.figures.get("cleared", True))
        on_time = solved and record.attempt(mode).keeps_streak(
            puzzle=date.fromordinal(record.seed), begun=record.begun, solved=record.day
        )
        found[record.seed] = DayResult(
            before.first, before.solved or solved, before.on_time or on_time
        )
    return found


def _counts(mode: Mode[S], record: Record) -> bool:
    """Whether a game shows on the calendar. One that was early or was shown how does not."""
    return record.origin is Origin.PAST_DAY or record.attempt(mode).earns(Reward.STREAK)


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
    if unfinished and unfinished.origin is Origin.NEW:
        return NextStep.CONTINUE
    if result.on_time if is_today else result.solved:
        return NextStep.RESULT
    # Today, a game that can't keep the streak gives way to a try that can.
    counts = unfinished and (unfinished.attempt.earns(Reward.STREAK) or not is_today)
    return NextStep.CONTINUE if counts else NextStep.BEGIN


def day_to_show(today: date, left_yesterday: Sequence[Game[State] | None]) -> date:
    """The day on which the calendar opens.

    That is yesterday if a first attempt was cut short by midnight.
    """
    cut_short = any(
        game and game.origin is Origin.NEW and game.match.under_way for game in left_yesterday
    )
    return today - timedelta(days=1) if cut_short else today


def with_par(games: Games, result: DayResult) -> BackgroundJob[DayResult]:
    """Adds the puzzle's par to a result, if it has one."""
    game = games.load(result.first.id) if result.first else None
    par = (yield from game.match.mode.par(game.match.opening)) if game else None
    return result._replace(par=par.score if par else None)


def par_text(match: Match[State]) -> BackgroundJob[str]:
    """A sentence that compares a finished game with par. It is empty if the puzzle has none."""
    if (par := (yield from match.mode.par(match.opening))) is None:
        return ""
    score = int(figures_of(match.state.result())["score"])
    if match.mode.ended_without_win(match.history):
        text = _("Par is {par}.")
    elif score < par.score:
        text = _("That is {percent}% of par, which is {par}.")
    else:
        text = _("You matched par!") if score == par.score else _("Your wildcard beat par, {par}.")
    return text.format(par=formats.number(par.score), percent=100 * score // par.score)


def streak_text(streak: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", streak).format(count=streak)


def result_text(mode: Mode[S], result: DayResult) -> str:
    """A result in words. It is that of the attempt that counts."""
    if result.first is None:
        return ""
    first = result.first
    counts = first.origin in (Origin.NEW, Origin.PAST_DAY)
    figure = mode.scoring.headline(first.figures) if counts else formats.NOTHING
    if figure == formats.NOTHING:
        figure = _("Solved") if result.solved else _("Not cleared")
    elif not first.figures.get("cleared", True):
        text = (
            _("{detail} at first, cleared later") if result.solved else _("{detail}, not cleared")
        )
        figure = text.format(detail=figure)
    if result.par and counts:
        figure = _("{detail} (par {par})").format(detail=figure, par=formats.number(result.par))
    figure = formats.with_help(figure, first.helped)
    return _("{detail}, late").format(detail=figure) if result.late else figure


def share_text(
    day: date, results: Sequence[tuple[Mode[State], str, DayResult]], streak: int
) -> str:
    """The day's results as a few lines for a chat. They give none of the cards away."""
    lines = [_("Threefold Daily, {day}").format(day=formats.day(day))]
    for mode, name, result in results:
        star = "★" if result.solved else "☆"
        lines.append(
            formats.labelled(f"{star} {name}", result_text(mode, result) or formats.NOTHING)
        )
    if streak:
        lines.append(streak_text(streak))
    return "\n".join(lines)


def latest_day(games: Games, records: Records, modes: Sequence[Mode[State]], today: date) -> date:
    """Today, or tomorrow for a player who began its puzzle and then travelled west."""
    tomorrow = today.toordinal() + 1
    for mode in modes:
        origins = [game.origin for game in games.all_unfinished(mode, seed=tomorrow)]
        origins += [each.origin for each in records.of_seeds(mode, range(tomorrow, tomorrow + 1))]
        if Origin.NEW in origins:
            return date.fromordinal(tomorrow)
    return today

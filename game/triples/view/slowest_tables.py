"""Starts the drill of a player's slowest tables, and compares then with now at its end."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from game.cards.pack import PACK
from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.mode_view import Ending
from game.screens.services import Services
from game.store.game_rows import Game
from game.triples.coach import Take, takes_of
from game.triples.drills import SLOWEST, Training
from game.triples.modes import TRAIN
from game.triples.slowest_tables import NOTES_KEY, SlowTable, disguised, tables_in
from game.triples.stored_progress import Progress, stored_progress
from game.ui.canvas import Canvas
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.widgets import section


def start_slowest_tables(services: Services, replacing: Game[State] | None) -> None:
    def start(progress: Progress) -> None:
        if not progress.slowest_tables:
            services.notices.tell(_("This drill needs more tables. Play a game of Triples first."))
            return
        rng = SeededRandom(services.environment.seed())
        tables = rng.shuffled(progress.slowest_tables)
        dealt = PACK.write(card for table in tables for card in disguised(table, rng))
        if replacing:
            services.stack.top.leave()
            services.launcher.retire(replacing)
        match = Match(TRAIN, SLOWEST, dealt)
        services.launcher.begin(match, Origin.NEW, {NOTES_KEY: tables})

    services.stack.top.time.start_job(stored_progress(services.games, services.records), start)


def slowest_tables_ending(game: Game[Training], usual: Ending) -> Ending:
    tables, takes = tables_in(game.notes), takes_of(game.match.history)
    if len(tables) != len(takes):
        return usual._replace(headline=_("Round complete"), line="")
    then, now = fmean(table.then_ms for table in tables), fmean(take.ms for take in takes)
    quick = sum(map(SlowTable.is_quick, tables, takes))
    par = fmean(table.par_ms for table in tables)
    line = _("Then {then} a table, now {now}. Your usual pace is {par}.").format(
        then=formats.seconds(then), now=formats.seconds(now), par=formats.seconds(par)
    )
    # These were the player's worst times, so merely to beat them is no progress.
    are_all_quick = quick == len(tables)
    text = _(
        "{count} of {total} at your usual pace or better. "
        "A table comes back until that has happened twice."
    )
    return usual._replace(
        headline=_("All solved quickly!") if are_all_quick else _("Round complete"),
        line=line,
        note=text.format(count=quick, total=len(tables)),
        celebrate=are_all_quick,
        picture=partial(_view_then_and_now, tables, takes),
    )


def _view_then_and_now(
    tables: Sequence[SlowTable], takes: Sequence[Take], canvas: Canvas, box: Box
) -> None:
    bar_chart(
        canvas,
        section(canvas, box, _("Front: this time. Behind: last time")),
        values=[take.ms / 1000 for take in takes],
        hollow=[index for index, take in enumerate(takes) if take.guided],
        behind=[table.then_ms / 1000 for table in tables],
    )

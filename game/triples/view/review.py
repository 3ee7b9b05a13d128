"""Reviews of Triples, training and the daily puzzle."""

from datetime import timedelta
from functools import partial

from game.art import shapes, theme
from game.art.lettering import Weight
from game.cards.pack import differing
from game.cards.words import Style
from game.daily.streaks import days_running
from game.engine.mode import DAILY, TRAIN
from game.screens.review import Review, halves
from game.screens.scene import Scene
from game.store.games import Game
from game.triples.drills import Daily, Training
from game.triples.history import stored_blind_spot
from game.triples.rules import Triples
from game.triples.coach import Take, takes_of
from game.triples.words import blind_spot_sentence, kind_name
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.cards import ASPECT, card_row, ring, still_cards
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.widgets import Button, button, titled_panel
from game.words import formats
from game.words.language import _, ngettext

_ROUNDS_SHOWN = 12


def _seconds(takes: list[Take]) -> list[float]:
    return [take.ms / 1000 for take in takes]


class TriplesReview(Review):
    def __init__(self, scene: Scene, game: Game[Triples]) -> None:
        self._shell = shell = scene.shell
        self._takes = takes = takes_of(game.match)
        self._chosen = max(range(len(takes)), key=lambda index: takes[index].ms, default=0)
        self._other = 0
        self._blind_spot: str | None = None
        scene.think(stored_blind_spot(shell.games, shell.records), self._diagnose)

    def view(self, canvas: Canvas, box: Box) -> None:
        left, right = halves(box)
        chart = titled_panel(
            canvas, left, _("Seconds for each triple"), _("Click a bar to see that table")
        )
        if self._blind_spot:
            self._view_blind_spot(canvas, chart.band(-68, 68), self._blind_spot)
            chart = chart.trimmed(bottom=76)
        helped = [index for index, take in enumerate(self._takes) if take.guided]
        bar_chart(canvas, chart, _seconds(self._takes), self._chosen, self._choose, hollow=helped)
        if self._takes:
            self._view_take(canvas, right, self._takes[self._chosen])

    def _view_blind_spot(self, canvas: Canvas, box: Box, kind: str) -> None:
        canvas.text(blind_spot_sentence(kind), box.trimmed(right=266), 24, theme.GOLD, align=LEFT)
        train = Button("train", _("Train this kind"), partial(self._shell.deal, TRAIN, kind))
        button(canvas, box.right_part(250), train)

    def _view_take(self, canvas: Canvas, box: Box, take: Take) -> None:
        title = _("Triple {number} took {time}").format(
            number=self._chosen + 1, time=formats.seconds(take.ms)
        )
        kind = kind_name(f"differ{len(differing(take.taken))}")
        aside = _("It was shown") if take.shown else _("With help") if take.guided else kind
        room = titled_panel(canvas, box, title, aside)
        cells = room.trimmed(bottom=96).grid(len(take.table) // 3, 3, 24, ASPECT)
        other = take.others[self._other] if take.others else ()
        for card in other:
            ring(canvas, cells[take.table.index(card)], theme.GOLD, 11 if card in take.taken else 6)
        style = Style(colour_cue=canvas.settings.colour_cue)
        still_cards(canvas, cells, take.table, style, dict.fromkeys(take.taken, theme.GOOD))
        footer, count = room.band(-76, 76), len(take.others)
        if count > 1:
            label = _("Next: {number}/{count}").format(number=self._other + 1, count=count)
            button(canvas, footer.right_part(190).inset(0, 6), Button("other", label, self._next))
            footer = footer.trimmed(right=204)
        text = ngettext(
            "Green borders: yours. Yellow: the one other triple.",
            "Green borders: yours. Yellow: one of {count} others.",
            count,
        )
        text = text.format(count=count) if count else _("This was the only triple on the table.")
        canvas.text(text, footer.inset(0, -6), 24, theme.DIM, align=LEFT)

    def _choose(self, index: int) -> None:
        self._chosen, self._other = index, 0

    def _next(self) -> None:
        self._other = (self._other + 1) % len(self._takes[self._chosen].others)

    def _diagnose(self, kind: str | None) -> None:
        self._blind_spot = kind


class TrainReview(Review):
    def __init__(self, scene: Scene, game: Game[Training]) -> None:
        self._kind = game.match.option
        self._takes = takes_of(game.match)
        latest = scene.shell.records.latest(TRAIN, [self._kind], _ROUNDS_SHOWN)
        earlier = [r for r in reversed(latest) if r.fresh and r.rank and r.id != game.id]
        self._rounds = [record.figures["average_ms"] / 1000 for record in earlier]
        self._this_round = None
        if (average := game.match.state.average_ms) is not None:
            self._this_round = len(self._rounds)
            self._rounds.append(average / 1000)

    def view(self, canvas: Canvas, box: Box) -> None:
        left, right = halves(box, 1)
        chart = titled_panel(canvas, left, _("Seconds for each table"), kind_name(self._kind))
        bar_chart(canvas, chart, _seconds(self._takes))
        chart = titled_panel(canvas, right, _("Average of each round"), _("This one is yellow"))
        bar_chart(canvas, chart, self._rounds, self._this_round)


class DailyReview(Review):
    def __init__(self, scene: Scene, game: Game[Daily]) -> None:
        self._takes = takes_of(game.match)
        self._today = scene.shell.today
        self._days = scene.shell.records.daily_days()
        self._week = {
            day: scene.shell.records.first_of_deal(DAILY.code("", day.toordinal()))
            for day in (self._today - timedelta(days=back) for back in reversed(range(7)))
        }

    def view(self, canvas: Canvas, box: Box) -> None:
        left, right = halves(box)
        room = titled_panel(canvas, left, _("The six triples"))
        cells = [cell for column in room.columns(2, gap=28) for cell in column.rows(3, gap=12)]
        style = Style(colour_cue=canvas.settings.colour_cue)
        for cell, take in zip(cells, self._takes, strict=False):
            card_row(canvas, cell.trimmed(bottom=36), sorted(take.taken), style, gap=8)
            time = _("shown") if take.shown else formats.seconds(take.ms)
            canvas.text(time, cell.band(-40, 32), 22, theme.DIM, align=RIGHT)
        self._view_streak(canvas, titled_panel(canvas, right, _("Your streak")))

    def _view_streak(self, canvas: Canvas, box: Box) -> None:
        streak = days_running(self._days, self._today)
        canvas.text(str(streak), box.band(10, 170), 150, theme.GOLD, Weight.BLACK)
        canvas.text(ngettext("day running", "days running", streak), box.band(180, 44), 30)
        cells = box.band(260, 60).columns(len(self._week))
        for cell, (day, first) in zip(cells, self._week.items(), strict=True):
            done = day.toordinal() in self._days
            canvas.picture(shapes.disc, cell.middle(cell.h), theme.GOOD if done else theme.EDGE)
            canvas.text(str(day.day), cell, 24, theme.INK if done else theme.TEXT, Weight.BOLD)
            if first and first.fresh and first.rank:
                time = formats.clock(first.figures["time_ms"])
                canvas.text(time, cell.band(cell.h + 8, 30), 22, theme.DIM)
        canvas.text(_("There is a new puzzle every day."), box.band(-70, 70), 24, theme.DIM)

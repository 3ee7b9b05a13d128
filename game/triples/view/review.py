"""The reviews of Triples and its variants, and of the six-triple puzzle."""

from collections.abc import Sequence
from functools import partial

from game.art.theme import Gap, Height, TextStyle, Tone
from game.cards.pack import differing
from game.cards.view.areas import ASPECT, ROWS
from game.cards.view.pictures import card_row, still_cards
from game.cards.view.style import style_of
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.screens.mode_view import Review
from game.screens.review import halves
from game.screens.services import Services
from game.store.game_rows import Game
from game.triples.coach import Take, costliest, own_par, tables_of, takes_of
from game.triples.drills import SixTriples
from game.triples.duel import RIVAL, Duel
from game.triples.history import stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.matching import AnyMatching
from game.triples.modes import TRAIN
from game.triples.texts import KIND_NAMES, blind_spot_sentence
from game.triples.variants import TRIPLES
from game.ui.buttons import Button, button
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import ring
from game.ui.charts import bar_chart
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import titled_panel

_TABLES_NAMED = 3


class MatchingReview(Review):
    """Charts the time of each table, and shows the table that is chosen."""

    def __init__(
        self, services: Services, time: Timeline, game: Game[AnyMatching], seats: Sequence[str] = ()
    ) -> None:
        """`seats` names those who played a duel, which has no par."""
        self._services, self._seats = services, seats
        self._has_rival = isinstance(game.match.state, Duel) and bool(game.match.state.rival_search)
        self._takes = takes = tables_of(game.match.history)
        self._par = [] if seats else [ms / 1000 for ms in own_par(takes)]
        self._costliest = [] if seats else costliest(takes, _TABLES_NAMED)
        self._chosen, self._other = next(iter(self._costliest), 0), 0
        self._blind_spot: str | None = None
        if game.match.mode.name == TRIPLES.name and game.player == services.players.current.id:
            time.start_job(
                stored_blind_spot(services.games, services.records), self._show_blind_spot
            )

    def buttons(self) -> list[Button]:
        if not self._blind_spot:
            return []
        train = partial(self._services.launcher.deal, TRAIN, self._blind_spot)
        return [Button("train", _("Train this kind"), train, "target")]

    def view(self, canvas: Canvas, box: Box) -> None:
        takes = self._takes
        if not takes:
            canvas.panel(box)
            canvas.text(_("Nothing was taken, so there is nothing to look back on."), box)
            return
        if len(takes) > 1:
            left, box = halves(box)
            self._view_chart(canvas, left)
        self._view_take(canvas, box, takes[self._chosen])

    def _view_chart(self, canvas: Canvas, box: Box) -> None:
        space = titled_panel(canvas, box, _("Seconds for each table"), _("Choose a bar to see it"))
        lines = []
        if self._par:
            lines.append(
                (_("Behind each bar is par: that table’s time at this game’s pace."), Tone.DIM)
            )
        if self._has_rival:
            lines.append(
                (_("Hollow bars: taken by {name}.").format(name=self._seats[RIVAL]), Tone.DIM)
            )
        if self._costliest:
            tables = formats.joined(*(str(index + 1) for index in self._costliest))
            lines.append(
                (
                    _("Tables with most time lost against par: {tables}").format(tables=tables),
                    Tone.TEXT,
                )
            )
        if self._blind_spot:
            lines.append((blind_spot_sentence(KINDS[self._blind_spot]), Tone.GOLD))
        chart, *rows = space.split_rows(None, *[Height.LINE] * len(lines))
        for row, (text, tone) in zip(rows, lines, strict=True):
            canvas.text(text, row, TextStyle.NOTE, tone, LEFT)
        seconds = [take.ms / 1000 for take in self._takes]
        hollow = [
            index
            for index, take in enumerate(self._takes)
            if take.guided or not take.taken or (self._has_rival and take.seat == RIVAL)
        ]
        bar_chart(
            canvas,
            chart,
            values=seconds,
            chosen=self._chosen,
            choose=self._choose,
            hollow=hollow,
            behind=self._par,
        )

    def _view_take(self, canvas: Canvas, box: Box, take: Take) -> None:
        title = (
            _("Table {number} took {time}")
            if take.taken
            else _("Table {number}: time ran out after {time}")
        )
        title = title.format(number=self._chosen + 1, time=formats.seconds(take.ms))
        kind = _(KIND_NAMES[f"differ{len(differing(take.taken))}"]) if len(take.taken) == 3 else ""
        aside = _("It was shown") if take.shown else _("With help") if take.guided else kind
        grid, foot = titled_panel(canvas, box, title, aside).split_rows(
            None, Height.BUTTON, gap=Gap.S
        )
        table = take.table + take.last
        cells = grid.inset(Gap.S).grid(len(table) // ROWS, ROWS, Gap.M + Gap.XS, ASPECT)
        for card in take.others[self._other] if take.others else ():
            ring(canvas, cells[table.index(card)], Tone.GOLD, 11 if card in take.taken else Gap.XS)
        style = style_of(canvas.settings)
        still_cards(canvas, cells, table, style, dict.fromkeys(take.taken, Tone.GOOD))
        if (count := len(take.others)) > 1:
            foot, corner = foot.split_columns(None, 190, gap=Gap.S)
            button(
                canvas,
                corner,
                Button("other", f"{self._other + 1}/{count}", self._show_next_alternative, "next"),
            )
        canvas.text(self._legend(take), foot, TextStyle.NOTE, Tone.DIM, LEFT)

    def _legend(self, take: Take) -> str:
        count = len(take.others)
        if not take.taken:
            text = ngettext(
                "Yellow: the one way to go on.", "Yellow: one of {count} ways to go on.", count
            )
            return text.format(count=count)
        green = _("Green: what was taken.")
        if self._seats:
            green = _("Green: taken by {name}.").format(name=self._seats[take.seat])
        yellow = ngettext("Yellow: the one other way.", "Yellow: one of {count} other ways.", count)
        others = yellow.format(count=count) if count else _("There was nothing else on this table.")
        return f"{green} {others}"

    def _choose(self, index: int) -> None:
        self._chosen, self._other = index, 0

    def _show_next_alternative(self) -> None:
        self._other = (self._other + 1) % len(self._takes[self._chosen].others)

    def _show_blind_spot(self, kind: str | None) -> None:
        self._blind_spot = kind


class SixReview(Review):
    """Shows the six triples with the time that each took."""

    def __init__(self, game: Game[SixTriples]) -> None:
        self._takes = takes_of(game.match.history)

    def view(self, canvas: Canvas, box: Box) -> None:
        space = titled_panel(canvas, box, _("The six triples"))
        for cell, take in zip(space.cells(3, 2, Gap.XL), self._takes, strict=False):
            cards, time = cell.middle(cell.w, min(cell.h, cell.w / 2.6)).split_rows(
                None, Height.LINE
            )
            card_row(canvas, cards, sorted(take.taken), style_of(canvas.settings))
            canvas.text(_("shown") if take.shown else formats.seconds(take.ms), time, tone=Tone.DIM)

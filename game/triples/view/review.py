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
from game.triples.coach import Take, costliest, own_par, tables_of, takes_of, with_wrong_picks
from game.triples.drills import SixTriples
from game.triples.duel import RIVAL, Duel
from game.triples.history import stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.matching import AnyMatching
from game.triples.modes import TRAIN
from game.triples.patterns import closest_pairing
from game.triples.texts import KIND_NAMES, blind_spot_sentence
from game.triples.variants import TRIPLES
from game.triples.view.pictures import view_pairing
from game.triples.wrong_picks import wrong_picks_of
from game.ui.actions import Action
from game.ui.buttons import Button, button
from game.ui.canvas import LEFT, Canvas
from game.ui.cards import cross_out, ring
from game.ui.charts import bar_chart
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.timeline import Timeline
from game.ui.widgets import chip, control_panel, section

_TABLES_NAMED = 3
_MOST_NUMBERS = 4  # On one card.


class MatchingReview(Review):
    """Charts the time of each table, and shows the chosen one. Its answer is hidden at first."""

    def __init__(
        self, services: Services, time: Timeline, game: Game[AnyMatching], seats: Sequence[str] = ()
    ) -> None:
        """`seats` names those who played a duel, which has no par."""
        history, state = game.match.history, game.match.state
        self._services, self._seats = services, seats
        self._has_rival = isinstance(state, Duel) and bool(state.rival_search)
        wrong_picks = wrong_picks_of(history, game.notes) or ()
        self._takes = takes = with_wrong_picks(tables_of(history), wrong_picks)
        self._par = [] if seats else [ms / 1000 for ms in own_par(takes)]
        self._costliest = [] if seats else costliest(takes, _TABLES_NAMED)
        self._choose(next(iter(self._costliest), 0))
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
            canvas.text(_("Nothing was taken, so there is nothing to look back on."), box)
            return
        if len(takes) > 1:
            left, box = halves(box, left_share=0.62)
            self._view_chart(canvas, left)
        self._view_take(canvas, box, takes[self._chosen])

    def _view_chart(self, canvas: Canvas, box: Box) -> None:
        space = section(canvas, box, _("Seconds for each table"))
        lines = []
        if self._par:
            lines.append((_("Wide bars are par: the time to expect at this pace."), Tone.DIM))
        if self._has_rival:
            lines.append(
                (_("Hollow bars: taken by {name}.").format(name=self._seats[RIVAL]), Tone.DIM)
            )
        if self._blind_spot:
            lines.append((blind_spot_sentence(KINDS[self._blind_spot]), Tone.GOLD))
        links_height = Height.LINE + Height.TAB if self._costliest else 0
        chart, *rows, links = space.split_rows(
            None, *[Height.TAB + Gap.XS] * len(lines), links_height
        )
        for row, (text, tone) in zip(rows, lines, strict=True):
            canvas.text(text, row, TextStyle.NOTE, tone, LEFT)
        hollow = [
            index
            for index, take in enumerate(self._takes)
            if take.guided or not take.taken or (self._has_rival and take.seat == RIVAL)
        ]
        seconds = [take.ms / 1000 for take in self._takes]
        bar_chart(
            canvas,
            chart,
            values=seconds,
            chosen=self._chosen,
            choose=self._choose,
            hollow=hollow,
            behind=self._par,
        )
        if self._costliest:
            title, row = links.split_rows(Height.LINE, None)
            canvas.text(_("Most time lost against par:"), title, TextStyle.NOTE, align=LEFT)
            for cell, index in zip(
                row.columns(_TABLES_NAMED, Gap.S), self._costliest, strict=False
            ):
                control = Control(("slow", index), cell, partial(self._choose, index))
                label = _("Table {number}").format(number=index + 1)
                canvas.text(
                    label,
                    control_panel(canvas, control, chosen=index == self._chosen),
                    TextStyle.STRONG,
                )

    def _view_take(self, canvas: Canvas, box: Box, take: Take) -> None:
        title = (
            _("Table {number} took {time}")
            if take.taken
            else _("Table {number}: time ran out after {time}")
        )
        title = title.format(number=self._chosen + 1, time=formats.seconds(take.ms))
        space = section(canvas, box, title, self._aside(take))
        grid, foot = space.split_rows(None, Height.BUTTON, gap=Gap.S)
        match = take.taken or take.others[self._other]
        if len(match) == 4:
            grid, pairs = grid.columns((3, 1), Gap.S)
            if self._shows_answer:
                view_pairing(canvas, pairs, closest_pairing(match), style_of(canvas.settings))
        table = take.table + take.last
        cells = grid.inset(Gap.S).grid(len(table) // ROWS, ROWS, Gap.M + Gap.XS, ASPECT)
        if not self._shows_answer:
            still_cards(canvas, cells, table, style_of(canvas.settings))
            words, corner = foot.split_columns(None, 340, gap=Gap.S)
            canvas.text(_("Search it again, if you like."), words, TextStyle.NOTE, Tone.DIM, LEFT)
            button(
                canvas,
                corner,
                Button(
                    "answer", _("Show the answer"), self._show_answer, "eye", action=Action.HINT
                ),
            )
            return
        for card in take.others[self._other] if take.others else ():
            ring(canvas, cells[table.index(card)], Tone.GOLD, 11 if card in take.taken else Gap.XS)
        still_cards(
            canvas, cells, table, style_of(canvas.settings), dict.fromkeys(take.taken, Tone.GOOD)
        )
        _view_wrong_picks(canvas, cells, take)
        if (count := len(take.others)) > 1:
            foot, corner = foot.split_columns(None, 190, gap=Gap.S)
            button(
                canvas,
                corner,
                Button("other", f"{self._other + 1}/{count}", self._show_next_alternative, "next"),
            )
        canvas.text(self._legend(take), foot, TextStyle.NOTE, Tone.DIM, LEFT)

    def _aside(self, take: Take) -> str:
        if take.guided:
            return _("It was shown") if take.shown else _("With help")
        is_told = self._shows_answer and len(take.taken) == 3
        return _(KIND_NAMES[f"differ{len(differing(take.taken))}"]) if is_told else ""

    def _legend(self, take: Take) -> str:
        count = len(take.others)
        if not take.taken:
            text = ngettext(
                "Yellow: the one way to go on.", "Yellow: one of {count} ways to go on.", count
            )
            parts = [text.format(count=count)]
        else:
            green = _("Green: what was taken.")
            if self._seats:
                green = _("Green: taken by {name}.").format(name=self._seats[take.seat])
            yellow = ngettext(
                "Yellow: the one other way.", "Yellow: one of {count} other ways.", count
            )
            parts = [
                green,
                yellow.format(count=count) if count else _("There was nothing else on this table."),
            ]
        if (wrong := len(take.wrong_picks)) == 1:
            parts.append(_("Crosses: a wrong pick."))
        elif wrong:
            text = ngettext("Numbers: {count} wrong pick.", "Numbers: {count} wrong picks.", wrong)
            parts.append(text.format(count=wrong))
        return " ".join(parts)

    def _choose(self, index: int) -> None:
        self._chosen, self._other, self._shows_answer = index, 0, False

    def _show_answer(self) -> None:
        self._shows_answer = True

    def _show_next_alternative(self) -> None:
        self._other = (self._other + 1) % len(self._takes[self._chosen].others)

    def _show_blind_spot(self, kind: str | None) -> None:
        self._blind_spot = kind


def _view_wrong_picks(canvas: Canvas, cells: Sequence[Box], take: Take) -> None:
    """Crosses the cards of a table's one wrong pick. If there were several, it numbers them."""
    for box, card in zip(cells, take.table + take.last, strict=False):
        numbers = [str(number) for number, pick in enumerate(take.wrong_picks, 1) if card in pick]
        if numbers and len(take.wrong_picks) == 1:
            cross_out(canvas, box, size=Height.LINE)
        elif numbers:
            chip(canvas, " ".join(numbers[:_MOST_NUMBERS]), (box.centre[0], box.y), Tone.BAD)


class SixReview(Review):
    """Shows the six triples with the time that each took."""

    def __init__(self, game: Game[SixTriples]) -> None:
        self._takes = takes_of(game.match.history)

    def view(self, canvas: Canvas, box: Box) -> None:
        space = section(canvas, box, _("The six triples"))
        for cell, take in zip(space.cells(3, 2, Gap.XL), self._takes, strict=False):
            cards, time = cell.middle(cell.w, min(cell.h, cell.w / 2.6)).split_rows(
                None, Height.LINE
            )
            card_row(canvas, cards, sorted(take.taken), style_of(canvas.settings))
            canvas.text(_("shown") if take.shown else formats.seconds(take.ms), time, tone=Tone.DIM)

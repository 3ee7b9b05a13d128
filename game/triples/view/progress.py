"""The page that shows whether a player is getting faster at Triples."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.cards.pack import PACK, Property
from game.cards.view.pictures import card_row
from game.cards.view.style import style_of
from game.engine.mode import Mode
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.screens.dialogs import ask_before_new
from game.screens.how_to import explain_then
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.triples.drills import SLOWEST
from game.triples.kinds import KINDS
from game.triples.modes import TRAIN
from game.triples.progress import Trend, monday_of
from game.triples.stored_progress import BlindSpot, Progress, stored_progress
from game.triples.texts import blind_spot_sentence
from game.triples.third_card import THIRD_CARD
from game.triples.view.mountain import view_mountain
from game.triples.view.pictures import KIND_EXAMPLES
from game.triples.view.slowest_tables import start_slowest_tables
from game.triples.view.third_card import THIRD_CARD_VIEW
from game.ui.buttons import Button, button, icon_button
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.geometry import Box
from game.ui.widgets import caption, meter

_LOWER_HEIGHT = 400
_FIGURES_WIDTH = 440


class ProgressScene(Scene):
    """Shows the player's pace over time, their time for each kind of triple, and two drills."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._progress: Progress | None = None
        self.time.start_job(stored_progress(services.games, services.records), self._show)

    @property
    def scenery(self) -> Scenery:
        return Scenery("twilight", 0.547, seed=5, tall=0.3, dim=True)

    def view(self, canvas: Canvas) -> None:
        top, upper, lower = canvas.page.split_rows(Height.BUTTON, None, _LOWER_HEIGHT, gap=Gap.S)
        back, title = top.split_columns(top.h, None, gap=Gap.M)
        canvas.text(_("Triples progress"), title, TextStyle.TITLE, align=LEFT)
        if progress := self._progress:
            figures, mountain = upper.split_columns(_FIGURES_WIDTH, None, gap=Gap.M)
            view_mountain(canvas, mountain, progress.periods, self._labels(progress))
            self._view_figures(canvas, figures, progress)
            kinds, side = lower.columns((3, 2), Gap.M)
            _view_kinds(canvas, kinds, progress)
            self._view_side(canvas, side, progress)
        else:
            canvas.text(_("Looking back over your games…"), upper, TextStyle.LABEL)
        icon_button(canvas, back, Button("back", _("Back"), self._services.stack.pop, "back"))

    def _show(self, progress: Progress) -> None:
        self._progress = progress
        # Treating this as a new scene spreads the drawing of its pictures over several frames.
        self.arrived_at = self.time.now

    def _labels(self, progress: Progress) -> list[str]:
        today = self._services.environment.today
        if progress.by_week:
            names = {monday_of(today): _("This week")}
        else:
            names = {today: _("Today"), today - timedelta(1): _("Yesterday")}
        days = (period.first_day for period in progress.periods)
        return [names.get(day) or formats.day_and_month(day) for day in days]

    def _view_figures(self, canvas: Canvas, box: Box, progress: Progress) -> None:
        label, figure, trend, note = box.inset(Gap.L, Gap.M).split_rows(Height.TAB, 170, 130, None)
        if progress.periods:
            text = formats.joined(_("Average time"), self._labels(progress)[-1])
            canvas.text(text, label, TextStyle.STRONG, Tone.DIM)
            canvas.display(
                formats.seconds(progress.periods[-1].average_ms), figure, DisplaySize.LARGE
            )
        else:
            canvas.text(_("No game counts yet"), figure, TextStyle.TITLE)
        tone = Tone.GOOD if progress.trend.gain_ms > 0 else Tone.TEXT
        canvas.text(_trend_text(progress.trend), trend, TextStyle.STRONG, tone)
        text = _("Only new deals of classic Triples count, and no table on which you had help.")
        canvas.text(text, note, TextStyle.CAPTION, Tone.DIM)

    def _view_side(self, canvas: Canvas, box: Box, progress: Progress) -> None:
        services = self._services
        wrong, *rows = box.inset(Gap.M).split_rows(None, Height.ROW, Height.ROW, gap=Gap.M)
        share, words = wrong.split_columns(170, None, gap=Gap.S)
        canvas.text(_percent(progress.wrong_share), share, TextStyle.FIGURE)
        if progress.wrong_share is None:
            note = _("They are counted from your next game on.")
        elif progress.earlier_wrong_share is None:
            note = _("of all picks in your latest games")
        else:
            note = _("{share} in the games before").format(
                share=_percent(progress.earlier_wrong_share)
            )
        caption(canvas, words, _("Wrong picks"), note)
        slowest = Button(
            "slowest", _("Practise my 10 slowest tables"), None, "play", note=_("needs more games")
        )
        if progress.slowest_tables:
            practise = partial(
                self._ask_then, TRAIN, SLOWEST, partial(start_slowest_tables, services)
            )
            slowest = slowest._replace(callback=practise, note="", primary=True)
        deal = partial(services.launcher.deal, THIRD_CARD, "")
        third = partial(
            self._ask_then,
            THIRD_CARD,
            "",
            lambda old: explain_then(services, THIRD_CARD_VIEW, partial(deal, replacing=old)),
        )
        button(canvas, rows[0], slowest)
        button(canvas, rows[1], Button("third-card", _("Third card drill"), third, "target"))

    def _ask_then(
        self, mode: Mode[S], option: str, start: Callable[[Game[State] | None], object]
    ) -> None:
        old = self._services.launcher.unfinished(mode, option)
        ask_before_new(self._services, old, partial(start, old))


def progress_button(services: Services) -> Button:
    return Button(
        "progress", _("Progress"), lambda: services.stack.push(ProgressScene(services)), "chart"
    )


def _trend_text(trend: Trend) -> str:
    if trend.games_needed:
        text = ngettext(
            "{count} more game will show whether you are getting faster.",
            "{count} more games will show whether you are getting faster.",
            trend.games_needed,
        )
        return text.format(count=trend.games_needed)
    if not trend.gain_ms:
        text = ngettext(
            "No clear change over your last game",
            "No clear change over your last {count} games",
            trend.games,
        )
    elif trend.gain_ms > 0:
        text = ngettext(
            "{time} faster in your last game",
            "{time} faster over your last {count} games",
            trend.games,
        )
    else:
        text = ngettext(
            "{time} slower in your last game",
            "{time} slower over your last {count} games",
            trend.games,
        )
    return text.format(count=trend.games, time=formats.seconds(max(100, abs(trend.gain_ms))))


def _percent(share: float | None) -> str:
    return formats.NOTHING if share is None else _("{count}%").format(count=round(100 * share))


def _view_kinds(canvas: Canvas, box: Box, progress: Progress) -> None:
    bars, foot = box.inset(Gap.M, Gap.S).split_rows(None, Height.ROW, gap=Gap.XS)
    times = progress.ms_by_differences
    slowest = max(times.values(), default=0)
    for count, row in enumerate(bars.rows(len(Property), Gap.XS), start=1):
        cards, label, track, figure = row.split_columns(250, 210, None, 120, gap=Gap.S)
        card_row(
            canvas, cards, PACK.read(KIND_EXAMPLES[f"differ{count}"]), style_of(canvas.settings)
        )
        text = ngettext("{count} difference", "{count} differences", count).format(count=count)
        canvas.text(text, label, TextStyle.STRONG, align=LEFT)
        is_slowest = len(times) > 1 and times.get(count) == slowest
        meter(
            canvas,
            track.middle(track.w, Gap.M + Gap.XS),
            times.get(count, 0) / (slowest or 1),
            Tone.ROSE if is_slowest else Tone.ACCENT,
        )
        canvas.text(
            formats.seconds(times.get(count)),
            figure,
            TextStyle.STRONG,
            Tone.ROSE if is_slowest else Tone.TEXT,
            RIGHT,
        )
    tone = Tone.GOLD if progress.blind_spot else Tone.DIM
    canvas.text(_blind_spot_text(progress.blind_spot), foot, TextStyle.NOTE, tone, LEFT)


def _blind_spot_text(weak: BlindSpot | None) -> str:
    if weak is None:
        return _("No blind spot shows so far. Finding one takes some five to ten games.")
    offered, taken, expected = weak.evidence
    evidence = _(
        "You could take one on {offered} tables, and did on {taken}. Chance would give {expected}."
    )
    change = _("It is shrinking.") if weak.is_shrinking else _("It is not clearly shrinking yet.")
    numbers = evidence.format(offered=offered, taken=taken, expected=round(expected))
    return f"{blind_spot_sentence(KINDS[weak.name])} {numbers} {change}"

"""The half of Scores that shows a player's best result, and how their results have moved."""

import math
from collections.abc import Sequence
from statistics import fmean

from game.art.ornaments import medal
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.engine.scoring import Scoring
from game.i18n import formats
from game.i18n.language import _, ngettext
from game.screens.mode_view import Insights
from game.store.records import Record
from game.ui.canvas import Canvas
from game.ui.charts import line_chart
from game.ui.geometry import Box
from game.ui.widgets import Stat, section, stats

_MOST_DOTS = 60
_RECENT = 5


def view_best(canvas: Canvas, box: Box, figure: str, animal: str | None) -> None:
    """Draws the best result in large letters, beside its medal if it has one."""
    if animal:
        picture, box = box.middle(min(box.w, 640)).split_columns(box.h, None, gap=Gap.M)
        canvas.picture(medal, picture, animal)
    label, lettering = box.split_rows(Height.LINE, None)
    canvas.text(_("Your highscore"), label, TextStyle.STRONG, Tone.DIM)
    canvas.display(figure, lettering, DisplaySize.BANNER)


def view_results(
    canvas: Canvas, box: Box, *, scoring: Scoring, recent: Sequence[Record], insights: Insights
) -> None:
    """Charts these games, the oldest first, above a few figures about them."""
    values = [scoring.figure(record.figures) or 0 for record in recent]
    each = max(1, math.ceil(len(values) / _MOST_DOTS))
    aside = ngettext("{count} game per dot", "{count} games per dot", each).format(count=each)
    space = section(canvas, box, _(scoring.name), aside if each > 1 else "")
    shown_stats = list(insights.stats)
    if len(values) >= _RECENT:
        lately = scoring.write(fmean(values[-_RECENT:]))
        shown_stats.insert(0, Stat(_("Last five"), lately, Tone.GOLD))
    chart, caption, figures, remark = space.split_rows(
        None,
        Height.LINE if insights.caption else 0,
        Height.BUTTON if shown_stats else 0,
        Height.BUTTON if insights.remark else 0,
        gap=Gap.S,
    )
    above_its_figures = caption.right_part(
        caption.w * len(insights.stats) / (len(shown_stats) or 1)
    )
    canvas.text(insights.caption, above_its_figures, TextStyle.CAPTION, Tone.DIM)
    stats(canvas, figures, shown_stats, TextStyle.LABEL)
    canvas.text(insights.remark, remark, TextStyle.NOTE, Tone.GOLD)
    if len(values) > 1:
        days = formats.day(recent[0].day), formats.day(recent[-1].day)
        dots = [fmean(values[at : at + each]) for at in range(0, len(values), each)]
        line_chart(canvas, chart, [dot / scoring.chart_unit for dot in dots], *days)
    else:
        canvas.text(_("A chart starts here after two new games."), chart, tone=Tone.DIM)

"""Draws what surrounds the cards in Stars: the timer, the run, the wildcard and the stars."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from game.art.folded import Foil
from game.art.ornaments import dial, folded_star, radiance, thread
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.i18n import formats
from game.i18n.language import _
from game.stars.rules import FULL_TIMER, WILD_BONUS, Stars
from game.stars.texts import rank_name
from game.stars.view.areas import FOUR_COLOURS, StarsAreas, layout_boxes
from game.stars.view.faces import wild_face
from game.stars.wildcard import is_useful, ms_on_show, on_reel
from game.ui.canvas import Canvas
from game.ui.cards import corner, empty_place, ring, view_highlight
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.motion import pop
from game.ui.sparks import burst
from game.ui.widgets import chip, key_badge

WARN_AT = 60
MILESTONES = (5, 10, 20)  # The lengths of a run that are celebrated.
SHINE_MS = 1_300

_RUN_TONES = (Tone.GOLD, Tone.GOOD, Tone.BLUE, Tone.ROSE)
_URGENT_AT = 30
_COMING = 3
_STAR = 30


def view_timer(canvas: Canvas, areas: StarsAreas, state: Stars) -> None:
    """Draws the timer as a ring round the discard pile, where the player is looking."""
    if not state.is_timed or state.is_idle:
        return
    timer = state.timer
    tone = Tone.BAD if timer <= _URGENT_AT else Tone.GOLD if timer <= WARN_AT else Tone.GOOD
    canvas.picture(dial, areas.dial, timer, FULL_TIMER, canvas.colour(tone))
    label = _("Timer {count}").format(count=timer)
    chip(canvas, label, (areas.dial.centre[0], areas.dial.bottom - Gap.S), tone)


def view_run(
    canvas: Canvas, areas: StarsAreas, state: Stars, gained: int, played_at: float
) -> None:
    if not (run := state.run):
        return
    passed = bisect(MILESTONES, run)
    if run in MILESTONES:
        burst(canvas, areas.waste.centre, played_at, 14 + 10 * passed, 220 + 50 * passed)
    if state.twist.open:  # The cards to draw need the space.
        chip(
            canvas,
            _("Run of {count}").format(count=run),
            (areas.waste.centre[0], areas.waste.bottom + Gap.L),
            _RUN_TONES[passed],
        )
        return
    space = areas.side.right_part(min(areas.side.w, 320))
    figure, label, points = space.split_rows(None, Gap.L, Height.LINE)
    size = DisplaySize.LARGE if passed else DisplaySize.BANNER
    canvas.display(str(run), figure, size, Foil.GOLD, zoom=pop(canvas, played_at))
    words = (_("in a row"), _("Good run!"), _("Great run!"), _("Stellar!"))[passed]
    canvas.text(words.upper(), label, TextStyle.STRONG, _RUN_TONES[passed])
    canvas.text(f"+{formats.number(gained)}" if gained else "", points, TextStyle.LABEL, Tone.GOOD)


def view_coming_rank(canvas: Canvas, cell: Box, rank: str, *, is_useful: bool) -> None:
    """Draws a rank on the reel. A useful one is green, and has a dot for the colour-blind."""
    canvas.text(rank, cell, TextStyle.TITLE, Tone.GOOD if is_useful else Tone.DIM)
    if is_useful:
        canvas.disc(cell.middle(Gap.S, Gap.S).moved(0, Height.LINE), Tone.GOOD)


def view_reel(canvas: Canvas, areas: StarsAreas, state: Stars, control: Control | None) -> None:
    """Draws the wildcard, and beside it the ranks that it will show next."""
    label = Box(areas.reel.x, areas.wild.bottom + Gap.XS, areas.reel.w, Height.LINE)
    if not state.wild:
        empty_place(canvas, areas.wild)
        return
    canvas.panel(areas.reel, edge=Tone.GOLD)
    cells = areas.reel.trimmed(left=areas.wild.w + Gap.S, right=Gap.M).columns(_COMING)
    for ahead, cell in enumerate(cells, 1):
        card = on_reel(state.now, ahead)
        view_coming_rank(canvas, cell, rank_name(card), is_useful=is_useful(state, card))
    card, box = on_reel(state.now), areas.wild
    if control:
        view_highlight(canvas, box, canvas.control(control))
        canvas.redraw_in(1000 / 3 - ms_on_show(state.now))
    if is_useful(state, card):
        ring(canvas, box, Tone.GOOD, width=Gap.XS)
    else:
        canvas.glow(box, Tone.GOLD, corner(box), alpha=0.5)
    canvas.picture(wild_face, box, card, canvas.settings[FOUR_COLOURS])
    key_badge(canvas, box, control.action if control else None)
    kept = _("Wildcard: {points} if kept").format(points=formats.number(WILD_BONUS))
    canvas.text(kept, label, TextStyle.NOTE, Tone.DIM)


def view_constellation(
    canvas: Canvas, areas: StarsAreas, state: Stars, runs: Sequence[Sequence[int]], shine: float
) -> None:
    """Draws a star where each card was played, and joins each run.

    `shine` rises to 1 when the level is cleared.
    """
    boxes = layout_boxes(state.layout, areas.area)
    stars = [_star_point(box, place) for place, box in enumerate(boxes)]
    points = [[stars[place] for place in run] for run in runs]
    for run in points if shine < 1 else ():
        bright = state.run and run is points[-1]
        for start, end in pairwise(run):
            _view_thread(canvas, start, end, (0.7 if bright else 0.2) * (1 - shine))
    for upper, lower in state.layout.outline if shine else ():
        _view_thread(canvas, stars[upper], stars[lower], 0.85 * shine)
    for order, point in enumerate(point for run in points for point in run):
        swell = min(1, max(0, 2 * shine - order / len(boxes)))
        star = Box.around(point, _STAR, _STAR)
        canvas.picture(radiance, star.scaled(4.5), canvas.colour(Tone.GOLD), alpha=0.7 * swell)
        if swell:
            large = star.scaled(1.8)
            canvas.picture(folded_star, large, drawn_at=star.toward(large, swell))
        else:
            canvas.picture(folded_star, star)


def _star_point(card: Box, place: int) -> Point:
    """Where a played card leaves its star. It is low on the card and a little out of line."""
    aside, down = (place * 7 % 5 - 2) * Gap.XS, 0.68 + place * 3 % 4 / 20
    return card.centre[0] + aside, card.y + card.h * down


def _view_thread(canvas: Canvas, start: Point, end: Point, alpha: float) -> None:
    (x, y), (to_x, to_y) = sorted((start, end))
    box = Box(x, min(y, to_y), to_x - x, abs(to_y - y)).inset(-1)
    line = canvas.viewport.pixels(2.5)
    canvas.picture(thread, box, to_y < y, canvas.colour(Tone.GOLD), line, alpha=alpha)

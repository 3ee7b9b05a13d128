"""What Stars shows round its cards: the timer, the wildcard, the run and a level's bonus."""

from bisect import bisect, bisect_left
from functools import partial

import pygame

from game.art import shapes, theme
from game.art.lettering import Weight
from game.cards.words import rank_name
from game.engine.state import Card
from game.screens.scene import Scene
from game.stars.rules import BONUS_A_CARD, FULL_TIMER, WILD_BONUS, Stars
from game.stars.view.table import Places
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.cards import empty_place, playing_card, ring, touch_marks
from game.ui.controls import Action, Control
from game.ui.geometry import Box
from game.ui.widgets import Button, Stat, button, key_badge, stats
from game.words import formats
from game.words.language import _, ngettext

WARN_AT = 60
MILESTONES = (5, 10, 20)  # Of a run.
_RUN_COLOURS = (theme.GOLD, theme.GOOD, theme.SKY_BLUE, theme.ROSE)
_URGENT_AT = 30
_COUNT_FROM_MS = 500
_COUNT_STEP_MS = 55


def run_colour(run: int) -> str:
    return _RUN_COLOURS[bisect(MILESTONES, run)]


def view_run(canvas: Canvas, places: Places, run: int, gained: int, zoom: float) -> None:
    """What the last card scored, and a star for each card on the way to the next milestone."""
    box, colour = places.beside(canvas.page, -1), run_colour(run)
    passed = bisect(MILESTONES, run)
    if passed:
        canvas.glow(places.waste.inset(-6), colour, 16, alpha=0.4 + 0.2 * passed)
    praise = ("", _("Good run!"), _("Great run!"), _("Stellar!"))[passed]
    canvas.text(praise, box.band(0, 44), 32, colour, Weight.BLACK)
    figure = f"+{formats.number(gained)}"
    canvas.text(figure, box.band(44, 80), 48 + 7 * passed, colour, Weight.BLACK, zoom=zoom)
    stretch = bisect_left(MILESTONES[:-1], run)
    start, goal = (0, *MILESTONES)[stretch], MILESTONES[stretch]
    for step, cell in enumerate(box.band(132, 38).grid(goal - start, 1, 4, 1), start=start + 1):
        canvas.picture(shapes.star, cell, colour if step <= run else theme.EDGE)


def view_to_beat(canvas: Canvas, places: Places, score: int, best: float) -> None:
    label, colour = (_("Beaten!"), theme.GOOD) if score > best else (_("To beat"), theme.DIM)
    box = places.beside(canvas.page, 1)
    stats(canvas, box.middle(box.w, 90), [Stat(label, formats.number(best), colour)], size=42)


def view_timer(canvas: Canvas, places: Places, state: Stars) -> None:
    row = Box(places.pile.x, places.pile.y - 46, places.wild.right - places.pile.x, 32)
    if state.practice:
        canvas.text(_("Practice: no timer and no highscore"), row, 23, theme.DIM)
        return
    if not state.timer_runs:
        return
    timer = state.timer
    colour = theme.BAD if timer <= _URGENT_AT else theme.GOLD if timer <= WARN_AT else theme.GOOD
    track = row.trimmed(right=76).inset(0, 6)
    if timer <= WARN_AT:
        canvas.glow(track, colour, 10)
    canvas.panel(track, theme.SUNKEN, radius=10)
    if timer > 0:
        canvas.panel(track.left_part(max(track.h, track.w * timer / FULL_TIMER)), colour, None, 10)
    canvas.text(str(timer), row.right_part(70), 30, weight=Weight.BLACK, align=RIGHT)


def view_wildcard(canvas: Canvas, control: Control, card: Card | None, live: bool) -> None:
    box = control.box
    if card is None:
        empty_place(canvas, box)
        return
    if live:
        touch = canvas.control(control)
        touch_marks(canvas, box, touch)
        ring(canvas, box, theme.TEXT if touch.hovered else theme.GOLD, width=6)
    playing_card(canvas, box, card)
    key_badge(canvas, box, control.hotkey if live else None)


def view_pile_labels(canvas: Canvas, places: Places, state: Stars) -> None:
    def label(text: str, card: Box, width: float = 350, colour: str = theme.DIM) -> None:
        canvas.text(text, Box.around((card.centre[0], card.bottom + 34), width, 36), 24, colour)

    kept = _("Wildcard: {points} if kept").format(points=formats.number(WILD_BONUS))
    fits = _("Play {lower} or {higher}")
    label(_("Cards to draw"), places.pile)
    label(kept if state.wild else _("Wildcard spent"), places.wild)
    if not state.cleared:
        lower, higher = rank_name(state.waste - 1), rank_name(state.waste + 1)
        label(fits.format(lower=lower, higher=higher), places.waste, 220, theme.TEXT)


class LevelCleared:
    """Counts the bonus up, a thousand at a time."""

    def __init__(self, scene: Scene, state: Stars) -> None:
        self._state = state
        self._sound = scene.shell.sound
        self._counted = 0
        self._ready = False  # A click meant for the last card must not skip this.
        scene.after(_COUNT_FROM_MS, lambda: setattr(self, "_ready", True))
        for step, total in enumerate(range(0, self.uncounted + 1, BONUS_A_CARD)):
            scene.after(_COUNT_FROM_MS + step * _COUNT_STEP_MS, partial(self._count, total))

    @property
    def uncounted(self) -> int:
        return self._state.pile_bonus + self._state.wild_bonus - self._counted

    def view(self, canvas: Canvas, area: Box, go_on: Action) -> None:
        state = self._state
        box = area.middle(820, 440)
        canvas.panel(box, edge=theme.GOLD, radius=32, line=3)
        inner = box.inset(56, 36)
        title = _("Level {level} cleared!").format(level=state.level)
        canvas.text(title, inner.band(0, 80), 62, theme.GOLD, Weight.BLACK)
        left = len(state.pile)
        cards = ngettext("{count} card left to draw", "{count} cards left to draw", left)
        for_cards = min(self._counted, state.pile_bonus)
        lines = {
            cards.format(count=left): for_cards,
            _("Wildcard kept") if state.wild else _("Wildcard spent"): self._counted - for_cards,
        }
        for row, (label, points) in zip(inner.band(104, 136).rows(2), lines.items(), strict=True):
            canvas.text(label, row.trimmed(right=220), 32, align=LEFT)
            figure = f"+{formats.number(points)}"
            canvas.text(figure, row.right_part(220), 42, weight=Weight.BLACK, align=RIGHT)
        action = go_on if self._ready else None
        spec = Button("next", _("Next level"), action, primary=True, hotkey=pygame.KSCAN_SPACE)
        button(canvas, inner.band(-88, 88).middle(380), spec)

    def _count(self, total: int) -> None:
        self._counted = total
        if total:
            self._sound.play("count")

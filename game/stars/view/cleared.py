"""The celebration of a cleared level, in which the bonus for undrawn cards is counted."""

from functools import partial

import pygame

from game.art.theme import DisplaySize, Gap, Height, Tone
from game.i18n import formats
from game.i18n.language import _
from game.screens.session import GameSession
from game.stars.rules import BONUS_PER_CARD, Stars
from game.stars.view.areas import StarsAreas
from game.stars.view.panels import SHINE_MS
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.cards import card_back
from game.ui.controls import Callback
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO, fade_in, thrown
from game.ui.widgets import chip

# The count and the Next level button wait this long, so that a late click can't skip them.
_COUNT_FROM_MS = 500
_COUNT_STEP_MS = 80
_FAN_MS = 240
_FAN_DEGREES = 4


class LevelCleared:
    """Animates the end of one level, and deals the next in the meantime."""

    def __init__(self, session: GameSession[Stars], just_now: bool) -> None:
        state, time, sound = session.state, session.time, session.services.sound
        self._state, self._time = state, time
        self.next_level: str | None = None  # Set when its background job has finished.
        if not state.over:
            time.start_job(
                session.match.prepare_outcome("next"), partial(setattr, self, "next_level")
            )
        self.since = time.now if just_now else LONG_AGO
        if just_now:
            sound.play("clear")
            time.after(_COUNT_FROM_MS / 2, partial(sound.play, "shine"))
            for step in range(len(state.pile) + 1 if state.wild else len(state.pile)):
                time.after(_COUNT_FROM_MS + step * _COUNT_STEP_MS, partial(sound.play, "count"))

    def counted(self) -> int:
        """How many undrawn cards have been counted so far. The wildcard is counted after them."""
        elapsed = min(self._time.now - self.since, 60_000) - _COUNT_FROM_MS
        return max(0, int(elapsed // _COUNT_STEP_MS) + 1)

    def uncounted_points(self) -> int:
        left = len(self._state.pile) - self.counted()
        return BONUS_PER_CARD * max(0, left) + (self._state.wild_bonus if left >= 0 else 0)

    def view(self, canvas: Canvas, areas: StarsAreas, go_on: Callback | None) -> None:
        state, fanned = self._state, min(len(self._state.pile), self.counted())
        canvas.redraw_at(self.since + _COUNT_FROM_MS + _COUNT_STEP_MS * self.counted())
        way = 1 if areas.side.x > areas.pile.x else -1
        reach = way * min(Gap.L, (areas.side.w - areas.pile.w) / (len(state.pile) or 1))
        for index in range(fanned):
            share = canvas.progress(self.since + _COUNT_FROM_MS + index * _COUNT_STEP_MS, _FAN_MS)
            from_pile = len(state.pile) - index
            target = areas.pile.moved(reach * from_pile, 0.07 * from_pile**2)
            tilt = min(16, _FAN_DEGREES * (from_pile // 3))
            pose = thrown(areas.pile, target, share, lands_at=-way * tilt)
            card_back(canvas, target, drawn_at=pose.box if share < 1 else None, turn=pose.turn)
        # At the end of a game, the buttons of game over take the foot of the screen.
        chips_y = areas.pile.y - Gap.L if state.over else areas.pile.bottom + Gap.L
        if fanned:
            points = f"+{formats.number(BONUS_PER_CARD * fanned)}"
            chip(canvas, points, (areas.pile.centre[0] + way * areas.pile.w, chips_y), Tone.GOOD)
        if state.wild and self.counted() > len(state.pile):
            kept = _("Wildcard kept: +{points}").format(points=formats.number(state.wild_bonus))
            chip(canvas, kept, (areas.reel.centre[0], chips_y), Tone.GOOD)
        if go_on is None:
            return
        title = _("Level {level} cleared!").format(level=state.level)
        alpha = fade_in(canvas, self.since + SHINE_MS)
        canvas.display(title, areas.message.moved(0, -Gap.XS), DisplaySize.HEADING, alpha=alpha)
        if not canvas.is_within(self.since, _COUNT_FROM_MS):
            spec = Button("next", _("Next level"), go_on, "play", primary=True)
            space = Box(*areas.reel).middle(areas.reel.w, Height.ROW)
            button(canvas, space, spec._replace(hotkey=pygame.KSCAN_SPACE))

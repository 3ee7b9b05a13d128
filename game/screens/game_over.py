"""The game over screen."""

from collections.abc import Sequence
from functools import partial

from game.art.animals import animal, silhouette
from game.art.folded import Foil
from game.art.ornaments import folded_star, medal, rays, twinkle
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.engine.attempt import Origin, Reward
from game.engine.challenge import is_worth_beating, message_for
from game.engine.scoring import figures_of
from game.engine.standing import ANIMAL_NAMES, animal_name
from game.engine.state import State
from game.i18n.language import _
from game.screens.endings import ending_of
from game.screens.launcher import CHALLENGE
from game.screens.mode_view import ModeView
from game.screens.review import ReviewScene
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.unsaved import view_unsaved_button
from game.store.game_rows import Game
from game.store.settings import REDUCED_MOTION
from game.ui import clipboard
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button_row, footer
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.motion import LONG_AGO, ease_out, fade_in, overshoot
from game.ui.sparks import burst
from game.ui.widgets import chip, meter

_ROLL_MS = 900
_MEDAL_MS = 380
_CEREMONY_MS = _ROLL_MS + _MEDAL_MS + 200
_ROLL_TICK_MS = 75
_STRAY_CLICK_MS = 300
# With no animation the buttons are there at once, so clicks are ignored for longer.
_STRAY_CLICK_ON_BUTTON_MS = 500
_STILL_PLAYING_MS = 600  # Presses of one key that follow each other so closely start no game.
_MEDAL = 350
_STRIP = 220
# The sparkles that stay round a medal: how far right of it and below it, and how large.
_GLITTER = ((-215, -130, 22), (-70, -215, 26), (175, -190, 30), (225, -105, 24), (-190, 165, 20))


class GameOver(Scene):
    """Counts the result up, drops its medal, and shows what to aim for next."""

    def __init__(
        self,
        services: Services,
        mode_view: ModeView[State],
        game: Game[State],
        ceremony: bool = True,
    ) -> None:
        super().__init__()
        self._services, self._mode_view, self._game = services, mode_view, game
        self.controls.repeat_ms = _STILL_PLAYING_MS
        services.database.try_again()
        self._ending = ending_of(services, mode_view, game)
        self._second_chances = mode_view.second_chances(services, game)
        if self._ending.late_line:
            self.time.start_job(self._ending.late_line, self._add_line)
        attempt, rank = game.attempt, game.match.state.rank()
        self._thresholds = attempt.medal_thresholds
        self._medal, self._medal_progress = attempt.medal(rank), attempt.medal_progress(rank)
        self._began = 0 if ceremony and not services.settings[REDUCED_MOTION] else LONG_AGO
        if ceremony:
            stray_ms = _STRAY_CLICK_MS if self._in_ceremony else _STRAY_CLICK_ON_BUTTON_MS
            self.takes_input_from = stray_ms
            self._play_sounds()

    @property
    def scenery(self) -> Scenery:
        own = self._mode_view.scenery._replace(dim=True, aurora=0)
        return own._replace(sky="ember") if self._ending.celebrate else own

    @property
    def _in_ceremony(self) -> bool:
        return self.time.now < self._began + _CEREMONY_MS

    def shows(self, game: Game[State]) -> bool:
        return game is self._game

    def actions(self) -> Actions:
        # Whoever has moved the focus to another button means to press that one.
        focused = self.controls.named(self.controls.focused)
        has_chosen = focused is not None and not focused.default
        skip = {Action.SKIP: self._skip} if self._in_ceremony and not has_chosen else {}
        again = next(
            (spec.callback for spec in self._onward_buttons() if spec.name == "again"), None
        )
        return {**skip, Action.NEW_GAME: again} if again else skip

    def view(self, canvas: Canvas) -> None:
        ending, landed = self._ending, self._began + _ROLL_MS + _MEDAL_MS / 2
        page = canvas.page.middle(min(canvas.page.w, 1400))
        top, middle, strip, _foot = page.split_rows(150, None, _STRIP, Height.ROW, gap=Gap.M)
        has_strip = ending.strip or self._thresholds
        left, right = middle.moved(0, 0 if has_strip else _STRIP / 3).columns((9, 11))
        if ending.picture:
            ending.picture(canvas, left)
        else:
            self._view_medal(canvas, left.middle(_MEDAL, _MEDAL))
        if ending.celebrate:
            burst(canvas, left.centre, landed, 60, reach=420)
            _view_glitter(canvas, left.centre, alpha=fade_in(canvas, landed))
        foil = Foil.GOLD if ending.is_gold else Foil.SILVER
        canvas.display(
            ending.headline, top, DisplaySize.BANNER, foil, alpha=fade_in(canvas, landed)
        )
        figure, line, detail, note = right.middle(right.w, 430).split_rows(
            170, None, Height.TAB, None
        )
        canvas.display(self._figure_text(canvas), figure, DisplaySize.LARGE, Foil.SILVER)
        canvas.text(ending.line, line, TextStyle.LABEL, alpha=fade_in(canvas, landed))
        canvas.text(ending.detail, detail, tone=Tone.DIM, alpha=fade_in(canvas, landed))
        canvas.text(ending.note, note, tone=Tone.GOLD, alpha=fade_in(canvas, landed))
        if has_strip:
            canvas.panel(strip)
            (ending.strip or self._view_ladder)(canvas, strip.inset(Gap.L, Gap.M))
        footer(canvas, self.buttons())
        if not canvas.is_within(self._began, _CEREMONY_MS):
            view_unsaved_button(canvas, canvas.page.band(0, Height.BUTTON), self._services)
            if ending.offer:
                button_row(
                    canvas,
                    note.middle(note.w, Height.BUTTON).moved(
                        0, Gap.XL + Gap.L if ending.note else 0
                    ),
                    [ending.offer],
                )

    def _add_line(self, text: str) -> None:
        self._ending = self._ending._replace(line=f"{text} {self._ending.line}".strip())

    def _figure_text(self, canvas: Canvas) -> str:
        scoring, share = self._game.match.scoring, canvas.progress(self._began, _ROLL_MS)
        figure = scoring.figure(figures_of(self._game.match.state.result()))
        # Only a plain figure is counted up, and not a result in words such as "Won 14–10".
        if share == 1 or figure is None or scoring.write(figure) != self._ending.figure:
            return self._ending.figure
        return scoring.write(figure * ease_out(share))

    def _view_medal(self, canvas: Canvas, box: Box) -> None:
        share = canvas.progress(self._began + _ROLL_MS, _MEDAL_MS)
        falling = box.scaled(1.9 - 0.9 * overshoot(share)) if share < 1 else None
        has_medals = self._game.match.mode.option(self._game.match.option).medal_thresholds
        if self._medal or (self._ending.celebrate and not has_medals):
            if self._ending.celebrate:
                canvas.picture(rays, box.scaled(2.2), alpha=1.2 * share - 0.2)
            canvas.picture(medal, box, self._medal, alpha=3 * share, drawn_at=falling)
        elif self._thresholds:  # No medal is won, so the first one's outline is shown.
            canvas.picture(silhouette, box.scaled(0.7), next(iter(ANIMAL_NAMES)), alpha=share)
        else:
            canvas.picture(folded_star, box.scaled(0.7), self._ending.is_gold, alpha=share)

    def _view_ladder(self, canvas: Canvas, box: Box) -> None:
        cells = box.columns(len(self._thresholds))
        heads, track, _labels = box.split_rows(None, Height.CHIP, Height.LINE)
        track = track.middle(box.w - cells[0].w, 10)
        medal_progress = self._medal_progress * ease_out(canvas.progress(self._began, _ROLL_MS))
        meter(canvas, track, (medal_progress - 1) / (len(cells) - 1))
        for step, (cell, threshold, name) in enumerate(
            zip(cells, self._thresholds, ANIMAL_NAMES, strict=True)
        ):
            won, x = step + 1 <= medal_progress, cell.centre[0]
            head = Box.around((x, heads.centre[1]), heads.h, heads.h)
            canvas.picture(animal if won else silhouette, head, name)
            canvas.disc(Box.around((x, track.centre[1]), 26, 26), Tone.GOLD if won else Tone.FAINT)
            label = f"{animal_name(name)}  {self._game.match.scoring.threshold(threshold)}"
            is_next = step == int(self._medal_progress)
            tone = Tone.GOLD if is_next else Tone.TEXT if won else Tone.DIM
            canvas.text(label, cell.band(-Height.LINE, Height.LINE), TextStyle.NOTE, tone)
        x = track.x + cells[0].w * max(-0.3, medal_progress - 1)
        chip(canvas, _("You"), (x, track.centre[1]), Tone.GOOD)

    def _onward_buttons(self) -> Sequence[Button]:
        if self._ending.onward or self._mode_view.mode.is_daily:
            return self._ending.onward
        another = partial(self._mode_view.start_another, self._services, self._game)
        return [Button("again", _("Play again"), another, "again", primary=True)]

    def buttons(self) -> list[Button]:
        game, onward = self._game, self._onward_buttons()
        specs = [*onward, *self._second_chances, Button("review", _("Review"), self._review, "eye")]
        specs += self._mode_view.links(self._services)
        if (
            game.match.code
            and game.attempt.earns(Reward.CHALLENGE)
            and is_worth_beating(game.match)
        ):
            label = _("Challenge back") if CHALLENGE in game.notes else _("Challenge")
            specs.append(Button("challenge", label, self._challenge, "share"))
        go_to_menu = partial(self._mode_view.go_to_menu, self._services)
        return [*specs, Button("menu", _("Menu"), go_to_menu, "home", primary=not onward)]

    def _review(self) -> None:
        self._services.stack.push(ReviewScene(self._services, self._mode_view, self._game))

    def _challenge(self) -> None:
        services, player = self._services, self._services.players.current
        is_replay = self._game.origin is Origin.REPLAY
        if clipboard.copy(
            message_for(self._game.match, player.name, player.animal, is_replay=is_replay)
        ):
            services.notices.tell(_("The challenge is on the clipboard. Paste it to a friend."))
        else:
            services.notices.tell(_("The clipboard is out of reach."))

    def _play_sounds(self) -> None:
        sound, rolling = self._services.sound, _ROLL_MS if self._in_ceremony else 0
        for at in range(0, rolling, _ROLL_TICK_MS):
            self.time.after(at, partial(sound.play, "roll"))
        self.time.after(rolling and rolling + _MEDAL_MS / 2, self._play_fanfare)

    def _play_fanfare(self) -> None:
        self._services.sound.play("medal")
        self._services.sound.play("best" if self._ending.celebrate else "over")

    def _skip(self) -> None:
        if self.time.has_timers:
            self.time.cancel_timers()
            self._play_fanfare()
        self._began = LONG_AGO


def _view_glitter(canvas: Canvas, centre: Point, alpha: float) -> None:
    for right, down, size in _GLITTER:
        box = Box.around((centre[0] + right, centre[1] + down), size, size)
        canvas.picture(twinkle, box, canvas.colour(Tone.GOLD), alpha=alpha)

"""The Journey's map, which shows one path's three constellations and the chosen stage."""

from collections.abc import Mapping
from functools import partial

from game.art.ornaments import folded_star, radiance
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.state import State
from game.i18n.language import _
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_of, stages_of
from game.journey.stages import Stage
from game.journey.view.constellation import places_in, view_figure
from game.journey.view.path_view import Constellation, PathView
from game.screens.goals import goals_so_far, view_goals
from game.screens.how_to import explain_then
from game.screens.mode_view import ModeView
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.settings import Setting
from game.ui.buttons import Button, button, icon_button
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import Control
from game.ui.devices import Device, current_device
from game.ui.geometry import Box
from game.ui.sparks import twinkles
from game.ui.tabs import button_tabs
from game.ui.widgets import continue_badge, focus_ring

LAST_PATH = Setting("journey_path", "")

_CARD_HEIGHT = 180
_OVERHANG = 1.08  # A constellation may overlap its box, because its margin holds only glow.


def _stage_at_hand(services: Services, path_views: Mapping[str, PathView]) -> Stage[State]:
    """The stage at which the map opens: one that is under way, or else the next to win."""
    unfinished = services.games.unfinished(JOURNEY)
    if unfinished and unfinished.match.under_way:
        return stage_of(unfinished.match.option)
    last = services.settings[LAST_PATH]
    path = last if last in path_views else next(iter(path_views))
    return progress.next_up(services.games.stars(JOURNEY), path)


class JourneyMap(Scene):
    """The screen on which a path and a stage are chosen."""

    def __init__(
        self,
        services: Services,
        path_views: Mapping[str, PathView],
        mode_view: ModeView[State],
        stage: Stage[State] | None = None,
    ) -> None:
        super().__init__()
        self._services, self._path_views, self._mode_view = services, path_views, mode_view
        self._stars = services.games.stars(JOURNEY)
        self._star_counts = progress.stars_of(self._stars, list(path_views))
        self._under_way = services.games.under_way()
        self._choose(stage or _stage_at_hand(services, path_views))

    @property
    def scenery(self) -> Scenery:
        return Scenery("night", 0.92, seed=21, tall=0.55, aurora=2, dim=True)

    def view(self, canvas: Canvas) -> None:
        path_view = self._path_views[self.stage.path]
        top, sky, card = canvas.page.split_rows(Height.BUTTON, None, _CARD_HEIGHT, gap=Gap.M)
        twinkles(canvas, sky.trimmed(bottom=Height.HEADER), 14)
        for index, box in enumerate(sky.columns(len(path_view.constellations), Gap.M)):
            self._view_constellation(canvas, box, index, path_view.constellations[index])
        self._view_stage(canvas, card.middle(min(card.w, 1560)))
        self._view_top(canvas, top)

    def _view_top(self, canvas: Canvas, row: Box) -> None:
        back, title, paths, stars = row.split_columns(row.h, None, 640, None, gap=Gap.M)
        canvas.display(_("Journey"), title.left_part(min(title.w, 300)), DisplaySize.FIGURE)
        choices = [(name, _(path_view.title)) for name, path_view in self._path_views.items()]
        button_tabs(
            canvas,
            paths,
            name="path",
            choices=choices,
            chosen=self.stage.path,
            choose=self._choose_path,
        )
        text = "{} / {}".format(*self._star_counts)
        width = canvas.text_width(text, TextStyle.TITLE)
        _space, star, count = stars.split_columns(None, Height.TAB, width, gap=Gap.S)
        canvas.picture(radiance, star.square().scaled(1.3), canvas.colour(Tone.GOLD))
        canvas.picture(folded_star, star.square())
        canvas.text(text, count, TextStyle.TITLE, align=RIGHT)
        icon_button(canvas, back, Button("back", _("Menu"), self._services.stack.pop, "back"))

    def _view_constellation(
        self, canvas: Canvas, box: Box, index: int, figure: Constellation
    ) -> None:
        stages = progress.constellation(self.stage.path, index)
        earned = tuple(tuple(self._earned[stage.number]) for stage in stages)
        space, name = box.split_rows(None, Height.TAB)
        space = space.square().scaled(_OVERHANG)
        places = list(zip(stages, places_in(space, figure), strict=False))
        for stage, place in places:
            self._view_light(canvas, place, stage)
        view_figure(canvas, space, figure, earned)
        for stage, place in places:
            is_next = stage.number <= self._open_up_to and not self._earned[stage.number][0]
            if is_next or stage is self.stage:
                _view_number(canvas, place, stage.number, chosen=stage is self.stage)
            if (JOURNEY.name, stage.id) in self._under_way:
                continue_badge(canvas, (place.right, place.y))
        is_begun = any(stars[0] for stars in earned)
        canvas.text(_(figure.name), name, TextStyle.TITLE, Tone.TEXT if is_begun else Tone.DIM)

    def _view_light(self, canvas: Canvas, box: Box, stage: Stage[State]) -> None:
        """Adds a stage's control, which glows while the stage is chosen or pointed at."""
        # A second A on the chosen stage plays it, since Play is a long way off for the focus.
        plays = (
            stage is self.stage
            and stage.number <= self._open_up_to
            and current_device() is Device.PAD
        )
        callback = self._play if plays else partial(self._choose, stage)
        highlight = canvas.control(Control(stage.id, box, callback))
        if stage is self.stage or highlight.hovered:
            tone = Tone.GOOD if stage is self.stage else Tone.ACCENT
            canvas.picture(radiance, box.scaled(2.4), canvas.colour(tone))
        if highlight.focused:
            focus_ring(canvas, box, box.h / 2, gap=2)

    def _view_stage(self, canvas: Canvas, box: Box) -> None:
        stage = self.stage
        canvas.panel(box)
        words, goals, end = box.inset(Gap.L, Gap.M).split_columns(None, 380, 250, gap=Gap.M)
        name, line = words.split_rows(Height.TAB, None)
        canvas.text(f"{stage.number}  {_(stage.name)}", name, TextStyle.TITLE, align=LEFT)
        canvas.text(_(stage.line), line, TextStyle.NOTE, Tone.DIM, LEFT, at_top=True)
        view_goals(canvas, goals, goals_so_far(stage, self._stars))
        if stage.number > self._open_up_to and not self._unfinished:
            spec = Button("play", _("Not yet"), None, "lock")
        else:
            label = _("Continue") if self._unfinished else _("Play")
            spec = Button("play", label, self._play, "play", primary=True)
        button(canvas, end.middle(end.w, Height.ROW), spec)

    def _choose_path(self, path: str) -> None:
        self._choose(progress.next_up(self._stars, path))

    def _choose(self, stage: Stage[State]) -> None:
        settings, left = self._services.settings, self._services.games.unfinished(JOURNEY, stage.id)
        self._open_up_to = progress.open_up_to(self._stars, stage.path)
        # On an open stage, a game that can earn no stars gives way to a try that can.
        is_worth_it = left and (left.attempt.earns(Reward.STARS) or stage.number > self._open_up_to)
        self.stage, self._left = stage, left
        self._unfinished = left if left and left.match.under_way and is_worth_it else None
        self._earned = {s.number: progress.earned(self._stars, s) for s in stages_of(stage.path)}
        if settings[LAST_PATH] != stage.path:
            settings.set(LAST_PATH, stage.path)

    def _play(self) -> None:
        services, stage = self._services, self.stage
        if self._unfinished:
            services.launcher.play(self._unfinished)
        else:
            explain_then(
                services,
                self._mode_view.for_option(stage.id),
                partial(services.launcher.deal, JOURNEY, stage.id, replacing=self._left),
            )


def _view_number(canvas: Canvas, box: Box, number: int, chosen: bool) -> None:
    canvas.panel(box.scaled(0.88), Tone.GOOD if chosen else Tone.RAISED, Tone.TEXT, box.h, 3)
    canvas.text(str(number), box, TextStyle.LABEL, Tone.INK if chosen else Tone.TEXT)

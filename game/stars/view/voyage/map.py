"""The Voyage's map, which shows the chosen level's island among its neighbours."""

from functools import partial
from typing import NamedTuple

from game.art.ornaments import folded_star, radiance
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.goals import GOALS, GoalStatus
from game.engine.match import Match
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.goals import goals_so_far, view_goals
from game.screens.how_to import explain_then
from game.screens.mode_view import ModeView
from game.screens.scene import SKY, Scene
from game.screens.services import Services
from game.stars.layouts import Layout
from game.stars.pack import PACK
from game.stars.rules import Stars
from game.stars.view.areas import ASPECT, card_edge, playing_card
from game.stars.view.twists import TwistMark, mark_of, view_twist
from game.stars.view.voyage import islands
from game.stars.voyage.chart import is_lighthouse, plan_of
from game.stars.voyage.dealer import VoyageLevel
from game.stars.voyage.mode import VOYAGE, VoyageGoals, star_of
from game.store.game_rows import Game
from game.ui.actions import Action, Actions
from game.ui.buttons import Button, button, icon_button, link, width_of
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.cards import BACK
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import chip, focus_ring

SEA = Scenery("harbour", horizon=0.39, seed=5, moon=(0.27, 0.2), sea=True)

# What each of the first lighthouses unlocks in Settings.
GIFTS = {10: (BACK, "regatta"), 20: (SKY, "harbour"), 30: (BACK, "beacon"), 40: (SKY, "lagoon")}

_FOOT = 190  # The height of the dark wave.
# Where the neighbours lie, by their distance from the chosen level: the x as a share of the width,
# the y of the shore, and the width.
_NEIGHBOURS = {
    -3: (0.075, 490, 0.11),
    -2: (0.2, 520, 0.115),
    -1: (0.1, 745, 0.16),
    1: (0.885, 735, 0.15),
    2: (0.93, 520, 0.11),
    3: (0.8, 480, 0.11),
}
# A chosen level appears in steps, so that no frame has to draw all of it. First comes its island,
# then its cards in a few batches, and then one neighbour at each step.
_STEP_MS = 17
_ISLAND_STEP, _FIRST_CARD_STEP, _FIRST_NEIGHBOUR_STEP = 1, 2, 7
_CARD_STEPS = _FIRST_NEIGHBOUR_STEP - _FIRST_CARD_STEP
_JUMPS = {10: 112, 100: 130, 1000: 150}  # How many levels each goes, and its button's width.
_BAND_NAMES = {1: N_("Gentle"), 2: N_("Easy"), 3: N_("Tricky"), 4: N_("Hard"), 5: N_("Very hard")}


class _Neighbour(NamedTuple):
    """An island beside the chosen one."""

    number: int
    layout: Layout
    stars: list[bool]


class VoyageMap(Scene):
    """The screen on which a level of the Voyage is chosen."""

    def __init__(
        self, services: Services, mode_view: ModeView[Stars], number: int | None = None
    ) -> None:
        super().__init__()
        self._services, self._mode_view = services, mode_view
        self._achievements = services.games.achievements(VOYAGE)
        self._star_count = self._achievements.count()
        self._latest = VOYAGE.latest_level(self._achievements)
        left = services.games.unfinished(VOYAGE)
        is_waiting = left and left.match.under_way and left.match.seed <= self._latest
        self.choose(number or (left.match.seed if left and is_waiting else self._latest))

    @property
    def scenery(self) -> Scenery:
        return SEA

    def actions(self) -> Actions:
        return {
            Action.PREVIOUS_TAB: partial(self._go_by, -1),
            Action.NEXT_TAB: partial(self._go_by, 1),
        }

    def choose(self, number: int) -> None:
        self.number, self._plan = number, plan_of(number)
        self._chosen_at = self._dealt_at = self.time.now
        self._opening: Stars | None = None  # These two wait for the dealer.
        self._goals: list[GoalStatus] = []
        self._unfinished = unfinished_at(self._services, number)
        self._neighbours = {
            offset: _Neighbour(each, plan_of(each).layout, self._stars_at(each))
            for offset in _NEIGHBOURS
            if (each := number + offset) in VOYAGE.seeds
        }
        self.time.start_job(Match.dealing(VOYAGE, "", number), self._show_level)

    def view(self, canvas: Canvas) -> None:
        stage = canvas.stage
        self._view_course(canvas)
        for turn, (offset, neighbour) in enumerate(self._neighbours.items()):
            self._view_neighbour(canvas, _box_of_neighbour(stage, offset), neighbour, turn)
        self._view_island(canvas, Box(stage.w * 0.27, 230, stage.w * 0.46, 510))
        boat = Box.around((stage.w * 0.265, 750), 220, 220)
        canvas.picture(islands.boat, boat, self._services.players.current.animal)
        canvas.picture(islands.near_wave, stage.band(-_FOOT - 48, 50))
        canvas.panel(stage.band(-_FOOT, _FOOT), Tone.SUNKEN, None, radius=0)
        self._view_foot(canvas, canvas.page.band(-_FOOT + Gap.L, _FOOT - Gap.L))
        self._view_top(canvas, canvas.page.band(0, Height.BUTTON))

    def _view_course(self, canvas: Canvas) -> None:
        width = canvas.stage.w
        if self.number > 1:
            behind = (0, 600), (width * 0.33, 560), (width * 0.13, 700), (width * 0.215, 820)
            islands.view_course(canvas, behind, Tone.GOLD)
        ahead = (width * 0.33, 820), (width * 0.6, 790), (width * 0.75, 840), (width * 0.78, 760)
        islands.view_course(canvas, ahead, Tone.DIM)
        further = ahead[-1], (width * 0.8, 680), (width * 0.72, 570), (width, 595)
        islands.view_course(canvas, further, Tone.DIM)

    def _view_neighbour(self, canvas: Canvas, box: Box, neighbour: _Neighbour, turn: int) -> None:
        number, is_reached = neighbour.number, neighbour.number <= self._latest
        tag = Box.around((box.centre[0], box.bottom + Gap.M), 0, Height.CHIP)
        if is_reached:
            whole = box.trimmed(bottom=-Height.CHIP)
            highlight = canvas.control(
                Control(("level", number), whole, partial(self.choose, number))
            )
            if highlight.hovered:
                canvas.picture(radiance, box.scaled(1.6), canvas.colour(Tone.ACCENT))
            if highlight.focused:
                focus_ring(canvas, whole, Radius.CONTROL, gap=2)
        if _has_reached_step(canvas, self._chosen_at, _FIRST_NEIGHBOUR_STEP + turn):
            layout = neighbour.layout
            _view_shore(canvas, box, number, layout, is_reached=is_reached, with_cards=True)
        text = formats.number(number)
        if not is_reached:
            chip(canvas, text, tag.centre, Tone.GOLD if is_lighthouse(number) else Tone.SUNKEN)
            return
        tag = tag.middle(canvas.text_width(text, TextStyle.STRONG) + GOALS * Gap.L + Gap.L)
        canvas.panel(tag, Tone.SUNKEN, Tone.GOLD if is_lighthouse(number) else None, tag.h / 2)
        words, *cells = tag.inset(Gap.S, 0).split_columns(None, *[Gap.L] * GOALS)
        canvas.text(text, words, TextStyle.STRONG)
        for cell, is_earned in zip(cells, neighbour.stars, strict=True):
            canvas.picture(folded_star, cell.square().scaled(0.95), is_earned)

    def _view_island(self, canvas: Canvas, box: Box) -> None:
        layout = self._plan.layout
        if _has_reached_step(canvas, self._chosen_at, _ISLAND_STEP):
            _view_shore(canvas, box, self.number, layout, is_reached=True, with_cards=False)
        cells = islands.island_cards(layout, box)
        for place, cell in enumerate(cells):
            step = _CARD_STEPS * place // len(cells)
            if not _has_reached_step(canvas, self._chosen_at, _FIRST_CARD_STEP + step):
                break
            state = self._opening if _has_reached_step(canvas, self._dealt_at, step) else None
            mark = mark_of(state, place) if state else None
            card = state.cards[place] if state and state.shows(place) else None
            playing_card(canvas, cell, card, rank_only=mark is not None)
            card_edge(canvas, cell)
            if mark:
                view_twist(
                    canvas, cell, mark, is_covered=bool(layout.covers[place]), with_number=False
                )

    def _view_top(self, canvas: Canvas, row: Box) -> None:
        back, name, title, count = row.split_columns(row.h, 240, None, 240 + row.h, gap=Gap.M)
        canvas.text(_("Voyage"), name, TextStyle.TITLE, align=LEFT)
        level = _("Level {level}").format(level=formats.number(self.number))
        canvas.display(level, title.moved(0, Gap.L), DisplaySize.BANNER)
        kind = _("Lighthouse") if is_lighthouse(self.number) else _(_BAND_NAMES[self._plan.band])
        if self.number in GIFTS and self._goals and not self._goals[0].met:
            kind = _("Lighthouse, with a gift")
        chip(
            canvas,
            formats.joined(_(self._plan.layout.name), kind),
            (title.centre[0], row.bottom + 76),
        )
        total = formats.number(self._star_count)
        canvas.text(total, count, TextStyle.FIGURE, align=RIGHT)
        star = count.trimmed(right=canvas.text_width(total, TextStyle.FIGURE) + Gap.S)
        canvas.picture(folded_star, star.right_part(Height.TAB).square())
        self._view_jumps(canvas, row.moved(0, row.h + Gap.M))
        icon_button(canvas, back, Button("back", _("Back"), self._services.stack.pop, "back"))

    def _view_jumps(self, canvas: Canvas, row: Box) -> None:
        """Draws the ways to levels that are out of sight: back on the left, and on on the right."""
        back = [-step for step in reversed(_JUMPS) if step < self.number]
        onward = [step for step in _JUMPS if self.number + step <= self._latest]
        below = row.moved(0, Height.TAB + Gap.S)
        for steps, side in ((back, row.left_part), (onward, row.right_part)):
            widths = [_JUMPS[abs(step)] for step in steps]
            cells = side(sum(widths)).band(0, Height.TAB).columns(widths or 1, Gap.XS)
            for cell, step in zip(cells, steps, strict=False):
                link(canvas, cell, self._jump(step))
        if self._star_count < GOALS * (self._latest - 1):
            spec = Button("missing", _("Find a missing star"), self._go_to_missing_star, "target")
            link(
                canvas,
                (below if back else row).band(0, Height.TAB).left_part(width_of(canvas, spec)),
                spec,
            )
        if self.number != self._latest:
            spec = Button("latest", _("Latest level"), partial(self.choose, self._latest), "next")
            link(
                canvas,
                (below if onward else row).band(0, Height.TAB).right_part(width_of(canvas, spec)),
                spec,
            )

    def _jump(self, step: int) -> Button:
        icon = "next" if step > 0 else "back"
        return Button(("jump", step), str(abs(step)), partial(self._go_by, step), icon)

    def _view_foot(self, canvas: Canvas, box: Box) -> None:
        twists, middle, goals = box.split_columns(None, 360, None, gap=Gap.XL)
        label = _("Continue") if self._unfinished else _("Play")
        play = partial(play_level, self._services, self.number)
        start = partial(explain_then, self._services, self._mode_view, play)
        spec = Button("play", label, start, "play", primary=True, style=TextStyle.TITLE)
        button(canvas, middle.middle(middle.w, 110), spec)
        if self._goals:
            view_goals(canvas, goals.inset(0, Gap.XS), self._goals, TextStyle.LABEL)
        plan = self._plan
        legend = [
            (_("Lock"), "9D", TwistMark.LOCK, plan.locks),
            (_("Ice"), "4C", TwistMark.ICE, plan.ice),
            (
                _("All in view") if plan.is_open else _("Face up"),
                "AH",
                None,
                plan.is_open or plan.shown,
            ),
        ]
        present = [entry for entry in legend if entry[-1]]
        cells = twists.right_part(min(twists.w, 170 * len(present))).columns(len(present) or 1)
        for cell, (name, card, mark, _count) in zip(cells, present, strict=False):
            picture, words = cell.split_rows(None, Height.LINE, gap=Gap.XS)
            picture = picture.middle(picture.h * ASPECT)
            playing_card(canvas, picture, PACK.card(card), rank_only=mark is not None)
            if mark:
                view_twist(canvas, picture, mark)
            canvas.text(name, words, TextStyle.NOTE)

    def _stars_at(self, number: int) -> list[bool]:
        return [star_of(number, goal) in self._achievements for goal in range(GOALS)]

    def _show_level(self, match: Match[Stars]) -> None:
        self._opening, self._dealt_at = match.opening, self.time.now
        self._goals = goals_so_far(VoyageGoals(VoyageLevel.read(match.dealt)), self._achievements)

    def _go_by(self, step: int) -> None:
        self.choose(max(1, min(self._latest, self.number + step)))

    def _go_to_missing_star(self) -> None:
        self.choose(min(self._latest, self._achievements.first_level_with_a_star_to_earn()))


def unfinished_at(services: Services, number: int) -> Game[Stars] | None:
    """The try at a level that is worth continuing, if there is one."""
    games = services.games.all_unfinished(VOYAGE, seed=number)
    return next(
        (game for game in games if game.match.log and game.attempt.earns(Reward.STARS)), None
    )


def play_level(services: Services, number: int) -> None:
    """Continues the try at a level, or else begins a new one."""
    if game := unfinished_at(services, number):
        services.launcher.play(game)
    else:
        left = services.games.unfinished(VOYAGE, seed=number)
        services.launcher.deal(VOYAGE, "", seed=number, replacing=left)


def _has_reached_step(canvas: Canvas, since: float, step: int) -> bool:
    return canvas.progress(since, step * _STEP_MS) == 1


def _box_of_neighbour(stage: Box, offset: int) -> Box:
    across, shore, share = _NEIGHBOURS[offset]
    width = stage.w * share
    return Box(stage.w * across - width / 2, shore - width * 0.6, width, width * 0.6)


def _view_shore(
    canvas: Canvas, box: Box, number: int, layout: Layout, *, is_reached: bool, with_cards: bool
) -> None:
    """Draws an island with its reflection, and its lighthouse if it has one."""
    canvas.picture(islands.reflection, Box(box.x, box.bottom - 2, box.w, box.h * 0.2), is_reached)
    canvas.picture(islands.island, box, layout, is_reached, with_cards)
    if is_lighthouse(number):
        height = box.h * (1.05 if with_cards else 0.62)
        tower = Box(
            box.x + box.w * 0.92 - height / 2, box.y + box.h * 0.91 - height, height, height
        )
        lamp = tower.centre[0], tower.y + height * 0.18
        canvas.picture(islands.beams, Box.around(lamp, 2.6 * height, 0.7 * height))
        canvas.picture(radiance, Box.around(lamp, height / 2, height / 2), canvas.colour(Tone.GOLD))
        canvas.picture(islands.lighthouse, tower)

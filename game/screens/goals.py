"""Shows the three goals of a stage or a level: on its table, on a map and at game over."""

from collections.abc import Container, Hashable, Sequence

from game.art.ornaments import folded_star
from game.art.skies import Scenery
from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.goals import GOALS, GoalSet, GoalStatus, Star
from game.engine.state import Event, Move, S, State
from game.i18n.language import _
from game.screens.session import GameSession
from game.screens.table_view import TableView, header_of
from game.ui.actions import Actions
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO, overshoot, pop
from game.ui.widgets import chip

_FIGURE_ROOM = 340
_LANDING_MS = 280


def view_goals(
    canvas: Canvas,
    box: Box,
    goals: Sequence[GoalStatus],
    kind: TextStyle = TextStyle.BODY,
    met_at: Sequence[float] = (LONG_AGO,) * GOALS,
    *,
    earns_stars: bool = True,
    owned: Container[Star] = (),
) -> None:
    """Draws a row for each goal. One whose star is owned already has a faint one."""
    for row, goal, since in zip(box.rows(GOALS), goals, met_at, strict=True):
        mark, words = row.split_columns(row.h, None, gap=Gap.XS)
        mark = mark.scaled(0.9)
        if goal.failed:
            canvas.icon("cross", mark.scaled(0.8), Tone.DIM)
        elif goal.met and not earns_stars:
            canvas.icon("tick", mark.scaled(0.8), Tone.GOOD)
        else:
            canvas.picture(folded_star, mark, goal.met, drawn_at=mark.scaled(pop(canvas, since, 1)))
        if goal.star in owned and not (goal.met or goal.failed):
            canvas.picture(folded_star, mark, alpha=0.55)
        tone = Tone.DIM if goal.failed else Tone.GOLD if goal.met else Tone.TEXT
        canvas.text(goal.progress or goal.text, words, kind, tone, LEFT)


def goals_so_far(goals: GoalSet[S], stars: Container[Star]) -> list[GoalStatus]:
    """The goals as a map shows them, each met if any try has earned its star."""
    return [
        GoalStatus(text=text, met=goals.star(goal) in stars, failed=False, star=goals.star(goal))
        for goal, text in enumerate(goals.goal_texts())
    ]


def view_earned_stars(
    goals: Sequence[GoalStatus],
    earned_now: Sequence[bool],
    owned: Sequence[bool],
    canvas: Canvas,
    box: Box,
) -> None:
    """Draws the three goals.

    Stars of this try drop in one by one, and those of earlier tries are only named.
    """
    for index, (goal, cell) in enumerate(zip(goals, box.columns(len(goals), Gap.M), strict=True)):
        star, words = cell.split_rows(None, Height.LINE, gap=Gap.XS)
        star, landed = star.square(), canvas.progress(_LANDING_MS * (index + 1), _LANDING_MS)
        if not (earned_now[index] and landed == 1):
            canvas.picture(folded_star, star, False)
        if owned[index] and not earned_now[index]:
            chip(canvas, _("Earned before"), star.centre)
        if earned_now[index]:
            falling = star.scaled(2 - overshoot(landed))
            canvas.picture(folded_star, star, alpha=3 * landed, drawn_at=falling)
        canvas.text(
            goal.progress or goal.text,
            words,
            TextStyle.LABEL,
            Tone.GOLD if earned_now[index] else Tone.DIM,
        )


class GoalsTable(TableView):
    """Wraps a game's table, and adds the goals to the header. They leave room for one figure."""

    def __init__(self, session: GameSession[State], table: TableView) -> None:
        self._session, self._table = session, table
        self._stars, self._met_at = session.game.stars(), [LONG_AGO] * GOALS
        self.end_pause_ms = table.end_pause_ms

    def view(self, canvas: Canvas) -> None:
        self._table.view(canvas)
        header = header_of(canvas)
        space = header.trimmed(
            left=(header.w + _FIGURE_ROOM) / 2, right=2 * (Height.BUTTON + Gap.M)
        )
        view_goals(
            canvas,
            space,
            goals=self._session.match.mode.goals(self._session.match.history),
            kind=TextStyle.CAPTION,
            met_at=self._met_at,
            earns_stars=self._session.game.attempt.earns(Reward.STARS),
            owned=self._session.owned_stars,
        )

    def on_event(self, event: Event) -> None:
        self._table.on_event(event)
        before, self._stars = self._stars, self._session.game.stars()
        for star in self._stars:
            if star not in before:
                self._met_at[star.goal] = self._session.time.now
                self._session.services.sound.play("star")

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        return self._table.clicks_for(move)

    def scenery(self, usual: Scenery) -> Scenery:
        return self._table.scenery(usual)

    def music_intensity(self) -> float | None:
        return self._table.music_intensity()

    def actions(self) -> Actions:
        return self._table.actions()

    def enter(self) -> None:
        self._table.enter()

    def leave(self) -> None:
        self._table.leave()

    def tick(self) -> None:
        self._table.tick()

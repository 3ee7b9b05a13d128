"""The table of a stage, and the list of its goals."""

from collections.abc import Hashable, Sequence

from game.art.ornaments import folded_star
from game.art.skies import Scenery
from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.goals import GoalStatus
from game.engine.state import Event, Move, State
from game.i18n.language import _
from game.journey.paths import stage_in
from game.journey.progress import GOALS
from game.journey.view.path_view import PathView
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.ui.actions import Actions
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.motion import LONG_AGO, pop
from game.ui.widgets import Stat

_FIGURE_ROOM = 340


def view_goals(
    canvas: Canvas,
    box: Box,
    goals: Sequence[GoalStatus],
    kind: TextStyle = TextStyle.BODY,
    met_at: Sequence[float] = (LONG_AGO,) * GOALS,
    *,
    earns_stars: bool = True,
) -> None:
    """Draws a row for each goal."""
    for row, goal, since in zip(box.rows(GOALS), goals, met_at, strict=True):
        mark, words = row.split_columns(row.h, None, gap=Gap.XS)
        mark = mark.scaled(0.9)
        if goal.failed:
            canvas.icon("cross", mark.scaled(0.8), Tone.DIM)
        elif goal.met and not earns_stars:
            canvas.icon("tick", mark.scaled(0.8), Tone.GOOD)
        else:
            canvas.picture(folded_star, mark, goal.met, drawn_at=mark.scaled(pop(canvas, since, 1)))
        tone = Tone.DIM if goal.failed else Tone.GOLD if goal.met else Tone.TEXT
        canvas.text(goal.text, words, kind, tone, LEFT)


class StageTable(TableView):
    """Wraps the table of the stage's game, and adds the stage's goals to the header."""

    def __init__(self, path_view: PathView, session: GameSession[State], table: TableView) -> None:
        self._path_view, self._session, self._stage = (
            path_view,
            session,
            stage_in(session.match.history),
        )
        self._table = table
        self._stars, self._met_at = session.game.stars(), [LONG_AGO] * GOALS
        self.end_pause_ms = self._table.end_pause_ms

    def view(self, canvas: Canvas) -> None:
        self._table.view(canvas)
        header = canvas.page.band(0, Height.ROW).moved(0, -Gap.XS)
        space = header.trimmed(
            left=(header.w + _FIGURE_ROOM) / 2, right=2 * (Height.BUTTON + Gap.M)
        )
        view_goals(
            canvas,
            space,
            goals=self._stage.goal_statuses(self._session.match.history),
            kind=TextStyle.CAPTION,
            met_at=self._met_at,
            earns_stars=self._session.game.attempt.earns(Reward.STARS),
        )

    def figures(self) -> list[Stat]:
        return [self._path_view.figure(self._session.state)]

    def subtitle(self) -> str:
        return f"{self._stage.number}  {_(self._stage.name)}"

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

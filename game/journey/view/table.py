"""A stage's table: its game's own, with the goals in the header."""

from collections.abc import Hashable, Sequence
from typing import Any

from game.art.ornaments import folded_star
from game.art.skies import Scenery
from game.art.theme import Gap, Height, Tone, Type
from game.engine.state import Event, Move
from game.journey.modes import goal_texts, stage_in
from game.journey.progress import GOALS
from game.journey.view.trail import Trail
from game.screens.play import Play
from game.screens.table import Table
from game.store.game_rows import Game
from game.ui.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.intents import Intents
from game.ui.motion import LONG_AGO, pop
from game.ui.widgets import Stat
from game.words.language import _

_FIGURE_ROOM = 340


def goals_in(game: Game[Any]) -> list[bool]:
    earned = {star.goal for star in game.stars()}
    return [goal in earned for goal in range(GOALS)]


def view_goals(
    canvas: Canvas,
    box: Box,
    texts: Sequence[str],
    met: Sequence[bool],
    kind: Type = Type.BODY,
    met_at: Sequence[float] = (LONG_AGO,) * GOALS,
) -> None:
    for row, text, lit, since in zip(box.rows(GOALS), texts, met, met_at, strict=True):
        star, words = row.split_columns(row.h, None, gap=Gap.XS)
        star = star.scaled(0.9)
        canvas.picture(folded_star, star, lit, shown=star.scaled(pop(canvas, since, 1)))
        canvas.text(text, words, kind, Tone.GOLD if lit else Tone.TEXT, LEFT)


class StageTable(Table):
    def __init__(self, trail: Trail, play: Play[Any]) -> None:
        self._trail, self._play, self._stage = trail, play, stage_in(play.match.story)
        self._table = trail.game(self._stage).table(play)
        self._met, self._met_at = goals_in(play.game), [LONG_AGO] * GOALS
        self.last_look_ms = self._table.last_look_ms

    def view(self, canvas: Canvas) -> None:
        self._table.view(canvas)
        header = canvas.page.band(0, Height.ROW).moved(0, -Gap.XS)
        room = header.trimmed(left=(header.w + _FIGURE_ROOM) / 2, right=2 * (Height.BUTTON + Gap.M))
        view_goals(canvas, room, goal_texts(self._stage), self._met, Type.CAPTION, self._met_at)

    def figures(self) -> list[Stat]:
        return [self._trail.figure(self._play.state)]

    def subtitle(self) -> str:
        return f"{self._stage.number}  {_(self._stage.name)}"

    def happened(self, event: Event) -> None:
        self._table.happened(event)
        before, self._met = self._met, goals_in(self._play.game)
        for goal in range(GOALS):
            if self._met[goal] and not before[goal]:
                self._met_at[goal] = self._play.time.now
                self._play.shell.sound.play("star")

    def clicks_for(self, move: Move) -> Sequence[Hashable]:
        return self._table.clicks_for(move)

    def scenery(self, usual: Scenery) -> Scenery:
        return self._table.scenery(usual)

    def excitement(self) -> float | None:
        return self._table.excitement()

    def intents(self) -> Intents:
        return self._table.intents()

    def enter(self) -> None:
        self._table.enter()

    def leave(self) -> None:
        self._table.leave()

    def tick(self) -> None:
        self._table.tick()

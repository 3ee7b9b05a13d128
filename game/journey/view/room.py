"""What the Journey adds to the shared screens."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from game.art.ornaments import folded_star
from game.art.theme import Gap, Height, Tone, Type
from game.engine.shelf import parts_of
from game.journey import progress
from game.journey.modes import JOURNEY, goal_texts, stage_in
from game.journey.stages import STAGES_A_CONSTELLATION, Stage, stage_of, stages_of
from game.journey.view.figure import view_figure
from game.journey.view.map import Map
from game.journey.view.table import StageTable, goals_in
from game.journey.view.trail import Trail
from game.screens.presentation import Door, Ending, Presentation, Room
from game.screens.scene import SKY
from game.screens.shell import Shell
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box
from game.ui.motion import overshoot
from game.words.language import N_, _

_LANDING_MS = 280

TRAILS: dict[str, Trail] = {
    part.TRAIL.path: part.TRAIL for part in parts_of(__package__, ("triples", "groups", "stars"))
}


def _map(shell: Shell, stage: Stage | None = None) -> Map:
    return Map(shell, TRAILS, SHOWN, stage)


def _ending(shell: Shell, game: Game[Any], ending: Ending) -> Ending:
    story, stars = game.match.story, shell.games.stars(JOURNEY)
    stage, met = stage_in(story), goals_in(game)
    following = next(iter(stages_of(stage.path)[stage.number :]), None)
    retry = Button("again", _("Retry"), partial(shell.launcher.another, game), "again")
    onward = Button("map", _("Next stage") if following else _("Map"), None, "play")
    onward = onward._replace(action=lambda: shell.stack.home(_map(shell, following or stage)))
    if not met[0]:
        onward = Button("map", _("Map"), lambda: shell.stack.home(_map(shell, stage)), "back")
    first, second = (onward, retry) if met[0] else (retry, onward)
    return Ending(
        _("Three stars!") if all(met) else _("Stage won!") if met[0] else _("Not this time"),
        TRAILS[stage.path].figure(story.state).value,
        f"{stage.number}  {_(stage.name)}",
        _reward_line(stars, stage),
        celebrate=met[0],
        picture=_constellation(stars, stage),
        strip=partial(_view_stars, goal_texts(stage), met, progress.earned(stars, stage)),
        onward=[first._replace(primary=True), second],
        rolls=False,
    )


def _reward_line(stars: progress.EarnedStars, stage: Stage) -> str:
    index = (stage.number - 1) // STAGES_A_CONSTELLATION
    figure = TRAILS[stage.path].constellations[index]
    if not progress.is_finished(stars, stage.path, index):
        return ""
    if figure.reward[0] is SKY:
        text = _("{name} is complete, and has given you a sky. Choose it in Settings.")
    else:
        text = _("{name} is complete, and has given you a card back. Choose it in Settings.")
    return text.format(name=_(figure.name))


def _constellation(stars: progress.EarnedStars, stage: Stage) -> Drawing:
    index = (stage.number - 1) // STAGES_A_CONSTELLATION
    stages, figure = progress.constellation(stage.path, index), TRAILS[stage.path].constellations
    earned = tuple(tuple(progress.earned(stars, each)) for each in stages)

    def view(canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        view_figure(canvas, box.square(), figure[index], earned)

    return view


def _view_stars(
    texts: Sequence[str], met: Sequence[bool], earned: Sequence[bool], canvas: Canvas, box: Box
) -> None:
    """This try's stars land one by one. Those of earlier tries are there already."""
    for goal, cell in enumerate(box.columns(len(texts), Gap.M)):
        star, words = cell.split_rows(None, Height.LINE, gap=Gap.XS)
        star, landed = star.square(), canvas.progress(_LANDING_MS * (goal + 1), _LANDING_MS)
        if not (met[goal] and landed == 1):
            canvas.picture(folded_star, star, earned[goal] and not met[goal])
        if met[goal]:
            falling = star.scaled(2 - overshoot(landed))
            canvas.picture(folded_star, star, alpha=3 * landed, shown=falling)
        canvas.text(texts[goal], words, Type.LABEL, Tone.GOLD if met[goal] else Tone.DIM)


@cache
def _at(stage_id: str) -> Presentation[Any]:
    stage = stage_of(stage_id)
    trail = TRAILS[stage.path]
    return trail.game(stage)._replace(
        mode=JOURNEY,
        table=partial(StageTable, trail),
        ending=_ending,
        insights=None,
        usual_option=None,
        races=False,
        restarts_at_once=False,
    )


def _locks(shell: Shell) -> dict[tuple[Setting[str], str], str]:
    stars = shell.games.stars(JOURNEY)
    how = _("Finish {name}, on the Journey’s path of {path}.")
    return {
        figure.reward: how.format(name=_(figure.name), path=_(trail.title))
        for trail in TRAILS.values()
        for index, figure in enumerate(trail.constellations)
        if not progress.is_finished(stars, trail.path, index)
    }


def _star(canvas: Canvas, box: Box) -> None:
    canvas.picture(folded_star, box)


def _line(shell: Shell) -> str:
    earned, total = progress.stars_of(shell.games.stars(JOURNEY), list(TRAILS))
    return _("{count} of {total} stars").format(count=earned, total=total)


def _badge(shell: Shell, under_way: set[tuple[str, str]]) -> str:
    return _("Continue") if any(mode == JOURNEY.name for mode, _option in under_way) else ""


SHOWN = _at(JOURNEY.default_option)._replace(by_option=_at)
ROOM = Room(
    [SHOWN],
    doors=[Door("journey", N_("Journey"), lambda shell: _star, _line, _map, _badge)],
    locks=_locks,
)

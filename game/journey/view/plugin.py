"""What the Journey adds to the shared screens."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from game.art.ornaments import folded_star
from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.registry import parts_of
from game.i18n.language import N_, _
from game.journey import progress
from game.journey.modes import JOURNEY, goal_texts, stage_in
from game.journey.stages import STAGES_A_CONSTELLATION, Stage, stage_of, stages_of
from game.journey.view.constellation import view_figure
from game.journey.view.map import JourneyMap
from game.journey.view.path_view import PathView
from game.journey.view.table import StageTable, goals_in
from game.screens.plugin import Ending, GamePlugin, MenuShortcut, ModeView
from game.screens.scene import SKY
from game.screens.services import Services
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box
from game.ui.motion import overshoot

_LANDING_MS = 280

PATH_VIEWS: dict[str, PathView] = {
    part.PATH_VIEW.path: part.PATH_VIEW
    for part in parts_of(__package__, ("triples", "groups", "stars"))
}


def _map(services: Services, stage: Stage | None = None) -> JourneyMap:
    return JourneyMap(services, PATH_VIEWS, MODE_VIEW, stage)


def _ending(services: Services, game: Game[Any], ending: Ending) -> Ending:
    history, stars = game.match.history, services.games.stars(JOURNEY)
    stage, met = stage_in(history), goals_in(game)
    following = next(iter(stages_of(stage.path)[stage.number :]), None)
    retry = Button("again", _("Retry"), partial(services.launcher.another, game), "again")
    onward = Button("map", _("Next stage") if following else _("Map"), None, "play")
    onward = onward._replace(
        callback=lambda: services.stack.home(_map(services, following or stage))
    )
    if not met[0]:
        onward = Button("map", _("Map"), lambda: services.stack.home(_map(services, stage)), "back")
    first, second = (onward, retry) if met[0] else (retry, onward)
    return Ending(
        _("Three stars!") if all(met) else _("Stage won!") if met[0] else _("Not this time"),
        PATH_VIEWS[stage.path].figure(history.state).value,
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
    figure = PATH_VIEWS[stage.path].constellations[index]
    if not progress.is_finished(stars, stage.path, index):
        return ""
    if figure.reward[0] is SKY:
        text = _("{name} is complete, and has given you a sky. Choose it in Settings.")
    else:
        text = _("{name} is complete, and has given you a card back. Choose it in Settings.")
    return text.format(name=_(figure.name))


def _constellation(stars: progress.EarnedStars, stage: Stage) -> Drawing:
    index = (stage.number - 1) // STAGES_A_CONSTELLATION
    stages, figure = (
        progress.constellation(stage.path, index),
        PATH_VIEWS[stage.path].constellations,
    )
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
            canvas.picture(folded_star, star, alpha=3 * landed, drawn_at=falling)
        canvas.text(texts[goal], words, TextStyle.LABEL, Tone.GOLD if met[goal] else Tone.DIM)


@cache
def _at(stage_id: str) -> ModeView[Any]:
    stage = stage_of(stage_id)
    path_view = PATH_VIEWS[stage.path]
    return path_view.game(stage)._replace(
        mode=JOURNEY,
        table=partial(StageTable, path_view),
        ending=_ending,
        insights=None,
        usual_option=None,
        has_ghost=False,
        restarts_at_once=False,
    )


def _locks(services: Services) -> dict[tuple[Setting[str], str], str]:
    stars = services.games.stars(JOURNEY)
    how = _("Finish {name}, on the Journey’s path of {path}.")
    return {
        figure.reward: how.format(name=_(figure.name), path=_(path_view.title))
        for path_view in PATH_VIEWS.values()
        for index, figure in enumerate(path_view.constellations)
        if not progress.is_finished(stars, path_view.path, index)
    }


def _star(canvas: Canvas, box: Box) -> None:
    canvas.picture(folded_star, box)


def _line(services: Services) -> str:
    earned, total = progress.stars_of(services.games.stars(JOURNEY), list(PATH_VIEWS))
    return _("{count} of {total} stars").format(count=earned, total=total)


def _badge(services: Services, under_way: set[tuple[str, str]]) -> str:
    return _("Continue") if any(mode == JOURNEY.name for mode, _option in under_way) else ""


MODE_VIEW = _at(JOURNEY.default_option)._replace(by_option=_at)
PLUGIN = GamePlugin(
    [MODE_VIEW],
    shortcuts=[MenuShortcut("journey", N_("Journey"), lambda services: _star, _line, _map, _badge)],
    locks=_locks,
)

"""What game over shows at the end of a stage."""

from collections.abc import Callable
from functools import partial

from game.engine.scoring import figures_of
from game.engine.state import State
from game.i18n.language import _
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_in, stages_of
from game.journey.stages import STAGES_PER_CONSTELLATION, Stage
from game.journey.view.constellation import view_figure
from game.journey.view.path_view import PathView
from game.screens.goals import view_earned_stars
from game.screens.mode_view import Ending
from game.screens.scene import SKY
from game.screens.services import Services
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box


def stage_ending(
    services: Services,
    game: Game[State],
    path_view: PathView,
    open_map: Callable[[Stage[State]], None],
) -> Ending:
    match, stars = game.match, services.games.stars(JOURNEY)
    stage, goals = stage_in(match.history), JOURNEY.goals(match.history)
    is_won, earned_now = goals[0].met, [goal.star in game.stars() for goal in goals]
    following = next(iter(stages_of(stage.path)[stage.number :]), None)
    retry = Button("again", _("Retry"), partial(services.launcher.another, game), "again")
    if is_won and following and progress.is_open(stars, following):
        onward = Button("map", _("Next stage"), partial(open_map, following), "play")
    else:
        onward = Button("map", _("Map"), partial(open_map, stage), "back")
    first, second = (onward, retry) if is_won else (retry, onward)
    if all(earned_now):
        headline = _("Three stars!")
    else:
        headline = _("Stage won!") if is_won else _("Not this time")
    is_first_win = stage.star(0) in game.first_stars
    return Ending(
        headline=headline,
        figure=match.scoring.headline(figures_of(match.state.result())),
        line=f"{stage.number}  {_(stage.name)}",
        detail="",
        note=_reward_line(stars, stage, path_view) if is_first_win else "",
        celebrate=earned_now[0],
        picture=_constellation(stars, stage, path_view),
        strip=partial(view_earned_stars, goals, earned_now, progress.earned(stars, stage)),
        onward=[first._replace(primary=True), second],
    )


def _reward_line(stars: progress.EarnedStars, stage: Stage[State], path_view: PathView) -> str:
    index = (stage.number - 1) // STAGES_PER_CONSTELLATION
    figure = path_view.constellations[index]
    if not progress.is_finished(stars, stage.path, index):
        return ""
    if figure.reward[0] is SKY:
        text = _("{name} is complete, and has given you a sky. Choose it in Settings.")
    else:
        text = _("{name} is complete, and has given you a card back. Choose it in Settings.")
    return text.format(name=_(figure.name))


def _constellation(
    stars: progress.EarnedStars, stage: Stage[State], path_view: PathView
) -> Drawing:
    index = (stage.number - 1) // STAGES_PER_CONSTELLATION
    stages = progress.constellation(stage.path, index)
    figure = path_view.constellations[index]
    earned = tuple(tuple(progress.earned(stars, each)) for each in stages)

    def view(canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        view_figure(canvas, box.square(), figure, earned)

    return view

"""What the Journey adds to the shared screens."""

from dataclasses import dataclass
from functools import cache, partial

from game.art.ornaments import folded_star
from game.engine.state import State
from game.game_list import from_each_card_game
from game.i18n.language import N_, _
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import stage_of
from game.journey.stages import Stage
from game.journey.view.ending import stage_ending
from game.journey.view.map import JourneyMap
from game.journey.view.path_view import PathView
from game.journey.view.table import StageTable
from game.screens.mode_view import BorrowingView, Ending
from game.screens.plugin import GamePlugin, MenuShortcut
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.canvas import Drawing

PATH_VIEWS: dict[str, PathView] = {
    view.path: view for view in from_each_card_game("game.journey.view", "PATH_VIEW")
}


@dataclass(frozen=True, eq=False, kw_only=True)
class StageView(BorrowingView[State]):
    """The view of one stage. It is that of the stage's game, with goals and stars added."""

    path_view: PathView

    def table(self, session: GameSession[State]) -> TableView:
        return StageTable(self.path_view, session, self.lender.table(session))

    def ending(self, services: Services, game: Game[State], usual: Ending) -> Ending:
        return stage_ending(services, game, self.path_view, partial(_open_map_at, services))

    def for_option(self, option: str) -> "StageView":
        return _stage_view(option)


class JourneyShortcut(MenuShortcut):
    """The menu's button for the Journey, which counts the player's stars."""

    def picture(self, services: Services) -> Drawing:
        return lambda canvas, box: canvas.picture(folded_star, box)

    def line(self, services: Services) -> str:
        earned, total = progress.stars_of(services.games.stars(JOURNEY), list(PATH_VIEWS))
        return _("{count} of {total} stars").format(count=earned, total=total)

    def open(self, services: Services) -> Scene:
        return JourneyMap(services, PATH_VIEWS, JOURNEY_VIEW)


class JourneyPlugin(GamePlugin):
    """The plugin of the Journey, whose constellations unlock card backs and skies."""

    def locks(self, services: Services) -> dict[tuple[Setting[str], str], str]:
        stars = services.games.stars(JOURNEY)
        how = _("Finish {name}, on the Journey’s path of {path}.")
        return {
            figure.reward: how.format(name=_(figure.name), path=_(path_view.title))
            for path_view in PATH_VIEWS.values()
            for index, figure in enumerate(path_view.constellations)
            if not progress.is_finished(stars, path_view.path, index)
        }


@cache
def _stage_view(stage_id: str) -> StageView:
    stage = stage_of(stage_id)
    path_view = PATH_VIEWS[stage.path]
    game = path_view.game_of(stage)
    return StageView(
        mode=JOURNEY, scenery=game.scenery, rules=game.rules, lender=game, path_view=path_view
    )


def _open_map_at(services: Services, stage: Stage[State]) -> None:
    services.stack.home(JourneyMap(services, PATH_VIEWS, JOURNEY_VIEW, stage))


JOURNEY_VIEW = _stage_view(JOURNEY.default_option)
PLUGIN = JourneyPlugin(
    modes=[JOURNEY_VIEW],
    shortcuts=[JourneyShortcut(name="journey", title=N_("Journey"), modes=[JOURNEY_VIEW])],
)

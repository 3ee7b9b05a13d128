"""The views of Groups and Endgame."""

from dataclasses import replace
from itertools import takewhile

from game.art.skies import Scenery
from game.cards.view.pictures import table_controls_help
from game.engine.search import BackgroundJob, finished_job
from game.groups.endgame import SIZES, Endgame
from game.groups.modes import ENDGAME, GROUPS
from game.groups.rules import ALL_GROUPS, DIFFICULTIES, EASY, SHORT, SHORT_GROUPS, Groups
from game.groups.view.endgame import EndgameTable
from game.groups.view.pictures import ONE_WAY, REACH_27, THE_RULE, TOOLS, USE_ALL_33
from game.groups.view.review import EndgameReview, GroupsGameReview
from game.groups.view.table import GroupsTable
from game.i18n.language import _
from game.screens.mode_view import Ending, Insights, ModeView, Review
from game.screens.review import undo_button
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.store.settings import Setting, Settings
from game.ui.buttons import Button
from game.ui.timeline import Timeline
from game.ui.widgets import Stat

DIFFICULTY = Setting("difficulty", EASY, DIFFICULTIES)
SIZE = Setting("endgame_size", "12", [str(size) for size in SIZES])
LAKE = Scenery("lake", seed=6, moon=(0.86, 0.4))
_GAMES_COUNTED = 50


class GroupsView(ModeView[Groups]):
    """The view of Groups."""

    def table(self, session: GameSession[Groups]) -> TableView:
        return GroupsTable(session)

    def review(self, services: Services, time: Timeline, game: Game[Groups]) -> Review:
        return GroupsGameReview(services, time, game)

    def controls_help(self) -> str:
        return table_controls_help()

    def ending(self, services: Services, game: Game[Groups], usual: Ending) -> Ending:
        goal = game.match.state.goal
        if game.match.state.won:
            return usual._replace(headline=_("All {goal}!").format(goal=goal), celebrate=True)
        if usual.celebrate:
            return usual._replace(headline=_("Not {goal}, but your best").format(goal=goal))
        return usual

    def second_chances(self, services: Services, game: Game[Groups]) -> list[Button]:
        state = game.match.state
        return (
            [undo_button(services, game, index=-1)] if state.allows_undo and not state.won else []
        )

    def for_option(self, option: str) -> "GroupsView":
        return replace(self, rules=[*THE_RULE, USE_ALL_33, TOOLS]) if option == SHORT else self

    def insights(self, services: Services, option: str) -> BackgroundJob[Insights]:
        main_figures = services.records.main_figures_of_attempts(self.mode, option, _GAMES_COUNTED)
        goal = SHORT_GROUPS if option == SHORT else ALL_GROUPS
        won = [main_figure == -goal for main_figure in main_figures]
        lately = Stat(_("Won lately"), f"{sum(won)}/{len(won)}")
        streak = Stat(_("Wins in a row"), str(sum(takewhile(bool, won))))
        return finished_job(Insights([lately, streak]))

    def usual_option(self, settings: Settings) -> str:
        return settings[DIFFICULTY]


class EndgameView(ModeView[Endgame]):
    """The view of Endgame."""

    def table(self, session: GameSession[Endgame]) -> TableView:
        return EndgameTable(session)

    def review(self, services: Services, time: Timeline, game: Game[Endgame]) -> Review:
        return EndgameReview(game)

    def ending(self, services: Services, game: Game[Endgame], usual: Ending) -> Ending:
        """An Endgame ends only when it is solved."""
        headline = usual.headline if usual.has_a_place else _("Solved!")
        return usual._replace(headline=headline, is_solved=True)

    def controls_help(self) -> str:
        return table_controls_help()

    def usual_option(self, settings: Settings) -> str:
        return settings[SIZE]


GROUPS_VIEW = GroupsView(mode=GROUPS, scenery=LAKE, rules=[*THE_RULE, REACH_27, TOOLS])
ENDGAME_VIEW = EndgameView(
    mode=ENDGAME, scenery=LAKE._replace(seed=8, moon=None), rules=[*THE_RULE, ONE_WAY, TOOLS]
)

"""The day's six triples on screen."""

from functools import partial

from game.daily.triples import DAILY
from game.daily.view.puzzle import DailyPuzzle
from game.i18n.language import N_
from game.screens.mode_view import Review, RulePanel
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.triples.drills import SixTriples
from game.triples.view import pictures
from game.triples.view.drills import SixTable
from game.triples.view.mode_views import NIGHT, THE_RULE, MatchingView
from game.triples.view.review import SixReview
from game.ui.timeline import Timeline

_FIND_ALL_SIX = RulePanel(
    "daily",
    partial(pictures.example, DAILY),
    N_("Find all six"),
    N_(
        "Today’s twelve cards hold exactly six triples, and they stay as you find them. "
        "Your first attempt sets the time. A shown triple keeps your streak, but sets no time."
    ),
)


class SixTriplesView(MatchingView[SixTriples]):
    """The table and the review of the puzzle."""

    def table(self, session: GameSession[SixTriples]) -> TableView:
        return SixTable(session)

    def review(self, services: Services, time: Timeline, game: Game[SixTriples]) -> Review:
        return SixReview(game)


PUZZLE = DailyPuzzle(
    name=N_("Six triples"),
    picture=partial(pictures.emblem, hover=0),
    mode_view=SixTriplesView(
        mode=DAILY, scenery=NIGHT._replace(sky="twilight"), rules=[*THE_RULE, _FIND_ALL_SIX]
    ),
)

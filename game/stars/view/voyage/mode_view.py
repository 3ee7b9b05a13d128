"""The view of the Voyage: its table and its ending."""

from functools import partial

from game.art.skies import Scenery
from game.art.theme import Tone
from game.i18n import formats
from game.i18n.language import _
from game.screens.goals import GoalsTable, view_earned_stars
from game.screens.mode_view import Ending
from game.screens.scene import SKY
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.stars.rules import Stars
from game.stars.view.mode_views import CalmView
from game.stars.view.pictures import CALM_RULES, TWISTS
from game.stars.view.table import StarsTable
from game.stars.view.voyage import islands
from game.stars.view.voyage.map import GIFTS, VoyageMap, play_level
from game.stars.voyage.mode import VOYAGE
from game.store.game_rows import Game
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat


class VoyageTable(GoalsTable):
    """The table of Stars, with the level's number and goals in the header."""

    def figures(self) -> list[Stat]:
        return [stat for stat in self._table.figures() if stat.tone is Tone.GOLD]

    def subtitle(self) -> str:
        level = _("Level {level}").format(level=formats.number(self._session.match.seed))
        return formats.joined(level, self._table.subtitle())


class VoyageView(CalmView):
    """The view of a level of the Voyage."""

    def table(self, session: GameSession[Stars]) -> TableView:
        return VoyageTable(session, StarsTable(session))

    def ending(self, services: Services, game: Game[Stars], usual: Ending) -> Ending:
        state, number = game.match.state, game.match.seed
        goals, owned = VOYAGE.goals(game.match.history), services.games.achievements(VOYAGE)
        earned_now = [goal.star in game.stars() for goal in goals]
        if all(earned_now):
            headline = _("Three stars!")
        else:
            headline = _("Cleared!") if state.cleared else _("Not this time")
        retry = Button("again", _("Retry"), partial(services.launcher.another, game), "again")
        to_map = Button("map", _("Map"), partial(self._open_map, services, number), "back")
        onward, offer = [retry, to_map], None
        if number + 1 in VOYAGE.seeds and not VOYAGE.is_locked("", number + 1, owned):
            go_on = partial(play_level, services, number + 1)
            if state.cleared:
                onward.insert(0, Button("next", _("Next level"), go_on, "play"))
            elif goals[0].star in owned:
                offer = Button("next", _("Next level"), go_on, "next")
            else:
                offer = Button("next", _("Sail on without the star"), go_on, "next")
        note = _gift_line(number) if goals[0].star in game.first_stars else ""
        if not (state.cleared or offer):
            note = _("After three tries you may sail on without the star.")
        return Ending(
            headline=headline,
            figure=usual.figure,
            line=_("Level {level}").format(level=formats.number(number)),
            detail="",
            note=note,
            celebrate=earned_now[0],
            picture=partial(_view_island, state),
            strip=partial(
                view_earned_stars, goals, earned_now, [goal.star in owned for goal in goals]
            ),
            onward=[onward[0]._replace(primary=True), *onward[1:]],
            offer=offer,
        )

    def _open_map(self, services: Services, number: int) -> None:
        latest = VOYAGE.latest_level(services.games.achievements(VOYAGE))
        services.stack.home(VoyageMap(services, self, min(number, latest)))


def _gift_line(number: int) -> str:
    if number not in GIFTS:
        return ""
    if GIFTS[number][0] is SKY:
        return _("The lighthouse’s gift is a new sky. Choose it in Settings.")
    return _("The lighthouse’s gift is a new design for your cards. Choose it in Settings.")


def _view_island(state: Stars, canvas: Canvas, box: Box) -> None:
    width = min(box.w, box.h / 0.6)
    canvas.picture(
        islands.island, box.middle(width, width * 0.6), state.layout, state.cleared, True
    )


VOYAGE_VIEW = VoyageView(
    mode=VOYAGE,
    scenery=Scenery("harbour", horizon=0.7, seed=17, tall=0.8),
    rules=[*CALM_RULES, TWISTS],
)

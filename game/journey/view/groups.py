"""The path of Groups on screen."""

from dataclasses import replace

from game.engine.state import S
from game.groups.view.mode_views import ENDGAME_VIEW, GROUPS_VIEW
from game.groups.view.pictures import THE_RULE
from game.i18n.language import N_
from game.journey.groups import OrderedDeckStage
from game.journey.stages import Stage
from game.journey.view.path_view import Constellation, PathView
from game.screens.plugin import AnyModeView
from game.screens.scene import SKY
from game.ui.cards import BACK


class GroupsPathView(PathView):
    """The path of Groups."""

    def game_of(self, stage: Stage[S]) -> AnyModeView:
        if isinstance(stage, OrderedDeckStage):
            return replace(GROUPS_VIEW, rules=THE_RULE)
        return ENDGAME_VIEW


PATH_VIEW = GroupsPathView(
    path="groups",
    title=N_("Groups"),
    constellations=[
        Constellation(
            name=N_("The Fish"),
            colours=("#8FE9D0", "#1F9C95"),
            reward=(BACK, "lake"),
            outline="-225,-130 -105,-30 0,-140 130,-100 230,10 125,120 0,160 -105,80 -225,170",
        ),
        Constellation(
            name=N_("The Pine"),
            colours=("#7ED9A0", "#1F7A55"),
            reward=(SKY, "twilight"),
            outline="0,-235 140,-70 70,30 205,150 0,215 -205,150 -70,30 -140,-50 -85,-145",
        ),
        Constellation(
            name=N_("The Moth"),
            colours=("#FFB8E8", "#B8509C"),
            reward=(BACK, "plum"),
            outline="-210,-190 0,-50 210,-190 205,-20 95,55 150,200 -150,200 -95,55 -205,-20",
        ),
    ],
)

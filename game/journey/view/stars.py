"""The path of Stars on screen."""

from dataclasses import replace

from game.art.theme import Tone
from game.engine.scoring import figures_of
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import N_, _
from game.journey.stages import Stage
from game.journey.stars import StarsStage
from game.journey.view.path_view import Constellation, PathView
from game.screens.plugin import AnyModeView
from game.screens.scene import SKY
from game.stars.rules import PRACTICE
from game.stars.view.mode_views import TRIPLE_STARS_VIEW
from game.stars.view.pictures import TWISTS
from game.ui.cards import BACK
from game.ui.widgets import Stat


class StarsPathView(PathView):
    """The path of Stars."""

    def game_of(self, stage: Stage[S]) -> AnyModeView:
        if not isinstance(stage, StarsStage):
            raise TypeError(f"{stage.id} is no stage of Stars")
        view = TRIPLE_STARS_VIEW.for_option(PRACTICE if stage.untimed else "")
        return replace(view, rules=[*view.rules, TWISTS]) if stage.locked or stage.frozen else view

    def figure(self, state: State) -> Stat:
        return Stat(_("Score"), formats.number(figures_of(state.result())["score"]), Tone.GOLD)


PATH_VIEW = StarsPathView(
    path="stars",
    title=N_("Stars"),
    constellations=[
        Constellation(
            name=N_("The Peak"),
            colours=("#F2A6A0", "#8A5A9C"),
            reward=(SKY, "daybreak"),
            outline="-225,190 -160,-30 -65,50 10,-215 85,-20 185,-90 225,190 75,200 -75,200",
        ),
        Constellation(
            name=N_("The Crown"),
            colours=("#FFE9A3", "#F5A623"),
            reward=(BACK, "comet"),
            outline="-190,160 -215,-110 -100,0 0,-190 100,0 215,-110 190,160 65,180 -65,180",
        ),
        Constellation(
            name=N_("The Ship"),
            colours=("#9FDCFF", "#3F72CC"),
            reward=(SKY, "dawn"),
            outline="-220,80 -140,190 140,190 220,80 30,70 175,-40 20,-210 -140,-40 -95,70",
        ),
    ],
)

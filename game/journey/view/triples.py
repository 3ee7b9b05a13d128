"""The path of Triples on screen."""

from dataclasses import replace

from game.engine.state import S
from game.i18n.language import N_
from game.journey.stages import Stage
from game.journey.triples import FindStage, RivalStage
from game.journey.view.path_view import Constellation, PathView
from game.screens.plugin import AnyModeView
from game.screens.scene import SKY
from game.triples.view.mode_views import DUEL_VIEW, THE_RULE, VARIANT_VIEWS
from game.ui.cards import BACK


class TriplesPathView(PathView):
    """The path of Triples."""

    def game_of(self, stage: Stage[S]) -> AnyModeView:
        """A plain stage has only the rule of a triple, because its own line says the rest."""
        if isinstance(stage, RivalStage):
            return replace(DUEL_VIEW, rules=THE_RULE)
        if isinstance(stage, FindStage) and stage.pattern:
            return VARIANT_VIEWS[stage.pattern]
        return replace(VARIANT_VIEWS["junior"], rules=THE_RULE)


PATH_VIEW = TriplesPathView(
    path="triples",
    title=N_("Triples"),
    constellations=[
        Constellation(
            name=N_("The Hare"),
            colours=("#F0DDBE", "#B89868"),
            reward=(BACK, "forest"),
            outline="-120,-230 -10,-50 100,-230 110,-20 160,110 70,215 -70,215 -160,110 -120,-20",
        ),
        Constellation(
            name=N_("The Fox"),
            colours=("#FF9A56", "#E8622C"),
            reward=(SKY, "ember"),
            outline="-170,-190 -60,-80 60,-80 170,-190 200,10 85,110 0,220 -85,110 -200,10",
        ),
        Constellation(
            name=N_("The Swift"),
            colours=("#A39AFF", "#5B54C9"),
            reward=(SKY, "midnight"),
            outline="-225,-130 -90,-80 0,10 70,-200 135,-30 230,40 110,115 -20,210 -130,60",
        ),
    ],
)

"""The path of Stars on screen."""

from game.art.theme import Tone
from game.i18n import formats
from game.i18n.language import N_, _
from game.journey.view.path_view import Constellation, PathView
from game.screens.scene import SKY
from game.stars.rules import Stars
from game.stars.view.plugin import TRIPLE_STARS
from game.ui.cards import BACK
from game.ui.widgets import Stat


def _figure(state: Stars) -> Stat:
    return Stat(_("Score"), formats.number(state.score), Tone.GOLD)


PATH_VIEW = PathView(
    "stars",
    N_("Stars"),
    [
        Constellation(
            N_("The Peak"),
            ("#F2A6A0", "#8A5A9C"),
            (SKY, "daybreak"),
            "-225,190 -160,-30 -65,50 10,-215 85,-20 185,-90 225,190 75,200 -75,200",
        ),
        Constellation(
            N_("The Crown"),
            ("#FFE9A3", "#F5A623"),
            (BACK, "comet"),
            "-190,160 -215,-110 -100,0 0,-190 100,0 215,-110 190,160 65,180 -65,180",
        ),
        Constellation(
            N_("The Ship"),
            ("#9FDCFF", "#3F72CC"),
            (SKY, "dawn"),
            "-220,80 -140,190 140,190 220,80 30,70 175,-40 20,-210 -140,-40 -95,70",
        ),
    ],
    lambda stage: TRIPLE_STARS,
    _figure,
)

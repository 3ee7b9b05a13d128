"""The path of Triples on screen."""

from typing import Any

from game.art.theme import Tone
from game.i18n import formats
from game.i18n.language import N_, _
from game.journey.stages import Stage
from game.journey.view.path_view import Constellation, PathView
from game.screens.plugin import ModeView
from game.screens.scene import SKY
from game.triples.rules import Triples
from game.triples.view.plugin import DUEL, THE_RULE, VARIANTS
from game.ui.cards import BACK
from game.ui.widgets import Stat


def _game(stage: Stage) -> ModeView[Any]:
    """The stage's own line says what a column of How to play would."""
    if "pattern" in stage.row:
        return VARIANTS[stage.row["pattern"]]
    return (DUEL if "rival" in stage.row else VARIANTS["junior"])._replace(rules=THE_RULE)


def _figure(state: Triples) -> Stat:
    return Stat(_("Time"), formats.clock(state.time_ms), Tone.GOLD)


PATH_VIEW = PathView(
    "triples",
    N_("Triples"),
    [
        Constellation(
            N_("The Hare"),
            ("#F0DDBE", "#B89868"),
            (BACK, "forest"),
            "-120,-230 -10,-50 100,-230 110,-20 160,110 70,215 -70,215 -160,110 -120,-20",
        ),
        Constellation(
            N_("The Fox"),
            ("#FF9A56", "#E8622C"),
            (SKY, "ember"),
            "-170,-190 -60,-80 60,-80 170,-190 200,10 85,110 0,220 -85,110 -200,10",
        ),
        Constellation(
            N_("The Swift"),
            ("#A39AFF", "#5B54C9"),
            (SKY, "midnight"),
            "-225,-130 -90,-80 0,10 70,-200 135,-30 230,40 110,115 -20,210 -130,60",
        ),
    ],
    _game,
    _figure,
)

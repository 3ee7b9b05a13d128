"""The path of Groups on screen."""

from typing import Any

from game.art.theme import Tone
from game.engine.state import State
from game.groups.view.plugin import ENDGAME, GROUPS, THE_RULE
from game.i18n import formats
from game.i18n.language import N_, _
from game.journey.stages import Stage
from game.journey.view.path_view import Constellation, PathView
from game.screens.plugin import ModeView
from game.screens.scene import SKY
from game.ui.cards import BACK
from game.ui.widgets import Stat


def _game(stage: Stage) -> ModeView[Any]:
    return GROUPS._replace(rules=THE_RULE) if stage.row.get("in_order") else ENDGAME


def _figure(state: State) -> Stat:
    return Stat(_("Time"), formats.clock(state.now), Tone.GOLD)


PATH_VIEW = PathView(
    "groups",
    N_("Groups"),
    [
        Constellation(
            N_("The Fish"),
            ("#8FE9D0", "#1F9C95"),
            (BACK, "lake"),
            "-225,-130 -105,-30 0,-140 130,-100 230,10 125,120 0,160 -105,80 -225,170",
        ),
        Constellation(
            N_("The Pine"),
            ("#7ED9A0", "#1F7A55"),
            (SKY, "twilight"),
            "0,-235 140,-70 70,30 205,150 0,215 -205,150 -70,30 -140,-50 -85,-145",
        ),
        Constellation(
            N_("The Moth"),
            ("#FFB8E8", "#B8509C"),
            (BACK, "plum"),
            "-210,-190 0,-50 210,-190 205,-20 95,55 150,200 -150,200 -95,55 -205,-20",
        ),
    ],
    _game,
    _figure,
)

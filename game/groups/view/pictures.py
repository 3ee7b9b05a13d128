"""Pictures of Groups, for its tile and for How to play."""

from functools import partial

from game.art.theme import Gap, Tone
from game.cards.pack import PACK
from game.cards.view.areas import ASPECT
from game.cards.view.pictures import still_cards, the_rule
from game.groups.rules import ALL_GROUPS
from game.groups.view.panels import view_stars
from game.groups.view.workbench import groups_style
from game.i18n.language import N_
from game.screens.mode_view import RulePanel
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_NINE = PACK.read("0000 0111 0222 1010 1121 1202 2020 2101 2212")
_WITH_A_DECOY = PACK.read("0020 0201 0211 0210 1222 2201 0100 2210 1221")
_DECOY = PACK.read("0210 1222 2201")
_IN_ONE_GROUP = PACK.card("0020")


def emblem(canvas: Canvas, box: Box, hover: float = 0) -> None:
    cells = box.grid(3, 3, Gap.XS + 2, 1.45)
    shifted = [cell.moved(Gap.S * hover * (at % 3 - 1), 0) for at, cell in enumerate(cells)]
    still_cards(canvas, shifted, _NINE, groups_style(canvas.settings))


def _view_decoys(canvas: Canvas, box: Box) -> None:
    rings = dict.fromkeys(_DECOY, Tone.ROSE) | {_IN_ONE_GROUP: Tone.GOLD}
    still_cards(
        canvas, box.grid(3, 3, Gap.M, ASPECT), _WITH_A_DECOY, groups_style(canvas.settings), rings
    )


THE_RULE = the_rule(groups_style, N_("A group"))
ONE_WAY = RulePanel(
    "endgame",
    _view_decoys,
    N_("Mind the decoys"),
    N_(
        "Use up every card, in groups that are made like triples. Some are decoys, like the "
        "pink one. Look for a card that is in only one group, like the yellow one."
    ),
)
REACH_27 = RulePanel(
    "groups",
    partial(view_stars, goal=ALL_GROUPS, found=19),
    N_("Reach 27"),
    N_(
        "Use up all 81 cards, in groups that are made like triples. Not every group is safe: "
        "the cards that it leaves must still split. A discard gives up the 27."
    ),
)

"""Pictures of Groups, for its tile and for How to play."""

from functools import partial

from game.art.theme import Gap, Tone
from game.cards.pack import PACK
from game.cards.view.areas import ASPECT
from game.cards.view.pictures import still_cards, the_rule
from game.groups.rules import ALL_GROUPS, SHORT_GROUPS
from game.groups.view.panels import view_stars
from game.groups.view.workbench import groups_style, view_badge, view_count
from game.i18n.language import N_
from game.screens.mode_view import RulePanel
from game.ui.canvas import Canvas
from game.ui.cards import cross_out
from game.ui.geometry import Box

_NINE = PACK.read("0000 0111 0222 1010 1121 1202 2020 2101 2212")
_WITH_A_DECOY = PACK.read("0020 0201 0211 0210 1222 2201 0100 2210 1221")
_DECOY = PACK.read("0210 1222 2201")


def emblem(canvas: Canvas, box: Box, hover: float = 0) -> None:
    cells = box.grid(3, 3, Gap.XS + 2, 1.45)
    shifted = [cell.moved(Gap.S * hover * (at % 3 - 1), 0) for at, cell in enumerate(cells)]
    still_cards(canvas, shifted, _NINE, groups_style(canvas.settings))


def _view_decoys(canvas: Canvas, box: Box) -> None:
    rings = dict.fromkeys(_DECOY, Tone.ROSE)
    still_cards(
        canvas, box.grid(3, 3, Gap.M, ASPECT), _WITH_A_DECOY, groups_style(canvas.settings), rings
    )


def _view_tools(canvas: Canvas, box: Box) -> None:
    pencilled, crossed, counted = box.middle(min(box.w, 440)).rows(3, Gap.M)
    for row, cards in zip(
        (pencilled, crossed, counted), (_NINE[:3], _DECOY, _NINE[6:]), strict=True
    ):
        cells = row.inset(Gap.S, 0).grid(3, 1, Gap.M, ASPECT)
        still_cards(canvas, cells, cards, groups_style(canvas.settings))
        for groups, cell in enumerate(cells, 1):
            if row is pencilled:
                view_badge(canvas, cell, "A", Tone.ROSE)
            elif row is crossed:
                cross_out(canvas, cell, size=Gap.L)
            else:
                view_count(canvas, cell, groups)


THE_RULE = the_rule(groups_style, N_("A group"))
ONE_WAY = RulePanel(
    "endgame",
    _view_decoys,
    N_("Mind the decoys"),
    N_(
        "Use up every card, in groups of three. Some are decoys, like the "
        "pink one. Take a card’s only group, or rule out one that would leave a card in none."
    ),
)
REACH_27 = RulePanel(
    "groups",
    partial(view_stars, goal=ALL_GROUPS, found=19),
    N_("Reach 27"),
    N_(
        "Use up all 81 cards, in groups of three. Choose with care: the rest "
        "must still form groups. If you are stuck you can discard, but then you can’t reach 27."
    ),
)


USE_ALL_33 = RulePanel(
    "short-groups",
    partial(view_stars, goal=SHORT_GROUPS, found=7),
    N_("Reach 11"),
    N_(
        "Use up all 33 cards, in groups of three. You can see the cards to "
        "come. Before you take a group, check that it leaves no card without one."
    ),
)
TOOLS = RulePanel(
    "groups-tools",
    _view_tools,
    N_("Tools for planning"),
    N_(
        "Pencil marks a group without taking it. Cross out rules one out. Counts shows on each "
        "card how many groups still hold it. They come once 33 cards or fewer are left."
    ),
    on_request=True,
)

"""What Groups adds to the shared screens."""

from game.art.theme import Gap
from game.cards.pack import PACK
from game.cards.view.areas import ASPECT
from game.cards.view.pictures import still_cards
from game.cards.view.style import CUE_SWITCH, PALETTE_CHOICE
from game.groups.view.mode_views import ENDGAME_VIEW, GROUPS_VIEW, LAKE
from game.groups.view.pictures import emblem
from game.groups.view.start_panel import SHADES_SWITCH, groups_panel
from game.groups.view.workbench import groups_style
from game.i18n.language import N_
from game.screens.plugin import GamePlugin, MenuTile
from game.screens.scene import Scene
from game.screens.services import Services
from game.ui.canvas import Canvas
from game.ui.geometry import Box


class GroupsTile(MenuTile):
    """The menu's tile for Groups and Endgame."""

    def view_emblem(self, canvas: Canvas, box: Box, hover: float) -> None:
        emblem(canvas, box, hover)

    def open(self, services: Services) -> Scene:
        return groups_panel(services)


def _preview(canvas: Canvas, box: Box) -> None:
    cards = PACK.read("2002 1110 0221")
    still_cards(canvas, box.grid(3, 1, Gap.XS, ASPECT), cards, groups_style(canvas.settings))


PLUGIN = GamePlugin(
    modes=[GROUPS_VIEW, ENDGAME_VIEW],
    tiles=[
        GroupsTile(
            name="groups",
            title=N_("Groups"),
            tagline=N_("Plan your way to all 27"),
            scenery=LAKE._replace(tall=1.9, moon=None),
            modes=[GROUPS_VIEW, ENDGAME_VIEW],
        )
    ],
    card_switches=[CUE_SWITCH, SHADES_SWITCH],
    card_choices=[PALETTE_CHOICE],
    preview=_preview,
)

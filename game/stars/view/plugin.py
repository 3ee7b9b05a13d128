"""What Triple Stars and Mega Stars add to the shared screens."""

from dataclasses import dataclass

from game.i18n.language import N_, _
from game.screens.plugin import GamePlugin, MenuTile, NewsItem, SettingSwitch
from game.screens.scene import Scene
from game.screens.services import Services
from game.stars.view import pictures
from game.stars.view.areas import FOUR_COLOURS
from game.stars.view.mode_views import MEGA_STARS_VIEW, TRIPLE_STARS_VIEW, StarsView
from game.stars.view.start_panel import stars_panel
from game.stars.view.voyage.map import GIFTS
from game.stars.view.voyage.mode_view import VOYAGE_VIEW
from game.stars.voyage.mode import VOYAGE, star_of
from game.store.settings import Setting
from game.ui.canvas import Canvas
from game.ui.geometry import Box


@dataclass(frozen=True, eq=False, kw_only=True)
class StarsTile(MenuTile):
    """The menu's tile for a game of Stars. Its picture is a small layout."""

    spots: str
    faces: str  # The cards that lie face up on the last spots.

    def view_emblem(self, canvas: Canvas, box: Box, hover: float) -> None:
        pictures.emblem(self.spots, self.faces, canvas, box, hover)

    def open(self, services: Services) -> Scene:
        return stars_panel(self.modes[0], services)


def _tile(view: StarsView, *, tagline: str, spots: str, faces: str) -> StarsTile:
    return StarsTile(
        name=view.mode.name,
        title=view.mode.title,
        tagline=tagline,
        scenery=view.scenery._replace(horizon=0.86, tall=1.9),
        modes=[view],
        leads_to=[VOYAGE_VIEW],
        spots=spots,
        faces=faces,
    )


def _preview(canvas: Canvas, box: Box) -> None:
    pictures.hand("AS KH QC JD", canvas, box)


class StarsPlugin(GamePlugin):
    """The plugin of Stars, in which the Voyage's lighthouses unlock card backs and skies."""

    def locks(self, services: Services) -> dict[tuple[Setting[str], str], str]:
        stars, how = services.games.achievements(VOYAGE), _("Clear level {level} of the Voyage.")
        return {
            gift: how.format(level=level)
            for level, gift in GIFTS.items()
            if star_of(level, goal=0) not in stars
        }


PLUGIN = StarsPlugin(
    modes=[TRIPLE_STARS_VIEW, MEGA_STARS_VIEW, VOYAGE_VIEW],
    news=[
        NewsItem(
            icon="flag",
            title=N_("Voyage"),
            line=N_("Endless solitaire puzzles with no timer. Set sail from either Stars game."),
        )
    ],
    tiles=[
        _tile(
            TRIPLE_STARS_VIEW,
            tagline=N_("Solitaire on three peaks"),
            spots="1,0 .5,.8 1.5,.8 0,1.6 1,1.6 2,1.6",
            faces="9D TC JH",
        ),
        _tile(
            MEGA_STARS_VIEW,
            tagline=N_("Solitaire in many shapes"),
            spots="0,.2 1.25,0 2.5,.2 .55,.9 1.95,.9 .75,1.6 1.75,1.6",
            faces="QS KD",
        ),
    ],
    card_switches=[
        SettingSwitch(
            FOUR_COLOURS, N_("Four-colour deck"), N_("Each suit in Stars has its own colour.")
        )
    ],
    preview=_preview,
)

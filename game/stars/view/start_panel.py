"""The panel from which a game of Stars is started, and the gallery of layouts."""

import math
from functools import partial

from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.dialogs import dialog
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.mode_view import ModeView
from game.screens.scene import Scene
from game.screens.services import Services
from game.stars.dealer import practice_on
from game.stars.layout_files import mega_layouts
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.rules import PRACTICE, Stars
from game.stars.view import pictures
from game.stars.view.mode_views import MEGA_STARS_VIEW
from game.stars.view.voyage.islands import boat
from game.stars.view.voyage.map import VoyageMap
from game.stars.view.voyage.mode_view import VOYAGE_VIEW
from game.stars.voyage.mode import VOYAGE
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets import control_panel, icon_drawing

_TIMED_GAMES = (TRIPLE_STARS.name, MEGA_STARS.name)
PRACTISES = {name: Setting(f"practice {name}", False) for name in _TIMED_GAMES}
SAILS = {name: Setting(f"voyage {name}", False) for name in _TIMED_GAMES}


class LayoutGallery(Scene):
    """A dialog for choosing one layout to practise."""

    overlay = True

    def __init__(self, services: Services, replacing: Game[State] | None) -> None:
        super().__init__()
        self._services = services
        self._replacing = replacing

    def view(self, canvas: Canvas) -> None:
        (space,) = dialog(canvas, _("Choose a layout"), 1500, [720], self._services.stack.pop)
        layouts, launcher = mega_layouts(), self._services.launcher
        for cell, layout in zip(
            space.cells(5, math.ceil(len(layouts) / 5), Gap.S), layouts, strict=False
        ):
            deal = partial(
                launcher.deal,
                MEGA_STARS,
                practice_on(layout),
                replacing=self._replacing,
            )
            inner = control_panel(canvas, Control(layout.name, cell, deal)).inset(Gap.M, Gap.S)
            picture, name = inner.split_rows(None, Height.LINE, gap=Gap.XS)
            pictures.outline(layout, canvas, picture)
            canvas.text(_(layout.name), name, TextStyle.STRONG)


def stars_panel(mode_view: ModeView[Stars], services: Services) -> Scene:
    name, settings = mode_view.mode.name, services.settings
    timed = _("Level after level against the timer, for a highscore.")
    practice = _("No timer and no highscore, with undo and hints.")
    choices = [
        PanelChoice(
            name="timed",
            mode_view=mode_view,
            option="",
            label=_("For points"),
            picture=icon_drawing("cup", Tone.GOLD),
            line=timed,
        ),
        PanelChoice(
            name=PRACTICE,
            mode_view=mode_view,
            option=PRACTICE,
            label=_("Practice"),
            picture=icon_drawing("bulb", Tone.GOLD),
            line=practice,
        ),
    ]
    set_sail = Button(
        "sail",
        _("Set sail"),
        lambda: services.stack.push(VoyageMap(services, VOYAGE_VIEW)),
        "play",
        primary=True,
    )
    latest = VOYAGE.latest_level(services.games.achievements(VOYAGE))
    voyage = PanelChoice(
        name="voyage",
        mode_view=VOYAGE_VIEW,
        option="",
        label=_("Voyage"),
        picture=lambda canvas, box: canvas.picture(boat, box.square()),
        line=_("An endless chain of calm puzzles, with three stars to earn on each."),
        standing=_("Level {level}").format(level=formats.number(latest)),
        onward=set_sail,
    )
    choices.insert(1, voyage)
    if mode_view is MEGA_STARS_VIEW:
        line = _("Practice on a layout of your choice.")
        picture = partial(pictures.outline, mega_layouts()[0])
        option = practice_on(mega_layouts()[0])
        gallery = PanelChoice(
            name="gallery",
            mode_view=mode_view,
            option=option,
            label=_("One layout"),
            picture=picture,
            line=line,
        )
        choices.append(
            gallery._replace(start=lambda old: services.stack.push(LayoutGallery(services, old)))
        )

    def remember(choice: PanelChoice) -> None:
        settings.set(PRACTISES[name], bool(choice.option))
        settings.set(SAILS[name], choice is voyage)

    chosen = PRACTICE if settings[PRACTISES[name]] else "timed"
    return GamePanel(
        services=services,
        title=_(mode_view.mode.title),
        choices=choices,
        chosen=voyage.name if settings[SAILS[name]] else chosen,
        remember=remember,
    )

"""The panel from which Groups and Endgame are started."""

from functools import partial

from game.art.folded import Foil
from game.art.theme import DisplaySize, Gap, Tone
from game.groups.endgame import SIZES
from game.groups.rules import DIFFICULTIES
from game.groups.texts import DIFFICULTY_LINES
from game.groups.view.lesson import ReasoningLesson
from game.groups.view.mode_views import DIFFICULTY, ENDGAME_VIEW, GROUPS_VIEW, SIZE
from game.groups.view.workbench import SHADES
from game.i18n.language import N_, _
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.plugin import SettingSwitch
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.settings import Setting
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import icon_drawing

PLAYS_ENDGAME = Setting("plays_endgame", False)
SHADES_SWITCH = SettingSwitch(
    SHADES, N_("Shades in Groups"), N_("Dark, light and empty in place of stripes.")
)
_DIFFICULTY_ICONS = dict(
    zip(DIFFICULTIES, ("bulb", "pencil", "target", "flag", "cards"), strict=True)
)


def _view_size(size: str, canvas: Canvas, box: Box) -> None:
    canvas.display(size, box, DisplaySize.FIGURE, Foil.GREEN)


def _choices(services: Services) -> list[PanelChoice]:
    size = services.settings[SIZE]
    line = _("A few cards, all face up, that split in exactly one way.")
    return [
        *(
            PanelChoice(
                name=name,
                mode_view=GROUPS_VIEW,
                option=name,
                label=GROUPS_VIEW.mode.label(name),
                picture=icon_drawing(icon, Tone.GOOD),
                line=_(DIFFICULTY_LINES[name]),
                switches=[SHADES_SWITCH],
            )
            for name, icon in _DIFFICULTY_ICONS.items()
        ),
        PanelChoice(
            name="endgame",
            mode_view=ENDGAME_VIEW,
            option=size,
            label=_("Endgame"),
            picture=partial(_view_size, size),
            line=line,
            extra=partial(_view_sizes, services),
        ),
    ]


def _view_sizes(services: Services, canvas: Canvas, box: Box) -> None:
    sizes, learn = box.inset(0, Gap.XS).split_columns(None, 380, gap=Gap.M)
    choices = [(str(size), str(size)) for size in SIZES]
    tabs(
        canvas,
        sizes,
        name="size",
        choices=choices,
        chosen=services.settings[SIZE],
        choose=partial(_choose_size, services),
    )
    lesson = partial(ReasoningLesson, services, groups_panel)
    button(
        canvas,
        learn,
        Button("steps", _("Learn the steps"), lambda: services.stack.push(lesson()), "book"),
    )


def _choose_size(services: Services, size: str) -> None:
    services.settings.set(SIZE, size)
    if isinstance(panel := services.stack.top, GamePanel):
        panel.choices = _choices(services)
        panel.choose("endgame")


def groups_panel(services: Services) -> Scene:
    settings = services.settings

    def remember(choice: PanelChoice) -> None:
        settings.set(PLAYS_ENDGAME, choice.mode_view is ENDGAME_VIEW)
        if choice.mode_view is GROUPS_VIEW:
            settings.set(DIFFICULTY, choice.option)

    chosen = "endgame" if settings[PLAYS_ENDGAME] else settings[DIFFICULTY]
    return GamePanel(
        services=services,
        title=_("Groups"),
        choices=_choices(services),
        chosen=chosen,
        remember=remember,
    )

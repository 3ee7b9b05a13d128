"""What Groups adds to the shared screens."""

from functools import partial
from itertools import takewhile

from game.art.folded import Foil
from game.art.skies import Scenery
from game.art.theme import DisplaySize, Gap, Tone
from game.cards.pack import PACK
from game.cards.view.areas import ASPECT
from game.cards.view.pictures import TABLE_KEYS, still_cards, the_rule
from game.cards.view.style import CUE_SWITCH, PALETTE_CHOICE
from game.engine.search import BackgroundJob
from game.groups import modes
from game.groups.endgame import SIZES, Endgame
from game.groups.rules import ALL_GROUPS, DIFFICULTIES, EASY, Groups
from game.groups.texts import DIFFICULTY_LINES
from game.groups.view.endgame import EndgameTable
from game.groups.view.lesson import ReasoningLesson
from game.groups.view.panels import view_stars
from game.groups.view.review import EndgameReview, GroupsReviewPanels
from game.groups.view.table import GroupsTable
from game.groups.view.workbench import SHADES, groups_style
from game.i18n.language import N_, _
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.plugin import (
    Ending,
    GamePlugin,
    Insights,
    MenuTile,
    ModeView,
    RulePanel,
    SettingSwitch,
)
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import Stat, icon_drawing

DIFFICULTY = Setting("difficulty", EASY, DIFFICULTIES)
SIZE = Setting("endgame_size", "12", [str(size) for size in SIZES])
PLAYS_ENDGAME = Setting("plays_endgame", False)
LAKE = Scenery("lake", seed=6, moon=(0.86, 0.4))

_GAMES_COUNTED = 50
_SHADES_SWITCH = SettingSwitch(
    SHADES, N_("Shades in Groups"), N_("Fillings are dark, light and empty.")
)
_NINE = PACK.read("0000 0111 0222 1010 1121 1202 2020 2101 2212")
_DIFFICULTY_ICONS = dict(zip(DIFFICULTIES, ("bulb", "target", "flag", "cards"), strict=True))


def emblem(canvas: Canvas, box: Box, hover: float = 0) -> None:
    cells = box.grid(3, 3, Gap.XS + 2, 1.45)
    shifted = [cell.moved(Gap.S * hover * (at % 3 - 1), 0) for at, cell in enumerate(cells)]
    still_cards(canvas, shifted, _NINE, groups_style(canvas.settings))


def _steps(canvas: Canvas, box: Box) -> None:
    rings = dict.fromkeys(_NINE[:3], Tone.GOOD)
    still_cards(canvas, box.grid(3, 3, Gap.M, ASPECT), _NINE, groups_style(canvas.settings), rings)


THE_RULE = the_rule(groups_style, N_("A group"))
ONE_WAY = RulePanel(
    "endgame",
    _steps,
    N_("Mind the decoys"),
    N_(
        "Use up every card, in groups that are made like triples. Some are decoys, so start from "
        "a card that is in only one. Putting a group back counts as help."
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


def _ending(services: Services, game: Game[Groups], ending: Ending) -> Ending:
    if game.match.state.won:
        return ending._replace(headline=_("All 27!"), celebrate=True)
    if ending.celebrate:
        return ending._replace(headline=_("Not 27, but your best"))
    return ending


def _insights(services: Services, option: str) -> BackgroundJob[Insights]:
    yield
    ranks = services.records.fresh_ranks(modes.GROUPS, option, _GAMES_COUNTED)
    won = [major == -ALL_GROUPS for major in ranks]
    streak = Stat(_("27s in a row"), str(sum(takewhile(bool, won))))
    return Insights([Stat(_("Lately reached 27"), f"{sum(won)}/{len(won)}"), streak])


GROUPS = ModeView[Groups](
    modes.GROUPS,
    LAKE,
    GroupsTable,
    GroupsReviewPanels,
    [*THE_RULE, REACH_27],
    TABLE_KEYS,
    _ending,
    _insights,
    usual_option=lambda settings: settings[DIFFICULTY],
)
ENDGAME = ModeView[Endgame](
    modes.ENDGAME,
    LAKE._replace(seed=8, moon=None),
    EndgameTable,
    EndgameReview,
    [*THE_RULE, ONE_WAY],
    TABLE_KEYS,
    usual_option=lambda settings: settings[SIZE],
)


def _size(size: str, canvas: Canvas, box: Box) -> None:
    canvas.display(size, box, DisplaySize.FIGURE, Foil.GREEN)


def _choices(services: Services) -> list[PanelChoice]:
    size, line = (
        services.settings[SIZE],
        _("A few cards, all face up, that split in exactly one way."),
    )
    return [
        *(
            PanelChoice(
                name,
                GROUPS,
                name,
                GROUPS.mode.label(name),
                icon_drawing(icon, Tone.GOOD),
                _(DIFFICULTY_LINES[name]),
                switches=[_SHADES_SWITCH],
            )
            for name, icon in _DIFFICULTY_ICONS.items()
        ),
        PanelChoice(
            "endgame",
            ENDGAME,
            size,
            _("Endgame"),
            partial(_size, size),
            line,
            extra=partial(_view_sizes, services),
        ),
    ]


def _view_sizes(services: Services, canvas: Canvas, box: Box) -> None:
    sizes, learn = box.inset(0, Gap.XS).split_columns(None, 380, gap=Gap.M)
    choices = [(str(size), str(size)) for size in SIZES]
    tabs(canvas, sizes, "size", choices, services.settings[SIZE], partial(_choose_size, services))
    lesson = partial(ReasoningLesson, services, _panel)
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


def _panel(services: Services) -> Scene:
    settings = services.settings

    def remember(choice: PanelChoice) -> None:
        settings.set(PLAYS_ENDGAME, choice.mode_view is ENDGAME)
        if choice.mode_view is GROUPS:
            settings.set(DIFFICULTY, choice.option)

    chosen = "endgame" if settings[PLAYS_ENDGAME] else settings[DIFFICULTY]
    return GamePanel(services, _("Groups"), _choices(services), chosen, remember)


def _preview(canvas: Canvas, box: Box) -> None:
    cards = PACK.read("2002 1110 0221")
    still_cards(canvas, box.grid(3, 1, Gap.XS, ASPECT), cards, groups_style(canvas.settings))


PLUGIN = GamePlugin(
    [GROUPS, ENDGAME],
    tiles=[
        MenuTile(
            "groups",
            N_("Groups"),
            N_("Plan your way to all 27"),
            LAKE._replace(tall=1.9, moon=None),
            emblem,
            [GROUPS, ENDGAME],
            _panel,
        )
    ],
    card_switches=[CUE_SWITCH, _SHADES_SWITCH],
    card_choices=[PALETTE_CHOICE],
    preview=_preview,
)

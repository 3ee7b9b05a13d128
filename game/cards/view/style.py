"""The player's settings for how the 81 cards look."""

from game.cards.palettes import FAMILIAR, PALETTES
from game.cards.texts import CardStyle
from game.i18n.language import N_
from game.screens.plugin import SettingChoice, SettingSwitch
from game.store.settings import Setting, Settings

COLOUR_CUE = Setting("colour_cue", False)
PALETTE = Setting("palette", "classic", PALETTES)
SHAPES = Setting("shapes", "own", ("own", FAMILIAR))

CUE_SWITCH = SettingSwitch(
    COLOUR_CUE, N_("Colour letters"), N_("Cards name their colour with a letter.")
)
PALETTE_CHOICE = SettingChoice(
    PALETTE,
    N_("Colours"),
    {
        "classic": N_("Classic"),
        "autumn": N_("Autumn"),
        "neon": N_("Neon"),
        FAMILIAR: N_("Red, green, purple"),
    },
    note=N_("The first three are easier for colour-blind players."),
)
SHAPES_CHOICE = SettingChoice(
    SHAPES,
    N_("Shapes"),
    {"own": N_("Oval, triangle, rectangle"), FAMILIAR: N_("Diamond, oval, wave")},
)


def style_of(settings: Settings) -> CardStyle:
    return CardStyle(
        colour_cue=settings[COLOUR_CUE],
        palette=settings[PALETTE],
        familiar_shapes=settings[SHAPES] == FAMILIAR,
    )

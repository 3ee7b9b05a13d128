"""How the player has chosen to see the 81 cards."""

from game.cards.palettes import PALETTES
from game.cards.words import Style
from game.screens.presentation import Pick, Switch
from game.store.settings import Setting, Settings
from game.words.language import N_

COLOUR_CUE = Setting("colour_cue", False)
PALETTE = Setting("palette", "classic", PALETTES)

CUE_SWITCH = Switch(COLOUR_CUE, N_("Colour letters"), N_("Cards name their colour with a letter."))
PALETTE_PICK = Pick(
    PALETTE, N_("Colours"), {"classic": N_("Classic"), "autumn": N_("Autumn"), "neon": N_("Neon")}
)


def style_of(settings: Settings) -> Style:
    return Style(colour_cue=settings[COLOUR_CUE], palette=settings[PALETTE])

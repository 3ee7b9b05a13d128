"""The player's settings for Triples."""

from game.i18n.language import N_
from game.screens.plugin import SettingSwitch
from game.store.settings import Setting

QUICK_PICKING = Setting("take_at_once", False)  # It is stored under the name that it used to have.
HIDE_CLOCK = Setting("hide_clock", False)
SHORT_DUEL = Setting("short_duel", True)

QUICK_SWITCH = SettingSwitch(
    QUICK_PICKING, N_("Quick picking"), N_("The third card takes the triple at once.")
)
HIDE_CLOCK_SWITCH = SettingSwitch(
    HIDE_CLOCK, N_("Hide the clock"), N_("No time shows while you play.")
)

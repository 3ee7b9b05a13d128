"""The modes of Triple Stars and Mega Stars, and the list of all modes of Stars."""

from collections.abc import Sequence

from game.engine.mode import Fields, Option
from game.i18n.language import N_, _
from game.stars.base_modes import StarsMode
from game.stars.dealer import LevelDealer, practice_on
from game.stars.layout_files import mega_layouts
from game.stars.layouts import THREE_PEAKS, Layout
from game.stars.pack import PACK
from game.stars.rules import PRACTICE, Level
from game.stars.scoring import StarsScoring
from game.stars.voyage.mode import VOYAGE


class TimedStarsMode(StarsMode):
    """Level after level, for points. Version 2 plays as version 1, but has the gentler dealer."""

    def name_of_rules(self, version: int) -> str:
        return _("old deals")

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return option, Level(THREE_PEAKS, PACK.deck(names)).write()


def _timed_option(
    tag: str, medal_scores: Sequence[int], with_first_dealer: Sequence[int]
) -> Option:
    return Option(
        "",
        tag,
        fields={"practice": False},
        medal_thresholds=[(-score, 0) for score in medal_scores],
        earlier_thresholds={1: [(-score, 0) for score in with_first_dealer]},
    )


def _practice_option(tag: str, layout: Layout | None = None) -> Option:
    """Practice on the game's usual sequence of layouts, or on a single one."""
    fields: Fields = {"practice": True}
    if layout:
        fields["layout"] = layout.name
    name = practice_on(layout) if layout else PRACTICE
    return Option(name, tag, label=N_("Practice"), fields=fields, ranked=False)


# The medals come from the simulated players in tools/bench/medals.py.
_THREE_PEAKS_OPTION = _timed_option(
    "S",
    medal_scores=(65_000, 110_000, 150_000, 200_000, 260_000, 360_000),
    with_first_dealer=(15_000, 25_000, 40_000, 55_000, 75_000, 120_000),
)
_MEGA_OPTION = _timed_option(
    "X",
    medal_scores=(100_000, 190_000, 280_000, 450_000, 580_000, 900_000),
    with_first_dealer=(30_000, 60_000, 100_000, 160_000, 300_000, 450_000),
)

TRIPLE_STARS = TimedStarsMode(
    name="triplestars",
    title=N_("Triple Stars"),
    scoring=StarsScoring(),
    options=[_THREE_PEAKS_OPTION, _practice_option("P")],
    dealers={
        1: LevelDealer([THREE_PEAKS]),
        2: LevelDealer([THREE_PEAKS], gentle_start=(11, 9, 7, 5, 3, 1)),
    },
    rules_version=2,
    closing_move="end",
    is_solvable=True,
    accepts_deck=True,
)
MEGA_STARS = TimedStarsMode(
    name="megastars",
    title=N_("Mega Stars"),
    scoring=StarsScoring(),
    options=[
        _MEGA_OPTION,
        _practice_option("Y"),
        *(
            _practice_option(f"YA{number:02}", layout)
            for number, layout in enumerate(mega_layouts())
        ),
    ],
    dealers={
        1: LevelDealer(mega_layouts()),
        2: LevelDealer(mega_layouts(), gentle_start=(8, 7, 6, 4, 2, 1)),
    },
    rules_version=2,
    closing_move="end",
    is_solvable=True,
)
MODES = (TRIPLE_STARS, MEGA_STARS, VOYAGE)

"""The modes of Triple Stars and Mega Stars."""

from collections.abc import Sequence

from game.engine.history import GameHistory
from game.engine.mode import Fields, Mode, Option, Outcomes
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices
from game.i18n.language import N_
from game.stars import solver
from game.stars.dealer import LevelDealer, practice_on
from game.stars.layouts import THREE_PEAKS, Layout
from game.stars.mega import mega_layouts
from game.stars.pack import PACK
from game.stars.rules import PRACTICE, Level, Stars
from game.stars.scoring import StarsScoring


def stars_fields(state: Stars) -> Fields:
    face_up, spots = state.cards if state.twist.open else state.face_up, state.layout.spots
    twist = state.twist
    fields: Fields = {"key": twist.key, "locked": list(twist.locked)} if twist.locked else {}
    fields |= {"frozen": list(twist.frozen)} if twist.frozen else {}
    fields |= {"pile": [PACK.names[card] for card in state.pile]} if twist.open else {}
    return fields | {
        "deck": len(state.pile),
        "table": [
            {"card": PACK.names[card] if card in face_up else "??", "x": x, "y": y}
            if state.holds(place)
            else None
            for place, (card, (x, y)) in enumerate(zip(state.cards, spots, strict=True))
        ],
        "run": state.run,
        "timer": state.timer,
        "waste": PACK.names[state.waste],
        "wild": state.wild,
        "cleared": state.cleared,
        "layout": state.layout.name,
    }


class StarsMode(Mode[Stars]):
    """A game of peaks solitaire."""

    def start(self, option: str, dealt: str, rules_version: int) -> Stars:
        return Stars.start(option, dealt)

    def bot_fields(self, option: str, state: Stars) -> Fields:
        return stars_fields(state)

    def ended_without_win(self, history: GameHistory[Stars]) -> bool:
        """A game of many levels is played for points, and so is neither won nor lost."""
        return history.state.twist.one_level and not history.state.cleared

    def options_in_history(self, option: str) -> list[str]:
        """Practice has no list, and so its games are shown with the timed ones."""
        return [each.name for each in self.options]

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return solver.solve(history.state, slices)

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return option, Level(THREE_PEAKS, PACK.deck(names)).write()


def _timed_option(tag: str, medal_scores: Sequence[int]) -> Option:
    thresholds = [(-score, 0) for score in medal_scores]
    return Option("", tag, fields={"practice": False}, medal_thresholds=thresholds)


def _practice_option(tag: str, layout: Layout | None = None) -> Option:
    """Practice on the game's usual sequence of layouts, or on a single one."""
    fields: Fields = {"practice": True}
    if layout:
        fields["layout"] = layout.name
    name = practice_on(layout) if layout else PRACTICE
    return Option(name, tag, label=N_("Practice"), fields=fields, ranked=False)


# Each medal is the score that a simulated player in tools/bench/medals.py reaches in one game of
# ten.
_THREE_PEAKS_THRESHOLDS = 15_000, 25_000, 40_000, 55_000, 75_000, 120_000
_MEGA_THRESHOLDS = 30_000, 60_000, 100_000, 160_000, 300_000, 450_000

TRIPLE_STARS = StarsMode(
    name="triplestars",
    title=N_("Triple Stars"),
    scoring=StarsScoring(),
    options=[_timed_option("S", _THREE_PEAKS_THRESHOLDS), _practice_option("P")],
    dealers={1: LevelDealer([THREE_PEAKS])},
    closing_move="end",
    is_solvable=True,
    accepts_deck=True,
)
MEGA_STARS = StarsMode(
    name="megastars",
    title=N_("Mega Stars"),
    scoring=StarsScoring(),
    options=[
        _timed_option("X", _MEGA_THRESHOLDS),
        _practice_option("Y"),
        *(
            _practice_option(f"YA{number:02}", layout)
            for number, layout in enumerate(mega_layouts())
        ),
    ],
    dealers={1: LevelDealer(mega_layouts())},
    closing_move="end",
    is_solvable=True,
)
MODES = (TRIPLE_STARS, MEGA_STARS)

"""Triple Stars and Mega Stars."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.mode import Dealer, Fields, Mode, Option
from game.engine.search import BackgroundJob
from game.engine.state import Move
from game.i18n.language import N_
from game.stars import solver
from game.stars.dealer import dealing_level
from game.stars.layouts import THREE_PEAKS, Layout
from game.stars.mega import mega_layouts
from game.stars.pack import PACK
from game.stars.rules import PRACTICE, Level, Stars
from game.stars.texts import BY_SCORE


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


def practice_on(layout: Layout) -> str:
    """The option for practising one layout."""
    return f"{PRACTICE} {layout.name}"


def _stars(
    name: str, title: str, tags: str, layouts: Sequence[Layout], medal_thresholds: Sequence[int]
) -> Mode[Stars]:
    single = {practice_on(layout): layout for layout in layouts if len(layouts) > 1}

    def opening(option: str, seed: int) -> BackgroundJob[str]:
        return dealing_level([single[option]] if option in single else layouts, seed, 1)

    def outcome(state: Stars, move: Move, seed: int) -> str | BackgroundJob[str]:
        choice = [state.layout] if state.one_layout else layouts
        return dealing_level(choice, seed, state.level + 1) if move.verb == "next" else ""

    options = [
        Option(
            "",
            tags[0],
            "",
            {"practice": False},
            medal_thresholds=[(-score, 0) for score in medal_thresholds],
        ),
        Option(PRACTICE, tags[1], N_("Practice"), {"practice": True}, ranked=False),
    ]
    for number, (option, layout) in enumerate(single.items()):
        fields: Fields = {"practice": True, "layout": layout.name}
        options.append(
            Option(option, f"{tags[1]}A{number:02}", N_("Practice"), fields, ranked=False)
        )
    return Mode(
        name,
        title,
        BY_SCORE,
        options,
        {1: Stars.start},
        {1: Dealer(opening, outcome)},
        stars_fields,
        solve=lambda state, outcomes, slices: solver.solve(state, slices),
        closing_move="end",
    )


# What the players of tools/bench/medals.py score in one game of ten.
_THREE_PEAKS_THRESHOLDS = 15_000, 25_000, 40_000, 55_000, 75_000, 120_000
_MEGA_THRESHOLDS = 30_000, 60_000, 100_000, 160_000, 300_000, 450_000

TRIPLE_STARS = replace(
    _stars("triplestars", N_("Triple Stars"), "SP", [THREE_PEAKS], _THREE_PEAKS_THRESHOLDS),
    given_deck=lambda option, names: (option, Level(THREE_PEAKS, PACK.deck(names)).write()),
)
MEGA_STARS = _stars("megastars", N_("Mega Stars"), "XY", mega_layouts(), _MEGA_THRESHOLDS)

MODES = (TRIPLE_STARS, MEGA_STARS)

"""Groups in its four difficulties, and Endgame."""

import math
from collections.abc import Sequence

from game.cards.pack import PACK, named
from game.engine.mode import Dealer, Fields, Mode, Option, Outcomes
from game.engine.search import BackgroundJob, SolverAnswer, run_to_end
from game.engine.state import GameHistory, Rank
from game.groups import dealer, solver
from game.groups.coach import review_groups
from game.groups.endgame import SIZES, Endgame
from game.groups.puzzles import USUAL, puzzle
from game.groups.rules import CLASSIC, EASY, HARD, MEDIUM, Groups
from game.groups.texts import (
    BY_GROUPS,
    BY_SPLIT_TIME,
    COMPACT,
    DIFFICULTY_NAMES,
    explain,
    hint_text,
)
from game.i18n.language import N_

_REVIEW_SLICES = 5_000
_ANY_TIME = math.inf
_THRESHOLDS = {  # Groups found, and minutes. tools/bench/medals.py has the players behind them.
    EASY: [(24, _ANY_TIME), (27, _ANY_TIME), (27, 9), (27, 6.5), (27, 5), (27, 3)],
    MEDIUM: [(23, _ANY_TIME), (25, _ANY_TIME), (25, 8), (27, _ANY_TIME), (27, 5), (27, 3)],
    HARD: [*((found, _ANY_TIME) for found in (21, 23, 24, 25, 27)), (27, 11)],
    CLASSIC: [(found, _ANY_TIME) for found in (21, 22, 23, 24, 25, 27)],
}


def groups_fields(state: Groups) -> Fields:
    needs = state.hint.needs if state.hint else None
    return {
        "deck": len(state.deck),
        "table": named(state.table),
        "groups": len(state.groups),
        "hint": hint_text(state, COMPACT),
        "needs": None if needs is None else PACK.names[needs],
    }


def _review(history: GameHistory[Groups] | None, finished: Sequence[GameHistory[Groups]]) -> Fields:
    step = run_to_end(review_groups(history, _REVIEW_SLICES)).step if history else None
    return {"lost_at": step.index if step else None}


def _groups_thresholds(difficulty: str) -> list[Rank]:
    return [(-found, 60_000 * minutes) for found, minutes in _THRESHOLDS[difficulty]]


GROUPS: Mode[Groups] = Mode(
    "groups",
    N_("Groups"),
    BY_GROUPS,
    [
        Option(name, tag, label, {"difficulty": name}, medal_thresholds=_groups_thresholds(name))
        for (name, label), tag in zip(DIFFICULTY_NAMES.items(), "EMHC", strict=True)
    ],
    {1: Groups.start},
    {1: Dealer(dealer.opening, dealer.outcome)},
    groups_fields,
    explain,
    solver.solve,
    _review,
    lambda option, names: (CLASSIC, PACK.write(PACK.deck(names))),
    unaided_first=True,
)


def endgame_fields(state: Endgame) -> Fields:
    step = state.step and {"take" if state.step.takes else "avoid": named(state.step.group)}
    return {"deck": 0, "table": named(state.table), "step": step}


def solve_endgame(
    state: Endgame, outcomes: Outcomes[Endgame], slices: int
) -> BackgroundJob[SolverAnswer]:
    yield
    return state.solved()


def endgame_thresholds(size: int) -> list[Rank]:
    seconds = (_ENDGAME_LOOKS[size] * pace for pace in _PACES)
    return [(-size // 3, 1000 * (round(s, -1) if s > 60 else 5 * round(s / 5))) for s in seconds]


_PACES = 40, 22, 13, 8, 5, 3  # Seconds to find a group.
_ENDGAME_LOOKS = {9: 4, 12: 8, 15: 11, 18: 17, 21: 26, 24: 33, 27: 43}  # For a usual puzzle.
_SIZE_NAMES = (
    N_("9 cards"),
    N_("12 cards"),
    N_("15 cards"),
    N_("18 cards"),
    N_("21 cards"),
    N_("24 cards"),
    N_("27 cards"),
)

ENDGAME: Mode[Endgame] = Mode(
    "endgame",
    N_("Endgame"),
    BY_SPLIT_TIME,
    [
        Option(
            str(size),
            f"EG{size:02}",
            label,
            {"cards": size},
            medal_thresholds=endgame_thresholds(size),
        )
        for size, label in zip(SIZES, _SIZE_NAMES, strict=True)
    ],
    {1: Endgame.start},
    {1: Dealer(lambda size, seed: puzzle(USUAL[int(size)], seed))},
    endgame_fields,
    explain,
    solve_endgame,
    unaided_first=True,
    default="12",
)

MODES = (GROUPS, ENDGAME)

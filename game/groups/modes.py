"""Groups in its four difficulties, and Endgame."""

import math
from collections.abc import Sequence

from game.cards.pack import PACK, named
from game.engine.mode import Dealer, Fields, Mode, Option, Outcomes
from game.engine.search import Answer, Thinking, finish
from game.engine.state import Rank, Story
from game.groups import dealer, solver
from game.groups.coach import review_groups
from game.groups.endgame import SIZES, Endgame
from game.groups.puzzles import USUAL, puzzle
from game.groups.rules import CLASSIC, Groups
from game.groups.words import (
    BY_GROUPS,
    BY_SPLIT_TIME,
    COMPACT,
    DIFFICULTY_NAMES,
    explain,
    hint_text,
)
from game.words.language import N_

_REVIEW_SLICES = 5_000
_RUNGS = [(-21, math.inf), (-23, math.inf), (-25, math.inf), (-27, math.inf)]
_RUNGS += [(-27, 480_000), (-27, 240_000)]


def groups_fields(state: Groups) -> Fields:
    needs = state.hint.needs if state.hint else None
    return {
        "deck": len(state.deck),
        "table": named(state.table),
        "groups": len(state.groups),
        "hint": hint_text(state, COMPACT),
        "needs": None if needs is None else PACK.names[needs],
    }


def _review(story: Story[Groups] | None, finished: Sequence[Story[Groups]]) -> Fields:
    step = finish(review_groups(story, _REVIEW_SLICES)).step if story else None
    return {"lost_at": step.index if step else None}


GROUPS: Mode[Groups] = Mode(
    "groups",
    N_("Groups"),
    BY_GROUPS,
    [
        Option(name, tag, label, {"difficulty": name}, rungs=_RUNGS)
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


def solve_endgame(state: Endgame, outcomes: Outcomes[Endgame], slices: int) -> Thinking[Answer]:
    yield
    return state.solved()


def endgame_rungs(size: int) -> list[Rank]:
    return [(-size // 3, 1000 * round(_ENDGAME_SECONDS[size] * pace / 8)) for pace in _PACES]


_PACES = 40, 22, 13, 8, 5, 3
_ENDGAME_SECONDS = {9: 25, 12: 45, 15: 75, 18: 120, 21: 200, 24: 300, 27: 440}  # The Owl's.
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
        Option(str(size), f"EG{size:02}", label, {"cards": size}, rungs=endgame_rungs(size))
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

"""Groups, in its four difficulties."""

import math
from collections.abc import Sequence

from game.cards.pack import PACK, named
from game.engine.mode import Dealer, Fields, Mode, Option
from game.engine.search import finish
from game.engine.state import Story
from game.groups import dealer, solver
from game.groups.coach import review_groups
from game.groups.rules import CLASSIC, Groups
from game.groups.words import BY_GROUPS, COMPACT, DIFFICULTY_NAMES, explain, hint_text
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

MODES = (GROUPS,)

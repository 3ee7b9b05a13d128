"""The modes of Groups and of Endgame."""

import math
from collections.abc import Sequence

from game.cards.pack import PACK, named
from game.engine.help import Help
from game.engine.history import GameHistory
from game.engine.mode import Dealer, Fields, Mode, Option, Outcomes
from game.engine.scoring import Scoring
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices, finished_job, run_to_end
from game.engine.state import Rank, RuleError
from game.groups import solver
from game.groups.coach import review_groups
from game.groups.dealer import GroupsDealer
from game.groups.endgame import SIZES, Endgame
from game.groups.puzzles import USUAL, puzzle
from game.groups.rules import CLASSIC, EASY, HARD, MEDIUM, SHORT, Groups
from game.groups.scoring import EndgameScoring, GroupsScoring, ShortGroupsScoring
from game.groups.texts import COMPACT, DIFFICULTY_NAMES, explain, hint_text
from game.i18n.language import N_

_REVIEW_SLICES = 5_000
_ANY_TIME = math.inf
# Each medal's groups found and minutes. They come from the simulated players in
# tools/bench/medals.py.
_THRESHOLDS = {
    EASY: [(24, _ANY_TIME), (27, _ANY_TIME), (27, 9), (27, 6.5), (27, 5), (27, 3)],
    SHORT: [(9, _ANY_TIME), (11, _ANY_TIME), (11, 7), (11, 4.5), (11, 3.5), (11, 2.25)],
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


def _groups_thresholds(difficulty: str) -> list[Rank]:
    return [(-found, 60_000 * minutes) for found, minutes in _THRESHOLDS[difficulty]]


class GroupsMode(Mode[Groups]):
    """Groups, whose options are its difficulties."""

    def start(self, option: str, dealt: str, rules_version: int) -> Groups:
        return Groups.start(option, dealt)

    def bot_fields(self, option: str, state: Groups) -> Fields:
        return groups_fields(state)

    def bot_review(
        self, current: GameHistory[Groups] | None, finished: Sequence[GameHistory[Groups]]
    ) -> Fields:
        step = run_to_end(review_groups(current, _REVIEW_SLICES)).step if current else None
        return {"lost_at": step.index if step else None}

    def explain(self, error: RuleError, option: str) -> str:
        return explain(error)

    def scoring_for(self, option: str) -> Scoring:
        return ShortGroupsScoring() if option == SHORT else self.scoring

    def fair_help(self, option: str) -> frozenset[Help]:
        """Help is part of Easy."""
        return frozenset(Help) if option == EASY else frozenset()

    def solve(
        self, history: GameHistory[Groups], outcomes: Outcomes[Groups], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return solver.solve(history.state, outcomes, slices)

    def deal_from_deck(self, option: str, names: Sequence[str]) -> tuple[str, str]:
        return CLASSIC, PACK.write(PACK.deck(names))


GROUPS = GroupsMode(
    name="groups",
    title=N_("Groups"),
    scoring=GroupsScoring(),
    options=[
        Option(
            name,
            tag,
            label=label,
            fields={"difficulty": name},
            medal_thresholds=_groups_thresholds(name),
        )
        for (name, label), tag in zip(
            DIFFICULTY_NAMES.items(), ("E", "SHRT", "M", "H", "C"), strict=True
        )
    ],
    dealers={1: GroupsDealer()},
    ranks_unaided_first=True,
    is_solvable=True,
    accepts_deck=True,
)


def endgame_fields(state: Endgame) -> Fields:
    step = state.step and {"take" if state.step.takes else "avoid": named(state.step.group)}
    return {"deck": 0, "table": named(state.table), "step": step}


class EndgameMode(Mode[Endgame]):
    """Endgame, whose options are the numbers of cards."""

    def start(self, option: str, dealt: str, rules_version: int) -> Endgame:
        return Endgame.start(dealt)

    def bot_fields(self, option: str, state: Endgame) -> Fields:
        return endgame_fields(state)

    def explain(self, error: RuleError, option: str) -> str:
        return explain(error)

    def solve(
        self, history: GameHistory[Endgame], outcomes: Outcomes[Endgame], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return finished_job(history.state.solved())


class EndgameDealer(Dealer[Endgame]):
    """Deals a puzzle of the usual difficulty for its size."""

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        return puzzle(USUAL[int(option)], seed)


def endgame_thresholds(size: int) -> list[Rank]:
    seconds = (_ENDGAME_LOOKS[size] * pace for pace in _PACES)
    return [(-size // 3, 1000 * (round(s, -1) if s > 60 else 5 * round(s / 5))) for s in seconds]


_PACES = 40, 22, 13, 8, 5, 3  # The seconds that each medal's animal needs to find a group.
# How many groups have to be looked for in a usual puzzle of each size.
_ENDGAME_LOOKS = {9: 4, 12: 8, 15: 11, 18: 17, 21: 26, 24: 33, 27: 43}
_SIZE_NAMES = (
    N_("9 cards"),
    N_("12 cards"),
    N_("15 cards"),
    N_("18 cards"),
    N_("21 cards"),
    N_("24 cards"),
    N_("27 cards"),
)

ENDGAME = EndgameMode(
    name="endgame",
    title=N_("Endgame"),
    scoring=EndgameScoring(),
    options=[
        Option(
            str(size),
            f"EG{size:02}",
            label=label,
            fields={"cards": size},
            medal_thresholds=endgame_thresholds(size),
        )
        for size, label in zip(SIZES, _SIZE_NAMES, strict=True)
    ],
    dealers={1: EndgameDealer()},
    default="12",
    ranks_unaided_first=True,
    is_solvable=True,
)
MODES = (GROUPS, ENDGAME)

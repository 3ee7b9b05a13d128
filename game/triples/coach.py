"""Analyses a finished game of Triples, one take at a time."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, cast

from game.cards.pack import Table, cards_on, differing
from game.engine.history import GameHistory
from game.engine.state import Cards
from game.triples.duel import RIVAL, Duel
from game.triples.live_round import LiveRound
from game.triples.matching import AnyMatching, MatchingState
from game.triples.rivals import par_ms
from game.triples.rules import Triples
from game.triples.wrong_picks import WrongPick

USUAL_PAR_MS = 10_000
# About one deal in five is this much harder than usual, and as many are this much easier.
_UNUSUAL = 0.08


class Take(NamedTuple):
    """One match that was taken, with its table and the time that it needed."""

    table: Table
    taken: Cards  # Empty for the table on which a countdown ran out.
    others: list[Cards]
    ms: int  # The time since the take before, including penalties.
    shown: bool
    guided: bool  # Whether a hint or a shown triple steered the choice.
    last: Cards = ()  # In Chain, the triple that lay beside the table.
    seat: int = 0  # In a duel, who took it.
    ended_at: int = 0  # The time of play at which it was taken.
    wrong_picks: tuple[Cards, ...] = ()

    @property
    def par_ms(self) -> float:
        return par_ms(
            cards_on(self.table), [self.taken, *self.others] if self.taken else self.others
        )


def takes_of(history: GameHistory[AnyMatching]) -> list[Take]:
    return [
        _take(step.before, step.move.cards) for step in history.steps if step.move.verb == "take"
    ]


def tables_of(history: GameHistory[AnyMatching]) -> list[Take]:
    """Every table of a finished game: also those that a rival took, or on which time ran out."""
    state = history.state
    if isinstance(state, Duel):
        return list(_duel_tables(cast(GameHistory[Duel], history)))
    if isinstance(state, LiveRound):
        takes = (step for step in history.steps if step.move.verb == "take")
        return [
            _take(step.before, step.move.cards)._replace(seat=step.after.seat) for step in takes
        ]
    has_run_out = isinstance(state, Triples) and state.rules.countdown and not state.left_ms
    return [*takes_of(history), _take(state, ())] if has_run_out else takes_of(history)


def with_wrong_picks(tables: Sequence[Take], picks: Iterable[WrongPick]) -> list[Take]:
    """Adds each wrong pick to the table on which it was made."""
    tables = list(tables)
    for pick in picks:
        for index, take in enumerate(tables):
            if take.ended_at >= pick.at and set(pick.cards) <= set(take.table + take.last):
                tables[index] = take._replace(wrong_picks=(*take.wrong_picks, pick.cards))
                break
    return tables


def _duel_tables(history: GameHistory[Duel]) -> Iterator[Take]:
    """A rival's takes are no moves, so they are found by letting the time pass between moves."""
    state, changed_at = history.opening, 0
    for step in [*history.steps, None]:
        until = step.before.now if step else history.state.now
        while state.rival_search and (due := state.next_change) is not None and due <= until:
            take = _take(state, state.rival_search.next_take.cards)
            yield take._replace(ms=due - changed_at, seat=RIVAL, ended_at=due)
            state, changed_at = state.at(due), due
        if step and step.move.verb == "take":
            take = _take(step.before, step.move.cards)
            yield take._replace(ms=until - changed_at, seat=step.before.seat)
            changed_at = until
        state = step.after if step else state


def _take(before: MatchingState, cards: Cards) -> Take:
    others = [match for match in before.matches() if set(match) != set(cards)]
    ms, guided = before.time_ms - before.taken_at, bool(before.hint or before.shown)
    return Take(
        table=before.table,
        taken=cards,
        others=others,
        ms=ms,
        shown=before.is_shown(cards),
        guided=guided,
        last=before.last,
        ended_at=before.now,
    )


def own_par(takes: Sequence[Take]) -> list[float]:
    """The time that each table should have taken, scaled to the player's pace in the whole game."""
    pars = [take.par_ms for take in takes]
    pace = sum(take.ms for take in takes) / sum(pars) if pars else 0
    return [par * pace for par in pars]


def costliest(takes: Sequence[Take], count: int) -> list[int]:
    """The indices of the tables that lost most time against par, the worst first."""
    lost = [take.ms - par for take, par in zip(takes, own_par(takes), strict=True)]
    worst_first = sorted(range(len(takes)), key=lambda index: -lost[index])
    return [index for index in worst_first[:count] if lost[index] >= 1]


def hardness(takes: Sequence[Take]) -> int:
    """1 for a deal of Triples that was harder than most, -1 for an easier one, and otherwise 0."""
    excess = fmean(take.par_ms for take in takes) / USUAL_PAR_MS - 1 if takes else 0
    if abs(excess) <= _UNUSUAL:
        return 0
    return 1 if excess > 0 else -1


def ms_by_differences(takes: Sequence[Take]) -> dict[int, float]:
    """The mean time of unaided triples, by how many properties differ in them."""
    times: dict[int, list[int]] = {}
    for take in takes:
        if not take.guided and len(take.taken) == 3:
            times.setdefault(len(differing(take.taken)), []).append(take.ms)
    return {differ: fmean(times[differ]) for differ in sorted(times)}

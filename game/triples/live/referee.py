"""Decides what becomes of a pick that has arrived from a phone."""

from enum import Enum, auto
from typing import NamedTuple

from game.cards.pack import PACK
from game.engine.history import GameHistory
from game.engine.state import Cards
from game.triples.live_round import LiveRound


class Ruling(Enum):
    """What a pick turns out to be."""

    TAKE = auto()
    MISS = auto()
    TOO_LATE = auto()  # One of its cards has left the table. That costs nothing.
    IGNORED = auto()  # Its player is locked out, or no phone would send it.


class Judgement(NamedTuple):
    """A ruling, with the move to make or the seat that was quicker."""

    ruling: Ruling
    move: str = ""
    quicker: int | None = None


def judge(history: GameHistory[LiveRound], seat: int, cards: Cards) -> Judgement:
    state = history.state
    if len(set(cards)) != len(cards) or len(cards) != state.rules.pattern.size:
        return Judgement(Ruling.IGNORED)
    if gone := set(cards) - set(state.table):
        takes = (step for step in reversed(history.steps) if step.move.verb == "take")
        quicker = next((step.after.seat for step in takes if gone & set(step.before.table)), None)
        # A pick that comes twice is not late: its own player has taken the cards.
        if quicker is None or quicker == seat:
            return Judgement(Ruling.IGNORED)
        return Judgement(Ruling.TOO_LATE, quicker=quicker)
    if state.over or state.locked_ms(seat):
        return Judgement(Ruling.IGNORED)
    ruling = Ruling.MISS if state.pick_error(cards) else Ruling.TAKE
    return Judgement(ruling, move=f"{ruling.name.lower()} {PACK.write(cards)} by {seat + 1}")

"""The rules of a live round, in which everyone searches one table at the same moment."""

from dataclasses import dataclass, replace
from typing import Self

from game.engine.state import Cards, Move, Rank, Result, RuleError
from game.triples.duel import LOCK_MS
from game.triples.rules import Triples

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8


@dataclass(frozen=True, kw_only=True)
class LiveRound(Triples):
    """The state of a live round. Each move names its seat, as in "take 0000 1111 2222 by 3"."""

    scores: tuple[int, ...] = ()
    locked_until: tuple[int, ...] = ()
    mover: int = 0  # The seat of the last move, counted from 0.

    def with_players(self, count: int) -> Self:
        return replace(self, scores=(0,) * count, locked_until=(0,) * count)

    @property
    def seat(self) -> int:
        return self.mover

    def locked_ms(self, seat: int) -> int:
        return 0 if self.over else max(0, self.locked_until[seat] - self.now)

    def place_of(self, seat: int) -> int:
        """A seat's place, from 1. Equal scores share theirs."""
        return 1 + sum(score > self.scores[seat] for score in self.scores)

    def moves(self) -> list[str]:
        free = [seat for seat in range(len(self.scores)) if not self.locked_ms(seat)]
        takes = super().moves()
        return [*(f"{take} by {seat + 1}" for seat in free for take in takes), "end"]

    def check(self, text: str) -> Move:
        words = text.lower().split()
        if words == ["end"]:
            return Move("end", (), "end")
        seats = [str(seat + 1) for seat in range(len(self.scores))]
        if words[-2:-1] != ["by"] or words[-1] not in seats:
            raise RuleError(f"a move ends with its seat: 'by 1' to 'by {len(seats)}'")
        if locked_ms := self.locked_ms(seats.index(words[-1])):
            raise RuleError(f"a wrong pick has locked seat {words[-1]} out for {locked_ms} ms more")
        move = super().check(" ".join(words[:-2]))
        return move._replace(text=f"{move.text} by {words[-1]}")

    def play(self, move: Move, outcome: str) -> Self:
        if move.verb == "end":
            return replace(self, over=True)
        by_its_seat = replace(self, mover=int(move.text.split()[-1]) - 1)
        return super(LiveRound, by_its_seat).play(move, outcome)

    def take(self, cards: Cards, outcome: str) -> Self:
        scores = _with(self.scores, self.mover, self.scores[self.mover] + 1)
        return replace(super().take(cards, outcome), scores=scores)

    def after_miss(self) -> Self:
        return replace(self, locked_until=_with(self.locked_until, self.mover, self.now + LOCK_MS))

    def result(self) -> Result:
        scores = {f"score{seat + 1}": score for seat, score in enumerate(self.scores)}
        return {"found": self.found, "time_ms": self.now, **scores}

    def rank(self) -> Rank | None:
        return None


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])

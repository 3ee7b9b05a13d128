"""The rules of Duel: Triples against a rival, or among people who claim the table in turn."""

import zlib
from dataclasses import dataclass, replace
from typing import Self

from game.cards.pack import PACK, Took, cards_on
from game.engine.state import Cards, Event, Move, Rank, Result, RuleError
from game.triples.matching import MatchingRules
from game.triples.rivals import RIVALS, RivalSearch
from game.triples.rules import Triples

DUEL_RULES = MatchingRules(has_hints=False, logs_misses=True)
LOCK_MS = 3_000
CLAIM_MS = 5_000
FIRST_TO = 7  # The triples that win a short duel.
GUESTS = ("fox", "owl", "hare", "stag")  # The animal of each seat in a game among people.
PLAYER, RIVAL = 0, 1  # The seats in a game against a rival.


def duel_option(opponent: str, *, is_short: bool) -> str:
    """The name of an option of Duel. The opponent is a rival's name, or the number of players."""
    return f"{opponent} to {FIRST_TO}" if is_short else opponent


def opponent_in(option: str) -> str:
    return option.split()[0]


def both_lengths(opponent: str) -> list[str]:
    return [duel_option(opponent, is_short=is_short) for is_short in (False, True)]


@dataclass(frozen=True)
class Claimed(Event):
    """The event that a player has claimed the table."""

    seat: int


@dataclass(frozen=True)
class Lapsed(Event):
    """The event that a claim has run out."""

    seat: int


@dataclass(frozen=True, kw_only=True)
class Duel(Triples):
    """The state of a duel.

    Its `found` leaves out the rival's triples, since those are not moves.
    """

    scores: tuple[int, ...] = (0, 0)
    rival_search: RivalSearch | None = None
    locked_until: int = 0
    claim: int | None = None  # The seat that has claimed the table, counted from 0.
    claim_ends: int = 0
    first_to: int | None = None  # The score that ends the game at once.
    may_end_early: bool = False  # Whether `end` is a move once the game is decided.

    @classmethod
    def seated(cls, option: str, dealt: str) -> Self:
        """The first state of one of Duel's options."""
        opponent, is_short = opponent_in(option), option != opponent_in(option)
        state = replace(
            cls.start(DUEL_RULES, dealt),
            first_to=FIRST_TO if is_short else None,
            may_end_early=not is_short,
        )
        if opponent in RIVALS:
            return state.against(opponent, dealt)
        return replace(state, scores=(0,) * int(opponent))

    def against(self, rival: str, dealt: str) -> Self:
        return replace(
            self, rival_search=RivalSearch(RIVALS[rival], zlib.crc32(dealt.encode()))
        )._with_rival_looking()

    @property
    def locked_ms(self) -> int:
        return 0 if self.over else max(0, self.locked_until - self.now)

    @property
    def lead(self) -> int:
        """How far the first seat is ahead of the best of the others."""
        return self.scores[PLAYER] - max(self.scores[1:])

    @property
    def best_possible_lead(self) -> float:
        """The first seat's lead if it takes every triple that may still come."""
        return self.lead + self.most_matches_left

    @property
    def is_decided(self) -> bool:
        """Whether the game could end now, because nobody can catch the leader any more."""
        first, second, *_others = sorted(self.scores, reverse=True)
        return self.may_end_early and not self.over and first - second > self.most_matches_left

    @property
    def next_change(self) -> int | None:
        """The time at which the rival next takes, or a claim runs out."""
        if self.over or not (self.rival_search or self.claim is not None):
            return None
        return self.rival_search.next_take.at if self.rival_search else self.claim_ends

    def at(self, now: int) -> Self:
        state = self
        while (due := state.next_change) is not None and due <= now:
            state = replace(state, now=due)
            if state.rival_search:
                cards = state.rival_search.next_take.cards
                state = (
                    state.with_events(Took(cards, RIVAL))
                    ._with_points(RIVAL, 1)
                    .without(cards)
                    ._with_rival_looking()
                )
            elif (seat := state.claim) is not None:
                state = state.with_events(Lapsed(seat))._with_points(seat, -1)
        return super(Duel, state).at(now)

    def moves(self) -> list[str]:
        if not self.rival_search and self.claim is None:
            moves = [f"claim {seat + 1}" for seat in range(len(self.scores))]
        else:
            moves = [] if self.locked_ms else super().moves()
        return [*moves, "end"] if self.is_decided else moves

    def check(self, text: str) -> Move:
        verb, *rest = text.lower().split() or [""]
        if verb == "end" and not rest and self.may_end_early:
            if not self.is_decided:
                raise RuleError("the duel is not decided yet")
            return Move(verb, (), verb)
        if verb == "claim" and not self.rival_search:
            if rest not in [[str(seat + 1)] for seat in range(len(self.scores))]:
                raise RuleError(f"'claim' names a seat from 1 to {len(self.scores)}")
            if self.claim is not None:
                raise RuleError(f"seat {self.claim + 1} has claimed the table")
            return Move(verb, (), f"claim {rest[0]}")
        PACK.move(text, self.rules.grammar)
        if self.locked_ms:
            raise RuleError(f"a wrong pick has locked you out for {self.locked_ms} ms more")
        if not self.rival_search and self.claim is None:
            raise RuleError("nobody has claimed the table: begin with 'claim 1'")
        return super().check(text)

    def play(self, move: Move, outcome: str) -> Self:
        if move.verb == "end":
            return replace(self, over=True, claim=None)
        if move.verb == "claim":
            seat = int(move.text.split()[1]) - 1
            return replace(self, claim=seat, claim_ends=self.now + CLAIM_MS).with_events(
                Claimed(seat)
            )
        return super().play(move, outcome)

    @property
    def seat(self) -> int:
        return self.claim or PLAYER

    def take(self, cards: Cards, outcome: str) -> Self:
        return super().take(cards, outcome)._with_points(self.seat, 1)._with_rival_looking()

    def after_miss(self) -> Self:
        if self.rival_search:
            return replace(self, locked_until=self.now + LOCK_MS)
        return self._with_points(self.seat, -1)

    def result(self) -> Result:
        scores = {f"score{seat + 1}": score for seat, score in enumerate(self.scores)}
        return {"found": self.found, "time_ms": self.now, "lead": self.lead, **scores}

    def rank(self) -> Rank | None:
        return (-self.lead, self.now) if self.rival_search else None

    def _with_points(self, seat: int, points: int) -> Self:
        scores = list(self.scores)
        scores[seat] += points
        is_won = scores[seat] == self.first_to
        return replace(self, scores=tuple(scores), claim=None, over=self.over or is_won)

    def _with_rival_looking(self) -> Self:
        if self.over or not self.rival_search:
            return self
        rival_search = self.rival_search.looking_at(cards_on(self.table), self.matches(), self.now)
        return replace(self, rival_search=rival_search)

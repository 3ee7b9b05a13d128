"""The rules of Triples and its variants, whose table is refilled so that it always has a match."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.cards.pack import PACK, cards_on, refilled
from game.engine.rng import SeededRandom
from game.engine.state import Card, Cards, Rank, Result, mask_of
from game.triples.matching import MatchingRules, MatchingState

_COLUMN = 3


class Swap(NamedTuple):
    """A card of the table that was exchanged for one of the deck."""

    out: Card
    into: Card


@dataclass(frozen=True, kw_only=True)
class Triples(MatchingState):
    """The state of a game of Triples.

    If taken cards go back into the deck, the dealer's outcome is the depth of each.
    """

    deck: Cards
    swaps: tuple[Swap, ...] = ()  # The swaps since the last take that the player could see.
    deadline: int = 0  # The time at which a countdown runs out.

    @classmethod
    def start(cls, rules: MatchingRules, dealt: str) -> Self:
        return cls.laid_out(rules, PACK.deck(dealt.split(), rules.pack))

    @classmethod
    def laid_out(cls, rules: MatchingRules, cards: Cards) -> Self:
        table, deck = cards[: rules.table_size], cards[rules.table_size :]
        deadline = rules.countdown.start_ms if rules.countdown else 0
        return cls(rules=rules, table=table, deck=deck, deadline=deadline)._with_a_match(table)

    @property
    def cards_to_come(self) -> int:
        return len(self.deck)

    @property
    def left_ms(self) -> int:
        return max(0, self.deadline - self.now)

    @property
    def most_matches_left(self) -> float:
        """An upper limit on how many more matches the cards can give."""
        if self.over:
            return 0
        if self.rules.recycles_cards or self.rules.redeal_after_take:
            return math.inf
        pattern = self.rules.pattern
        cards_per_match = pattern.size - 1 if pattern.reuses else pattern.size
        return (len(cards_on(self.table)) + len(self.deck)) // cards_per_match

    def at(self, now: int) -> Self:
        if self.rules.countdown and not self.over and now >= self.deadline:
            return replace(self, now=max(self.now, self.deadline), over=True)
        return super().at(now)

    def take(self, cards: Cards, outcome: str) -> Self:
        rules = self.rules
        state = replace(self, found=self.found if self.is_shown(cards) else self.found + 1).without(
            cards
        )
        if rules.recycles_cards:
            deck = list(state.deck)
            for card, depth in zip(cards, outcome.split(), strict=True):
                deck.insert(int(depth), card)
            state = replace(state, deck=tuple(deck))
        if rules.countdown:
            state = replace(state, deadline=self.deadline + rules.countdown.bonus(state.found))
        rng = SeededRandom(state.found, mask_of(cards), mask_of(cards_on(state.table)))
        if rules.redeal_after_take:
            dealt = self.laid_out(rules, tuple(rng.shuffled(cards_on(self.table) + self.deck)))
            state = replace(state, table=dealt.table, deck=dealt.deck, shown=None, over=False)
        if rules.shuffle_after_take:
            state = replace(state, table=tuple(rng.shuffled(state.table)))
        return replace(state, over=True) if state.found == rules.target else state

    def after_miss(self) -> Self:
        if not self.rules.countdown:
            return self
        return replace(self, deadline=self.deadline - self.rules.countdown.miss_ms).at(self.now)

    def result(self) -> Result:
        return super().result() | ({"misses": self.misses} if self.rules.countdown else {})

    def rank(self) -> Rank | None:
        if self.rules.countdown:
            return (-self.found, 0) if self.found else None
        return super().rank()

    def without(self, cards: Cards) -> Self:
        """The state after these cards have left and their places have been filled."""
        size = self.rules.table_size
        table, fifth_column = self.table[:size], cards_on(self.table[size:])
        if fifth_column:
            arriving, deck = tuple(card for card in fifth_column if card not in cards), self.deck
        else:
            gaps = sum(card in table for card in cards)
            arriving, deck = self.deck[:gaps], self.deck[gaps:]
        state = replace(
            self,
            table=refilled(table, cards, arriving),
            deck=deck,
            last=cards if self.rules.pattern.reuses else (),
            swaps=(),
        )._with_a_match(unseen=arriving)
        still_shown = any(map(self.is_shown, state.matches())) if self.shown else False
        return state if still_shown else replace(state, shown=None)

    def _with_a_match(self, unseen: Cards) -> Self:
        """Makes sure that the table has a match, by a fifth column or by swapping cards.

        Otherwise the game ends.

        `unseen` are cards that have only just been dealt, and so can be swapped unnoticed.
        """
        if self.matches():
            return self
        if self.rules.adds_fifth_column and len(self.table) == self.rules.table_size and self.deck:
            table, deck = self.table + self.deck[:_COLUMN], self.deck[_COLUMN:]
            return replace(self, table=table, deck=deck)._with_a_match(())
        possible = self.rules.pattern.matches(cards_on(self.table) + self.deck, self.last)
        if not possible:
            return replace(self, over=True)
        if self.rules.adds_fifth_column:
            unseen = ()  # Classic Triples never swaps a card unnoticed.
        return self._with_match_swapped_in(self._cheapest(possible, unseen), unseen)

    def _cheapest(self, matches: list[Cards], unseen: Cards) -> Cards:
        """The match to swap in: with few visible swaps, then few swaps, then cards near the top."""
        depth_of, fresh = {card: depth for depth, card in enumerate(self.deck)}, set(unseen)

        def cost(match: Cards) -> tuple[int, int, list[int]]:
            depths = [depth_of[card] for card in match if card in depth_of]
            spare = len(fresh.difference(match))
            return max(0, len(depths) - spare), len(depths), depths

        on_table = set(self.table)  # A match with a card there beats any without.
        return min([each for each in matches if not on_table.isdisjoint(each)] or matches, key=cost)

    def _with_match_swapped_in(self, match: Cards, unseen: Cards) -> Self:
        arriving = tuple(card for card in match if card in self.deck)
        spare = sorted((c for c in cards_on(self.table) if c not in match), key=unseen.__contains__)
        leaving = tuple(card for card in cards_on(self.table) if card in spare[-len(arriving) :])
        undealt = tuple(card for card in leaving if card in unseen)
        swaps = tuple(swap for swap in map(Swap, leaving, arriving) if swap.out not in unseen)
        rest = tuple(card for card in self.deck if card not in arriving)
        return replace(
            self,
            table=refilled(self.table, leaving, arriving),
            deck=undealt + rest + tuple(swap.out for swap in swaps),
            swaps=swaps,
        )

"""The dealers of Triples, the six-triple puzzle and Train."""

from dataclasses import dataclass
from typing import TypeVar

from game.cards.pack import PACK, TABLE_SIZE, THIRD, triples_in
from game.engine.mode import Dealer
from game.engine.rng import SeededRandom
from game.engine.state import Card, Cards, Move
from game.triples.drills import ROUND_TABLES, SIX, SLOWEST, SixTriples, Training
from game.triples.kinds import KINDS, TripleKind
from game.triples.rules import Triples

T = TypeVar("T", bound=Triples)


@dataclass(frozen=True)
class DeckDealer(Dealer[T]):
    """Deals a plain shuffle of some or all of the 81 cards."""

    pack: Cards

    def opening(self, option: str, seed: int) -> str:
        return PACK.write(SeededRandom(seed).shuffled(self.pack))

    def outcome(self, option: str, state: T, move: Move, seed: int) -> str:
        return return_depths(state, move, seed)


class SixTriplesDealer(Dealer[SixTriples]):
    """Deals twelve cards that hold exactly six triples."""

    def opening(self, option: str, seed: int) -> str:
        rng = SeededRandom(seed, SIX)
        while len(triples_in(table := rng.sample(PACK.cards, TABLE_SIZE))) != SIX:
            pass
        return PACK.write(table)


class TrainingDealer(Dealer[Training]):
    """Deals ten tables, each with a single triple of the kind that the option names."""

    def opening(self, option: str, seed: int) -> str:
        """A seed knows no player, so for their slowest tables it deals the hardest kind."""
        rng, kind = SeededRandom(seed), KINDS["differ4" if option == SLOWEST else option]
        tables = (lone_triple_table(kind, TABLE_SIZE, rng) for _ in range(ROUND_TABLES))
        return PACK.write(card for table in tables for card in table)


def return_depths(state: Triples, move: Move, seed: int) -> str:
    """How deep each taken card goes back into the deck, in a game that never runs out."""
    if move.verb != "take" or not state.rules.recycles_cards:
        return ""
    rng, left = SeededRandom(seed, state.found), max(0, len(state.deck) - len(move.cards))
    return " ".join(str(rng.below(left + 1 + more)) for more in range(len(move.cards)))


def triple_of_kind(kind: TripleKind, rng: SeededRandom) -> Cards:
    while True:
        a, b = rng.sample(PACK.cards, 2)
        if kind.holds(triple := (a, b, THIRD[a][b])):
            return triple


def lone_triple_table(kind: TripleKind, size: int, rng: SeededRandom) -> Cards:
    """Deals a table that has exactly one triple, which is of this kind."""
    while True:
        table: list[Card] = []
        barred: set[Card] = set()
        triple = triple_of_kind(kind, rng)
        for card in (*triple, *rng.shuffled(c for c in PACK.cards if c not in triple)):
            if card in triple or card not in barred:
                barred.update(THIRD[card][other] for other in table)
                table.append(card)
            if len(table) == size:
                return tuple(rng.shuffled(table))

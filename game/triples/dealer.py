"""Dealing for Triples, the six-triple puzzle and training."""

from game.cards.pack import PACK, TABLE_SIZE, THIRD, triples_in
from game.engine.rng import SeededRandom
from game.engine.state import Card, Cards, Move
from game.triples.drills import ROUND_TABLES, SIX
from game.triples.kinds import KINDS, TripleKind
from game.triples.rules import Triples


def shuffled_deck(pack: Cards, option: str, seed: int) -> str:
    return PACK.write(SeededRandom(seed).shuffled(pack))


def depths(state: Triples, move: Move, seed: int) -> str:
    """Where taken cards go back into the deck, in a game that never runs out."""
    if move.verb != "take" or not state.rules.recycles:
        return ""
    rng, left = SeededRandom(seed, state.found), max(0, len(state.deck) - len(move.cards))
    return " ".join(str(rng.below(left + 1 + more)) for more in range(len(move.cards)))


def six_triple_table(option: str, seed: int) -> str:
    rng = SeededRandom(seed, SIX)
    while len(triples_in(table := rng.sample(PACK.cards, TABLE_SIZE))) != SIX:
        pass
    return PACK.write(table)


def training_round(kind: str, seed: int) -> str:
    rng = SeededRandom(seed)
    tables = (lone_triple_table(KINDS[kind], TABLE_SIZE, rng) for _ in range(ROUND_TABLES))
    return PACK.write(card for table in tables for card in table)


def triple_of_kind(kind: TripleKind, rng: SeededRandom) -> Cards:
    while True:
        a, b = rng.sample(PACK.cards, 2)
        if kind.holds(triple := (a, b, THIRD[a][b])):
            return triple


def lone_triple_table(kind: TripleKind, size: int, rng: SeededRandom) -> Cards:
    """A table whose one and only triple is of this kind."""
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

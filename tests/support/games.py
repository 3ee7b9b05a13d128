"""Plain players and a second opinion on the rules, worked out from the cards' names alone."""

from functools import cache
from itertools import combinations

from game.cards.pack import PACK
from game.engine.match import Match
from game.engine.mode import Dealer
from game.engine.search import run_to_end
from game.stars import pack as playing_cards
from game.stars.layouts import THREE_PEAKS
from game.stars.modes import TRIPLE_STARS
from game.stars.rules import Level
from game.triples.variants import TRIPLES

RANKS = "A23456789TJQK"
SLICES = 5_000

# Cards with only the digits 0 and 1 never make a triple.
NO_TRIPLE = PACK.read(" ".join(f"{number:04b}" for number in range(16)))


@cache
def third(a, b):
    digits = zip(PACK.names[a], PACK.names[b], strict=True)
    return PACK.card("".join(x if x == y else ({*"012"} - {x, y}).pop() for x, y in digits))


def triples(table):
    """Every triple on a table, in ascending order."""
    cards = {card for card in table if card is not None}
    pairs = combinations(sorted(cards), 2)
    return [(a, b, c) for a, b in pairs if (c := third(a, b)) > b and c in cards]


@cache
def can_split(cards):
    """Whether a frozenset of cards falls into triples with none left over."""
    if not cards:
        return True
    first = min(cards)
    return any(
        can_split(cards - {first, b, c})
        for b in cards - {first}
        if (c := third(first, b)) > b and c in cards
    )


def take(cards):
    return f"take {PACK.write(cards)}"


def deck_starting(cards):
    return PACK.write([*cards, *(card for card in PACK.cards if card not in cards)])


def triples_starting(cards):
    return Match(TRIPLES, "", deck_starting(cards))


def fits(a, b):
    """Whether two Stars cards are one rank apart."""
    ranks = playing_cards.PACK.names[a][0] + playing_cards.PACK.names[b][0]
    return ranks in RANKS + "A" or ranks[::-1] in RANKS + "A"


def staircase(option=""):
    """A level that one run clears from its last place to its first, and the moves that do it."""
    climb = playing_cards.PACK.read(" ".join(r + s for s in "SHC" for r in RANKS))[:29]
    pile = [card for card in playing_cards.PACK.cards if card not in climb]
    match = Match(TRIPLE_STARS, option, Level(THREE_PEAKS, (*climb[::-1], *pile)).write())
    return match, [f"play {playing_cards.PACK.names[card]}" for card in climb[1:]]


def solved(match):
    return run_to_end(match.solve(SLICES))


def play_all(match, moves):
    for move in moves:
        match.play(move)


def any_move(match, rng):
    """A legal move, such as a careless player makes."""
    moves = [move for move in match.state.moves() if move != match.mode.closing_move]
    plain = [move for move in moves if move.startswith(("take", "play"))]
    return rng.choice(moves + plain * 5)


class NoDealer(Dealer):
    """A dealer for replays, which must never ask one."""

    def opening(self, *arguments):
        raise AssertionError("a replay asked the dealer")

    outcome = opening

"""How often the progress page tells a simulated player that they are getting faster."""

import random
from collections.abc import Iterator, Sequence

from game.cards.pack import PACK, cards_on
from game.engine.match import Match
from game.triples.coach import Take, takes_of
from game.triples.progress import trend_of
from game.triples.rivals import Rival, RivalSearch
from game.triples.variants import TRIPLES
from tools.bench.report import Figure

PLAYERS = 300
GAMES_EACH = 30
_DEALS = 300
_PATIENCE_MS = 15_400  # This gives about 10 s for a triple.


def trends() -> Iterator[Figure]:
    deals = [played_by_search(seed) for seed in range(_DEALS)]
    for name, speed_up, least, most in (("20% faster", 0.2, 90, None), ("steady", 0.0, None, 10)):
        told = sum(
            trend_of(career(deals, speed_up, random.Random(n))).gain_ms > 0 for n in range(PLAYERS)
        )
        yield Figure(
            f"A {name} player is told: faster",
            100 * told / PLAYERS,
            "%",
            at_least=least,
            at_most=most,
        )


def played_by_search(seed: int) -> list[Take]:
    """The tables of one game, by a steady player who searches as the rivals do."""
    match, search = Match.deal(TRIPLES, "", seed), RivalSearch(Rival("", 10, _PATIENCE_MS), seed)
    while not (state := match.state).over:
        search = search.looking_at(cards_on(state.table), state.matches(), state.now)
        match.play(f"take {PACK.write(search.next_take.cards)}", search.next_take.at)
    return takes_of(match.history)


def career(deals: Sequence[list[Take]], speed_up: float, rng: random.Random) -> list[list[Take]]:
    """Some of these games, with times that shrink evenly by a share from the first to the last."""
    return [
        [
            take._replace(ms=round(take.ms * (1 - speed_up * number / (GAMES_EACH - 1))))
            for take in takes
        ]
        for number, takes in enumerate(rng.sample(deals, GAMES_EACH))
    ]

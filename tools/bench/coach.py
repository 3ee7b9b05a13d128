"""How often the coach names a simulated player's blind spot rightly."""

import random
from collections.abc import Iterator

from game.cards.pack import PACK
from game.engine.match import Match
from game.engine.search import run_to_end
from game.triples.blind_spots import blind_spot
from game.triples.coach import Take, takes_of
from game.triples.kinds import KINDS, TripleKind
from game.triples.variants import TRIPLES
from tools.bench.report import Figure

PLAYERS = 200
GAMES_EACH = 10


def blind_spots() -> Iterator[Figure]:
    rng = random.Random(2027)
    for name, kind in (*KINDS.items(), (None, None)):
        players = ([_game(kind, rng) for _ in range(GAMES_EACH)] for _ in range(PLAYERS))
        right = 100 * sum(run_to_end(blind_spot(games)) == name for games in players) / PLAYERS
        if name:
            yield Figure(f"Blind to {name}: diagnosed rightly", right, "%", at_least=90)
        else:
            yield Figure("Even-handed: told of a blind spot", 100 - right, "%", at_most=10)


def _game(blind_to: TripleKind | None, rng: random.Random) -> list[Take]:
    match = Match.deal(TRIPLES, "", rng.getrandbits(32))
    while not match.state.over:
        triples = match.state.matches()
        weights = [0.25 if blind_to and blind_to.holds(triple) else 1 for triple in triples]
        match.play(f"take {PACK.write(rng.choices(triples, weights)[0])}")
    return takes_of(match.history)

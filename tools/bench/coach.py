"""How often the coach names a simulated player's blind spot rightly."""

import random
from collections.abc import Iterator

from game.cards.pack import PACK, differing
from game.engine.match import Match
from game.engine.search import run_to_end
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import Take, takes_of
from game.triples.kinds import KINDS, TripleKind
from game.triples.variants import TRIPLES
from tools.bench.report import Figure

PLAYERS = 200
GAMES_EACH = 10
LIKING = 0.15  # Each property that differs makes a triple this much as likely to be picked.
PROPERTY_KINDS = [name for name, kind in KINDS.items() if not kind.differ]


def blind_spots() -> Iterator[Figure]:
    rng = random.Random(2027)
    for name, kind in (*KINDS.items(), (None, None)):
        players = ([_game(kind, rng) for _ in range(GAMES_EACH)] for _ in range(PLAYERS))
        right = 100 * sum(run_to_end(blind_spot(games)) == name for games in players) / PLAYERS
        if name:
            yield Figure(f"Blind to {name}: diagnosed rightly", right, "%", at_least=90)
        else:
            yield Figure("Even-handed: told of a blind spot", 100 - right, "%", at_most=10)
    for count in (GAMES_EACH, RECENT_GAMES):
        players = ([_game(None, rng, LIKING) for _ in range(count)] for _ in range(PLAYERS))
        named = [run_to_end(blind_spot(games)) for games in players]
        wrong = 100 * sum(name in PROPERTY_KINDS for name in named) / PLAYERS
        yield Figure(
            f"Likes similar cards, {count} games: told of a property", wrong, "%", at_most=4.9
        )
    for name in PROPERTY_KINDS:
        players = (
            [_game(KINDS[name], rng, LIKING) for _ in range(RECENT_GAMES)] for _ in range(PLAYERS)
        )
        right = 100 * sum(run_to_end(blind_spot(games)) == name for games in players) / PLAYERS
        yield Figure(
            f"Likes similar cards, blind to {name}: diagnosed rightly", right, "%", at_least=90
        )


def _game(blind_to: TripleKind | None, rng: random.Random, liking: float = 1) -> list[Take]:
    match = Match.deal(TRIPLES, "", rng.getrandbits(32))
    while not match.state.over:
        triples = match.state.matches()
        weights = [
            (0.25 if blind_to and blind_to.holds(triple) else 1) * liking ** len(differing(triple))
            for triple in triples
        ]
        match.play(f"take {PACK.write(rng.choices(triples, weights)[0])}")
    return takes_of(match.history)

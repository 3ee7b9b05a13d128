"""Stored games, handed to the coach."""

from game.engine.mode import TRIPLES
from game.engine.search import Thinking
from game.store.games import Games
from game.store.records import Records
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.takes import Ghost, takes_of


def stored_blind_spot(games: Games, records: Records) -> Thinking[str | None]:
    """A replay is left out: it would count the same choices twice."""
    loaded = (games.load(record.id) for record in records.latest_firsts(TRIPLES, RECENT_GAMES))
    return blind_spot(takes_of(game.match) for game in loaded if game)


def stored_ghost(games: Games, records: Records, code: str | None) -> Ghost | None:
    """The player's best finished game of a deal."""
    best = records.best_of_deal(code)
    game = games.load(best.id) if best else None
    return Ghost(takes_of(game.match)) if game else None

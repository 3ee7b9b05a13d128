"""Stored games, handed to the coach."""

from collections.abc import Iterator
from typing import Any

from game.engine.mode import Mode
from game.engine.search import Thinking
from game.store.games import Games
from game.store.records import Records
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import Take, takes_of
from game.triples.modes import TRIPLES


def recent_takes(games: Games, records: Records, mode: Mode[Any]) -> Iterator[list[Take]]:
    """Game by game. A replay is left out: it would count the same choices twice."""
    for record in records.latest_firsts(mode, RECENT_GAMES):
        if game := games.load(record.id):
            yield takes_of(game.match.story)


def stored_blind_spot(games: Games, records: Records) -> Thinking[str | None]:
    return blind_spot(recent_takes(games, records, TRIPLES))

"""Reads a player's stored games of Triples and Duel, for statistics."""

from collections.abc import Iterator

from game.engine.mode import Mode
from game.engine.search import BackgroundJob
from game.store.games import Games
from game.store.records import Records
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import Take, takes_of
from game.triples.matching import M
from game.triples.modes import DUEL
from game.triples.rivals import RIVALS
from game.triples.variants import TRIPLES

_DUELS_COUNTED = 999


def recent_takes(games: Games, records: Records, mode: Mode[M]) -> Iterator[list[Take]]:
    """Yields the takes of each recent game.

    Replays are left out, as they would repeat the same choices.
    """
    for record in records.latest_first_attempts(mode, RECENT_GAMES):
        if game := games.load_of(mode, record.id):
            yield takes_of(game.match.history)


def stored_blind_spot(games: Games, records: Records) -> BackgroundJob[str | None]:
    return blind_spot(recent_takes(games, records, TRIPLES))


def duel_record(records: Records, rival: str) -> tuple[int, int]:
    """The player's wins and losses against a rival."""
    # A duel's main figure is the rival's lead, so it is negative for a win.
    deficits = [figure or 0 for figure in records.fresh_ranks(DUEL, rival, _DUELS_COUNTED)]
    return sum(deficit < 0 for deficit in deficits), sum(deficit > 0 for deficit in deficits)


def next_rival(records: Records) -> str:
    """The rival to suggest, which is the one after the fastest that has been beaten."""
    names = list(RIVALS)
    beaten = [at for at, name in enumerate(names) if duel_record(records, name)[0]]
    return names[min(max(beaten, default=-1) + 1, len(names) - 1)]

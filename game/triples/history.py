"""Reads a player's stored games of Triples and Duel, for statistics."""

from collections.abc import Iterator

from game.engine.mode import Mode
from game.engine.search import BackgroundJob
from game.store.games import Games
from game.store.records import Records
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import Take, takes_of
from game.triples.duel import both_lengths
from game.triples.matching import AnyMatching
from game.triples.modes import DUEL
from game.triples.rivals import RIVALS
from game.triples.variants import TRIPLES

_DUELS_COUNTED = 999


def recent_takes(games: Games, records: Records, mode: Mode[AnyMatching]) -> Iterator[list[Take]]:
    """Yields the takes of each recent game.

    Replays are left out, as they would repeat the same choices.
    """
    for record in records.latest_first_attempts(mode, RECENT_GAMES):
        if game := games.load_of(mode, record.id):
            yield takes_of(game.match.history)


def stored_blind_spot(games: Games, records: Records) -> BackgroundJob[str | None]:
    return blind_spot(recent_takes(games, records, TRIPLES))


def duel_record(records: Records, rival: str) -> tuple[int, int]:
    """The player's wins and losses against a rival. A game that was given up is a loss."""
    # A duel is ranked by the rival's lead, which is negative for a win.
    rivals_leads = [
        lead
        for option in both_lengths(rival)
        for lead in records.main_figures_of_attempts(DUEL, option, _DUELS_COUNTED)
    ]
    won = sum(lead is not None and lead < 0 for lead in rivals_leads)
    return won, sum(lead is None or lead > 0 for lead in rivals_leads)


def next_rival(records: Records) -> str | None:
    """The rival after the fastest that has been beaten, or None once the last has been."""
    names = list(RIVALS)
    beaten = [at for at, name in enumerate(names) if duel_record(records, name)[0]]
    return next(iter(names[max(beaten, default=-1) + 1 :]), None)

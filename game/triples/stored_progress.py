"""Gathers all that the progress page and its drill need from a player's stored games."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from game.engine.search import BackgroundJob
from game.store.game_rows import Game
from game.store.games import Games
from game.store.records import Record, Records
from game.triples import slowest_tables
from game.triples.blind_spots import RECENT_GAMES, Evidence, blind_spot, evidence_for, is_shrinking
from game.triples.coach import Take, ms_by_differences, takes_of, with_wrong_picks
from game.triples.drills import SLOWEST
from game.triples.kinds import KINDS, TripleKind
from game.triples.modes import TRAIN
from game.triples.progress import (
    TREND_GAMES,
    GamePace,
    Period,
    Trend,
    periods_of,
    trend_of,
    unaided,
)
from game.triples.rules import Triples
from game.triples.slowest_tables import Drill, SlowTable, choose_tables
from game.triples.variants import TRIPLES
from game.triples.wrong_picks import wrong_picks_of

_MOST_GAMES = 1_500  # Only the latest are replayed, and those with help.
_DRILLS_REMEMBERED = 50


class BlindSpot(NamedTuple):
    """A kind of triple that the player passes over, and what shows that."""

    name: str
    evidence: Evidence
    is_shrinking: bool


class Progress(NamedTuple):
    """How a player is doing at classic Triples, on new deals and without help."""

    periods: Sequence[Period]
    by_week: bool
    trend: Trend
    ms_by_differences: Mapping[int, float]
    # The share of picks that were wrong in the latest games, and in those before, where known.
    wrong_share: float | None
    earlier_wrong_share: float | None
    blind_spot: BlindSpot | None
    slowest_tables: Sequence[SlowTable]


def stored_progress(games: Games, records: Records) -> BackgroundJob[Progress]:
    paces: list[GamePace] = []
    latest: list[Game[Triples]] = []  # The oldest first.
    for number, record in enumerate(_records_of_new_deals(records, _MOST_GAMES)):
        if number >= TREND_GAMES and not record.helped:
            paces.append(
                GamePace(record.day, int(record.figures["found"]), record.figures["time_ms"])
            )
        elif game := games.load_of(TRIPLES, record.id):
            takes = unaided(takes_of(game.match.history))
            paces.append(GamePace(record.day, len(takes), sum(take.ms for take in takes)))
            if number < TREND_GAMES:
                latest.insert(0, game)
            yield
    played = [takes_of(game.match.history) for game in latest]
    recent = played[-RECENT_GAMES:]
    periods, by_week = periods_of(paces)
    trend = trend_of(played)
    yield
    weak = yield from blind_spot(recent)
    drills = yield from _earlier_drills(games, records)
    return Progress(
        periods=periods,
        by_week=by_week,
        trend=trend,
        ms_by_differences=ms_by_differences([take for takes in recent for take in takes]),
        wrong_share=_wrong_share(latest[-RECENT_GAMES:]),
        earlier_wrong_share=_wrong_share(latest[:-RECENT_GAMES]),
        blind_spot=_with_evidence(weak, played) if weak else None,
        slowest_tables=choose_tables(recent, drills),
    )


def pace_on_kind(games: Games, records: Records, kind: TripleKind, count: int) -> float | None:
    """The mean time for unaided triples of a kind in the latest real games, if there were any."""
    loaded = (games.load_of(TRIPLES, record.id) for record in _records_of_new_deals(records, count))
    takes = (take for game in loaded if game for take in unaided(takes_of(game.match.history)))
    times = [take.ms for take in takes if kind.holds(take.taken)]
    return fmean(times) if times else None


def _records_of_new_deals(records: Records, count: int) -> list[Record]:
    return records.latest_of_new_deals(TRIPLES, "", TRIPLES.rules_version, count)


def _earlier_drills(games: Games, records: Records) -> BackgroundJob[list[Drill]]:
    drills = []
    for record in records.latest(TRAIN, [SLOWEST], _DRILLS_REMEMBERED):
        if game := games.load_of(TRAIN, record.id):
            drills.append(Drill(slowest_tables.tables_in(game.notes), takes_of(game.match.history)))
        yield
    return drills


def _wrong_share(games: Sequence[Game[Triples]]) -> float | None:
    right = wrong = 0
    for game in games:
        picks = wrong_picks_of(game.match.history, game.notes)
        if picks is not None:
            tables = unaided(with_wrong_picks(takes_of(game.match.history), picks))
            right += len(tables)
            wrong += sum(len(take.wrong_picks) for take in tables)
    return wrong / (right + wrong) if right else None


def _with_evidence(name: str, played: list[list[Take]]) -> BlindSpot:
    kind, half = KINDS[name], len(played) // 2
    shrinks = is_shrinking(evidence_for(kind, played[:half]), evidence_for(kind, played[half:]))
    return BlindSpot(name, evidence_for(kind, played[-RECENT_GAMES:]), is_shrinking=shrinks)

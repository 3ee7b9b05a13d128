"""Triples, its variants, Duel and Train. A variant is a row here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cards.pack import PACK, cards_like, named
from game.cards.texts import CardStyle
from game.engine.mode import Dealer, Fields, Mode, Option
from game.engine.search import run_to_end
from game.engine.standing import MEDAL_NAMES
from game.engine.state import GameHistory, Rank
from game.i18n.language import N_
from game.triples import dealer
from game.triples.blind_spots import RECENT_GAMES, blind_spot
from game.triples.coach import takes_of
from game.triples.drills import Training
from game.triples.duel import Duel
from game.triples.hints import explain, hint_text
from game.triples.kinds import KINDS
from game.triples.matching import Countdown, MatchingRules, MatchingState
from game.triples.patterns import LINK, TWO_PAIRS
from game.triples.rivals import RIVALS
from game.triples.rules import Triples
from game.triples.texts import BY_AVERAGE, BY_COUNT, BY_LEAD, KIND_NAMES

SOLID_CARDS = cards_like("..0.")


def matching_fields(state: MatchingState) -> Fields:
    fields: Fields = {
        "deck": state.cards_to_come,
        "table": named(state.table),
        "hint": hint_text(state, CardStyle()),
        "shown": named(state.shown) if state.shown else None,
    }
    if state.rules.pattern.reuses:
        fields["last"] = named(state.last) or None
    if isinstance(state, Triples) and state.rules.countdown:
        fields["left_ms"] = state.left_ms
    if isinstance(state, Duel):
        fields["scores"] = list(state.scores)
        fields["claim"] = None if state.claim is None else state.claim + 1
        fields["locked_ms"] = state.locked_ms
    return fields


def paces(*seconds: float) -> list[Rank]:
    """Rungs for a mode that is ranked by time."""
    return [(1000 * each, 0) for each in seconds]


def counts(*found: int) -> list[Rank]:
    return [(-each, 0) for each in found]


def variant(
    name: str, title: str, tag: str, rules: MatchingRules, medal_thresholds: Sequence[Rank]
) -> Mode[Triples]:
    return Mode(
        name,
        title,
        BY_COUNT if rules.countdown else BY_AVERAGE,
        [Option("", tag, medal_thresholds=medal_thresholds)],
        {1: partial(Triples.start, rules)},
        {1: Dealer(partial(dealer.shuffled_deck, rules.pack), dealer.depths)},
        matching_fields,
        explain,
        given_deck=lambda option, names: (option, PACK.write(PACK.deck(names, rules.pack))),
    )


def _review(
    history: GameHistory[Triples] | None, finished: Sequence[GameHistory[Triples]]
) -> Fields:
    spot = None
    if name := run_to_end(blind_spot(map(takes_of, finished[-RECENT_GAMES:]))):
        spot = {"differ": differ} if (differ := KINDS[name].differ) else {"property": name}
    par = {"par_ms": round(sum(take.par_ms for take in takes_of(history)))} if history else {}
    return {"blind_spot": spot} | par


_RIVALS_PACES = paces(*(rival.seconds for rival in RIVALS.values()))
_JUNIOR = MatchingRules(pack=SOLID_CARDS, table_size=9, quick_ms=4_000)
_SPRINT = MatchingRules(countdown=Countdown(), helps=False, logs_misses=True)
_ULTRA = MatchingRules(pattern=TWO_PAIRS, quick_ms=12_000)

TRIPLES = replace(
    variant("triples", N_("Triples"), "T", MatchingRules(grows=True), _RIVALS_PACES), review=_review
)
VARIANTS = (
    TRIPLES,
    variant("junior", N_("Junior"), "J", _JUNIOR, paces(12, 6.5, 4, 3, 2.2, 1.8)),
    variant("sprint", N_("Sprint"), "R", _SPRINT, counts(1, 3, 7, 14, 27, 45)),
    variant("chain", N_("Chain"), "K", MatchingRules(pattern=LINK), paces(40, 22, 13, 8, 5, 3)),
    variant("ultra", N_("Ultra"), "V", _ULTRA, paces(95, 50, 30, 18, 11, 6)),
)

_SEATS = {2: N_("Two players"), 3: N_("Three players"), 4: N_("Four players")}
DUEL: Mode[Duel] = Mode(
    "duel",
    N_("Duel"),
    BY_LEAD,
    [
        *(
            Option(name, f"DVR{number}", MEDAL_NAMES[name], {"rival": name})
            for number, name in enumerate(RIVALS, 1)
        ),
        *(
            Option(str(count), f"DVP{count}", label, {"players": count}, ranked=False)
            for count, label in _SEATS.items()
        ),
    ],
    {1: Duel.seated},
    {1: Dealer(partial(dealer.shuffled_deck, PACK.cards))},
    matching_fields,
    explain,
    given_deck=TRIPLES.given_deck,
)

TRAIN: Mode[Training] = Mode(
    "train",
    N_("Train"),
    BY_AVERAGE,
    [
        Option(
            kind,
            tag,
            KIND_NAMES[kind],
            {"kind": kind},
            medal_thresholds=paces(75, 40, 25, 15, 9, 5),
        )
        for kind, tag in zip(KINDS, "23456789", strict=True)
    ],
    {1: Training.start},
    {1: Dealer(dealer.training_round)},
    matching_fields,
    explain,
)

MODES = (*VARIANTS, DUEL, TRAIN)

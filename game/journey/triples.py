"""The path of Triples: a fresh deal each try, from a short deck."""

from collections.abc import Callable

from game.cards.pack import PACK, TABLE_SIZE, Property, cards_like
from game.engine.mode import Outcomes
from game.engine.rng import SeededRandom
from game.engine.search import LOST, BackgroundJob, SolverAnswer, Verdict
from game.engine.standing import MEDAL_NAMES
from game.engine.state import Cards
from game.i18n.language import _
from game.journey.goals import NO_HINT, TIME
from game.journey.stages import GoalKind, JourneyPath, Row
from game.triples import dealer, kinds
from game.triples.duel import Duel
from game.triples.hints import explain
from game.triples.kinds import TripleKind
from game.triples.matching import Countdown, MatchingRules
from game.triples.modes import matching_fields
from game.triples.patterns import LINK, TWO_PAIRS, Pattern, Triple
from game.triples.rules import Triples

KINDS = kinds.KINDS | {f"one {prop.name.lower()}": TripleKind(alike=prop) for prop in Property}


def _pack(row: Row) -> Cards:
    return cards_like(row.get("cards", "...."))


def _pattern(row: Row) -> Pattern:
    patterns: dict[str, Pattern] = {"chain": LINK, "ultra": TWO_PAIRS}
    return patterns.get(row.get("pattern", "")) or Triple(
        KINDS[row["only"]] if "only" in row else None
    )


def _deal(row: Row, seed: int) -> str:
    return PACK.write(SeededRandom(seed).shuffled(_pack(row))[: row.get("deck")])


def _start(row: Row, dealt: str) -> Triples:
    countdown = Countdown(1000 * row["seconds"]) if "seconds" in row else None
    rules = MatchingRules(
        _pack(row),
        _pattern(row),
        row.get("table", TABLE_SIZE),
        countdown=countdown,
        target=row.get("find"),
        loops=row.get("loops", False),
        redeals=row.get("redeals", False),
        shuffles=row.get("shuffles", False),
        face_down=row.get("veiled", False),
        helps=not (countdown or "rival" in row),
        logs_misses=True,
        quick_ms=1000 * row.get("quick", MatchingRules().quick_ms // 1000),
    )
    cards = PACK.distinct(dealt.split())
    if "rival" in row:
        return Duel.laid_out(rules, cards).against(row["rival"], dealt)
    return Triples.laid_out(rules, cards)


def _winning(row: Row) -> str:
    if "rival" in row:
        return _("Beat {name}").format(name=_(MEDAL_NAMES[row["rival"]]))
    return _("Find {count}").format(count=row["find"])


def _is_won(state: Triples) -> bool:
    if isinstance(state, Duel):
        return state.over and state.lead > 0
    return state.found >= (state.rules.target or 0)


def _solve(
    state: Triples, outcomes: Outcomes[Triples], is_enough: Callable[[Triples], bool], slices: int
) -> BackgroundJob[SolverAnswer]:
    """With no time passing, any match will do."""
    moves = []
    while not state.over and state.moves():
        move = state.check(state.moves()[0])
        moves.append(move.text)
        state = state.play(move, outcomes(state, move))
        yield
    if not state.over:
        return SolverAnswer(Verdict.UNKNOWN)
    return SolverAnswer(Verdict.WINNABLE, tuple(moves)) if _is_won(state) else LOST


PATH: JourneyPath[Triples] = JourneyPath(
    "triples",
    "T",
    (Triples,),
    _deal,
    _start,
    dealer.depths,
    matching_fields,
    explain,
    _winning,
    _is_won,
    {
        "time": TIME,
        "no-hint": NO_HINT,
        "no-miss": GoalKind(
            lambda figure: _("No wrong pick"), lambda history, figure: not history.state.misses
        ),
        "streak": GoalKind(
            lambda count: _("{count} quick ones in a row").format(count=count),
            lambda history, count: any(step.after.streak >= count for step in history.steps),
            to_the_end=False,
        ),
        "lead": GoalKind(
            lambda lead: _("Win by {count}").format(count=lead),
            lambda history, lead: isinstance(history.state, Duel) and history.state.lead >= lead,
        ),
    },
    _solve,
)

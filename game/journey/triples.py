"""The path of Triples: a fresh deal each try, from a short deck."""

from collections.abc import Callable

from game.cards.pack import PACK, TABLE_SIZE, Property, cards_like
from game.engine.chance import Chance
from game.engine.mode import Outcomes
from game.engine.search import LOST, Answer, Thinking, Verdict
from game.engine.standing import MEDAL_NAMES
from game.engine.state import Cards
from game.journey.aims import NO_HINT, TIME
from game.journey.stages import Aim, Path, Row
from game.triples import dealer, kinds
from game.triples.duel import Duel
from game.triples.hints import explain
from game.triples.hunt import Countdown, Rules
from game.triples.kinds import Kind
from game.triples.modes import hunt_fields
from game.triples.patterns import LINK, TWO_PAIRS, Pattern, Triple
from game.triples.rules import Triples
from game.words.language import _

KINDS = kinds.KINDS | {f"one {prop.name.lower()}": Kind(alike=prop) for prop in Property}


def _pack(row: Row) -> Cards:
    return cards_like(row.get("cards", "...."))


def _pattern(row: Row) -> Pattern:
    patterns: dict[str, Pattern] = {"chain": LINK, "ultra": TWO_PAIRS}
    return patterns.get(row.get("pattern", "")) or Triple(
        KINDS[row["only"]] if "only" in row else None
    )


def _deal(row: Row, seed: int) -> str:
    return PACK.write(Chance(seed).shuffled(_pack(row))[: row.get("deck")])


def _start(row: Row, dealt: str) -> Triples:
    countdown = Countdown(1000 * row["seconds"]) if "seconds" in row else None
    rules = Rules(
        _pack(row),
        _pattern(row),
        row.get("table", TABLE_SIZE),
        countdown=countdown,
        target=row.get("find"),
        loops=row.get("loops", False),
        redeals=row.get("redeals", False),
        shuffles=row.get("shuffles", False),
        veiled=row.get("veiled", False),
        helps=not (countdown or "rival" in row),
        logs_misses=True,
        quick_ms=1000 * row.get("quick", Rules().quick_ms // 1000),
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
) -> Thinking[Answer]:
    """With no time passing, any match will do."""
    moves = []
    while not state.over and state.moves():
        move = state.check(state.moves()[0])
        moves.append(move.text)
        state = state.play(move, outcomes(state, move))
        yield
    if not state.over:
        return Answer(Verdict.UNKNOWN)
    return Answer(Verdict.WINNABLE, tuple(moves)) if _is_won(state) else LOST


PATH: Path[Triples] = Path(
    "triples",
    "T",
    (Triples,),
    _deal,
    _start,
    dealer.depths,
    hunt_fields,
    explain,
    _winning,
    _is_won,
    {
        "time": TIME,
        "no-hint": NO_HINT,
        "no-miss": Aim(
            lambda figure: _("No wrong pick"), lambda story, figure: not story.state.misses
        ),
        "streak": Aim(
            lambda count: _("{count} quick ones in a row").format(count=count),
            lambda story, count: any(step.after.streak >= count for step in story.steps),
            to_the_end=False,
        ),
        "lead": Aim(
            lambda lead: _("Win by {count}").format(count=lead),
            lambda story, lead: isinstance(story.state, Duel) and story.state.lead >= lead,
        ),
    },
    _solve,
)

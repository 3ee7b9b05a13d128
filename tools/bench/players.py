"""Two simulated players for the Journey. They see only what a person sees, and take time over it.

Their figures are a model, shaped like the rivals' search. docs/journey.md says what they assume.
On the path of Stars, the random and the sampling bot take their places.
"""

from itertools import combinations
from math import comb
from random import Random
from typing import Any, NamedTuple

from game.cards.pack import PACK, TABLE_SIZE, cards_on, triples_in, varying
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import Verdict, run_to_end
from game.engine.state import Cards, mask_of
from game.groups.endgame import Endgame
from game.groups.reasoning import Hand, Technique
from game.groups.rules import Groups
from game.groups.solver import first_move_to_win
from game.stars.rules import Stars
from game.triples.duel import Duel
from game.triples.rivals import Rival, RivalSearch
from game.triples.rules import Triples
from tools.bench.stars_bots import play_level, random_choice, sampling_choice


class SimulatedPlayer(NamedTuple):
    """A model of a person who plays the Journey."""

    name: str
    # A player who does not plan takes the first thing that they see, and never takes a move back.
    plans: bool
    patience_ms: int  # The mean time to see one usual triple among twelve cards.
    slips: float  # The chance of a wrong pick.
    hint_after_ms: int


CARELESS = SimulatedPlayer(
    name="careless",
    plans=False,
    patience_ms=19_000,
    slips=0.12,
    hint_after_ms=30_000,
)
CAREFUL = SimulatedPlayer(
    name="careful", plans=True, patience_ms=9_200, slips=0.03, hint_after_ms=60_000
)

_CLICK_MS = 300
_GIVES_UP_MS = 600_000
_EASE_BY_PROPERTIES = {1: 0.3, 2: 0.45, 3: 0.7, 4: 1.0}
_FOR_TWO_PAIRS, _FOR_A_VEIL, _FOR_ONE_KIND = 4.5, 2.0, 0.7
# For each card on the table, and how many times likelier a slip is.
_STEP_MS = {Technique.ONLY_GROUP: 800, Technique.STRANDED: 1_000, Technique.FOLLOW_THROUGH: 1_600}
_STEP_SLIPS = {Technique.ONLY_GROUP: 2, Technique.STRANDED: 5, Technique.FOLLOW_THROUGH: 8}
_PLANS_FROM = 21  # Planning starts with this many cards left.


def play(match: Match[Any], player: SimulatedPlayer, luck: Random) -> None:
    """Plays a stage to its end, or until the player gives up."""
    if isinstance(match.state, Stars):
        choose = sampling_choice if player.plans else random_choice
        play_level(match, choose, SeededRandom(luck.getrandbits(32)))
    elif isinstance(match.state, Triples):
        _triples(match, player, luck)
    elif not player.plans:
        while groups := triples_in(match.state.table):
            _take(match, *_first_seen(match.state.table, groups, player, luck))
    elif isinstance(match.state, Endgame):
        _endgame(match, player, luck)
    else:
        _deck(match, player, luck)


def _about(ms: float, luck: Random) -> int:
    return round(ms * luck.gammavariate(4, 0.25))


def _after(match: Match[Any], ms: int, move: str) -> None:
    match.wait(match.state.now + ms)
    if not match.state.over:
        match.play(move)


def _take(match: Match[Any], ms: int, cards: Cards) -> None:
    _after(match, ms + _CLICK_MS * len(cards), f"take {PACK.write(cards)}")


def _searcher(
    cards: Cards, player: SimulatedPlayer, luck: Random, budget: float = 1
) -> RivalSearch:
    """More cards are more to look through, and fewer properties are less to check."""
    budget *= comb(len(cards), 2) / comb(TABLE_SIZE, 2) * _EASE_BY_PROPERTIES[len(varying(cards))]
    return RivalSearch(Rival("", 0, round(player.patience_ms * budget)), luck.getrandbits(32))


def _first_seen(
    table: Any, groups: list[Cards], player: SimulatedPlayer, luck: Random
) -> tuple[int, Cards]:
    cards = cards_on(table)
    return _searcher(cards, player, luck).looking_at(cards, groups, 0).next_take


def _triples(match: Match[Triples], player: SimulatedPlayer, luck: Random) -> None:
    rules, rival_search = match.state.rules, None
    budget = _FOR_TWO_PAIRS if rules.pattern.size == 4 else 1
    budget *= _FOR_A_VEIL if rules.face_down else 1
    budget *= _FOR_ONE_KIND if getattr(rules.pattern, "kind", None) else 1
    slips = player.slips * _EASE_BY_PROPERTIES[len(rules.in_play)]
    while not (state := match.state).over:
        cards = cards_on(state.table)
        if rival_search is None or rules.shuffle_after_take or rules.redeal_after_take:
            rival_search = _searcher(cards, player, luck, budget)
        rival_search = rival_search.looking_at(cards, state.matches(), state.now)
        seen_at, seen = rival_search.next_take
        if rules.has_hints and seen_at - state.now > player.hint_after_ms:
            _after(match, player.hint_after_ms, "hint")
            seen_at = (match.state.now + seen_at) // 2
        seen_at = max(seen_at, state.locked_until if isinstance(state, Duel) else 0)
        due = seen_at + _CLICK_MS * len(seen)
        if isinstance(state, Duel) and state.next_change and state.next_change <= due:
            match.wait(state.next_change)
        elif luck.random() < slips and (wrong := _wrong_pick(state)):
            _after(match, due - match.state.now, f"miss {PACK.write(wrong)}")
        else:
            _take(match, seen_at - match.state.now, seen)


def _wrong_pick(state: Triples) -> Cards | None:
    picks = combinations(cards_on(state.table), state.rules.pattern.size)
    return next(filter(state.pick_error, picks), None)


def _endgame(match: Match[Endgame], player: SimulatedPlayer, luck: Random) -> None:
    """Plays an Endgame step by step.

    A mistake takes a wrong group, which is put back a little later.
    """
    for step in Hand(match.state.dealt).reason():
        cards = cards_on(match.state.table)
        ms = _about(_STEP_MS[step.technique] * len(cards), luck)
        decoys = [g for g in triples_in(sorted(cards)) if g not in match.state.solution]
        if decoys and luck.random() < player.slips * _STEP_SLIPS[step.technique]:
            _take(match, ms // 2, decoy := luck.choice(decoys))
            _after(match, ms, f"back {PACK.write(decoy)}")
        if ms > player.hint_after_ms:
            _after(match, player.hint_after_ms, "hint")
        else:
            match.wait(match.state.now + ms)
        if step.takes:
            _take(match, 0, step.group)


def _deck(match: Match[Groups], player: SimulatedPlayer, luck: Random) -> None:
    """Takes what it sees until few cards are left, then plans. From a dead end it backs out."""
    dead: set[int] = set()
    while not (state := match.state).over and state.now < _GIVES_UP_MS:
        left = mask_of(state.cards_left)
        groups = [group for group in state.groups if left ^ mask_of(group) not in dead]
        if groups and len(state.cards_left) <= _PLANS_FROM:
            match.wait(state.now + _about(500 * len(state.cards_left), luck))
            if luck.random() > 2 * player.slips:
                answer = run_to_end(first_move_to_win(state, 100))
                good = answer.solution[:1] if answer.verdict is Verdict.WINNABLE else ()
                groups = [PACK.read(move.removeprefix("take")) for move in good]
        if groups:
            _take(match, *_first_seen(state.table, groups, player, luck))
        elif match.can_undo:
            dead.add(left)
            _after(match, _about(3_000, luck), "undo")
        else:
            return

"""Deals the levels of the Voyage. docs/rules.md describes the method.

A level is the same for everyone, so any change here needs a new version of the dealer.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from game.engine.mode import Dealer
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob
from game.engine.state import Card
from game.stars.layouts import Layout
from game.stars.pack import PACK, are_neighbours
from game.stars.playouts import QuickLevel, greedy_bot, random_bot
from game.stars.rules import (
    BONUS_PER_CARD,
    FULL_TIMER,
    THAWING_RUN,
    WILD_BONUS,
    Level,
    Stars,
    Twist,
    points,
)
from game.stars.voyage.chart import LevelPlan, plan_of

_RANDOM_TRIES = 80
# For each band, the fewest and the most of those tries that the random bot may win.
_RANDOM_WINS = {1: (62, 75), 2: (32, 44), 3: (14, 24), 4: (4, 11), 5: (0, 2)}
# A level with hidden cards must reward care, so the greedy bot has to win a share of these tries.
_GREEDY_TRIES = 24
_LEAST_GREEDY_WINS = {1: 18, 2: 13, 3: 8, 4: 5}
# After so many decks that miss their band, it is widened by one win. That bounds the wait.
_FAILURES_PER_SLACK = 4
_RANDOM_TRIES_PER_SLICE, _GREEDY_TRIES_PER_SLICE = 14, 4
_RUN_LENGTHS = (2, 2, 3, 3, 4, 4, 5, 6)
_LONG_RUNS = (5, 6, 7, 8)  # One run of the line has such a length, for the goal.
_CHAINS_TRIED = 12
_USELESS_CARDS = (0, 0, 0, 1, 1, 2)  # How many are drawn before the card that starts a run.
_SMALLEST_PILE = 6
_GENTLE_RUN = 5
_WILDCARD_GOAL_FROM_BAND = 4


class VoyageLevel(NamedTuple):
    """A level with its goals, and with the line of play that proves them."""

    number: int
    level: Level
    twist: Twist
    goals: Sequence[str]  # The two besides clearing, such as "run 6".
    line: Sequence[str]

    @classmethod
    @lru_cache(maxsize=4)  # The goals are asked for in every frame.
    def read(cls, text: str) -> Self:
        number, level, twist, goals, line = json.loads(text)
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in twist.items()
        }
        return cls(number, Level.read(level), Twist(**fields), goals, line)

    def write(self) -> str:
        usual = Twist()._asdict()
        twist = {
            name: value for name, value in self.twist._asdict().items() if value != usual[name]
        }
        parts = self.number, self.level.write(), twist, self.goals, self.line
        return json.dumps(parts, separators=(",", ":"))

    def start(self) -> Stars:
        return replace(Stars.laid_out("", self.level, self.twist), level=self.number)


class _Line(NamedTuple):
    """A deck that was laid out along a winning line."""

    level: Level
    runs: list[list[int]]  # The places that it plays, run by run.
    moves: list[str]


class VoyageDealer(Dealer[Stars]):
    """Deals the level whose number is the seed."""

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        plan, rng = plan_of(seed), SeededRandom(seed, 1)
        failures = 0
        while True:
            line = _winning_line(plan.layout, rng)
            if not (line and (twist := _twist_for(line, plan, rng))):
                continue
            slack = failures // _FAILURES_PER_SLACK
            if draws := (yield from _pile_size(line, twist, plan, rng, slack=slack)):
                goals = _goals(line, plan, spare=draws - line.moves.count("draw"), rng=rng)
                twist = twist._replace(draws=draws)
                return VoyageLevel(seed, line.level, twist, goals, line.moves).write()
            failures += 1
            yield


def _runs(layout: Layout, rng: SeededRandom) -> list[list[int]]:
    """A random order in which the places can be played, cut into runs."""
    remaining, order = (1 << len(layout.spots)) - 1, []
    while remaining:
        order.append(rng.choice(layout.uncovered(remaining)))
        remaining ^= 1 << order[-1]
    lengths = [rng.choice(_LONG_RUNS)]
    while sum(lengths) < len(order):
        lengths.append(min(rng.choice(_RUN_LENGTHS), len(order) - sum(lengths)))
    return [[order.pop(0) for _ in range(length)] for length in rng.shuffled(lengths)]


def _chain(cards: Sequence[Card], length: int, rng: SeededRandom) -> list[Card] | None:
    """So many of these cards, each one rank from the one before. None if none are found."""
    for _ in range(_CHAINS_TRIED):
        chain = [rng.choice(cards)]
        while fitting := [c for c in cards if are_neighbours(c, chain[-1]) and c not in chain]:
            chain.append(rng.choice(fitting))
            if len(chain) == length:
                return chain
    return None


def _winning_line(layout: Layout, rng: SeededRandom) -> _Line | None:
    """Gives each run its cards, and a card to start it. Returns None if the pack runs short."""
    runs, unused = _runs(layout, rng), rng.shuffled(PACK.cards)
    table: dict[int, Card] = {}
    starters = []
    for run in runs:
        cards = _chain(unused, length=len(run) + 1, rng=rng)
        if cards is None:
            return None
        starters.append(cards[0])
        table.update(zip(run, cards[1:], strict=True))
        unused = [card for card in unused if card not in cards]

    stock: list[Card] = []  # The first discard, and then the draw pile.
    moves: list[str] = []
    remaining = (1 << len(layout.spots)) - 1
    for run, starter in zip(runs, starters, strict=True):
        in_reach = [table[place] for place in layout.uncovered(remaining)]
        useless = [card for card in unused if not any(are_neighbours(card, c) for c in in_reach)]
        drawn = [*useless[: rng.choice(_USELESS_CARDS) if stock else 0], starter]
        moves += ["draw"] * len(drawn) if stock else []
        moves += [f"play {PACK.names[table[place]]}" for place in run]
        stock += drawn
        unused = [card for card in unused if card not in drawn]
        remaining -= sum(1 << place for place in run)
    deck = (*(table[place] for place in sorted(table)), *stock, *rng.shuffled(unused))
    return _Line(Level(layout, deck), runs, moves)


def _twist_for(line: _Line, plan: LevelPlan, rng: SeededRandom) -> Twist | None:
    """Puts the twists where the line allows them, and where they can be seen."""
    layout = plan.layout
    order = [place for run in line.runs for place in run if place in layout.readable]
    late_in_a_run = [place for run in line.runs for place in run[THAWING_RUN - 1 :]]
    may_freeze = [place for place in order if place in late_in_a_run]
    frozen = rng.shuffled(may_freeze)[: plan.ice]
    plain = [place for place in order if place not in frozen]
    key_at = rng.below(len(plain) // 2 + 1)
    locked = rng.shuffled(plain[key_at + 1 :])[: plan.locks]
    if len(frozen) < plan.ice or len(locked) < plan.locks:
        return None
    shown = rng.shuffled(place for place in order if layout.covers[place])[: plan.shown]
    return Twist(
        one_level=True,
        untimed=True,
        open=plan.is_open,
        shown=tuple(sorted(shown)),
        key=plain[key_at] if locked else None,
        locked=tuple(sorted(locked)),
        frozen=tuple(sorted(frozen)),
    )


def _pile_size(
    line: _Line, twist: Twist, plan: LevelPlan, rng: SeededRandom, slack: int
) -> BackgroundJob[int | None]:
    """The size of the draw pile that puts a level in its band, if there is one.

    It leaves the line a card to spare.
    """
    state = Stars.laid_out("", line.level, twist)
    whole_pile, bot = QuickLevel(state), random_bot(rng)
    fewest, most = _RANDOM_WINS[plan.band]
    smallest = max(line.moves.count("draw") + 1, _SMALLEST_PILE)
    draws_of_wins: list[int] = []
    for tried in range(1, _RANDOM_TRIES + 1):
        if tried % _RANDOM_TRIES_PER_SLICE == 0:
            yield
        cards_left, drawn = whole_pile.play_out(bot)
        if not cards_left:
            draws_of_wins.append(drawn)
        is_too_hard = tried == _RANDOM_TRIES // 5 and 8 * len(draws_of_wins) < fewest - slack
        if is_too_hard or sum(each <= smallest for each in draws_of_wins) > most + slack:
            return None
    for size in range(smallest, len(state.pile) + 1):
        if fewest - slack <= sum(each <= size for each in draws_of_wins) <= most + slack:
            if plan.is_open:
                return size
            wins = yield from _greedy_wins(replace(state, pile=state.pile[:size]), rng)
            return size if wins >= _LEAST_GREEDY_WINS[plan.band] - slack else None
    return None


def _greedy_wins(state: Stars, rng: SeededRandom) -> BackgroundJob[int]:
    level, bot = QuickLevel(state), greedy_bot(rng, looks_ahead=4)
    wins = 0
    for tried in range(_GREEDY_TRIES):
        if tried % _GREEDY_TRIES_PER_SLICE == 0:
            yield
        wins += level.is_cleared_by(bot)
    return wins


def _goals(line: _Line, plan: LevelPlan, spare: int, rng: SeededRandom) -> list[str]:
    """The goals ask for a little less than the line reaches, and for less on a gentle level."""
    longest = max(map(len, line.runs))
    second = f"run {min(longest, _GENTLE_RUN) if plan.band == 1 else longest}"
    if plan.band > 1 and rng.below(3) == 0:
        score = sum(points(FULL_TIMER, at + 1) for run in line.runs for at in range(len(run)))
        second = f"score {(score + BONUS_PER_CARD * spare + WILD_BONUS) * 9 // 10_000 * 1_000}"
    if plan.band >= _WILDCARD_GOAL_FROM_BAND or spare < 3:
        return [second, "wild"]
    return [second, f"spare {math.ceil(spare / 2)}"]

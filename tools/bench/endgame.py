"""How hard Endgames are and how far the workbench gets in Groups."""

import random
import time
from collections.abc import Iterator

from game.cards.pack import PACK, triples_in
from game.engine.match import Match
from game.engine.state import Cards
from game.groups.endgame import SIZES
from game.groups.modes import GROUPS
from game.groups.puzzles import USUAL, puzzle
from game.groups.reasoning import Hand
from game.groups.rules import MEDIUM, Groups
from tools.bench.report import Figure

PUZZLES = 200
GAMES = 500
_TRIES_EACH = 50
_CARELESS_AT_MOST = {12: 49.9, 21: 4.9, 24: 4.9, 27: 4.9}


def endgame() -> Iterator[Figure]:
    """Measures each size with a bot that takes any group at random, until there is none."""
    bot, longest = random.Random(2027), 0.0
    for size in SIZES:
        wins = 0
        for seed in range(PUZZLES):
            cards, slices = _dealt(size, seed)
            longest = max(longest, *slices)
            wins += sum(_clears_carelessly(cards, bot) for _ in range(_TRIES_EACH))
        name, share = f"Endgame, {size} cards", 100 * wins / PUZZLES / _TRIES_EACH
        yield Figure(f"{name}: a careless bot solves", share, "%", _CARELESS_AT_MOST.get(size))
    yield Figure("Endgame: longest slice of dealing", longest, "ms", at_most=16)


def _dealt(size: int, seed: int) -> tuple[Cards, list[float]]:
    """A puzzle, and the milliseconds of work in each of its slices."""
    dealing = puzzle(USUAL[size], seed)
    slices: list[float] = []
    while True:
        began = time.process_time()
        try:
            next(dealing)
        except StopIteration as done:
            return PACK.read(done.value), slices
        finally:
            slices.append(1000 * (time.process_time() - began))


def _clears_carelessly(cards: Cards, bot: random.Random) -> bool:
    groups, left = triples_in(cards), len(cards)
    while groups:
        taken, left = set(bot.choice(groups)), left - 3
        groups = [group for group in groups if taken.isdisjoint(group)]
    return not left


def workbench() -> Iterator[Figure]:
    """Measures a bot that takes any group until the planning starts, and then reasons."""
    wins = 0
    for seed in range(GAMES):
        match, bot = Match.deal(GROUPS, MEDIUM, seed), random.Random(seed)
        while not (state := match.state).over and state.groups:
            group = _reasoned(state) if state.planning else bot.choice(state.groups)
            match.play(f"take {PACK.write(group)}")
        wins += match.state.won
    yield Figure("Groups, medium: a bot with the workbench gets 27", 100 * wins / GAMES, "%")


def _reasoned(state: Groups) -> Cards:
    """A group that the steps force, or else an open one whose cards are in few groups."""
    hand = Hand(state.cards_left)
    forced = [step.group for step in hand.reason() if step.takes]
    return min(
        (tuple(sorted(group)) for group in state.groups),
        key=lambda g: (g not in forced, g not in hand.groups, sorted(map(hand.count, g))),
    )

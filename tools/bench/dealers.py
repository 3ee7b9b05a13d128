"""How fair and how quick the dealer of Groups is."""

import random
from collections.abc import Iterator
from functools import partial

from game.cards.pack import PACK, cards_on, triples_in
from game.engine.match import Match
from game.engine.search import run_to_end
from game.groups.modes import GROUPS
from game.groups.rules import CLASSIC, DIFFICULTIES, EASY, MEDIUM, SHORT, Groups
from tools.bench.report import Figure, timed

GAMES = 500


def groups() -> Iterator[Figure]:
    """Measures each difficulty with a bot that takes a group at random, or else discards."""
    for difficulty in DIFFICULTIES:
        openings: list[float] = []
        refills: list[float] = []
        wins = winnable = dead_tables = tables = plentiful = 0
        for seed in range(GAMES):
            match = timed(partial(Match.deal, GROUPS, difficulty, seed), openings)
            winnable += _can_be_won(match)
            bot = random.Random(seed)
            dead_tables += int(not match.state.groups)
            while not (before := match.state).over:
                tables += 1
                plentiful += int(len(before.groups) >= 3)
                move = (
                    f"take {PACK.write(bot.choice(before.groups))}" if before.groups else "discard"
                )
                timed(partial(match.play, move), refills)
                dead_tables += int(
                    not match.state.groups and _could_have_dealt_one(before, match.state)
                )
            wins += int(match.state.won)
        name, chooses = f"Groups, {difficulty}", difficulty in (EASY, SHORT, MEDIUM)
        most, least = {EASY: (None, 30), SHORT: (9.9, None), MEDIUM: (9.9, None)}.get(
            difficulty, (None, None)
        )
        yield Figure(
            what=f"{name}: a random bot wins",
            value=100 * wins / GAMES,
            unit="%",
            at_most=most,
            at_least=least,
        )
        fair = None if difficulty == CLASSIC else 100
        yield Figure(f"{name}: deals that can be won", 100 * winnable / GAMES, "%", at_least=fair)
        yield Figure(f"{name}: tables with three groups or more", 100 * plentiful / tables, "%")
        if chooses:
            yield Figure(f"{name}: dead tables that could be avoided", dead_tables, "", at_most=0)
        yield Figure(f"{name}: slowest new game", max(openings), "ms", at_most=150)
        yield Figure(f"{name}: slowest refill", max(refills), "ms", at_most=50)


def _can_be_won(match: Match[Groups]) -> bool:
    """Plays the solver's solution out, to check that it really wins."""
    trial = match.again()
    for move in run_to_end(trial.solve(5_000)).solution:
        trial.play(move)
    return trial.state.won


def _could_have_dealt_one(before: Groups, after: Groups) -> bool:
    kept = tuple(card for card in cards_on(after.table) if card in before.table)
    return bool(before.deck) and bool(triples_in(kept + before.deck))

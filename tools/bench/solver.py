"""The time and memory that the Stars solver takes, for a bot and for a hint."""

import multiprocessing
import re
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from game.engine.rng import SeededRandom
from game.engine.search import Verdict, run_to_end
from game.stars.dealer import deal_level
from game.stars.layout_files import mega_layouts
from game.stars.layouts import THREE_PEAKS
from game.stars.pack import PACK
from game.stars.rules import PRACTICE, Level, Stars
from game.stars.solver import solve
from tools.bench.report import Figure, timed

POSITIONS = 500
_MOST_MOVES = 14
_BOT_SLICES = 5_000
_HINT_SLICES = 600


def stars_solver() -> Iterator[Figure]:
    """In a fresh process, so that the peak of memory is the solver's own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield from process.submit(_measure).result()


def _measure() -> list[Figure]:
    figures = [
        *_solving("Stars solver, random decks", map(_random_deck, range(POSITIONS))),
        *_solving("Stars solver, Mega positions", map(_mega_position, range(POSITIONS))),
    ]
    if sys.platform == "linux":
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
        figures.append(Figure("Stars solver: peak memory of its process", peak, "MB", at_most=150))
    return figures


def _solving(name: str, states: Iterable[Stars]) -> Iterator[Figure]:
    times: list[float] = []
    verdicts, hints = [], []
    for state in states:
        verdicts.append(timed(partial(_verdict, state, _BOT_SLICES), times))
        hints.append(_verdict(state, _HINT_SLICES))
    yield Figure(f"{name}: median", median(times), "ms", at_most=3)
    yield Figure(f"{name}: worst", max(times), "ms", at_most=3_000)
    yield Figure(f"{name}: undecided", verdicts.count(Verdict.UNKNOWN), "", at_most=0)
    yield Figure(f"{name}: undecided by a hint", hints.count(Verdict.UNKNOWN), "")
    yield Figure(f"{name}: winnable", 100 * verdicts.count(Verdict.WINNABLE) / POSITIONS, "%")


def _verdict(state: Stars, slices: int) -> Verdict:
    return run_to_end(solve(state, slices)).verdict


def _random_deck(seed: int) -> Stars:
    return Stars.start(
        "", Level(THREE_PEAKS, tuple(SeededRandom(seed).shuffled(PACK.cards))).write()
    )


def _mega_position(seed: int) -> Stars:
    """A dealt level after random moves. Every other one has only draws, which is hardest."""
    rng = SeededRandom(seed)
    state = Stars.start(PRACTICE, deal_level([rng.choice(mega_layouts())], seed, 1))
    for _ in range(1 + rng.below(_MOST_MOVES)):
        plays = [f"play {PACK.names[card]}" for card in state.playable if seed % 2]
        state = state.play(state.check(rng.choice(["draw", *plays])), "")
    return state

"""Deals levels of Stars that are proven to be winnable, and chooses their layouts."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.mode import Dealer
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, Verdict, run_to_end
from game.engine.state import Move
from game.stars.layouts import Layout
from game.stars.pack import PACK
from game.stars.proof import PeaksSearch
from game.stars.rules import PRACTICE, Level, Stars

# A deck that takes more positions to prove is shuffled again. Changing this needs a new dealer
# version.
_PROOF_BUDGET = 4_000


@dataclass(frozen=True)
class LevelDealer(Dealer[Stars]):
    """Deals one winnable level after another."""

    layouts: Sequence[Layout]

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        chosen = [layout for layout in self.layouts if option == practice_on(layout)]
        return dealing_level(chosen or self.layouts, seed, level=1)

    def outcome(self, option: str, state: Stars, move: Move, seed: int) -> str | BackgroundJob[str]:
        if move.verb != "next":
            return ""
        layouts = [state.layout] if state.one_layout else self.layouts
        return dealing_level(layouts, seed, state.level + 1)


def practice_on(layout: Layout) -> str:
    """The name of the option for practising one layout."""
    return f"{PRACTICE} {layout.name}"


def deal_level(layouts: Sequence[Layout], seed: int, level: int) -> str:
    return run_to_end(dealing_level(layouts, seed, level))


def dealing_level(layouts: Sequence[Layout], seed: int, level: int) -> BackgroundJob[str]:
    """A background job that shuffles until a deck is proven winnable."""
    layout = layout_for(layouts, seed, level)
    rng = SeededRandom(seed, level)
    while True:
        dealt = Level(layout, tuple(rng.shuffled(PACK.cards))).write()
        if PeaksSearch(Stars.start("", dealt)).attempt(_PROOF_BUDGET).verdict is Verdict.WINNABLE:
            return dealt
        yield


def layout_for(layouts: Sequence[Layout], seed: int, level: int) -> Layout:
    """The layout of a level.

    Levels go through all layouts in a random order, starting with an easy one.
    """
    if len(layouts) == 1:
        return layouts[0]
    rng = SeededRandom(seed)
    tours, stop = divmod(level - 1, len(layouts))
    openers = layouts[: len(layouts) // 3]
    for _ in range(tours + 1):
        first = rng.choice(openers)
        tour = [first, *rng.shuffled(layout for layout in layouts if layout != first)]
        openers = tour[:-1]
    return tour[stop]

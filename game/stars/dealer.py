"""Deals levels of Stars that are proven to be winnable, and chooses their layouts."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.mode import Dealer
from game.engine.rng import SeededRandom
from game.engine.search import BackgroundJob, Verdict, run_to_end
from game.engine.state import Move
from game.stars.layouts import Layout
from game.stars.pack import PACK
from game.stars.playouts import QuickLevel, random_bot
from game.stars.proof import PeaksSearch
from game.stars.rules import PRACTICE, Level, Stars

# Changing either of these needs a new dealer version.
_PROOF_BUDGET = 4_000  # A deck that takes more positions to prove is shuffled again.
_TRIES = 12


@dataclass(frozen=True)
class LevelDealer(Dealer[Stars]):
    """Deals one winnable level after another."""

    layouts: Sequence[Layout]
    # For each of the first levels, how many of its tries the random bot has to win. Later levels
    # only have to be winnable.
    gentle_start: Sequence[int] = ()

    def opening(self, option: str, seed: int) -> BackgroundJob[str]:
        chosen = [layout for layout in self.layouts if option == practice_on(layout)]
        return self.level(chosen or self.layouts, seed, number=1)

    def outcome(self, option: str, state: Stars, move: Move, seed: int) -> str | BackgroundJob[str]:
        if move.verb != "next":
            return ""
        layouts = [state.layout] if state.one_layout else self.layouts
        return self.level(layouts, seed, state.level + 1)

    def level(self, layouts: Sequence[Layout], seed: int, number: int) -> BackgroundJob[str]:
        layout, rng = layout_for(layouts, seed, number), SeededRandom(seed, number)
        if number <= len(self.gentle_start):
            return _gentle_level(layout, rng, wins=self.gentle_start[number - 1])
        return _winnable_level(layout, rng)


def practice_on(layout: Layout) -> str:
    """The name of the option for practising one layout."""
    return f"{PRACTICE} {layout.name}"


def deal_level(layouts: Sequence[Layout], seed: int, level: int) -> str:
    """A level that is winnable, and no gentler than its shuffle makes it."""
    return run_to_end(LevelDealer(layouts).level(layouts, seed, level))


def _winnable_level(layout: Layout, rng: SeededRandom) -> BackgroundJob[str]:
    """Shuffles until the solver proves that a deck can be cleared."""
    while True:
        dealt = Level(layout, tuple(rng.shuffled(PACK.cards))).write()
        if PeaksSearch(Stars.start("", dealt)).attempt(_PROOF_BUDGET).verdict is Verdict.WINNABLE:
            return dealt
        yield


def _gentle_level(layout: Layout, rng: SeededRandom, wins: int) -> BackgroundJob[str]:
    """Shuffles until the random bot clears a deck in so many of its tries."""
    bot = random_bot(rng)
    while True:
        level = Level(layout, tuple(rng.shuffled(PACK.cards)))
        quick = QuickLevel(Stars.laid_out("", level))
        losses = 0
        for _ in range(_TRIES):
            losses += not quick.is_cleared_by(bot)
            if _TRIES - losses < wins:
                break
        else:
            return level.write()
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

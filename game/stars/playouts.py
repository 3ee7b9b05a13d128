"""Plays a level of Stars quickly, on bit masks, as a random or a greedy bot would.

Dealers choose their levels by these two bots. So changing how either plays, or when it asks for a
random number, needs a new version of those dealers.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game.engine.rng import SeededRandom
from game.engine.state import mask_of
from game.stars.pack import rank_of
from game.stars.proof import places_fitting
from game.stars.rules import THAWING_RUN, Stars

# A bot. It is given the level, the masks of the remaining, the uncovered and the playable places,
# and the length of the run. It returns the place to play.
Bot: TypeAlias = Callable[["QuickLevel", int, int, int, int], int]


def places_in(mask: int) -> list[int]:
    """The places in a bit mask, the last first."""
    places = []
    while mask:
        places.append(place := mask.bit_length() - 1)
        mask ^= 1 << place
    return places


class QuickLevel:
    """A position of Stars as bit masks of its places. It knows locks and ice, but no wildcard."""

    def __init__(self, state: Stars) -> None:
        twist, self.state = state.twist, state
        self.ranks = [rank_of(card) for card in state.cards]
        self.pile = [rank_of(card) for card in state.pile]
        self.uncovered = mask_of(state.layout.uncovered(state.remaining))
        self.shown = state.remaining if twist.open else mask_of(twist.shown)
        self._fitting, self._beneath = places_fitting(state.cards), state.layout.beneath
        self._key = 0 if twist.key is None else 1 << twist.key
        self._locked, self._frozen = mask_of(twist.locked), mask_of(twist.frozen)

    def playable(self, remaining: int, uncovered: int, top: int, run: int) -> int:
        """The mask of the places that can be played on a top rank."""
        playable = uncovered & self._fitting[top]
        if remaining & self._key:
            playable &= ~self._locked
        if run + 1 < THAWING_RUN:
            playable &= ~self._frozen
        return playable

    def after(self, place: int, remaining: int, uncovered: int) -> tuple[int, int]:
        """The masks of the remaining and the uncovered places, once a place has been played."""
        remaining, uncovered = remaining ^ 1 << place, uncovered ^ 1 << place
        for bit, covers in self._beneath[place]:
            if not covers & remaining:
                uncovered |= bit
        return remaining, uncovered

    def play_out(self, bot: Bot) -> tuple[int, int]:
        """Plays whenever a card fits, and otherwise draws.

        Returns how many cards are left on the table at the end, and how many were drawn.
        """
        remaining, uncovered, drawn = self.state.remaining, self.uncovered, 0
        top, run = rank_of(self.state.waste), self.state.run
        while remaining:
            if playable := self.playable(remaining, uncovered, top, run):
                place = playable.bit_length() - 1
                if playable.bit_count() > 1:
                    place = bot(self, remaining, uncovered, playable, run)
                remaining, uncovered = self.after(place, remaining, uncovered)
                top, run = self.ranks[place], run + 1
            elif drawn < len(self.pile):
                top, run, drawn = self.pile[drawn], 0, drawn + 1
            else:
                break
        return remaining.bit_count(), drawn

    def is_cleared_by(self, bot: Bot) -> bool:
        cards_left, _drawn = self.play_out(bot)
        return not cards_left


def random_bot(rng: SeededRandom) -> Bot:
    """A bot that plays any card that fits."""

    def choose(level: QuickLevel, remaining: int, uncovered: int, playable: int, run: int) -> int:
        return rng.choice(places_in(playable))

    return choose


def greedy_bot(rng: SeededRandom, looks_ahead: int) -> Bot:
    """A bot that begins the longest run that it can see, counting up to so many cards."""

    def choose(level: QuickLevel, remaining: int, uncovered: int, playable: int, run: int) -> int:
        search = _RunSearch(level, in_view=uncovered | level.shown, longest=run + looks_ahead)
        return max(
            rng.shuffled(places_in(playable)),
            key=lambda place: search.run_through(place, remaining, uncovered, run),
        )

    return choose


class _RunSearch(NamedTuple):
    """Looks for long runs among the cards that are in view."""

    level: QuickLevel
    in_view: int
    longest: int  # It stops at a run of this length.

    def run_through(self, place: int, remaining: int, uncovered: int, run: int) -> int:
        """How long the present run can grow, if it goes on with this place."""
        level, best = self.level, run + 1
        remaining, uncovered = level.after(place, remaining, uncovered)
        onward = level.playable(remaining, uncovered, level.ranks[place], run + 1) & self.in_view
        for each in places_in(onward):
            if best < self.longest:
                best = max(best, self.run_through(each, remaining, uncovered, run + 1))
        return best

"""The three bots by which Stars is measured: random, greedy and sampling.

None of them overlooks a card, uses the wildcard, or draws while a card fits. The first two are the
game's own, because its dealers use them. No level is chosen by the sampling bot, so that one is the
fair measure of what skill is worth.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.state import Card, Move
from game.stars.pack import PACK, rank_of
from game.stars.playouts import Bot, QuickLevel, greedy_bot, random_bot
from game.stars.rules import Stars

# Chooses one of the cards that fit. It is given the position, and the cards that have been drawn.
Chooser: TypeAlias = Callable[[Stars, set[Card], SeededRandom], Card]

_GUESSES = 24
_LONGEST_RUN_SEEN = 8


def _choice_of(bot: Bot, state: Stars) -> Card:
    level = QuickLevel(state)
    playable = level.playable(state.remaining, level.uncovered, rank_of(state.waste), state.run)
    return state.cards[bot(level, state.remaining, level.uncovered, playable, state.run)]


def random_choice(state: Stars, drawn: set[Card], rng: SeededRandom) -> Card:
    return _choice_of(random_bot(rng), state)


def greedy_choice(state: Stars, drawn: set[Card], rng: SeededRandom) -> Card:
    return _choice_of(greedy_bot(rng, looks_ahead=_LONGEST_RUN_SEEN), state)


def sampling_choice(state: Stars, drawn: set[Card], rng: SeededRandom) -> Card:
    """Guesses at the hidden cards many times, and plays each choice out on every guess."""
    merits = dict.fromkeys(state.playable, 0)
    for _ in range(_GUESSES):
        guess = _guessed(state, drawn, rng)
        for card in merits:
            after = guess.play(Move("play", (card,), ""), "")
            cards_left, _drawn = QuickLevel(after).play_out(random_bot(rng))
            merits[card] += -cards_left if cards_left else 5
    return max(merits, key=merits.__getitem__)


def _guessed(state: Stars, drawn: set[Card], rng: SeededRandom) -> Stars:
    """The position with every card that can't be seen dealt anew."""
    if state.twist.open:
        return state
    seen = {card for place, card in enumerate(state.cards) if state.shows(place)}
    unseen = rng.shuffled(card for card in PACK.cards if card not in seen and card not in drawn)
    cards = tuple(card if card in seen else unseen.pop() for card in state.cards)
    return replace(state, cards=cards, pile=tuple(unseen[: len(state.pile)]))


BOTS: dict[str, Chooser] = {
    "random": random_choice,
    "greedy": greedy_choice,
    "sampling": sampling_choice,
}


def play_level(match: Match[Stars], choose: Chooser, rng: SeededRandom) -> bool:
    """Plays the present level in no time at all. Returns whether it is cleared."""
    drawn = {match.state.waste}
    while not ((state := match.state).cleared or state.is_stuck):
        if playable := state.playable:
            card = choose(state, drawn, rng) if len(playable) > 1 else playable[0]
            match.play(f"play {PACK.names[card]}")
        else:
            drawn.add(state.pile[0])
            match.play("draw")
    return state.cleared

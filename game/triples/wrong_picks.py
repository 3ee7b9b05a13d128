"""The wrong picks of a game. Where they cost nothing they are no moves, and are kept as notes."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.cards.pack import PACK
from game.engine.history import GameHistory
from game.engine.state import Cards
from game.triples.matching import AnyMatching

NOTES_KEY = "wrong picks"  # A game that lacks this note was played before they were kept.


class WrongPick(NamedTuple):
    """Some cards that were picked but are no match, and the time of play at which that was."""

    at: int
    cards: Cards


def note_wrong_pick(notes: dict[str, Any], pick: WrongPick) -> None:
    earlier = notes.get(NOTES_KEY)
    notes[NOTES_KEY] = [
        *(earlier if isinstance(earlier, list) else ()),
        [pick.at, PACK.write(pick.cards)],
    ]


def wrong_picks_of(
    history: GameHistory[AnyMatching], notes: Mapping[str, Any]
) -> list[WrongPick] | None:
    """Every wrong pick in order, or None if this game has not kept them."""
    if history.state.rules.logs_misses:
        misses = (step for step in history.steps if step.move.verb == "miss")
        return [WrongPick(step.before.now, step.move.cards) for step in misses]
    with suppress(KeyError, TypeError, ValueError, AttributeError):
        return [WrongPick(int(at), PACK.read(cards)) for at, cards in notes[NOTES_KEY]]
    return None

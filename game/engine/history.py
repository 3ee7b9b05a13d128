"""A read-only record of a game so far, which reviews and goals are worked out from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from game.engine.help import Help
from game.engine.state import Move, S_co


@dataclass(frozen=True)
class Step(Generic[S_co]):
    """One move, with the states before and after it."""

    index: int  # The move's position in the log.
    before: S_co
    move: Move
    after: S_co


@dataclass(frozen=True, kw_only=True)
class GameHistory(Generic[S_co]):
    """A game from its deal to its present state."""

    option: str
    dealt: str
    opening: S_co
    steps: Sequence[Step[S_co]]  # Moves that were undone are left out.
    state: S_co
    help: frozenset[Help]  # All that the player has had, even in moves that were undone.

"""The kinds of help that a player can have in a game."""

from enum import StrEnum


class Help(StrEnum):
    """A kind of help. The values are stored, and the first four are also the verbs of moves."""

    HINT = "hint"
    SHOWN = "reveal"  # A whole match was shown.
    UNDO = "undo"
    PUT_BACK = "back"
    HINTS = "hints"  # The switch that comments on each selection.
    COUNTS = "counts"
    REWIND = "rewind"  # The solver found the last position that could be won.
    SOLUTION = "solution"  # The player was shown a way to win, and played on from there.


TAKING_BACK = frozenset({Help.UNDO, Help.PUT_BACK})
ADVICE = frozenset(Help) - TAKING_BACK  # All help that tells the player something.


def help_named(words: list[str]) -> frozenset[Help]:
    """The kinds of help among these words. Any other word is left out."""
    return frozenset(kind for kind in Help if kind in words)

"""Why a deal code was refused."""

from game.engine.codes import LENGTH, BadCode, Problem
from game.words.language import _


def why_refused(error: BadCode) -> str:
    sentence = {
        Problem.LENGTH: _("A deal code has {length} characters, and this has {count}."),
        Problem.CHARACTER: _("A deal code never contains “{character}”."),
        Problem.CHECK: _("A character of this deal code is wrong. Compare it with the original."),
        Problem.UNKNOWN: _("This deal code names no deal that this version of Threefold knows."),
    }[error.problem]
    character = "".join(map(_legible, error.detail))
    return sentence.format(length=LENGTH, count=len(error.detail), character=character)


def _legible(character: str) -> str:
    """Beyond Latin, the font may have no glyph for it."""
    latin = character.isprintable() and character < "\u0180"
    return character if latin else f"U+{ord(character):04X}"

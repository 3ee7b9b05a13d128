"""Why a deal code was refused."""

from game.engine.codes import BadCode, Problem, full_length
from game.engine.pasted import LONGEST_PASTE
from game.words import formats
from game.words.language import _


def why_refused(error: BadCode) -> str:
    sentence = {
        Problem.LENGTH: _("A deal code has {length} characters, and this has {count}."),
        Problem.CHARACTER: _("A deal code never contains “{character}”."),
        Problem.CHECK: _("A character of this deal code is wrong. Compare it with the original."),
        Problem.UNKNOWN: _("This deal code names no deal that this version of Threefold knows."),
        Problem.NO_CODE: _("This text holds no deal code."),
        Problem.DAMAGED_CHALLENGE: _("This challenge is damaged or cut short. Copy all of it."),
        Problem.LONG_CHALLENGE: _("This is too long to be a challenge."),
        Problem.CHANGED_CASE: _(
            "The capitals of this challenge have been changed. Copy it again, just as it was sent."
        ),
        Problem.LONG_TEXT: _("This text is too long. At most {limit} characters can be pasted."),
    }[error.problem]
    detail = error.detail
    character = legible(detail) if error.problem is Problem.CHARACTER else ""
    return sentence.format(
        length=full_length(detail),
        count=len(detail),
        character=character,
        limit=formats.number(LONGEST_PASTE),
    )


def legible(character: str) -> str:
    """Beyond Latin, the font may have no glyph for it."""
    latin = character.isprintable() and character < "\u0180"
    return character if latin else f"U+{ord(character):04X}"

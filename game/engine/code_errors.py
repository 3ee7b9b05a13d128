"""The messages that say why a deal code or a challenge was refused."""

from game.engine.codes import BadCode, CodeProblem, full_length
from game.engine.pasted import LONGEST_PASTE
from game.i18n import formats
from game.i18n.language import _


def why_refused(error: BadCode) -> str:
    sentence = {
        CodeProblem.LENGTH: _("A deal code has {length} characters, and this has {count}."),
        CodeProblem.CHARACTER: _("A deal code never contains “{character}”."),
        CodeProblem.CHECK: _(
            "A character of this deal code is wrong. Compare it with the original."
        ),
        CodeProblem.UNKNOWN: _(
            "This deal code names no deal that this version of Threefold knows."
        ),
        CodeProblem.NO_CODE: _("This text holds no deal code."),
        CodeProblem.DAMAGED_CHALLENGE: _("This challenge is damaged or cut short. Copy all of it."),
        CodeProblem.LONG_CHALLENGE: _("This is too long to be a challenge."),
        CodeProblem.CHANGED_CASE: _(
            "The capitals of this challenge have been changed. Copy it again, just as it was sent."
        ),
        CodeProblem.LONG_TEXT: _(
            "This text is too long. At most {limit} characters can be pasted."
        ),
    }[error.problem]
    detail = error.detail
    character = legible(detail) if error.problem is CodeProblem.CHARACTER else ""
    return sentence.format(
        length=full_length(detail),
        count=len(detail),
        character=character,
        limit=formats.number(LONGEST_PASTE),
    )


def legible(character: str) -> str:
    """A character as the screen can show it. One beyond Latin is shown by its code point."""
    latin = character.isprintable() and character < "\u0180"
    return character if latin else f"U+{ord(character):04X}"

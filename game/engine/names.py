"""Checks and tidies a player's name, which may be any short, visible text in any script."""

import unicodedata

from game.i18n.language import _

LONGEST_NAME = 16
# Tidying a text takes time that grows with the square of its length, so this is checked first.
LONGEST_UNTIDY_NAME = 200

# Persian, the scripts of India and emoji need these, though they are invisible themselves.
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
# Unicode counts these as letters or symbols, but they look like spaces.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


class BadName(ValueError):
    """A name is not allowed. The message says why, in the player's language."""


def checked_name(text: str) -> str:
    """Tidies a name, and raises BadName if it is not allowed."""
    name = tidied(text)
    if not any(map(_is_visible, name)):
        raise BadName(_("A name needs at least one character that can be seen."))
    return name


def tidied(text: str) -> str:
    """Removes spare spaces and invisible formatting from a name, or from the start of one.

    Raises BadName.
    """
    too_long = BadName(_("A name has at most {count} characters.").format(count=LONGEST_NAME))
    if len(text := text.strip()) > LONGEST_UNTIDY_NAME:
        raise too_long
    kept = "".join(character for character in text if not _is_formatting(character))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(name) > LONGEST_NAME:
        raise too_long
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadName(_("A name can’t hold control characters."))
    return name


def _is_formatting(character: str) -> bool:
    is_needed = character in _JOINERS or ord(character) in _FLAG_TAGS
    return unicodedata.category(character) == "Cf" and not is_needed


def _is_visible(character: str) -> bool:
    is_mark_or_space = unicodedata.category(character) in ("Mn", "Me", "Cf", "Zs")
    return not (is_mark_or_space or character in _BLANKS)

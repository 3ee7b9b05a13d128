"""A player's name: any short text that can be seen."""

import unicodedata

from game.words.language import _

LONGEST_NAME = 16


class BadName(ValueError):
    pass


def checked_name(text: str) -> str:
    """The name with its spaces tidied. Raises BadName, with the reason in the player's language."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise BadName(_("A name needs at least one character."))
    if len(name) > LONGEST_NAME:
        raise BadName(_("A name has at most {count} characters.").format(count=LONGEST_NAME))
    for character in name:
        if not character.isprintable():
            raise BadName(undrawable(character))
    return name


def undrawable(character: str) -> str:
    return _("The game’s lettering can’t draw U+{number}.").format(number=f"{ord(character):04X}")

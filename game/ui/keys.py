"""Identifies keys by their place on the keyboard, and finds what is printed on them."""

import sys
from collections.abc import Collection
from functools import cache
from string import ascii_uppercase, digits
from typing import NamedTuple

import pygame
from pygame.key import ScancodeWrapper

from game.i18n.language import N_, _


def _row(letters: str) -> tuple[int, ...]:
    return tuple(getattr(pygame, f"KSCAN_{letter}") for letter in letters)


# The scancodes that pick cards, named as on a US keyboard. The lowest row stops before M, which
# mutes.
LETTER_ROWS = (_row("QWERTYUIOP"), _row("ASDFGHJKL"), _row("ZXCVBN"))
DIGITS = _row("123456789")

# The characters that may be printed on keys: Latin, Greek, Cyrillic, Hebrew, Arabic, Thai and
# Georgian.
_PRINTED = (*range(0x21, 0x7F), *range(0xA1, 0x700), *range(0xE01, 0xE5C), *range(0x10D0, 0x1100))


_KEYPAD_DIGITS = {getattr(pygame, f"KSCAN_KP_{digit}"): str(digit) for digit in range(10)}
_KEYPAD_TWINS = {  # What the keypad's keys mean with Num Lock off.
    pygame.KSCAN_KP_8: "UP",
    pygame.KSCAN_KP_2: "DOWN",
    pygame.KSCAN_KP_4: "LEFT",
    pygame.KSCAN_KP_6: "RIGHT",
    pygame.KSCAN_KP_0: "INSERT",
    pygame.KSCAN_KP_PERIOD: "DELETE",
}
_US_CHARACTERS = dict(zip(_row(ascii_uppercase + digits), ascii_uppercase + digits, strict=True))
_LAST_LATIN = 0x24F
_KEY_NAMES = {
    pygame.K_ESCAPE: N_("Esc"),
    pygame.K_RETURN: N_("Enter"),
    pygame.K_SPACE: N_("Space"),
    pygame.K_BACKSPACE: N_("Backspace"),
}


class KeyPress(NamedTuple):
    """One press of a key."""

    key: int  # The key code, which follows the keyboard layout.
    place: int  # The scancode, which does not.
    mods: int


def key_press_of(event: pygame.Event) -> KeyPress:
    """Reads a key event.

    A keypad key counts as its twin, and a non-Latin letter as the Latin one in its place.
    """
    place, twin = event.scancode, None
    if place == pygame.KSCAN_KP_ENTER or event.key == pygame.K_KP_ENTER:
        twin = "RETURN"
    elif event.mod & pygame.KMOD_NUM or sys.platform == "darwin":
        twin = _KEYPAD_DIGITS.get(place)
    else:
        twin = _KEYPAD_TWINS.get(place) or _KEYPAD_DIGITS.get(place)
    if twin:
        return KeyPress(getattr(pygame, f"K_{twin}"), getattr(pygame, f"KSCAN_{twin}"), event.mod)
    if event.key > _LAST_LATIN and place in _US_CHARACTERS:
        return KeyPress(ord(_US_CHARACTERS[place].lower()), place, event.mod)
    return KeyPress(event.key, place, event.mod)


def us_character(place: int) -> str:
    """The letter or digit that a US keyboard has there, if any."""
    return _US_CHARACTERS.get(place, "")


def key_label(scancode: int) -> str:
    if scancode == pygame.KSCAN_SPACE:
        return _("Space")
    if scancode in DIGITS:
        return str(DIGITS.index(scancode) + 1)
    return _letter_labels().get(scancode) or us_character(scancode)


@cache
def _letter_labels() -> dict[int, str]:
    """A label for each letter key, no two of them the same."""
    # The font has Latin and Cyrillic. Keyboards in other scripts show the US letter as well.
    printed = {
        place: character
        for place, character in _layout().items()
        if any(place in row for row in LETTER_ROWS)
        and character
        and (character < "\u0250" or "\u0400" <= character < "\u0500")
    }
    labels = {place: _capital(character, printed.values()) for place, character in printed.items()}
    for row in LETTER_ROWS:
        for index, place in enumerate(row):
            # SDL has no name for a dead key. If its US letter is taken, its neighbour names it.
            if place not in labels and us_character(place) in labels.values():
                neighbour = row[index - 1] if index else row[1]
                name = labels.get(neighbour) or us_character(neighbour)
                labels[place] = f"{name}›" if index else f"‹{name}"
    return labels


def _capital(character: str, all_printed: Collection[str]) -> str:
    if character == "i" and "ı" in all_printed:  # Turkish has two, with and without a dot.
        return "İ"
    return character.upper() if len(character.upper()) == 1 else character


def key_press_label(key_press: KeyPress) -> str:
    """The name of any key, or its number if SDL has no name for it."""
    if key_press.place == pygame.KSCAN_SPACE or us_character(key_press.place).isalpha():
        return key_label(key_press.place)
    name = key_name(key_press.key)
    is_readable = key_press.key in _KEY_NAMES or (name and name.isascii())
    return name if is_readable else f"#{key_press.place}"


def key_name(code: int) -> str:
    """The name of a key code. Only those of the most used keys are translated."""
    return _(_KEY_NAMES[code]) if code in _KEY_NAMES else pygame.key.name(code).title()


def forget_layout() -> None:
    _letter_labels.cache_clear()


def _layout() -> dict[int, str]:
    # pygame has no call from scancode to key, but this wrapper looks scancodes up by key.
    scancode_of = ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {int(scancode_of[key]): chr(key) for key in _PRINTED}

"""Helpers for finding a code in whatever a player has pasted.

Chats break a code over lines, quote it, escape it and wrap it in brackets. So the text is cut into
words of letters and digits, and each run of neighbouring words is a candidate. A candidate's check
digits then tell whether it is the code.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

LONGEST_PASTE = 65_536  # The most characters that can be pasted.

_WORD = re.compile(r"[0-9A-Za-z]+")
_WITHIN_A_CODE = re.compile(r"[-\s>|\\]+")  # What may stand between two parts of one code.


class Word(NamedTuple):
    """Some letters and digits, and the text between them and the word before."""

    text: str
    gap: str


def plain(text: str) -> str:
    """The text with ordinary letters and digits, one kind of dash, and nothing invisible."""
    # One character at a time, because normalising a long run of accents takes minutes.
    return text.translate({ord(character): _plain_character(character) for character in set(text)})


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character == "−":
        return "-"
    return "" if category == "Cf" else unicodedata.normalize("NFKC", character)


def words_in(text: str) -> list[Word]:
    text = plain(text)
    gaps = _WORD.split(text)
    return [Word(word, gap) for word, gap in zip(_WORD.findall(text), gaps, strict=False)]


def candidates_from(words: list[Word], start: int, longest: int) -> Iterator[str]:
    """One word, then that word joined to the next, and so on up to this many characters."""
    joined = ""
    for index in range(start, len(words)):
        joined += words[index].text
        is_cut_off = index > start and not _WITHIN_A_CODE.fullmatch(words[index].gap)
        if is_cut_off or len(joined) > longest:
            return
        yield joined

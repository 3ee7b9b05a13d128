"""Finds the places at which a line of text may be broken."""
# ruff: noqa: RUF001 (the full-width marks are meant)

import re

from game.art.fonts import FIRST_WIDE_CHARACTER

_NEVER_FIRST = " 、。，．：；！？）」』”’・ー～…%ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)"
_NEVER_LAST = "（「『“‘(0123456789"
_WIDE_STOPS = "。！？」"
_UNIT = re.compile(r"(?<=\d )[^\W\d]\b")  # One letter after a number, as in "8.2 s".


def unbreakable_pieces(text: str) -> list[str]:
    """Divides a text after each space, and beside Japanese or Chinese characters."""
    pieces: list[str] = []
    units = {found.start() for found in _UNIT.finditer(text)}
    for index, character in enumerate(text):
        if pieces and (index in units or not _may_break_between(pieces[-1][-1], character)):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def without_double_gaps(text: str) -> str:
    """A full-width stop has a gap of its own, so it needs no space before the next sentence."""
    for stop in _WIDE_STOPS:
        text = text.replace(f"{stop} ", stop)
    return text


def _may_break_between(before: str, after: str) -> bool:
    if before == " ":
        return True
    is_beside_a_wide_one = max(before, after) >= FIRST_WIDE_CHARACTER
    return is_beside_a_wide_one and before not in _NEVER_LAST and after not in _NEVER_FIRST

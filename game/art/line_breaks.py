"""Finds the places at which a line of text may be broken."""
# ruff: noqa: RUF001 (the full-width marks are meant)

import re

_WIDE = "[\u2e80-\uffef]"
_NEVER_FIRST = "、。，．：；！？）」』”’・ー～…%ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)"
_NEVER_LAST = "（「『“‘("
_MAY_BREAK = re.compile(
    f"(?<= )|(?:(?<={_WIDE})|(?={_WIDE}))(?<![{_NEVER_LAST}])(?![ {_NEVER_FIRST}])"
)
_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[。！？」]) ")


def unbreakable_pieces(text: str) -> list[str]:
    """Divides a text after each space, and between Japanese or Chinese characters."""
    return [piece for piece in _MAY_BREAK.split(text) if piece]


def without_double_gaps(text: str) -> str:
    """A full-width stop has a gap of its own, so it needs no space before the next sentence."""
    return _SPACE_AFTER_WIDE_STOP.sub("", text)

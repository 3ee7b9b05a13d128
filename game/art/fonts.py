"""Chooses the font for a text: Nunito, or one that adds Japanese or Chinese characters to it."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import ParamSpec, TypeVar

import pygame

from game.i18n.language import current_language
from game.paths import ASSETS, asset_bytes

FONTS = ASSETS / "fonts"
WITH_OWN_FONT = ("ja", "zh_CN")  # The same character can have another form in each.
FIRST_WIDE_CHARACTER = "\u2e80"  # Nunito has none of the scripts that begin here.

P = ParamSpec("P")
T = TypeVar("T")


class Weight(StrEnum):
    """The weights of Nunito, each with its file."""

    PLAIN = "Nunito_700Bold.ttf"
    BOLD = "Nunito_800ExtraBold.ttf"
    BLACK = "Nunito_900Black.ttf"


def font(weight: Weight, pixels: int, text: str) -> pygame.Font:
    """The font in which to draw a text.

    It is valid only until the next call, because one object is resized. That is ten times as quick
    as opening another.
    """
    language = _font_language(text)
    face = _typeface(font_path(language, weight) if language else FONTS / weight)
    if face.point_size != pixels:
        face.point_size = pixels
    return face


def font_path(language: str, weight: Weight) -> Path:
    """These fonts have no black weight, in which dense characters would be blots."""
    return FONTS / language / ("plain.ttf" if weight is Weight.PLAIN else "bold.ttf")


def characters_path(language: str) -> Path:
    return FONTS / language / "characters.txt"


def one_font_suffices(text: str) -> bool:
    """Whether one font has all of a text's Japanese or Chinese characters, if there are any."""
    return _font_language(text) is not None or not _wide_characters(text)


def cached_by_language(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a measurement that depends on which language's font is preferred."""

    def decorate(measure: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=most)
        def measured_in(_language: str, *arguments: object, **named: object) -> T:
            return measure(*arguments, **named)  # type: ignore[arg-type]

        return lambda *arguments, **named: measured_in(current_language(), *arguments, **named)

    return decorate


def _font_language(text: str) -> str | None:
    """The language whose font has the text's wide characters. The current one is tried first."""
    if not (wide := _wide_characters(text)):
        return None
    in_order = sorted(WITH_OWN_FONT, key=lambda language: language != current_language())
    return next((language for language in in_order if wide <= _characters(language)), None)


def _wide_characters(text: str) -> set[str]:
    return {character for character in text if character >= FIRST_WIDE_CHARACTER}


@cache
def _characters(language: str) -> frozenset[str]:
    return frozenset(asset_bytes(characters_path(language)).decode())


@cache
def _typeface(path: Path) -> pygame.Font:
    pygame.register_quit(_typeface.cache_clear)  # A font must not be used after pygame.quit.
    return pygame.Font(BytesIO(asset_bytes(path)))

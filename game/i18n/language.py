"""Chooses the current language, and provides the gettext functions that translate into it."""

import gettext
import locale
import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO

from game.paths import ASSETS, asset_bytes

LOCALES = ASSETS / "locale"
DOMAIN = "threefold"
SOURCE_LANGUAGE = "en"

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.

_current = gettext.NullTranslations()
_current_language = SOURCE_LANGUAGE


@cache
def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in LOCALES.glob("*/*/*.mo"))]


def system_languages(ask_system: Callable[[], list[str]]) -> list[str]:
    """The player's languages, the preferred one first.

    They come from the environment, or else from the system.
    """
    if names := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        # Normalising turns an alias such as "german" into de_DE.
        return [locale.normalize(name) for name in names.split(":")]
    return ask_system()


def use_language(wishes: Iterable[str]) -> str:
    """Switches to the first of these languages that we have, and returns its code."""
    global _current, _current_language
    language = first_known(wishes) or SOURCE_LANGUAGE
    _current, _current_language = _catalogue(language), language
    return language


def current_language() -> str:
    return _current_language


def words_in(language: str) -> gettext.NullTranslations:
    """The catalogue of a language, for a text that is not for the host's screen.

    An empty code means the current language.
    """
    return _catalogue(language) if language else _current


def first_known(wishes: Iterable[str]) -> str | None:
    """Our catalogue for the first of these languages that has one.

    A language has only one, so it serves every region: pt_PT gets pt_BR, and zh-Hans gets zh_CN.
    gettext's own search would find nothing for either.
    """
    ours = {_without_region(language): language for language in languages()}
    return next((ours[code] for code in map(_without_region, wishes) if code in ours), None)


def _without_region(code: str) -> str:
    return re.split(r"[-_.@]", code.strip())[0].lower()


def own_name(language: str) -> str:
    return _own_name(_catalogue(language))


def _own_name(catalogue: gettext.NullTranslations) -> str:
    return catalogue.pgettext("this language, in its own words", "English")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    path = LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo"
    return gettext.GNUTranslations(BytesIO(asset_bytes(path)))


def _(message: str) -> str:
    return _current.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _current.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _current.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a text for translation without translating it.

    `_` translates it later, where it is shown.
    """
    return message

"""Brings the catalogues up to date with the game's text, compiles them, and lists what is missing.

The same text and translations always give the same bytes.
"""

import argparse
import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.i18n.language import DOMAIN, LOCALES, SOURCE_LANGUAGE
from game.journey.paths import PATHS
from game.paths import ASSETS
from game.stars.layout_files import mega_layouts, puzzle_layouts

ROOT = ASSETS.parent
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
_A_LAYOUT = "The name of a layout of Stars."
_COMMENT = "# Threefold's text. See docs/languages.md."


class _Catalogue(Catalog):
    """Has no dates, people or tool versions in its header."""

    def _short_headers(self) -> list[tuple[str, str]]:
        return [header for header in self._get_mime_headers() if header[0] in _HEADERS]

    mime_headers = property(_short_headers, Catalog._set_mime_headers)


def source_messages() -> Iterator[Message]:
    """Each text of the game, once for each place that uses it."""
    for path in sorted((ROOT / "game").rglob("*.py"), key=lambda path: path.parts):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for text, context in marked_texts(path.read_text(encoding="utf-8")):
            yield Message(text, locations=place, context=context)
    for name in layout_names():
        yield Message(name, auto_comments=[_A_LAYOUT])
    yield from stage_messages()


def marked_texts(code: str) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """The text and context of each gettext call.

    Babel's own extractor sees into f-strings only from Python 3.12 on.
    """
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        arguments = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        match name, arguments:
            case "_" | "N_" | "gettext", [str(text)]:
                yield text, None
            case "pgettext", [str(context), str(text)]:
                yield text, context
            case "ngettext", [str(one), str(many), _]:
                yield (one, many), None


def layout_names() -> list[str]:
    return [layout.name for layout in (*puzzle_layouts().values(), *mega_layouts())]


def stage_messages() -> Iterator[Message]:
    """The texts of every version of each stage, because an old code still shows its own."""
    for path in PATHS.values():
        place = [(f"assets/journey/{path.name}.toml", 0)]
        for stage in path.every_version:
            yield Message(stage.name, locations=place)
            yield Message(stage.line, locations=place)


def po_path(language: str, locales: Path = LOCALES) -> Path:
    return locales / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def translated_languages(locales: Path = LOCALES) -> list[str]:
    return sorted(path.parents[1].name for path in locales.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old: Catalog, source: list[Message]) -> Catalog:
    """The source's messages, each with its old translation if its English is just the same."""
    new = _Catalogue(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in source:
        entry = message.clone()
        before = old.get(entry.id, entry.context)
        if before is not None and before.id == entry.id:
            entry.string, entry.user_comments = before.string, before.user_comments
            entry.flags |= before.flags & {"fuzzy"}
        elif entry.pluralizable:
            entry.string = ("",) * new.num_plurals
        entry.flags.discard("python-format")  # A % is only ever a per cent sign.
        new[entry.id] = entry
    return new


def untranslated(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not all(forms(m.string)))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """The singular and plural forms of a message, or its only one."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def po_bytes(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def mo_bytes(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def refresh(language: str, source: list[Message], locales: Path = LOCALES) -> list[Message]:
    """Writes the language's .po and .mo, new ones if need be. Returns what is untranslated."""
    path = po_path(language, locales)
    old = read(path) if path.exists() else Catalog(language, header_comment=_COMMENT)
    catalogue = updated(old, source)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(po_bytes(catalogue))
    path.with_suffix(".mo").write_bytes(mo_bytes(catalogue))
    return untranslated(catalogue)


def language_code(text: str) -> str:
    try:
        known = str(Locale.parse(text)) == text
    except (ValueError, UnknownLocaleError):
        known = False
    if not known or text == SOURCE_LANGUAGE:
        raise argparse.ArgumentTypeError(f"{text!r} is not the code of another language, like fr")
    return text


def main(arguments: list[str] | None = None, locales: Path = LOCALES) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("--add", type=language_code, metavar="LANG", help="start a new language")
    added = parser.parse_args(arguments).add
    source = list(source_messages())
    complete = True
    for language in sorted({*translated_languages(locales), *([added] if added else [])}):
        missing = refresh(language, source, locales)
        print(f"{po_path(language, locales)}: {len(missing)} untranslated")
        for message in missing:
            context = f"  ({message.context})" if message.context else ""
            print(f"  {forms(message.id)[0]}{context}")
        complete = complete and not missing
    return 0 if complete else 1


if __name__ == "__main__":
    raise SystemExit(main())

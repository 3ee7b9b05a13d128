"""The catalogues are complete, current and safe to format, and the fonts can write them."""

import gettext
import shutil
from string import Formatter

import pygame
import pytest

from game.art.fonts import FIRST_WIDE_CHARACTER, WITH_OWN_FONT, characters_path
from game.art.text import can_draw
from game.cards.pack import mismatches
from game.cards.palettes import PALETTES
from game.cards.texts import CardStyle, card_name, colour_letters, why_not
from game.i18n.formats import NOTHING
from game.i18n.language import DOMAIN, LOCALES, SOURCE_LANGUAGE, languages, own_name, use_language
from game.journey.paths import PATHS
from tests.i18n.screens import is_a_list
from tools import translations
from tools.translations import forms, po_path, read

RUN_THE_TASK = "run: python3 tools/task.py translations"
each_language = pytest.mark.parametrize("language", translations.translated_languages())


@pytest.fixture(scope="module")
def source():
    return list(translations.source_messages())


def messages(language):
    return [message for message in read(po_path(language)) if message.id]


def placeholders(text):
    return {name for _, name, _form, _ in Formatter().parse(text) if name is not None}


def test_the_game_offers_every_catalogue_under_a_name_of_its_own():
    assert languages() == [SOURCE_LANGUAGE, *translations.translated_languages()]
    assert (own_name("en"), own_name("de")) == ("English", "Deutsch")
    assert len({own_name(language) for language in languages()}) == len(languages())


@each_language
def test_nothing_is_untranslated_or_fuzzy(language, source):
    current = translations.updated(read(po_path(language)), source)
    assert [message.id for message in translations.untranslated(current)] == []


@each_language
def test_the_po_file_follows_the_source(language, source):
    path = po_path(language)
    current = translations.updated(read(path), source)
    is_current = path.read_bytes() == translations.po_bytes(current)
    assert is_current, RUN_THE_TASK


@each_language
def test_the_mo_file_follows_the_po_file(language, source):
    path = po_path(language)
    current = translations.updated(read(path), source)
    is_current = path.with_suffix(".mo").read_bytes() == translations.mo_bytes(current)
    assert is_current, RUN_THE_TASK


@each_language
def test_translations_keep_their_placeholders(language):
    """A singular may spell out or leave out what its English plural counts."""
    for message in messages(language):
        english = [placeholders(text) for text in forms(message.id)]
        translated = [placeholders(text) for text in forms(message.string)]
        assert translated[-1] == english[-1], message.id
        for found in translated:
            assert set.intersection(*english) <= found <= set.union(*english), message.id


@each_language
def test_lists_of_words_keep_their_length(language):
    lists = [m for m in messages(language) if is_a_list(m)]
    assert len(lists) >= 10
    for message in lists:
        words = message.string.split(" ")
        assert len(words) == len(set(words)) == len(message.id.split()), message.id


@each_language
def test_the_fonts_have_every_glyph(language):
    """For Japanese and Chinese, a failure means that the task `fonts` has to be run."""
    pygame.font.init()
    use_language([language])
    text = NOTHING + "".join("".join(forms(m.id) + forms(m.string)) for m in messages(language))
    assert not can_draw("\u0e01")
    assert [c for c in sorted(set(text + text.upper()) - {"\n"}) if not can_draw(c)] == []
    if language in WITH_OWN_FONT:
        own = set(characters_path(language).read_text("utf-8"))
        assert {character for character in text if character >= FIRST_WIDE_CHARACTER} <= own


@each_language
def test_no_sentence_shows_a_list_of_forms(language):
    use_language([language])
    styles = [CardStyle(palette=name) for name in PALETTES]
    styles += [CardStyle(compact=True, shades=True), CardStyle(familiar_shapes=True)]
    for style in styles:
        names = [card_name(card, style) for card in range(81)]
        assert len(set(names)) == 81
        reasons = [why_not(mismatches((0, 1, card)), style) for card in range(81)]
        assert [text for text in names + reasons if set(text) & set("|{}")] == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("palette", PALETTES)
def test_a_palette_s_colours_have_different_letters(language, palette):
    use_language([language])
    assert len({colour_letters(colour, CardStyle(palette=palette)) for colour in range(3)}) == 3


def test_every_stage_has_its_texts_extracted(source):
    stages = [stage for path in PATHS for stage in PATHS[path].every_version]
    texts = {text for s in stages for text in (s.name, s.line, getattr(s, "layout", s.name))}
    assert stages and texts <= {message.id for message in source}


def test_texts_are_found_in_f_strings_and_method_calls():
    code = """
f"{_('Inside')} {_(variable)}"
catalogue.pgettext("where", "Two " "parts")
ngettext("one", "many", len(cards)).format(count=print("no text"))
"""
    found = set(translations.marked_texts(code))
    assert found == {("Inside", None), ("Two parts", "where"), (("one", "many"), None)}


def test_a_new_language_starts_empty_and_keeps_what_is_translated(tmp_path, source, capsys):
    assert translations.main(["--add", "pl"], tmp_path) == 1
    assert "Sound off" in capsys.readouterr().out
    path = po_path("pl", tmp_path)
    catalogue = read(path)
    assert catalogue["{count} card"].string == ("", "", "")
    catalogue["Quit"].string = "Wyjdź"
    path.write_bytes(translations.po_bytes(catalogue))
    assert "Quit" not in [m.id for m in translations.refresh("pl", source, tmp_path)]
    with path.with_suffix(".mo").open("rb") as file:
        assert gettext.GNUTranslations(file).gettext("Quit") == "Wyjdź"


def test_a_fuzzy_text_is_reported_and_left_out(tmp_path, source):
    shutil.copytree(LOCALES / "de", tmp_path / "de")
    path = po_path("de", tmp_path)
    path.write_bytes(path.read_bytes().replace(b'msgid "Quit"', b'#, fuzzy\nmsgid "Quit"'))
    assert "Quit" in [m.id for m in translations.refresh("de", source, tmp_path)]
    assert gettext.translation(DOMAIN, tmp_path, ["de"]).gettext("Quit") == "Quit"


@pytest.mark.parametrize("code", ["en", "de-AT", "German", ""])
def test_only_another_language_can_be_added(code, tmp_path):
    with pytest.raises(SystemExit):
        translations.main(["--add", code], tmp_path)
    assert not any(tmp_path.iterdir())

"""The system's language until the player chooses one, and then theirs at once."""

import sys
from contextlib import closing

import pygame
import pytest

from game.app.launch import LaunchOptions
from game.app.launch import launch as start_game
from game.app.loop import App
from game.art.fonts import Weight, font
from game.art.pictures import flattened
from game.art.text import can_draw, fit
from game.cli import main
from game.i18n.language import current_language, pgettext, system_languages, use_language
from game.i18n.phrase import Phrase
from game.smoke.driver import Driver
from game.stars.pack import PACK
from game.stars.view.faces import playing_face
from game.store.settings import LANGUAGE
from tests.faults.processes import json_lines, run, scripted

UNSET = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in UNSET:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=en_US LANGUAGE=de", "de"),
        ("LC_ALL=de_DE", "de"),
        ("LANGUAGE=en LC_ALL=de_DE", "en"),
        ("LC_ALL=en_GB LC_MESSAGES=de_DE", "en"),
        ("LC_MESSAGES=de_AT.UTF-8 LANG=en_US", "de"),
        ("LANGUAGE=pl::de_CH:en", "de"),
        ("LANG=pt_PT.UTF-8", "pt_BR"),
        ("LANG=pt", "pt_BR"),
        ("LANG=zh-Hans", "zh_CN"),
        ("LANG=zh_SG.UTF-8", "zh_CN"),
        ("LANG=es_MX", "es"),
        ("LANG=ja_JP.eucJP", "ja"),
        ("LANGUAGE= LC_ALL= LANG=de_DE@euro", "de"),
        ("LANG=german", "de"),
        ("LANG=de-DE", "de"),
        ("LC_ALL=C LANG=de_DE", "en"),
        ("LANGUAGE=../de", "en"),
    ],
)
def test_the_variables_count_in_gettext_s_order(variables, language, monkeypatch):
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    the_other = ["en" if language == "de" else "de"]
    assert use_language(system_languages(lambda: the_other)) == language


@pytest.mark.skipif(sys.platform == "win32", reason="its variables are never bytes")
@pytest.mark.parametrize(
    ("lang", "word"),
    [("de_DE.ISO-8859-1", "Lernen"), ("de_\udcd6\udcff", "Lernen"), ("fran\udce7ais", "Learn")],
    ids=["another encoding", "bytes in the country", "bytes in the language"],
)
def test_a_lang_that_is_not_utf_8(lang, word, tmp_path, launch):
    launch()  # So that the menu comes without the offer of a lesson.
    status, output, errors = run(*scripted("look", tmp_path), environment=UNSET | {"LANG": lang})
    assert (status, errors) == (0, "") and word in json_lines(output)[0]["texts"]


@pytest.mark.parametrize(
    ("system", "word"),
    [
        (["de"], "Lernen"),
        (["tlh", "de", "en"], "Lernen"),
        (["en", "de"], "Learn"),
        (["tlh"], "Learn"),
        ([], "Learn"),
    ],
)
def test_a_launch_takes_the_first_system_language_on_offer(system, word, tmp_path, monkeypatch):
    texts = []

    def read_the_menu(app):
        app.services.stack.home()
        app.advance([])
        texts.extend(drawn_text.text for drawn_text in app.canvas.texts)
        app.window.close()

    locales = [{"language": language, "country": "CH"} for language in system]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Later tests share the loaded fonts.
    monkeypatch.setattr(App, "run", read_the_menu)
    assert start_game(LaunchOptions(tmp_path, windowed=True, size=(960, 540))) == 0
    assert word in texts


def test_settings_change_the_language_in_the_same_frame(launch):
    driver = launch()
    driver.click("settings", ("language", "de"))
    assert {"Sprache", "English", "Deutsch"} <= set(driver.texts)
    driver.click(("language", "en"))
    assert {"Language", "English", "Deutsch"} <= set(driver.texts)


def test_the_choice_outlasts_a_restart_and_outranks_the_system(launch):
    launch(language="de").click("settings", ("language", "en"))
    assert "Learn" in launch(language="de").texts


def test_without_a_choice_the_game_keeps_following_the_system(launch):
    launch(language="de").click("settings", "muted")
    assert "Learn" in launch(language="en").texts


def test_a_chosen_language_that_is_gone_gives_way_to_the_system(launch):
    launch().services.settings.set(LANGUAGE, "tlh")
    assert "Lernen" in launch(language="de").texts


def test_a_paused_game_follows_the_change_with_its_numbers(launch):
    driver = launch("triplestars")
    assert any("5,000" in text for text in driver.texts)
    driver.click("pause", "settings", ("language", "de"), "back", "resume")
    assert "PUNKTE" in driver.texts
    assert any("5.000" in text for text in driver.texts)


def test_the_menu_follows_the_change_with_its_highscores(launch):
    driver = launch("triples")
    driver.finish(lambda: 1_500)
    driver.click("menu", "settings", ("language", "de"), "back")
    assert any(text.startswith("Rekord: 1,") for text in driver.texts)


def test_the_court_cards_are_redrawn_with_their_german_letters(launch):
    def faces():
        cards = {
            name: flattened(playing_face(72, 100, PACK.card(f"{name}H"), False)) for name in "JQKA"
        }
        return {name: pygame.image.tobytes(face, "RGBA") for name, face in cards.items()}

    driver = launch()
    english = faces()
    driver.click("settings", ("language", "de"))
    assert [name for name, face in faces().items() if face != english[name]] == ["J", "Q"]
    assert pgettext("ranks on playing cards", "A 2 3 4 5 6 7 8 9 10 J Q K").endswith("10 B D K")


def test_the_flag_chooses_a_language_for_one_run(launch, tmp_path):
    launch().click("settings", ("language", "de"))
    launch().close()
    with closing(Driver(LaunchOptions(tmp_path, windowed=True, language="ja"))) as driver:
        assert current_language() == "ja" and "Lernen" not in driver.texts
    assert "Lernen" in launch().texts


def test_an_unknown_language_is_refused_by_name(capsys):
    with pytest.raises(SystemExit):
        main(["--language", "klingon"])
    assert "'klingon' is not one of en, de, es" in capsys.readouterr().err


def test_settings_list_each_language_by_its_own_name(launch):
    driver = launch()
    driver.click("settings")
    names = {
        "English",
        "Deutsch",
        "Español",
        "Français",
        "Português",
        "Русский",
        "日本語",
        "简体中文",
    }
    assert names <= set(driver.texts) and all(map(can_draw, names))


def test_japanese_and_chinese_each_have_their_own_form_of_a_character():
    pygame.font.init()

    def look(language):
        use_language([language])
        return pygame.image.tobytes(font(Weight.BOLD, 40, "直").render("直", True, "white"), "RGBA")

    assert look("ja") != look("zh_CN")


def test_a_line_without_spaces_breaks_but_never_before_a_stop():
    pygame.font.init()
    use_language(["ja"])
    for width in range(60, 300, 7):
        lines = fit(
            "カードをとります。つぎのカードです。", Weight.PLAIN, 20, width, 900
        ).text.split("\n")
        assert len(lines) > 1 and not any(line[0] in "。ー" for line in lines)


def test_a_sentence_chooses_the_form_of_a_phrase():
    red, blue = Phrase("rojo|roja|rojos|rojas"), Phrase("azul|azul|azules")
    assert f"{red} {red:4} {blue:4}" == "rojo rojas azules"

"""Cards and their faults in words, against grammar that is written out here."""

from itertools import product

import pytest

from game.cards.pack import PACK, VALUES, mismatches
from game.cards.texts import CardStyle, card_name, why_not
from game.i18n.language import languages, use_language

STYLES = [CardStyle(compact, shades) for compact, shades in product((False, True), repeat=2)]


@pytest.mark.parametrize("style", STYLES)
def test_english_names(style):
    fillings = ("dark", "light", "empty") if style.shades else ("solid", "striped", "open")
    nouns = ("circle", "triangle", "square") if style.compact else ("oval", "triangle", "rectangle")
    for card, (number, colour, filling, form) in enumerate(VALUES):
        assert card_name(card, style).split() == [
            ("one", "two", "three")[number],
            fillings[filling],
            ("red", "green", "blue")[colour],
            nouns[form] + "s" * bool(number),
        ]


@pytest.mark.parametrize("style", STYLES)
def test_german_names_agree_in_gender_and_number_in_the_accusative(style):
    use_language(["de"])
    fillings = ("dunkl", "hell", "leer") if style.shades else ("voll", "gestreift", "leer")
    nouns = ("Kreis", "Dreieck", "Quadrat") if style.compact else ("Oval", "Dreieck", "Rechteck")
    for card, (number, colour, filling, form) in enumerate(VALUES):
        noun = nouns[form]
        if number:
            count, ending, noun = ("zwei", "drei")[number - 1], "e", noun + "e"
        else:
            count, ending = ("einen", "en") if noun == "Kreis" else ("ein", "es")
        adjectives = (fillings[filling], ("rot", "grün", "blau")[colour])
        assert card_name(card, style).split() == [count, *(a + ending for a in adjectives), noun]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("style", STYLES)
def test_no_two_cards_share_a_name(language, style):
    use_language([language])
    assert len({card_name(card, style) for card in PACK.cards}) == 81


@pytest.mark.parametrize(
    ("language", "cards", "reason"),
    [
        ("en", "0000 0001 1002", "Number: two have 1 symbol, one has 2"),
        ("en", "0000 1001 2102", "Colour: two are red, one is green"),
        ("de", "0000 0001 1002", "Anzahl: zweimal 1 Symbol, einmal 2"),
        ("de", "2000 2001 0002", "Anzahl: zweimal 3 Symbole, einmal 1"),
        (
            "de",
            "0000 1001 2101",
            "Farbe: zweimal rot, einmal grün; Form: zweimal Dreiecke, einmal Ovale",
        ),
    ],
)
def test_faults_in_words(language, cards, reason):
    use_language([language])
    assert why_not(mismatches(PACK.read(cards)), CardStyle()) == reason

"""Names cards and their properties in the player's language, to match how they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards.pack import VALUES, Mismatch, Property, mismatches
from game.cards.palettes import FAMILIAR
from game.engine.state import Card, Cards
from game.i18n import formats
from game.i18n.language import words_in
from game.i18n.phrase import Phrase


class CardStyle(NamedTuple):
    """The choices that decide how the 81 cards look, and so what they are called."""

    compact: bool = False  # The shapes are circles and squares in place of ovals and rectangles.
    # The fillings are dark, light and empty in place of solid, striped and open.
    shades: bool = False
    colour_cue: bool = False
    palette: str = "classic"
    familiar_shapes: bool = False  # The shapes are ovals, diamonds and waves.
    language: str = ""  # That in which they are named, unless it is the current one.


def property_name(prop: Property, style: CardStyle) -> str:
    words = words_in(style.language)
    return (
        words.gettext("Number"),
        words.gettext("Colour"),
        words.gettext("Shading"),
        words.gettext("Shape"),
    )[prop]


def property_within_a_sentence(prop: Property, style: CardStyle) -> str:
    names = words_in(style.language).pgettext("within a sentence", "number colour shading shape")
    return names.split(" ")[prop]


def value_name(prop: Property, value: int, style: CardStyle) -> str:
    words = words_in(style.language)
    if prop is Property.NUMBER:
        names = (words.gettext("one"), words.gettext("two"), words.gettext("three"))
    elif prop is Property.COLOUR:
        names = {
            "classic": (words.gettext("red"), words.gettext("green"), words.gettext("blue")),
            "autumn": (words.gettext("orange"), words.gettext("teal"), words.gettext("violet")),
            "neon": (words.gettext("pink"), words.gettext("green"), words.gettext("black")),
            FAMILIAR: (words.gettext("red"), words.gettext("green"), words.gettext("purple")),
        }[style.palette]
    elif prop is Property.FILLING and style.shades:
        names = (words.gettext("dark"), words.gettext("light"), words.gettext("empty"))
    elif prop is Property.FILLING:
        names = (words.gettext("solid"), words.gettext("striped"), words.gettext("open"))
    elif style.compact:
        names = (words.gettext("circles"), words.gettext("triangles"), words.gettext("squares"))
    elif style.familiar_shapes:
        names = (words.gettext("ovals"), words.gettext("diamonds"), words.gettext("waves"))
    else:
        names = (words.gettext("ovals"), words.gettext("triangles"), words.gettext("rectangles"))
    return Phrase(names[value])


def colour_letters(colour: int, style: CardStyle) -> str:
    """The letter or two that stand for a colour on a card."""
    words = words_in(style.language)
    letters = {
        "classic": words.pgettext("letters for red, green and blue", "R G B"),
        "autumn": words.pgettext("letters for orange, teal and violet", "O T V"),
        "neon": words.pgettext("letters for pink, green and black", "P G B"),
        FAMILIAR: words.pgettext("letters for red, green and purple", "R G P"),
    }[style.palette]
    return letters.split(" ")[colour]


def card_name(card: Card, style: CardStyle) -> str:
    """A card in words, such as "two striped red ovals"."""
    words = words_in(style.language)
    number, colour, filling, form = VALUES[card]
    colours = {
        "classic": words.pgettext("stems for a card's name", "red green blue"),
        "autumn": words.pgettext("stems for a card's name", "orange teal violet"),
        "neon": words.pgettext("stems for a card's name", "pink green black"),
        FAMILIAR: words.pgettext("stems for a card's name", "red green purple"),
    }[style.palette]
    if style.shades:
        fillings = words.pgettext("stems for a card's name", "dark light empty")
    else:
        fillings = words.pgettext("stems for a card's name", "solid striped open")
    name = _name_pattern(form, number + 1, style).format(
        number=value_name(Property.NUMBER, number, style),
        filling=Phrase(fillings.split(" ")[filling]),
        colour=Phrase(colours.split(" ")[colour]),
    )
    return Phrase(name)


def _name_pattern(form: int, n: int, style: CardStyle) -> str:
    """The message for one shape.

    Each has its own, so that a language can make the adjectives agree.
    """
    words = words_in(style.language)
    if style.familiar_shapes and form == 1:
        return words.ngettext(
            "one {filling} {colour} diamond", "{number} {filling} {colour} diamonds", n
        )
    if style.familiar_shapes and form == 2:
        return words.ngettext("one {filling} {colour} wave", "{number} {filling} {colour} waves", n)
    if form == 1:
        return words.ngettext(
            "one {filling} {colour} triangle", "{number} {filling} {colour} triangles", n
        )
    if style.compact and form == 0:
        return words.ngettext(
            "one {filling} {colour} circle", "{number} {filling} {colour} circles", n
        )
    if style.compact:
        return words.ngettext(
            "one {filling} {colour} square", "{number} {filling} {colour} squares", n
        )
    if form == 0:
        return words.ngettext("one {filling} {colour} oval", "{number} {filling} {colour} ovals", n)
    return words.ngettext(
        "one {filling} {colour} rectangle", "{number} {filling} {colour} rectangles", n
    )


def mismatch_phrase(mismatch: Mismatch, style: CardStyle) -> str:
    words = words_in(style.language)
    if mismatch.property is Property.NUMBER:
        return words.ngettext(
            "two have {twice} symbol, one has {once}",
            "two have {twice} symbols, one has {once}",
            mismatch.twice + 1,
        ).format(twice=mismatch.twice + 1, once=mismatch.once + 1)
    twice, once = (
        value_name(mismatch.property, value, style) for value in (mismatch.twice, mismatch.once)
    )
    if mismatch.property is Property.FORM:
        return words.gettext("two have {twice}, one has {once}").format(twice=twice, once=once)
    return words.gettext("two are {twice}, one is {once}").format(twice=twice, once=once)


def why_not(broken: Sequence[Mismatch], style: CardStyle) -> str:
    words = words_in(style.language)
    reasons = (
        formats.labelled(
            label=property_name(mismatch.property, style),
            text=mismatch_phrase(mismatch, style),
            language=style.language,
        )
        for mismatch in broken
    )
    return words.pgettext("between two reasons", "; ").join(reasons)


def judgement(
    cards: Cards, style: CardStyle, in_play: Sequence[Property] = tuple(Property)
) -> list[tuple[Property, bool, str]]:
    """For each property of three cards: the property, whether it is fine, and why."""
    words = words_in(style.language)
    broken = {mismatch.property: mismatch_phrase(mismatch, style) for mismatch in mismatches(cards)}
    verdicts = []
    for prop in in_play:
        same = VALUES[cards[0]][prop] == VALUES[cards[1]][prop]
        holds = words.gettext("all the same") if same else words.gettext("all different")
        verdicts.append((prop, prop not in broken, broken.get(prop, holds)))
    return verdicts
